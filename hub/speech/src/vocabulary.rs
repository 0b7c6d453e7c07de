//! The words that are likelier in this hall than in the world, and how much likelier.

use std::collections::{BTreeSet, HashMap};
use std::ops::Bound;

// These are added to a guess's log-probability. Much more, and known words are heard that were not said.
const FOR_A_LETTER: f32 = 0.3;
const LETTERS_COUNTED: usize = 8;
const FOR_A_PAIR: f32 = 1.5;
/// The model would rather hear "great" than "grape", by about this much.
const FOR_A_RARE_WORD: f32 = 3.5;
/// Otherwise the search would say a thing twice, to be rewarded twice.
const FOR_A_REPEATED_PAIR: f32 = -0.5;
const FOR_A_REPEATED_RUN: f32 = -2.5;

/// Words and pairs of words, without case or punctuation.
#[derive(Default)]
pub struct Vocabulary {
    known: BTreeSet<String>,
    rare: BTreeSet<String>,
    /// The rare words that have capitals, as they were given.
    names: HashMap<String, String>,
}

fn is_gap(letter: char) -> bool {
    !letter.is_alphanumeric()
}

/// A text's words in lower case. An apostrophe ends one, so that "Damson's" holds "damson".
pub fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(is_gap).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

impl Vocabulary {
    pub fn of(phrases: &[impl AsRef<str>], is_rare: impl Fn(&str) -> bool) -> Self {
        let mut all = Self::default();
        for phrase in phrases {
            let words: Vec<String> = words(phrase.as_ref()).collect();
            all.known.extend(words.windows(2).map(|pair| pair.join(" ")));
            all.rare.extend(words.iter().filter(|word| is_rare(word)).cloned());
            all.known.extend(words);
            let given = phrase.as_ref().split(is_gap).map(|word| (word.to_lowercase(), word.to_owned()));
            all.names.extend(given.filter(|(plain, word)| plain != word && is_rare(plain)));
        }
        all
    }

    pub fn has(&self, word: &str) -> bool {
        self.known.contains(word)
    }

    pub fn capitalised(&self, text: &str) -> String {
        let spelt = |piece: &str| {
            let (word, gap) = piece.split_at(piece.trim_end_matches(is_gap).len());
            format!("{}{gap}", self.names.get(&word.to_lowercase()).map_or(word, String::as_str))
        };
        text.split_inclusive(is_gap).map(spelt).collect()
    }

    /// Unless the text `is_whole`, its last word need only begin well.
    pub fn favour(&self, text: &str, is_whole: bool) -> f32 {
        let words: Vec<String> = words(text).collect();
        let is_open = |at: usize| !is_whole && at + 1 == words.len() && text.ends_with(char::is_alphanumeric);
        let worth = |(at, word): (usize, &String)| {
            let is_in = |set: &BTreeSet<String>, words: &str| {
                let next = set.range::<str, _>((Bound::Included(words), Bound::Unbounded)).next();
                f32::from(next.is_some_and(|next| if is_open(at) { next.starts_with(words) } else { next == words }))
            };
            let (earlier, letters) = (&words[..at], word.chars().count().min(LETTERS_COUNTED) as f32);
            let repeats =
                |length: usize| at >= length && earlier.windows(length).any(|it| *it == words[at + 1 - length..=at]);
            if repeats(4) {
                return FOR_A_REPEATED_RUN;
            } else if repeats(2) || earlier.last() == Some(word) {
                return FOR_A_REPEATED_PAIR;
            }
            // A letter or two begin too many words to count in full.
            let share = if is_open(at) { (letters / 3.0).min(1.0) } else { 1.0 };
            let own =
                FOR_A_LETTER * letters * is_in(&self.known, word) + FOR_A_RARE_WORD * share * is_in(&self.rare, word);
            let paired = earlier.last().map_or(0.0, |last| is_in(&self.known, &format!("{last} {word}")));
            own * if earlier.contains(word) { 0.5 } else { 1.0 } + FOR_A_PAIR * share * paired
        };
        if self.known.is_empty() { 0.0 } else { words.iter().enumerate().map(worth).sum() }
    }
}
