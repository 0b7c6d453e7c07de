//! The figures of rhetoric that can be heard without understanding the line.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::little_words::{LittleWord, little_word};
use crate::rhyme::Ending;
use crate::sound::{Phone, pronounce};
use crate::words::{Spelling, words};

/// A figure that a player may claim for a line.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct HeardFigure {
    /// Which figure it is.
    pub figure: FigureKind,
    /// The words that make it, as typed and in order.
    pub words: Vec<String>,
}

/// The figures that the ear knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FigureKind {
    /// Two or more words start with the same sound.
    Alliteration,
    /// Two or more words of the line rhyme.
    InternalRhyme,
    /// A word comes again, other than one like "the" or "a".
    Repetition,
}

/// A word, or one part of a hyphenated word.
struct WordPart<'a> {
    /// Which word of the line it belongs to.
    word: usize,
    spelling: &'a Spelling,
    little: Option<LittleWord>,
    opening: Option<Phone>,
    ending: Ending,
}

/// The figures in a line, at most one of each kind: the one with the most words.
pub fn figures(line: &str) -> Vec<HeardFigure> {
    let words = words(line);
    let parts = words.iter().enumerate().flat_map(|(at, word)| word.parts.iter().map(move |spelling| (at, spelling)));
    let word_parts: Vec<_> = parts.map(|(word, spelling)| WordPart::new(word, spelling)).collect();
    let found = [
        (FigureKind::Alliteration, alliteration(&word_parts)),
        (FigureKind::InternalRhyme, internal_rhyme(&word_parts)),
        (FigureKind::Repetition, repetition(&word_parts)),
    ];
    let claim = |(figure, group): (FigureKind, Option<Vec<&WordPart>>)| {
        let places: BTreeSet<_> = group?.iter().map(|part| part.word).collect();
        Some(HeardFigure { figure, words: places.into_iter().map(|at| words[at].text.to_owned()).collect() })
    };
    found.into_iter().filter_map(claim).collect()
}

impl<'a> WordPart<'a> {
    fn new(word: usize, spelling: &'a Spelling) -> Self {
        let opening = pronounce(spelling).pronunciations.first().and_then(|said| said.first().copied());
        Self { word, spelling, little: little_word(spelling.trimmed()), opening, ending: Ending::of(spelling) }
    }

    /// It is not a word like "the", "of" or "and".
    fn is_noticed(&self) -> bool {
        self.little.is_none_or(|little| little > LittleWord::Leaning)
    }
}

/// The test is generous, and counts "he has". But little words count only next to a match, and vowels only if stressed.
fn alliteration<'a>(line: &'a [WordPart]) -> Option<Vec<&'a WordPart<'a>>> {
    let chimes = |(at, part): (usize, &'a WordPart)| {
        let opening = part.opening?;
        let echoes = |other: &WordPart| other.opening == part.opening && other.little != Some(LittleWord::Article);
        let has_neighbour =
            line[at.saturating_sub(1)..line.len().min(at + 2)].iter().filter(|other| echoes(other)).count() > 1;
        let counts = match part.little {
            None => !opening.is_vowel() || opening.is_stressed(),
            Some(_) => echoes(part) && has_neighbour && !opening.is_vowel(),
        };
        counts.then_some((opening.sound, part))
    };
    largest_group(line.iter().enumerate().filter_map(chimes), has_different_words)
}

fn internal_rhyme<'a>(line: &'a [WordPart]) -> Option<Vec<&'a WordPart<'a>>> {
    let tails = line.iter().filter(|part| part.is_noticed()).flat_map(|part| {
        let tails: BTreeSet<_> = part.ending.tails.iter().map(|tail| (tail.vowel, &tail.rest)).collect();
        tails.into_iter().map(move |tail| (tail, part))
    });
    // Little words such as "he" and "be" rhyme by chance in any sentence, so they are not enough.
    let has_weight =
        |group: &[&WordPart]| group.iter().any(|part| part.little.is_none_or(|little| little == LittleWord::Middling));
    largest_group(tails, |group| has_different_words(group) && has_weight(group))
}

fn repetition<'a>(line: &'a [WordPart]) -> Option<Vec<&'a WordPart<'a>>> {
    let noticed = line.iter().filter(|part| part.is_noticed());
    largest_group(noticed.map(|part| (part.spelling.trimmed(), part)), |group| group.len() > 1)
}

fn has_different_words(group: &[&WordPart]) -> bool {
    group.windows(2).any(|pair| pair[0].ending.spelling != pair[1].ending.spelling)
}

/// Groups the words by their keys. Words that carry meaning count first, and a tie goes to the earlier group.
fn largest_group<'a, Key: Ord>(
    keyed: impl Iterator<Item = (Key, &'a WordPart<'a>)>,
    is_figure: impl Fn(&[&WordPart]) -> bool,
) -> Option<Vec<&'a WordPart<'a>>> {
    let mut groups: BTreeMap<Key, Vec<&WordPart>> = BTreeMap::new();
    for (key, part) in keyed {
        groups.entry(key).or_default().push(part);
    }
    groups.into_values().filter(|group| is_figure(group)).max_by_key(|group| {
        let meaningful = group.iter().filter(|part| part.little.is_none()).count();
        (meaningful, group.len(), std::cmp::Reverse(group.first().map(|part| part.word)))
    })
}
