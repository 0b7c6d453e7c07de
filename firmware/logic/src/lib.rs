//! Everything that a dice pad does, apart from its chip. Levels, bytes, entropy and the time are arguments, so the
//! firmware and the bench's simulated pads run the same [`Pad`].
#![no_std]

mod controls;
mod entropy;
mod outcome;
mod pad;
mod picture;
mod roll;
mod screen;
mod seat;
mod showing;
mod switch;
mod turn;

pub use controls::{HOLD, Input, SLAP_GAP};
pub use outcome::{LEAST_SHOWN, LEAST_TUMBLE};
pub use pad::Pad;
pub use picture::Picture;
pub use roll::{Dice, Die, Origin, Roll};
pub use screen::Screen;
pub use showing::Showing;
pub use turn::ANSWER_TIMEOUT;
