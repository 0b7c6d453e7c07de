//! The games, and the ledger that keeps any one of them.
//!
//! Nothing here does I/O, reads a clock or invents randomness: time and seeds arrive as arguments.

mod actor;
pub mod chronicle;
mod context;
mod decision;
pub mod floor;
mod game;
pub mod lakkar;
pub mod ledger;
mod line;
mod lineup;
pub mod mornington;
pub mod one_night;
pub mod pad;
pub mod placard;
mod planner;
pub mod published;
pub mod reading;
mod redaction;
mod refusal;
pub mod rhetoric;
mod roll;
mod ruleset;
mod seating;
pub mod show;
pub mod stationery;
mod table;
mod text;
mod time;

pub use actor::{Actor, Attendance, DeviceId, Role, SeatSet, Viewer};
pub use context::{Circumstances, Context};
pub use game::{Game, Improvisation, Lamp, PrizeKind, Rehearsal, Seat, Stamp, Status, Timer};
pub use line::{Line, Sentence};
pub use planner::{Planner, Planning};
pub use redaction::{Redaction, TextKeys};
pub use refusal::{Denial, Refusal};
pub use roll::{Die, PadPart, PadThrow, Roll};
pub use ruleset::{RULESETS, Ruleset};
pub use table::Table;
pub use text::{ISOLATE_MARKS, Name, Prose, SeatId, TerritoryId, Verse, reads_right_to_left};
pub use time::{Millis, Seq};
