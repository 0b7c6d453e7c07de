//! Bars users' words from the opening and every entry.

use serde_json::Value;

use super::entry::{Entry, to_value};
use super::parsed_command::{Body, ParsedCommand};
use super::{Envelope, HouseCommand, Ledger, Outcome, Posting};
use crate::redaction::visit_texts;
use crate::{Actor, AllParts, AnyGame, Circumstances, Denial, Prose, Redaction, Refusal, Role, SensitiveFields, Seq};
use adjudicator_types::ISOLATE_MARKS;

impl<G: AllParts> Ledger<G> {
    pub(super) fn redact(
        &mut self,
        own: Entry,
        text: Option<&Prose>,
        seq: Option<Seq>,
        world: &Circumstances,
    ) -> Result<Outcome, Denial> {
        let fields = SensitiveFields::of_game::<G>();
        let hides_text = |entry: &Entry| entry.has_event::<G>(G::hides_text);
        let mut texts: Vec<String> = text.iter().map(|text| self.as_typed(text).as_str().into()).collect();
        if let Some(entry) = seq.and_then(|seq| self.entry(seq)) {
            // Otherwise somebody could post guesses in a comment, and see which of them get barred.
            if hides_text(entry) {
                let detail = format!("The words of entry {} are secret. Type those that must go.", entry.seq);
                return Err(Refusal::new("secret-text", detail).into());
            }
            visit_texts(&fields.entry_texts, &mut to_value(&entry.command), false, &mut |text| {
                texts.push(text.clone())
            });
        }
        texts.retain(|text| !text.is_empty());
        // A refusal would tell that no secret text holds the words.
        let must_accept = !texts.is_empty() && self.entries.iter().any(|entry| hides_text(entry));
        let mut redaction = Redaction::of(texts, world.seed);

        let mut held = world.other_texts.clone();
        held.retain(|text| redaction.apply(text) != *text);
        let mut scrub = |mut value: Value, keys| {
            held.extend(redaction.apply_to(&mut value, keys));
            value
        };
        let opening = scrub(self.opening.as_ref().clone(), &fields.opening_texts);
        let entries = self.entries().map(|entry| entry.rewritten_as(&scrub(entry.to_value(), &fields.entry_texts)));
        let entries = entries.collect();
        if held.is_empty() && !must_accept {
            return Err(Refusal::new("nothing-to-redact", "No text of this game holds those words.").into());
        }
        held.iter().for_each(|text| redaction.add_source(text));
        Ok(Outcome { redaction: Some(redaction), ..self.rewrite(opening, entries, own)? })
    }

    pub(super) fn redact_copies(&mut self, redaction: &Redaction, world: &Circumstances) -> Option<Outcome> {
        self.opening.get(G::CARRIED_LIST?)?;
        let mut opening = self.opening.as_ref().clone();
        redaction.apply_to_carried(&mut opening, SensitiveFields::of_game::<G>()).then_some(())?;
        let parsed = ParsedCommand {
            envelope: Envelope::default(),
            body: Body::House(HouseCommand::Redact { text: None, seq: None }),
        };
        let own = self.draft(&Actor::new(Role::Hub), &parsed, world);
        self.rewrite(opening, self.stored_log(), own).ok()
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
