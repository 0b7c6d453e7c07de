//! The words that are likelier in this hall than in the world.

use std::collections::BTreeSet;
use std::ops::Bound;

const LETTERS_COUNTED: usize = 8;
/// In letters, for a word that follows the one that it usually does.
const PAIR_WORTH: f32 = 2.0;

/// Words and pairs of words, without case or punctuation.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary(BTreeSet<String>);

/// A text's words in lower case. An apostrophe ends one, so that "Damson's" holds "damson".
pub fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

impl<Phrase: AsRef<str>> FromIterator<Phrase> for Vocabulary {
    fn from_iter<All: IntoIterator<Item = Phrase>>(phrases: All) -> Self {
        let mut known = BTreeSet::new();
        for phrase in phrases {
            let words: Vec<String> = words(phrase.as_ref()).collect();
            known.extend(words.windows(2).map(|pair| pair.join(" ")));
            known.extend(words);
        }
        Self(known)
    }
}

impl Vocabulary {
    pub fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    fn begins(&self, start: &str) -> bool {
        let mut from_there = self.0.range::<str, _>((Bound::Included(start), Bound::Unbounded));
        from_there.next().is_some_and(|word| word.starts_with(start))
    }

    /// How much of a text is known, in letters. Unless the text `is_whole`, its last word need only begin well.
    pub fn familiarity(&self, text: &str, is_whole: bool) -> f32 {
        let words: Vec<String> = words(text).collect();
        let is_open = |at: usize| !is_whole && at + 1 == words.len() && text.ends_with(char::is_alphanumeric);
        let worth = |(at, word): (usize, &String)| {
            let is_known = |words: &str| if is_open(at) { self.begins(words) } else { self.has(words) };
            // Otherwise the search would say a thing twice, to be rewarded twice.
            let is_repeat =
                at > 0 && (words[at - 1] == *word || words[..at].windows(2).any(|it| it == &words[at - 1..=at]));
            let follows_well = at > 0 && is_known(&format!("{} {word}", words[at - 1]));
            let letters = word.chars().count().min(LETTERS_COUNTED) as f32;
            match is_known(word) && !is_repeat {
                true if follows_well => letters + PAIR_WORTH,
                true => letters,
                false => 0.0,
            }
        };
        words.iter().enumerate().map(worth).sum()
    }
}
