//! Checks verse: whether a line reads as iambic pentameter, whether two words rhyme, and which figures a line holds.
//!
//! It is pure and offline, and takes any text. `docs/developing.md` says what it detects.

mod card;
mod figures;
mod little_words;
mod metre;
mod rhyme;
mod sound;
mod words;

pub use card::{contains_word, ends_on};
pub use figures::{FigureKind, HeardFigure, figures};
pub use metre::{Beat, ScannedWord, Scansion, scan};
pub use rhyme::{rhymes, rhymes_for};
