//! Reads a line that does not fit as it would be said.

use super::PENTAMETER;
use super::foot::{ending_strain, strain_of_last};
use super::reading::{Part, Reading, Syllable, Weight};
use super::search::Attempt;
use super::strain::{BUDGET, Strain};
use crate::little_words::LittleWord::{Article, Middling};

/// A foot with at least this much strain is marked as a stumble.
const NOTICEABLE: Strain = BUDGET / 2;

/// Takes no liberties. Only a word with two readings, such as "record", follows the beat.
pub fn read(parts: &[Part]) -> Attempt {
    let mut line = Attempt::default();
    for part in parts {
        let Some(usual) = part.readings.first() else { continue };
        let is_natural = |reading: &&Reading| {
            reading.strain == 0
                && reading.weights.len() == usual.weights.len()
                && reading.weights.contains(&Weight::Primary)
        };
        let on_beat = |reading: &&Reading| {
            (line.syllables.len()..).zip(&reading.weights).all(|(at, &weight)| weight != Weight::Primary || at % 2 == 1)
        };
        let reading = part.readings.iter().filter(is_natural).find(on_beat).unwrap_or(usual);
        line.syllables.extend(part.syllables(reading));
        line.lengths.push(reading.weights.len());
    }
    line
}

pub fn stresses(line: &[Syllable]) -> Vec<bool> {
    let mut stressed: Vec<_> =
        line.iter().map(|syllable| matches!(syllable.weight, Weight::Full | Weight::Primary)).collect();
    let stands_clear =
        |stressed: &[bool], at: usize| !stressed[at.saturating_sub(1)..line.len().min(at + 2)].contains(&true);
    // Speech lifts a lesser stress that has no greater one beside it, and then the middle of three slack syllables.
    for at in (0..line.len()).rev() {
        if matches!(line[at].weight, Weight::Secondary | Weight::Little(Middling)) && stands_clear(&stressed, at) {
            stressed[at] = true;
        }
    }
    for at in 1..line.len().saturating_sub(1) {
        if line[at].weight != Weight::Little(Article) && stands_clear(&stressed, at) {
            stressed[at] = true;
        }
    }
    stressed
}

/// The places where the first five feet go against the beat. A line of the right length has at least one.
pub fn stumbles(line: &[Syllable]) -> Vec<usize> {
    let is_whole = (PENTAMETER..=PENTAMETER + 1).contains(&line.len());
    let mut strains = Vec::new();
    for beat in (1..line.len().min(PENTAMETER)).step_by(2) {
        let stress_off_beat = matches!(line[beat - 1].weight, Weight::Full | Weight::Primary);
        strains.push((if stress_off_beat { beat - 1 } else { beat }, strain_of_last(&line[..=beat])));
    }
    if is_whole {
        strains.push((line.len() - 1, ending_strain(line).unwrap_or(BUDGET)));
    }
    // The first foot may be inverted, so it is never marked for that.
    strains.retain(|&(at, _)| at > 0);
    let worst = strains.iter().map(|&(_, strain)| strain).max().unwrap_or(0);
    let threshold = if is_whole { worst.clamp(1, NOTICEABLE) } else { NOTICEABLE };
    strains.into_iter().filter(|&(_, strain)| strain >= threshold).map(|(at, _)| at).collect()
}
