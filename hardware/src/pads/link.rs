//! What is known of one pad's link, whichever port it is on.

use adjudicator_protocol::{HEARTBEAT, Hello, HubEnd, Millis, SILENCE, VERSION};

use super::PortName;

/// A pad that is receiving from the hub sends no hello for longer than this.
const HELLO_GAP: Millis = 2 * HEARTBEAT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    Unplugged,
    /// It has sent a hello, and has not yet answered the welcome.
    Greeting,
    Linked,
    /// Its port is open, but it has stopped sending or stopped receiving.
    Silent,
    /// It speaks this other version of the protocol.
    Foreign {
        version: u8,
    },
}

#[derive(Debug)]
pub struct PadLink {
    pub port: Option<PortName>,
    /// Major, minor and patch.
    pub firmware: [u8; 3],
    pub(super) end: HubEnd,
    pub(super) received_at: Millis,
    version: u8,
    /// When its latest unbroken run of hellos began and ended.
    hello_run: (Millis, Millis),
}

impl PadLink {
    pub(super) fn new(now: Millis) -> Self {
        let end = HubEnd::default();
        Self { port: None, firmware: [0; 3], end, received_at: now, version: VERSION, hello_run: (now, now) }
    }

    /// Handles a hello, and returns whether it opened a new session.
    pub(super) fn greet(&mut self, port: &PortName, hello: &Hello, random: [u8; 2], now: Millis) -> bool {
        let (began, latest) = self.hello_run;
        self.hello_run = (if now <= latest + HELLO_GAP { began } else { now }, now);
        (self.port, self.firmware) = (Some(port.clone()), hello.firmware);
        (self.version, self.received_at) = (hello.version, now);
        self.end.greet(hello, random)
    }

    pub(super) fn is_active(&self, now: Millis) -> bool {
        self.port.is_some() && now < self.received_at + SILENCE
    }

    pub fn connection(&self, now: Millis) -> Connection {
        let (began, latest) = self.hello_run;
        let misses_welcomes = now <= latest + HELLO_GAP && latest >= began + SILENCE;
        match () {
            () if self.port.is_none() => Connection::Unplugged,
            () if self.version != VERSION => Connection::Foreign { version: self.version },
            () if misses_welcomes || !self.is_active(now) => Connection::Silent,
            () if self.end.is_linked(now) => Connection::Linked,
            () => Connection::Greeting,
        }
    }
}
