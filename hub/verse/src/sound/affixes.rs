//! Words built on other words: "renewest", "unbless", "highmost".

use super::Lookup;
use super::guess::is_vowel_letter;
use super::phone::{Phone, Pronunciation, Sound, Stress, parse};
use crate::little_words::{is_loosely_stressed, little_word};

const SUFFIXES: [(&str, &str); 27] = [
    ("est", "IH0 S T"),
    ("eth", "IH0 TH"),
    ("ing", "IH0 NG"),
    ("edly", "IH0 D L IY0"),
    ("ed", ""),
    ("es", ""),
    ("s", ""),
    ("st", "S T"),
    ("ly", "L IY0"),
    ("less", "L AH0 S"),
    ("ness", "N AH0 S"),
    ("ful", "F AH0 L"),
    ("ment", "M AH0 N T"),
    ("some", "S AH0 M"),
    ("ward", "W ER0 D"),
    ("ship", "SH IH2 P"),
    ("able", "AH0 B AH0 L"),
    ("ance", "AH0 N S"),
    ("ous", "AH0 S"),
    ("ish", "IH0 SH"),
    ("ize", "AY2 Z"),
    ("ise", "AY2 Z"),
    ("age", "IH0 JH"),
    ("er", "ER0"),
    ("en", "AH0 N"),
    ("y", "IY0"),
    ("t", "T"),
];

const PREFIXES: [(&str, &str); 19] = [
    ("ore", "AO2 R"),
    ("under", "AH2 N D ER0"),
    ("over", "OW2 V ER0"),
    ("inter", "IH2 N T ER0"),
    ("fore", "F AO2 R"),
    ("with", "W IH0 TH"),
    ("out", "AW2 T"),
    ("dis", "D IH0 S"),
    ("mis", "M IH0 S"),
    ("for", "F ER0"),
    ("un", "AH0 N"),
    ("up", "AH2 P"),
    ("re", "R IY0"),
    ("be", "B IH0"),
    ("en", "EH0 N"),
    ("em", "EH0 M"),
    ("in", "IH0 N"),
    ("im", "IH0 M"),
    ("a", "AH0"),
];

/// Shorter stems turn up by accident.
const SHORTEST_STEM: usize = 3;

pub fn with_suffix(word: &str, say: Lookup) -> Option<Vec<Pronunciation>> {
    SUFFIXES.iter().find_map(|&(suffix, sounds)| {
        let stems = stems(word.strip_suffix(suffix)?, suffix).iter().find_map(|stem| say(stem))?;
        let inflect = |stem: Pronunciation| match suffix {
            "s" | "es" => plural(stem),
            "ed" => past(stem),
            _ => [stem, parse(sounds)].concat(),
        };
        Some(stems.into_iter().map(inflect).collect())
    })
}

/// The words that may have been spelled `stem` before a suffix.
fn stems(stem: &str, suffix: &str) -> Vec<String> {
    let (bare, with_e) = (stem.to_owned(), format!("{stem}e"));
    let mut stems = match *stem.as_bytes() {
        [.., _, b'i'] => vec![format!("{}y", &stem[..stem.len() - 1]), with_e],
        _ if suffix == "st" => vec![bare, with_e],
        // "t" is a past tense only after a voiceless sound, as in "stopt".
        [.., last] if suffix == "t" && !b"pkshfc".contains(&last) => Vec::new(),
        _ if !suffix.bytes().next().is_some_and(is_vowel_letter) => vec![bare],
        [.., _, doubled, last] if doubled == last => vec![bare, stem[..stem.len() - 1].to_owned()],
        // "hopest" is from "hope", since "hop" would double its p.
        [.., vowel, last] if is_vowel_letter(vowel) && !is_vowel_letter(last) && last != b'w' => vec![with_e, bare],
        _ => vec![bare, with_e],
    };
    stems.retain(|stem| stem.len() >= SHORTEST_STEM || matches!(stem.as_str(), "do" | "go" | "be"));
    stems
}

pub fn with_prefix(word: &str, say: Lookup) -> Option<Vec<Pronunciation>> {
    PREFIXES.iter().find_map(|&(prefix, sounds)| {
        let stem =
            word.strip_prefix(prefix).filter(|stem| stem.len() >= SHORTEST_STEM && stem.len() + prefix.len() > 4)?;
        Some(say(stem)?.into_iter().map(|stem| [parse(sounds), stem].concat()).collect())
    })
}

/// Pronounces words such as "whereof" and "thereto".
pub fn with_preposition(word: &str, say: Lookup) -> Option<Vec<Pronunciation>> {
    let (place, preposition) =
        ["where", "there", "here"].iter().find_map(|&place| Some((place, word.strip_prefix(place)?)))?;
    let is_preposition = little_word(preposition).is_some() || is_loosely_stressed(preposition);
    let place = say(place).filter(|_| is_preposition)?.into_iter().next()?;
    Some(say(preposition)?.into_iter().map(|preposition| joined(place.clone(), preposition)).collect())
}

/// Two words run together, stressed on the first.
pub fn as_compound(word: &str, say: Lookup) -> Option<Vec<Pronunciation>> {
    (SHORTEST_STEM..word.len().saturating_sub(SHORTEST_STEM)).rev().find_map(|middle| {
        let (first, second) = word.split_at_checked(middle)?;
        let (first, second) = (say(first)?, say(second)?);
        Some(vec![first.first()?.iter().chain(&demoted(second.first()?)).copied().collect()])
    })
}

/// An ending that has a stress of its own takes the word's, as in "where'er".
pub fn joined(stem: Pronunciation, ending: Pronunciation) -> Pronunciation {
    let stem = if ending.iter().any(|phone| phone.is_stressed()) { demoted(&stem) } else { stem };
    [stem, ending].concat()
}

fn demoted(said: &[Phone]) -> Pronunciation {
    said.iter()
        .map(|&phone| if phone.is_stressed() { Phone { stress: Stress::Secondary, ..phone } } else { phone })
        .collect()
}

pub fn plural(stem: Pronunciation) -> Pronunciation {
    use Sound::*;
    let ending = match stem.last().map(|phone| phone.sound) {
        Some(S | Z | SH | ZH | CH | JH) => "IH0 Z",
        Some(P | T | K | F | TH) => "S",
        _ => "Z",
    };
    [stem, parse(ending)].concat()
}

pub fn past(stem: Pronunciation) -> Pronunciation {
    use Sound::*;
    let ending = match stem.last().map(|phone| phone.sound) {
        Some(T | D) => "IH0 D",
        Some(P | K | F | TH | S | SH | CH) => "T",
        _ => "D",
    };
    [stem, parse(ending)].concat()
}
