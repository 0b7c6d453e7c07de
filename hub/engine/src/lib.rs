//! The traits that a game implements, and the ledger that gives any game its log, undo, comments and redaction.
//!
//! Nothing here does I/O, reads a clock or invents randomness: time and seeds arrive as arguments.

mod any_game;
pub mod chronicle;
mod context;
mod decision;
mod game;
pub mod ledger;
pub mod line;
pub mod lineup;
pub mod pad;
pub mod placard;
mod planner;
pub mod published;
mod redaction;
mod roll;
mod ruleset;
pub mod seating;
pub mod show;
pub mod stationery;

pub use adjudicator_types::{
    Actor, Attendance, Denial, DeviceId, Millis, Name, PrizeKind, Prose, Refusal, Role, SeatId, SeatSet, Seq,
    TerritoryId, Verse, Viewer, reading,
};
pub use any_game::AnyGame;
pub use context::{Circumstances, Context};
pub use game::{Game, Improvisation, Lamp, Rehearsal, Seat, Stamp, Status, Timer};
pub use line::{Line, Sentence};
pub use planner::{Planner, Planning};
pub use redaction::{Redaction, TextKeys};
pub use roll::{Die, PadPart, PadThrow, Roll};
pub use ruleset::Ruleset;
