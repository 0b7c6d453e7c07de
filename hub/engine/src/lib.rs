//! The traits that a game implements, and the ledger that gives any game its log, undo, comments and redaction.
//!
//! Nothing here does I/O, reads a clock or invents randomness: time and seeds arrive as arguments.

mod any_game;
pub mod api_types;
mod changes;
pub mod chronicle;
mod context;
mod decision;
mod game;
pub mod ledger;
mod line;
mod names;
pub mod pad;
mod parts;
pub mod placard;
mod planner;
mod redaction;
mod roll;
mod ruleset;
pub mod seating;
mod sensitive;
pub mod show;
pub mod stationery;
#[cfg(test)]
mod tests;

pub use adjudicator_types::{
    Actor, Attendance, Denial, DeviceId, Millis, Name, PrizeKind, Prose, Refusal, Role, Ruled, SeatId, SeatSet, Seq,
    TerritoryId, Verse, Viewer, bad_setup, reading, wrong_phase,
};
pub use any_game::{AnyGame, CheckedCommand};
pub use context::{Circumstances, Context};
pub use game::{Game, GameCommand, Stamp, Status};
pub use line::{Line, Sentence, listed};
pub use names::Holder;
pub use parts::*;
pub use planner::{Planner, Planning};
pub use redaction::Redaction;
pub use roll::{Die, PadPart, PadThrow, Roll};
pub use ruleset::Ruleset;
pub use seating::{Lamp, Seat};
pub use sensitive::{LastingSecret, Secret, SensitiveFields};
