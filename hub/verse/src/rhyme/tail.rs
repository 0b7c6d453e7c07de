//! The part of a word that rhymes.

use crate::sound::{Phone, Sound, Stress, pronounce};
use crate::words::Spelling;

/// A word, ready to be rhymed.
pub struct Ending {
    /// In plain letters, with the e of "lov'd" put back.
    pub spelling: String,
    /// From the last stress of each pronunciation.
    pub tails: Vec<Tail>,
    /// From a slack last syllable that a line's beat can fall on, as in "memory".
    pub lifted: Vec<Tail>,
}

/// A vowel and all that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tail {
    pub vowel: Sound,
    pub rest: Vec<Sound>,
}

impl Ending {
    pub fn of(spelling: &Spelling) -> Self {
        let mut ending = Self {
            spelling: spelling.trimmed().replace("'d", "ed").replace('\'', ""),
            tails: Vec::new(),
            lifted: Vec::new(),
        };
        let spoken = pronounce(spelling);
        let has_stress = spoken.pronunciations.iter().flatten().any(|phone| phone.is_stressed());
        for said in &spoken.pronunciations {
            let vowels: Vec<_> = (0..said.len()).filter(|&at| said[at].is_vowel()).collect();
            // "and" and "the" have slurred forms that nobody rhymes on.
            if has_stress && !said.iter().any(|phone| phone.is_stressed()) {
                continue;
            }
            ending.tails.extend(Tail::from_last_stress(said));
            match vowels[..] {
                // "window" rhymes from its main stress as well as from its lesser one.
                [.., before, last]
                    if said[last].stress == Stress::Secondary && said[before].stress == Stress::Primary =>
                {
                    ending.tails.push(Tail::at(said, before));
                }
                [.., _, before, last] if !said[last].is_stressed() && said[before].stress != Stress::Primary => {
                    ending.lifted.push(Tail::at(said, last));
                }
                // The stress of a guessed word may well be wrong.
                [.., _, last]
                    if spoken.guessed && said[last].sound != Sound::IY && !ending.spelling.ends_with("ing") =>
                {
                    ending.lifted.push(Tail::at(said, last));
                }
                _ => {}
            }
        }
        ending
    }

    pub fn rhymes_truly(&self, other: &Self) -> bool {
        self.tails.iter().any(|tail| other.tails.contains(tail))
    }
}

impl Tail {
    pub fn from_last_stress(said: &[Phone]) -> Option<Self> {
        let stress = said.iter().rposition(|phone| phone.is_stressed());
        Some(Self::at(said, stress.or_else(|| said.iter().position(|phone| phone.is_vowel()))?))
    }

    /// Unifies what the dictionary writes in two ways: the slack vowels, "fi-er" and "fire", and the vowel of "near".
    fn at(said: &[Phone], vowel: usize) -> Self {
        let mut rest = Vec::new();
        for pair in said[vowel..].windows(2) {
            rest.push(match (pair[0].sound, pair[1].sound) {
                (Sound::AY | Sound::AW, Sound::ER) => Sound::R,
                (_, Sound::IH) if !pair[1].is_stressed() => Sound::AH,
                (_, sound) => sound,
            });
        }
        let vowel = match (said[vowel].sound, rest.first()) {
            (Sound::IY, Some(Sound::R)) => Sound::IH,
            (Sound::OW, Some(Sound::R)) => Sound::AO,
            (sound, _) => sound,
        };
        Self { vowel, rest }
    }
}
