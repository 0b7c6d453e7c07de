//! The ids, names, times and refusals that every other crate of the hub shares.

mod actor;
mod game_id;
mod prize;
mod problem;
mod random;
pub mod reading;
mod refusal;
mod text;
pub mod text_file;
mod time;
mod wifi;

pub use actor::{Actor, Attendance, DeviceId, Role, SeatSet, Viewer};
pub use game_id::GameId;
pub use prize::PrizeKind;
pub use problem::{Problem, ProblemKind};
pub use random::{TOKEN_BYTES, new_token, random_letters};
pub use refusal::{Denial, Refusal, Ruled, bad_setup, wrong_phase};
pub use text::{ISOLATE_MARKS, Name, PRONOUNS_LIMIT, Prose, SeatId, TerritoryId, Verse, reads_right_to_left};
pub use time::{Millis, Seq};
pub use wifi::Wifi;

/// What goes with a code wherever it is handed out.
pub const CERTIFICATE_WARNING: &str =
    "A browser may warn once that it does not know this hub. Tap Show Details or Advanced, and go on.";

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a type with string keys serialises")
}
