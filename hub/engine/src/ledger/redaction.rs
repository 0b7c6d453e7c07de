//! Bars users' words from the opening and every entry.

use serde_json::Value;

use super::entry::{Entry, to_value};
use super::head_start::HeadStart;
use super::rewriting::Search;
use super::{Ledger, Outcome, Posting};
use crate::redaction::visit_texts;
use crate::sensitive::Keys;
use crate::{AllParts, Circumstances, Denial, Prose, Redaction, Refusal, SensitiveFields, Seq};
use adjudicator_types::ISOLATE_MARKS;

fn nothing_to_redact() -> Denial {
    Refusal::new("nothing-to-redact", "No text of this game holds those words.").into()
}

impl Search {
    /// Says whether anything changed.
    fn bar_in(&mut self, value: &mut Value, keys: &Keys) -> bool {
        let held = self.words.apply_to(value, keys);
        held.iter().for_each(|text| self.note_source(text));
        !held.is_empty()
    }

    fn note_source(&mut self, text: &str) {
        self.words.add_source(text);
        self.is_found = true;
    }
}

impl<G: AllParts> Ledger<G> {
    pub(super) fn redact(
        &mut self,
        own: Entry,
        text: Option<&Prose>,
        seq: Option<Seq>,
        world: &Circumstances,
        head: &mut HeadStart<G>,
    ) -> Result<Outcome, Denial> {
        let fields = SensitiveFields::of_game::<G>();
        let begin = || {
            let words = Redaction::of(self.texts_to_redact(text, seq)?, world.seed);
            let (mut search, mut opening) = (Search { words, is_found: false }, self.opening.as_ref().clone());
            search.bar_in(&mut opening, &fields.opening_texts);
            Ok((search, opening))
        };
        let mut work = self.rewriting(head, begin, |search, entry| {
            // A refusal would tell that no secret text holds the words.
            search.is_found = search.is_found || entry.has_event::<G>(G::hides_text);
            let mut value = entry.to_value();
            search.bar_in(&mut value, &fields.entry_texts).then(|| entry.rewritten_as(&value))
        })?;
        for text in &world.other_texts {
            if work.search.words.apply(text) != *text {
                work.search.note_source(text);
            }
        }
        if work.search.is_found { self.adopt(work, own) } else { Err(nothing_to_redact()) }
    }

    fn texts_to_redact(&self, text: Option<&Prose>, seq: Option<Seq>) -> Result<Vec<String>, Denial> {
        let mut texts: Vec<String> = text.iter().map(|text| self.as_typed(text).as_str().into()).collect();
        if let Some(entry) = seq.and_then(|seq| self.entry(seq)) {
            // Otherwise somebody could post guesses in a comment, and see which of them get barred.
            if entry.has_event::<G>(G::hides_text) {
                let detail = format!("The words of entry {} are secret. Type those that must go.", entry.seq);
                return Err(Refusal::new("secret-text", detail).into());
            }
            let keys = &SensitiveFields::of_game::<G>().entry_texts;
            visit_texts(keys, &mut to_value(&entry.command), false, &mut |text| texts.push(text.clone()));
        }
        texts.retain(|text| !text.is_empty());
        if texts.is_empty() { Err(nothing_to_redact()) } else { Ok(texts) }
    }

    /// The opening, without another game's words in what was copied from that game. None if it holds none of them.
    pub(super) fn opening_without(&self, words: &Redaction) -> Option<Value> {
        self.opening.get(G::CARRIED_LIST?)?;
        let mut opening = self.opening.as_ref().clone();
        words.apply_to_carried(&mut opening, SensitiveFields::of_game::<G>()).then_some(opening)
    }

    pub(super) fn redact_copies(
        &mut self,
        own: Entry,
        words: &Redaction,
        head: &mut HeadStart<G>,
    ) -> Result<Outcome, Denial> {
        let search = Search { words: words.clone(), is_found: true };
        let begin = || Ok((search, self.opening_without(words).ok_or_else(nothing_to_redact)?));
        self.adopt(self.rewriting(head, begin, |_, _| None)?, own)
    }

    /// The screens show a quotation after its speaker's name. Given that whole sentence, this finds the stored words.
    fn as_typed(&self, shown: &Prose) -> Prose {
        let is_shown = |posting: &Posting| posting.in_words().replace(ISOLATE_MARKS, "") == shown.as_str();
        self.entries
            .iter()
            .filter_map(|entry| entry.posting())
            .find(is_shown)
            .map_or_else(|| shown.clone(), |it| it.text)
    }
}
