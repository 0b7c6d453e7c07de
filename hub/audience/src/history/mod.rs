//! A game afterwards: its replay, its chronicle and its results. All of it is what the public may see.

mod cache;
pub mod chronicle;
pub mod event;
mod record;
pub mod replay;
pub mod results;

use adjudicator_types::Problem;

pub use self::cache::{Cache, Document};
pub use self::record::Record;

#[derive(Default)]
pub struct History {
    /// A replay's steps and frames, which are quick and must not wait behind a document.
    pub replays: Cache,
    pub documents: Cache,
}

pub fn document_error(error: impl std::fmt::Display) -> Problem {
    Problem::internal("no-document", format!("The file cannot be made: {error}."))
}
