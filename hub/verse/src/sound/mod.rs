//! How a word is said: from the dictionary, from a word that it is built on, or from its letters alone.

mod affixes;
mod apostrophes;
pub mod dictionary;
mod guess;
mod numbers;
mod old_spelling;
mod phone;
mod supplement;

use self::dictionary::Standing;
pub use self::phone::{Phone, Pronunciation, Sound, Stress, syllable_count};
use crate::words::Spelling;

/// Longer than any word that the dictionary could help with.
const LONGEST_WORD: usize = 28;

pub struct Spoken {
    /// The usual one first. Empty when the word is in another script.
    pub pronunciations: Vec<Pronunciation>,
    /// Only its letters say how it sounds.
    pub guessed: bool,
}

pub fn pronounce(spelling: &Spelling) -> Spoken {
    let word = spelling.trimmed();
    if !word.is_ascii() {
        return Spoken { pronunciations: Vec::new(), guessed: true };
    }
    if word.contains(|letter: char| letter.is_ascii_digit()) {
        return Spoken { pronunciations: vec![numbers::read_aloud(word)], guessed: true };
    }
    let known = if word.len() <= LONGEST_WORD { recognise(word) } else { Vec::new() };
    let guessed = known.is_empty();
    let mut pronunciations = if guessed { vec![guess::from_letters(word)] } else { known };
    if spelling.accented_ed {
        pronunciations = pronunciations.iter().map(|said| with_sounded_ed(said).unwrap_or(said.clone())).collect();
    }
    Spoken { pronunciations, guessed }
}

/// "loved" as "lovèd". `None` if the ending is a syllable already.
pub fn with_sounded_ed(said: &[Phone]) -> Option<Pronunciation> {
    let [stem @ .., before, last] = said else { return None };
    let sounded = matches!(before.sound, Sound::AH | Sound::IH) && before.stress == Stress::None;
    (!sounded && matches!(last.sound, Sound::D | Sound::T)).then(|| [stem, &[*before], &phone::parse("IH0 D")].concat())
}

fn recognise(word: &str) -> Vec<Pronunciation> {
    let supplied = supplement::look_up(word);
    if !supplied.is_empty() {
        return supplied;
    }
    let entry = dictionary::look_up(word);
    let mut found: Vec<_> = entry.iter().flat_map(|entry| entry.pronunciations()).collect();
    if entry.is_none_or(|entry| entry.standing == Standing::Name) {
        // Many an old spelling is a surname today, so the name is only one way to say it.
        let inferred = if found.is_empty() { infer(word) } else { old_spelling::modernised(word, ordinary) };
        found.extend(inferred.unwrap_or_default());
    }
    if ["ire", "yre", "our"].iter().any(|letters| word.contains(letters)) {
        found.iter_mut().for_each(|said| close_up_r(said));
    }
    found.dedup();
    found
}

/// The dictionary has "de-si-er" and "ow-er", but verse usually has "desire" and "hour".
fn close_up_r(said: &mut [Phone]) {
    for at in 1..said.len() {
        if matches!(said[at - 1].sound, Sound::AY | Sound::AW) && said[at] == Phone::unstressed(Sound::ER) {
            said[at].sound = Sound::R;
        }
    }
}

fn infer(word: &str) -> Option<Vec<Pronunciation>> {
    apostrophes::restored(word, built).or_else(|| built(word))
}

/// The likeliest explanation comes first: the fewer the changes, the likelier.
fn built(word: &str) -> Option<Vec<Pronunciation>> {
    affixes::with_preposition(word, ordinary)
        .or_else(|| inflected(word))
        .or_else(|| old_spelling::modernised(word, ordinary))
        .or_else(|| affixes::with_prefix(word, inflected))
        .or_else(|| affixes::with_suffix(word, |stem| affixes::with_suffix(stem, ordinary)))
        .or_else(|| old_spelling::modernised(word, inflected))
        .or_else(|| old_spelling::modernised(word, |word| old_spelling::modernised(word, ordinary)))
        .or_else(|| old_spelling::modernised(word, |word| affixes::with_prefix(word, ordinary)))
        .or_else(|| affixes::as_compound(word, ordinary))
        .or_else(|| listed(word))
        .or_else(|| affixes::with_suffix(word, listed))
}

fn inflected(word: &str) -> Option<Vec<Pronunciation>> {
    ordinary(word).or_else(|| affixes::with_suffix(word, ordinary))
}

/// Names make poor stems: "mak'st" is not from "Mak".
fn ordinary(word: &str) -> Option<Vec<Pronunciation>> {
    dictionary::look_up(word)
        .filter(|entry| entry.standing != Standing::Name)
        .map(|entry| entry.pronunciations().collect())
}

fn listed(word: &str) -> Option<Vec<Pronunciation>> {
    dictionary::look_up(word).map(|entry| entry.pronunciations().collect())
}

/// Returns a word's pronunciations, if it knows them.
type Lookup = fn(&str) -> Option<Vec<Pronunciation>>;
