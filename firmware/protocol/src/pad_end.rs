use crate::frame::{self, Decoder, Frame};
use crate::link::Link;
use crate::message::{FromPad, ToPad};
use crate::{Delivery, Full, HEARTBEAT, Hello, Millis, Packet, PadId, SILENCE, VERSION};

/// After this long without a packet the pad sends hellos, since the hub may have restarted or the port changed.
const DOUBT: Millis = 3 * HEARTBEAT;
const HELLO_EVERY: Millis = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Alone,
    Linked,
    /// The hub speaks this other version.
    Unwelcome {
        version: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadNews {
    /// A new session has begun, and any unsent messages are dropped.
    NewSession,
    Message(Delivery<ToPad>),
}

#[derive(Clone, Debug)]
pub struct PadEnd {
    id: PadId,
    firmware: [u8; 3],
    decoder: Decoder,
    link: Option<Link<FromPad>>,
    /// The hub's version, and when it last said so.
    turned_away: Option<(u8, Millis)>,
    hello_at: Millis,
}

impl PadEnd {
    pub fn new(id: PadId, firmware: [u8; 3]) -> Self {
        Self { id, firmware, decoder: Decoder::default(), link: None, turned_away: None, hello_at: 0 }
    }

    pub fn contact(&self, now: Millis) -> Contact {
        match self.turned_away {
            _ if self.was_heard_within(SILENCE, now) => Contact::Linked,
            Some((version, at)) if now < at + SILENCE => Contact::Unwelcome { version },
            _ => Contact::Alone,
        }
    }

    pub fn receive(&mut self, byte: u8, now: Millis) -> Option<PadNews> {
        match self.decoder.push(byte)?.ok()? {
            Packet::Welcome(session) => {
                let is_new = self.link.take_if(|link| link.session != session).is_some() || self.link.is_none();
                self.link.get_or_insert_with(|| Link::for_pad(session)).heard_at = Some(now);
                is_new.then_some(PadNews::NewSession)
            }
            Packet::Unwelcome { version } => {
                (self.link, self.turned_away) = (None, Some((version, now)));
                None
            }
            packet => self.link.as_mut()?.hear(packet, now).map(PadNews::Message),
        }
    }

    /// Queues a message. It survives a disconnection, but not a restart of the hub. With no session it is refused.
    pub fn post(&mut self, message: FromPad, now: Millis) -> Result<(), Full> {
        self.link.as_mut().ok_or(Full)?.post(message, now)
    }

    /// The next frame to write. Call it until it gives none, after receiving or posting and every 10 ms or so. A frame
    /// that cannot be written may be thrown away.
    pub fn poll(&mut self, now: Millis) -> Option<Frame> {
        if now >= self.hello_at && !self.was_heard_within(DOUBT, now) {
            self.hello_at = now + HELLO_EVERY;
            let session = self.link.as_ref().map(|link| link.session);
            let hello = Hello { version: VERSION, id: self.id, firmware: self.firmware, session };
            return frame::encode(&Packet::<FromPad>::Hello(hello));
        }
        frame::encode(&self.link.as_mut()?.poll(now)?)
    }

    fn was_heard_within(&self, span: Millis, now: Millis) -> bool {
        self.link.as_ref().is_some_and(|link| link.was_heard_within(span, now))
    }
}
