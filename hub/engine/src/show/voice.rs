//! Says things from a grammar, and never uses a line or says a sentence twice.

use std::collections::BTreeMap;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::grammar::{self, Grammar, Piece, Reference, Template};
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
    used: imbl::HashSet<Template>,
    /// How many lines of each section have been used.
    counts: imbl::HashMap<String, usize>,
    /// Where each list has got to. It is gone through in turn, so that an item comes back as late as it can.
    places: imbl::HashMap<String, usize>,
}

impl Voice {
    /// Whether less than `share` of a section's lines, from 0 to 1, have been used.
    pub fn has_a_line(&self, grammar: &Grammar, section: &str, share: f32) -> bool {
        (self.counts.get(section).copied().unwrap_or(0) as f32) < share.min(1.0) * grammar.lines(section).len() as f32
    }

    /// Says one of a section's unused lines, unless `share` of them have been used already.
    pub fn say(
        &mut self,
        grammar: &Grammar,
        section: &str,
        share: f32,
        facts: &Facts,
        rng: &mut ChaCha8Rng,
    ) -> Option<String> {
        if !self.has_a_line(grammar, section, share) {
            return None;
        }
        let mut unused: Vec<_> = grammar.lines(section).iter().filter(|line| !self.used.contains(*line)).collect();
        unused.shuffle(rng);
        let (line, text) = unused
            .into_iter()
            .take(LINES_TRIED)
            .find_map(|line| Some((line, self.word(grammar, line, facts, rng)?)))?;
        self.used.insert(line.clone());
        *self.counts.entry(section.into()).or_default() += 1;
        Some(text)
    }

    /// The line, in words that have not been said.
    fn word(&mut self, grammar: &Grammar, line: &[Piece], facts: &Facts, rng: &mut ChaCha8Rng) -> Option<String> {
        (0..TRIES_OF_A_LINE).find_map(|_| {
            let glued = self.expand(grammar, line, facts, rng)?;
            self.claim(&glued)
        })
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

    /// Nothing, if the line needs a fact that is not there.
    fn expand(&mut self, grammar: &Grammar, line: &[Piece], facts: &Facts, rng: &mut ChaCha8Rng) -> Option<String> {
        let mut text = String::new();
        for piece in line {
            match piece {
                Piece::Words(words) => text += words,
                Piece::Fact(fact) => text += &cased(fact, facts.get(&*fact.name)?.replace(' ', &GLUE.to_string())),
                Piece::List(list) => {
                    let items = grammar.lines(&list.name);
                    let place = self.places.entry(list.name.clone()).or_insert_with(|| rng.random::<u16>().into());
                    *place += 1;
                    let item = &items[place.checked_rem(items.len())?];
                    text += &cased(list, self.expand(grammar, item, facts, rng)?);
                }
            }
            if text.chars().count() > LENGTH_LIMIT {
                return None;
            }
        }
        Some(text)
    }
}

fn cased(reference: &Reference, text: String) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if reference.is_capitalised => first.to_uppercase().chain(letters).collect(),
        _ => text,
    }
}

pub(super) fn plainly(note: &str, facts: &Facts, rng: &mut ChaCha8Rng) -> Option<String> {
    Some(Voice::default().expand(&Grammar::default(), &grammar::template(note).ok()?, facts, rng)?.replace(GLUE, " "))
}

impl Grammar {
    /// Different pompous names for a player's new rule.
    pub fn rule_names(&self, player: Option<&Name>, seed: u64, count: usize) -> Vec<Name> {
        let facts = Facts::from_iter(player.map(|name| ("player", name.to_string())));
        let (mut voice, mut rng) = (Voice::default(), ChaCha8Rng::seed_from_u64(seed));
        let mut name = |_| voice.word(self, self.lines("rule-name").choose(&mut rng)?, &facts, &mut rng)?.parse().ok();
        (0..count * TRIES_OF_A_LINE).filter_map(&mut name).take(count).collect()
    }
}
