//! Finds and bars words of which only salted hashes are kept, so that a redaction can be stored and applied again to
//! copies that were out of reach.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::sensitive::{Keys, SensitiveFields};
use crate::{Name, SeatId, names};

const BAR: &str = "█";
const ANONYMOUS: &str = "Anonymous";

/// Words to be forgotten. This is the stored format: fields may be added, never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Redaction {
    #[serde(with = "hex")]
    salt: [u8; 32],
    /// The longest first, so that a short one inside it does not spoil the match.
    phrases: Vec<Phrase>,
    /// The whole texts by which another game's copy of a rule is known to have come from this game.
    sources: BTreeSet<Hash>,
    /// Set if the words are a person's names. In a game they then go only from where they stand as that person's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    person: Option<Person>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Person {
    /// Without one, any seat's holder who has one of the names.
    seat: Option<SeatId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Phrase {
    /// In characters.
    length: NonZeroUsize,
    hash: Hash,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Hash(#[serde(with = "hex")] [u8; 32]);

/// Visits each of users' texts in a value. `is_text` says that the value itself lies in such a field.
pub(crate) fn visit_texts(keys: &Keys, value: &mut Value, is_text: bool, visit: &mut dyn FnMut(&mut String)) {
    match value {
        Value::String(text) if is_text => visit(text),
        Value::Array(items) => items.iter_mut().for_each(|item| visit_texts(keys, item, is_text, visit)),
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(key, it)| visit_texts(keys, it, is_text || keys.contains(key), visit))
        }
        _ => {}
    }
}

impl Redaction {
    pub fn of(mut texts: Vec<String>, salt: [u8; 32]) -> Self {
        // In the bytes of a damaged database, a text is as JSON spells it.
        let escaped = texts.iter().map(|text| Value::from(text.as_str()).to_string());
        texts.extend(escaped.map(|quoted| quoted[1..quoted.len() - 1].to_owned()).collect::<Vec<_>>());
        texts.sort_by(|a, b| (b.len(), b).cmp(&(a.len(), a)));
        texts.dedup();
        let mut redaction = Self { salt, phrases: vec![], sources: BTreeSet::new(), person: None };
        let phrase = |text: &String| {
            Some(Phrase { length: NonZeroUsize::new(text.chars().count())?, hash: redaction.hash(text) })
        };
        redaction.phrases = texts.iter().filter_map(phrase).collect();
        redaction
    }

