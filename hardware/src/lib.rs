//! Veto buttons, their lamps, USB input devices, the e-ink panel and the dice pads. Nothing here knows a rule: presses go out; glows,
//! pictures and messages come in.
//!
//! The same drivers run on a Pi's pins ([`pi`]) and on [`simulated`] ones.

mod debounce;
pub mod input;
mod lamps;
pub mod pads;
pub mod panel;
pub mod pi;
mod pins;
mod podium;
pub mod simulated;
mod wiring;

pub use debounce::ButtonEvent;
pub use lamps::Glow;
pub use pins::{Edge, Pins};
pub use podium::{Podium, PodiumEvent};
pub use wiring::{PanelChoice, Wiring, WiringError};
