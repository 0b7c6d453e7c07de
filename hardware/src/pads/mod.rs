//! The hub's end of the dice pads' cables. [`Finder`] opens ports, and [`Links`] turns their bytes into messages.

mod boot_loader;
mod finder;
mod link;
mod links;
mod port;
mod uf2;

pub use self::boot_loader::{BOOT_LOADER_IDS, FlashFault, UsbSockets};
pub use self::finder::{Finder, is_pad};
pub use self::link::{Connection, PadLink};
pub use self::links::{Links, PadEvent};
pub(crate) use self::port::Output;
pub use self::port::{PortEvent, PortName, PortWriter};
pub use self::uf2::Uf2;
