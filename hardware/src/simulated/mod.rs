//! Simulations of the hardware at its lowest level: edges on pins, and bytes on a bus or a cable.

mod expander;
mod pad;
mod panel;
mod pins;

pub use expander::SimulatedExpander;
pub use pad::{Cable, RunningPad, SimulatedPad};
pub use panel::{Activity, Condition, Record, Refreshed, SimulatedPanel};
pub use pins::SimulatedPins;
