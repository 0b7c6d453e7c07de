//! The result of scanning a line.

use std::ops::RangeInclusive;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::foot::is_inverted;
use super::reading::{Part, Syllable, Weight, parts};
use super::search::{attempts, best_pentameter};
use super::{PENTAMETER, advice, natural};
use crate::words::{Word, words};

/// A line that is said with fewer or more syllables than these is not to be stretched or squeezed into five feet.
const WITHIN_REACH: RangeInclusive<usize> = PENTAMETER - 1..=PENTAMETER + 2;

/// How a line reads: as a pentameter if it fits, and otherwise as it would be said.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Scansion {
    /// Ten in a line that fits, or eleven with a feminine ending.
    pub syllables: u32,
    /// A 1 for each stressed syllable and a 0 for each other. A regular line is 0101010101.
    pub stress: String,
    /// It reads as iambic pentameter.
    pub fits: bool,
    /// The line's words, in order.
    pub words: Vec<ScannedWord>,
    /// One sentence on what is amiss, when the line does not fit.
    pub advice: Option<String>,
}

/// A word of a scanned line.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct ScannedWord {
    /// As typed, without the punctuation around it.
    pub text: String,
    /// One for each syllable. A word that runs into the next, such as th', has none.
    pub beats: Vec<Beat>,
    /// No known word explains it, so it is sounded out from its letters.
    pub guessed: bool,
}

/// A syllable of a scanned word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Beat {
    /// It is said with stress.
    pub stressed: bool,
    /// It goes against the metre, or runs over the end of the line. Never in a line that fits.
    pub stumbles: bool,
}

/// Scans a line, whole or half typed, against iambic pentameter.
pub fn scan(line: &str) -> Scansion {
    let words = words(line);
    let parts = parts(&words);
    let attempts = attempts(&parts);
    let illegible = parts.iter().find(|part| !part.legible);
    let said = natural::read(&parts);
    let length = said.syllables.len();
    if illegible.is_none()
        && WITHIN_REACH.contains(&length)
        && let Some(best) = best_pentameter(&attempts)
    {
        return lay_out(&words, &parts, &best.lengths, &metrical_beats(&best.syllables));
    }

    let feminine = length == PENTAMETER + 1 && said.syllables[PENTAMETER].weight == Weight::Slack;
    let right_length = length == PENTAMETER || feminine;
    // A half-typed line has not stumbled while it can still come right.
    let on_course = length < PENTAMETER && attempts.iter().any(|attempt| attempt.syllables.len() < PENTAMETER);
    let stumbles = if on_course { Vec::new() } else { natural::stumbles(&said.syllables) };
    let beat = |(at, stressed)| Beat { stressed, stumbles: stumbles.contains(&at) || at >= PENTAMETER && !feminine };
    let beats: Vec<_> = natural::stresses(&said.syllables).into_iter().enumerate().map(beat).collect();
    let scansion = lay_out(&words, &parts, &said.lengths, &beats);
    let advice = match illegible {
        Some(part) => advice::on_illegible(&scansion.words[part.word]),
        None => advice::on_metre((!right_length).then_some(length), &scansion.words),
    };
    Scansion { fits: false, advice: Some(advice), ..scansion }
}

fn metrical_beats(line: &[Syllable]) -> Vec<Beat> {
    let foot = |foot: &[Syllable]| match *foot {
        [offbeat, beat] if is_inverted(offbeat, beat) => [true, false],
        _ => [false, true],
    };
    line.chunks(2).flat_map(foot).take(line.len()).map(|stressed| Beat { stressed, stumbles: false }).collect()
}

/// Assigns the beats to the words. `lengths` is the number of beats in each part.
fn lay_out(words: &[Word], parts: &[Part], lengths: &[usize], beats: &[Beat]) -> Scansion {
    let unscanned = |word: &Word| ScannedWord { text: word.text.to_owned(), beats: Vec::new(), guessed: false };
    let mut words: Vec<_> = words.iter().map(unscanned).collect();
    let mut remaining = beats.iter().copied();
    for (part, &length) in parts.iter().zip(lengths) {
        words[part.word].beats.extend(remaining.by_ref().take(length));
        words[part.word].guessed |= part.guessed;
    }
    Scansion {
        syllables: u32::try_from(beats.len()).unwrap_or(u32::MAX),
        stress: beats.iter().map(|beat| if beat.stressed { '1' } else { '0' }).collect(),
        fits: true,
        words,
        advice: None,
    }
}
