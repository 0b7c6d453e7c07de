//! Drives the e-ink panel over SPI, and limits refreshes to a rate that does not damage it.

mod kind;
mod link;
mod picture;
mod policy;
mod refreshing;
mod ssd1680;
mod thread;
mod uc8179;

pub use kind::PanelKind;
pub use link::{Link, PanelFault};
pub use picture::Picture;
pub use policy::{Limits, Pace, Refresh};
pub use refreshing::Panel;
pub use thread::PanelThread;

/// The HAT's pins, by BCM number.
pub(crate) mod pin {
    pub const RESET: u8 = 17;
    pub const POWER: u8 = 18;
    pub const BUSY: u8 = 24;
    pub const DATA_OR_COMMAND: u8 = 25;
    /// With the five that SPI0 claims.
    pub const ALL: [u8; 9] = [7, 8, 9, 10, 11, RESET, POWER, BUSY, DATA_OR_COMMAND];
}
