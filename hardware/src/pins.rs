use std::io;
use std::time::{Duration, Instant};

/// A change of level, raw, stamped when it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub pin: u8,
    /// Low means that the switch is closed. The kernel reads this a moment after the edge, so edges need not alternate.
    pub low: bool,
    pub at: Instant,
}

/// Input pins with pull-ups, and an interrupt on both edges.
pub trait Pins: Send + 'static {
    fn is_low(&self, pin: u8) -> bool;

    /// Waits for edges, and gives all that are waiting. They need not be in order of time.
    fn wait(&mut self, timeout: Duration) -> io::Result<Vec<Edge>>;
}
