//! The hub's end of the dice pads' cables. [`Finder`] opens ports, and [`Links`] turns their bytes into messages.

mod finder;
mod link;
mod links;
mod port;

pub use self::finder::{Finder, is_pad};
pub use self::link::{Connection, PadLink};
pub use self::links::{Links, PadEvent};
pub use self::port::{PortEvent, PortName, PortWriter};