    pub fn of_person<'a>(names: impl IntoIterator<Item = &'a Name>, seat: Option<SeatId>, salt: [u8; 32]) -> Self {
        let names = names.into_iter().map(|name| name.as_str().into()).collect();
        Self { person: Some(Person { seat }), ..Self::of(names, salt) }
    }

    pub fn is_of_a_person(&self) -> bool {
        self.person.is_some()
    }

    /// Whether a whole text is one of its phrases, in any case.
    pub fn matches(&self, text: &str) -> bool {
        let hash = self.hash(text);
        self.phrases.iter().any(|phrase| phrase.hash == hash)
    }

    /// Different for each redaction.
    pub fn id(&self) -> String {
        hex::encode(&self.salt[..8])
    }

    pub fn add_source(&mut self, text: &str) {
        self.sources.insert(self.hash(text));
    }

    /// Bars out the words, in any case, but not where they are only part of a longer word.
    pub fn apply(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for phrase in &self.phrases {
            for found in self.find(phrase, &text, true).into_iter().rev() {
                // Never longer than what it hides, so that the text stays within its limit.
                text.replace_range(found, &BAR.repeat(phrase.length.get().min(3)));
            }
        }
        text
    }

    /// Says whether anything changed.
    pub fn apply_to_opening(&self, opening: &mut Value, fields: &SensitiveFields) -> bool {
        match self.person {
            Some(_) => {
                let seats: usize = names::in_opening(opening).map(|naming| self.unname(naming)).sum();
                let authors = carried(opening, fields).map(|item| self.replace_name(item.get_mut("author"), ANONYMOUS));
                seats + authors.filter(|has_gone| *has_gone).count() > 0
            }
            None => !self.apply_to(opening, &fields.opening_texts).is_empty(),
        }
    }

    /// Says whether anything changed.
    pub fn apply_to_entry(&self, entry: &mut Value, fields: &SensitiveFields) -> bool {
        match self.person {
            Some(_) => {
                names::in_entry(entry).is_some_and(|naming| self.unname(naming) > 0)
                    || self.replace_name(entry.pointer_mut("/command/speaker"), ANONYMOUS)
            }
            None => !self.apply_to(entry, &fields.entry_texts).is_empty(),
        }
    }

    /// Gives how many names went.
    fn unname(&self, (seat, names): names::Naming) -> usize {
        if self.person.as_ref().and_then(|person| person.seat.as_ref()).is_some_and(|own| own.as_str() != seat) {
            return 0;
        }
        let number = seat.strip_prefix('p').and_then(|number| number.parse::<u8>().ok());
        let alias = number.map_or(ANONYMOUS.into(), |number| format!("{ANONYMOUS} {number}"));
        names.into_iter().map(|name| usize::from(self.replace_name(Some(name), &alias))).sum()
    }

    fn replace_name(&self, name: Option<&mut Value>, alias: &str) -> bool {
        let theirs = name.filter(|name| name.as_str().is_some_and(|name| name != alias && self.matches(name)));
        theirs.map(|name| *name = alias.into()).is_some()
    }

    /// Bars them in an opening or an entry. Gives the texts that held them, as they were.
    pub(crate) fn apply_to(&self, value: &mut Value, keys: &Keys) -> Vec<String> {
        let mut held = vec![];
        visit_texts(keys, value, false, &mut |text| {
            let barred = self.apply(text);
            if barred != *text {
                held.push(std::mem::replace(text, barred));
            }
        });
        held
    }

    /// Bars them in what another game's opening has copied from this game. Says whether anything changed.
    pub fn apply_to_carried(&self, opening: &mut Value, fields: &SensitiveFields) -> bool {
        let mut has_changed = false;
        for item in carried(opening, fields) {
            let mut is_copy = matches!(self.person, Some(Person { seat: None }));
            visit_texts(&fields.opening_texts, item, false, &mut |text| {
                is_copy |= self.sources.contains(&self.hash(text))
            });
            has_changed |= is_copy
                && match self.person {
                    Some(_) => self.replace_name(item.get_mut("author"), ANONYMOUS),
                    None => !self.apply_to(item, &fields.opening_texts).is_empty(),
                };
        }
        has_changed
    }

    /// For a file too damaged to be read. Every byte keeps its place. SQLite stores columns end to end, so the words
    /// go even where they seem part of a longer one.
    pub fn overwrite(&self, bytes: &mut [u8]) {
        for run in bytes.split_mut(|byte| byte.is_ascii_control() && *byte != b'\n').filter(|run| !run.is_empty()) {
            let (mut found, mut offset) = (vec![], 0);
            for chunk in run.utf8_chunks() {
                let places = self.phrases.iter().flat_map(|phrase| self.find(phrase, chunk.valid(), false));
                found.extend(places.map(|place| place.start + offset..place.end + offset));
                offset += chunk.valid().len() + chunk.invalid().len();
            }
            found.into_iter().for_each(|place| run[place].fill(b'#'));
        }
    }

    fn find(&self, phrase: &Phrase, text: &str, as_whole_words: bool) -> Vec<Range<usize>> {
        let is_inside_a_word = |at: usize| text[..at].ends_with(is_in_word) && text[at..].starts_with(is_in_word);
        let starts = || text.char_indices().map(|(at, _)| at);
        let mut found: Vec<Range<usize>> = vec![];
        for (start, end) in starts().zip(starts().chain([text.len()]).skip(phrase.length.get())) {
            let is_passed_over = found.last().is_some_and(|last| start < last.end)
                || as_whole_words && (is_inside_a_word(start) || is_inside_a_word(end));
            if !is_passed_over && self.hash(&text[start..end]) == phrase.hash {
                found.push(start..end);
            }
        }
        found
    }

    fn hash(&self, text: &str) -> Hash {
        let caseless: String = text.chars().map(without_case).collect();
        Hash(Sha256::new().chain_update(self.salt).chain_update(caseless).finalize().into())
    }
}

fn carried<'a>(opening: &'a mut Value, fields: &SensitiveFields) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    fields.carried_list.and_then(|key| opening.get_mut(key)?.as_array_mut()).into_iter().flatten()
}

/// By way of the capital, which σ and ς share. One character stays one.
fn without_case(c: char) -> char {
    let mut capitals = c.to_uppercase();
    let capital = capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(c);
    capital.to_lowercase().next().unwrap_or(c)
}

/// Scripts without case are often written without spaces, so there any run of letters is a word.
fn is_in_word(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase() || c.is_numeric()
}
