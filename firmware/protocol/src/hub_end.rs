use crate::frame::{self, Frame};
use crate::link::{Delivery, Full, Link, Millis, SILENCE};
use crate::message::{FromPad, ToPad};
use crate::packet::{Hello, Packet, Session, VERSION};

/// The hub's end of one pad's link. Keep it by the pad's id, whichever port that is on; each port has its own decoder.
#[derive(Clone, Debug, Default)]
pub struct HubEnd {
    link: Option<Link<ToPad>>,
    owes_answer: bool,
}

impl HubEnd {
    /// Answers a pad's hello. Says whether that opened a new session, in which the pad must be told everything afresh.
    /// `random` names the session if it does.
    pub fn greet(&mut self, hello: &Hello, random: [u8; 2]) -> bool {
        self.owes_answer = true;
        if hello.version != VERSION {
            self.link = None;
            return false;
        }
        // A pad that has sent nothing in this session may simply have missed its welcome.
        if self.link.as_ref().is_some_and(|link| Some(link.session) == hello.session || link.received_at.is_none()) {
            return false;
        }
        let session = if Some(Session(random)) == hello.session { [!random[0], random[1]] } else { random };
        self.link = Some(Link::for_hub(Session(session)));
        true
    }

    /// Handles any packet but a hello.
    pub fn receive(&mut self, packet: Packet<FromPad>, now: Millis) -> Option<Delivery<FromPad>> {
        self.link.as_mut()?.receive(packet, now)
    }

    pub fn is_linked(&self, now: Millis) -> bool {
        self.link.as_ref().is_some_and(|link| link.has_received_within(SILENCE, now))
    }

    /// Whether the pad has acknowledged everything.
    pub fn is_idle(&self) -> bool {
        self.link.as_ref().is_some_and(Link::is_idle)
    }

    /// Queues a message. It survives a disconnection, but not a restart of the pad. With no session it is refused.
    pub fn post(&mut self, message: ToPad, now: Millis) -> Result<(), Full> {
        self.link.as_mut().ok_or(Full)?.post(message, now)
    }

    /// The next frame to write. Call it until it gives none, after receiving or posting and every 10 ms or so. A frame
    /// that cannot be written may be thrown away.
    pub fn poll(&mut self, now: Millis) -> Option<Frame> {
        let packet = match (core::mem::take(&mut self.owes_answer), &mut self.link) {
            (true, Some(link)) => Packet::Welcome(link.session),
            (true, None) => Packet::Unwelcome { version: VERSION },
            (false, link) => link.as_mut()?.poll(now)?,
        };
        frame::encode(&packet)
    }
}
