use crate::frame::{self, Decoder, Frame};
use crate::link::{Delivery, Full, HEARTBEAT, Link, Millis, SILENCE};
use crate::message::{FromPad, ToPad};
use crate::packet::{Hello, Packet, PadId, VERSION};

/// After this long without a packet the pad sends hellos, since the hub may have restarted or the port changed.
const HELLO_AFTER: Millis = 3 * HEARTBEAT;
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
    rejected: Option<(u8, Millis)>,
    hello_at: Millis,
}

impl PadEnd {
    pub fn new(id: PadId, firmware: [u8; 3]) -> Self {
        Self { id, firmware, decoder: Decoder::default(), link: None, rejected: None, hello_at: 0 }
    }

    pub fn contact(&self, now: Millis) -> Contact {
        match self.rejected {
            _ if self.has_received_within(SILENCE, now) => Contact::Linked,
            Some((version, at)) if now < at + SILENCE => Contact::Unwelcome { version },
            _ => Contact::Alone,
        }
    }

    pub fn receive(&mut self, byte: u8, now: Millis) -> Option<PadNews> {
        match self.decoder.push(byte)?.ok()? {
            Packet::Welcome(session) => {
                let is_new = self.link.take_if(|link| link.session != session).is_some() || self.link.is_none();
                self.link.get_or_insert_with(|| Link::for_pad(session)).received_at = Some(now);
                is_new.then_some(PadNews::NewSession)
            }
            Packet::Unwelcome { version } => {
                (self.link, self.rejected) = (None, Some((version, now)));
                None
            }
            packet => self.link.as_mut()?.receive(packet, now).map(PadNews::Message),
        }
    }

    /// Queues a message. It survives a disconnection, but not a restart of the hub. With no session it is refused.
    pub fn post(&mut self, message: FromPad, now: Millis) -> Result<(), Full> {
        self.link.as_mut().ok_or(Full)?.post(message, now)
    }

    /// The next frame to write. Call it until it gives none, after receiving or posting and every 10 ms or so. A frame
    /// that cannot be written may be thrown away.
    pub fn poll(&mut self, now: Millis) -> Option<Frame> {
        if now >= self.hello_at && !self.has_received_within(HELLO_AFTER, now) {
            self.hello_at = now + HELLO_EVERY;
            let session = self.link.as_ref().map(|link| link.session);
            let hello = Hello { version: VERSION, id: self.id, firmware: self.firmware, session };
            return frame::encode(&Packet::<FromPad>::Hello(hello));
        }
        frame::encode(&self.link.as_mut()?.poll(now)?)
    }

    fn has_received_within(&self, span: Millis, now: Millis) -> bool {
        self.link.as_ref().is_some_and(|link| link.has_received_within(span, now))
    }
}
