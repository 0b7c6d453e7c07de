//! Scans a line against iambic pentameter.
//!
//! Each word has several readings. Each liberty that a reading or a foot takes has a cost, called its strain. The line
//! fits if some choice of readings fills five feet within the budget.

mod advice;
mod elision;
mod foot;
mod natural;
mod reading;
mod scansion;
mod search;
mod strain;

pub use self::scansion::{Beat, ScannedWord, Scansion, scan};

/// The syllables of five feet. A feminine ending adds one.
const PENTAMETER: usize = 10;
