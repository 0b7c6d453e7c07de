//! The one thing that rewrites the log.

use serde_json::Value;

use super::entry::{self, Entry, parsed};
use super::order::{Body, Order};
use super::{Envelope, HouseCommand, Ledger, Outcome, Posting};
use crate::{Actor, Circumstances, Denial, Game, Prose, Redaction, Refusal, Role, Seq};
use adjudicator_types::ISOLATE_MARKS;

impl<G: Game> Ledger<G> {
    pub(super) fn redact(
        &mut self,
        own: Entry,
        text: Option<&Prose>,
        seq: Option<Seq>,
        world: &Circumstances,
    ) -> Result<Outcome, Denial> {
        let hides_text = |entry: &Entry| entry.has_event::<G>(G::hides_text);
        let mut texts: Vec<String> = text.iter().map(|text| self.as_typed(text).as_str().into()).collect();
        if let Some(entry) = seq.and_then(|seq| self.entry(seq)) {
            // Its words would go from a comment full of guesses too.
            if hides_text(entry) {
                let detail = format!("The words of entry {} are secret. Type those that must go.", entry.seq);
                return Err(Refusal::new("secret-text", detail).into());
            }
            G::TEXT_KEYS.visit(&mut parsed(&entry.command), &mut |text| texts.push(text.clone()));
        }
        texts.retain(|text| !text.is_empty());
        // A refusal would tell that no secret text holds the words.
        let must_accept = !texts.is_empty() && self.entries.iter().any(|entry| hides_text(entry));
        let mut redaction = Redaction::of(texts, world.seed);

        let mut held = world.other_texts.clone();
        held.retain(|text| redaction.apply(text) != *text);
        let mut scrub = |mut value: Value| {
            held.extend(redaction.apply_to(&mut value, G::TEXT_KEYS));
            value
        };
        let opening = scrub(self.opening.as_ref().clone());
        let entries = self.entries.iter().map(|entry| Entry {
            command: entry::raw(&scrub(parsed(&entry.command))),
            events: entry::raw(&scrub(parsed(&entry.events))),
            ..entry.as_ref().clone()
        });
        let entries = entries.collect();
        if held.is_empty() && !must_accept {
            return Err(Refusal::new("nothing-to-redact", "No text of this game holds those words.").into());
        }
        held.iter().for_each(|text| redaction.add_source(text));
        Ok(Outcome { redaction: Some(redaction), ..self.rewrite(opening, entries, own)? })
    }

    pub(super) fn redact_copies(&mut self, redaction: &Redaction, world: &Circumstances) -> Option<Outcome> {
        let key = G::TEXT_KEYS.carried?;
        self.opening.get(key)?;
        let mut opening = self.opening.as_ref().clone();
        redaction.apply_to_carried(&mut opening, G::TEXT_KEYS).then_some(())?;
        let order =
            Order { envelope: Envelope::default(), body: Body::House(HouseCommand::Redact { text: None, seq: None }) };
        let own = self.draft(&Actor::new(Role::Hub), &order, world);
        self.rewrite(opening, self.entries.iter().map(|entry| entry.as_ref().clone()).collect(), own).ok()
    }

    /// The screens show a quotation with its speaker, in a sentence that is stored nowhere. It stands for its words.
    fn as_typed(&self, shown: &Prose) -> Prose {
        let comments = self.entries.iter().filter(|entry| entry.is_comment());
        let mut postings = comments.filter_map(|entry| serde_json::from_str::<Posting>(entry.command.get()).ok());
        let is_shown = |posting: &Posting| posting.in_words().replace(ISOLATE_MARKS, "") == shown.as_str();
        postings.find(is_shown).map_or_else(|| shown.clone(), |it| it.text)
    }

    fn rewrite(&mut self, opening: Value, entries: Vec<Entry>, own: Entry) -> Result<Outcome, Denial> {
        let mut after = Self::replay(opening, entries)?;
        let outcome = after.record(own)?;
        *self = after;
        Ok(outcome)
    }
}
