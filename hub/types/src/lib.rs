//! The ids, names, times and refusals that every other crate of the hub shares.

mod actor;
pub mod reading;
mod refusal;
mod text;
mod time;

pub use actor::{Actor, Attendance, DeviceId, Role, SeatSet, Viewer};
pub use refusal::{Denial, Refusal, Ruled, bad_setup, wrong_phase};
pub use text::{ISOLATE_MARKS, Name, Prose, SeatId, TerritoryId, Verse, reads_right_to_left};
pub use time::{Millis, Seq};
