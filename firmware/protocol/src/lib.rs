//! The protocol between the hub and a dice pad. Neither end does I/O or reads a clock: bytes and time are arguments.
//!
//! A [`message`] travels in a [`Packet`], which travels in a [`frame`]. [`PadEnd`] and [`HubEnd`] make a handshake, and
//! then deliver each message once and in order, for as long as neither restarts.
#![no_std]

pub mod frame;
mod hub_end;
mod link;
pub mod message;
mod packet;
mod pad_end;

pub use hub_end::HubEnd;
pub use link::{Delivery, Full, HEARTBEAT, Millis, SILENCE};
pub use packet::{Hello, Packet, PadId, Session, VERSION};
pub use pad_end::{Contact, PadEnd, PadNews};

/// pid.codes' pair for testing. A kit for sale needs its own.
pub const USB_VENDOR: u16 = 0x1209;
pub const USB_PRODUCT: u16 = 0x0001;
/// Other home-made devices share that pair, so the hub goes by this as well.
pub const USB_PRODUCT_NAME: &str = "Adjudicator dice pad";
/// Setting the serial port to this rate restarts a pad in its boot loader, whichever protocol it speaks.
pub const BOOT_LOADER_BAUD_RATE: u32 = 1200;
