//! Says things from a grammar, and never the same sentence twice.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::grammar::{self, Grammar, Piece, Reference};
use crate::Name;

/// Stands for a space inside a fact, so that a full stop in somebody's name ends no sentence. No text can hold it.
const GLUE: char = '\u{1}';
const LENGTH_LIMIT: usize = 1000;
const TRIES_OF_A_LINE: usize = 4;
const LINES_TRIED: usize = 32;

pub(super) type Facts<'a> = BTreeMap<&'a str, String>;

#[derive(Clone, Default)]
pub(super) struct Voice {
    said: imbl::HashSet<String>,
    /// How often each line of each section has been used.
    wear: imbl::HashMap<(&'static str, usize), u32>,
}

impl Voice {
    /// The least worn of a section's lines that can be made to say something new.
    pub fn say(
        &mut self,
        grammar: &Grammar,
        section: &'static str,
        facts: &Facts,
        rng: &mut ChaCha8Rng,
    ) -> Option<String> {
        let mut lines: Vec<_> = grammar.lines(section).iter().enumerate().collect();
        lines.shuffle(rng);
        lines.sort_by_cached_key(|(index, _)| self.wear.get(&(section, *index)).copied());
        let (index, text) = lines.into_iter().take(LINES_TRIED).find_map(|(index, line)| {
            let fresh = (0..TRIES_OF_A_LINE).find_map(|_| self.claim(&expand(grammar, line, facts, rng)?));
            Some((index, fresh?))
        })?;
        *self.wear.entry((section, index)).or_default() += 1;
        Some(text)
    }

    fn claim(&mut self, glued: &str) -> Option<String> {
        let mut sentences = vec![String::new()];
        for word in glued.split_inclusive(' ') {
            sentences.last_mut()?.push_str(word);
            if word.trim_end_matches([' ', '”', '"']).ends_with(['.', '!', '?']) {
                sentences.push(String::new());
            }
        }
        for sentence in sentences.iter().map(|sentence| sentence.trim()).filter(|sentence| !sentence.is_empty()) {
            if self.said.contains(sentence) || sentences.iter().filter(|other| other.trim() == sentence).count() > 1 {
                return None;
            }
        }
        self.said.extend(sentences.iter().map(|sentence| sentence.trim().to_owned()));
        Some(glued.replace(GLUE, " "))
    }
}

/// Nothing, if the line needs a fact that is not there.
fn expand(grammar: &Grammar, line: &[Piece], facts: &Facts, rng: &mut ChaCha8Rng) -> Option<String> {
    let mut text = String::new();
    for piece in line {
        match piece {
            Piece::Words(words) => text += words,
            Piece::Fact(fact) => text += &cased(fact, facts.get(&*fact.name)?.replace(' ', &GLUE.to_string())),
            Piece::List(list) => {
                text += &cased(list, expand(grammar, grammar.lines(&list.name).choose(rng)?, facts, rng)?)
            }
        }
        if text.chars().count() > LENGTH_LIMIT {
            return None;
        }
    }
    Some(text)
}

fn cased(reference: &Reference, text: String) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if reference.is_capitalised => first.to_uppercase().chain(letters).collect(),
        _ => text,
    }
}

pub(super) fn plainly(note: &str, facts: &Facts, rng: &mut ChaCha8Rng) -> Option<String> {
    Some(expand(&Grammar::default(), &grammar::template(note).ok()?, facts, rng)?.replace(GLUE, " "))
}

impl Grammar {
    /// Different pompous names for a player's new rule.
    pub fn rule_names(&self, player: Option<&Name>, seed: u64, count: usize) -> Vec<Name> {
        let facts = Facts::from_iter(player.map(|name| ("player", name.to_string())));
        let (mut voice, mut rng) = (Voice::default(), ChaCha8Rng::seed_from_u64(seed));
        (0..count).filter_map(|_| voice.say(self, "rule-name", &facts, &mut rng)?.parse().ok()).collect()
    }
}
