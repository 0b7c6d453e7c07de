//! Takes a person's name from wherever it stands as theirs. Other texts are left alone, and can be listed.

use std::collections::BTreeSet;

use super::entry::to_value;
use super::{Entry, Ledger, Outcome};
use crate::redaction::visit_texts;
use crate::{AllParts, AnyGame, Circumstances, Denial, Name, Redaction, Refusal, SeatId, SensitiveFields, Seq};

impl<G: AllParts> Ledger<G> {
    pub(super) fn anonymise(
        &mut self,
        own: Entry,
        player: Option<&SeatId>,
        since: Option<Seq>,
        world: &Circumstances,
    ) -> Result<Outcome, Denial> {
        let seat = player.ok_or_else(|| Denial::Malformed("`anonymise` needs a `player`.".into()))?;
        let since = since.or_else(|| self.held_since(seat));
        let holder = self.holders.iter().find(|holder| holder.seat == *seat && Some(holder.since) == since);
        let holder = holder.ok_or_else(|| Refusal::unknown_player(seat))?;
        let mut redaction = Redaction::of_person(holder.names(), Some(seat.clone()), world.seed);
        self.open_texts(Entry::is_the_games).iter().for_each(|text| redaction.add_source(text));

        let (fields, mut opening) = (SensitiveFields::of_game::<G>(), self.opening.as_ref().clone());
        redaction.apply_to_opening(&mut opening, fields);
        let entries = self.entries().map(|entry| {
            let mut value = entry.to_value();
            if redaction.apply_to_entry(&mut value, fields) { entry.rewritten_as(&value) } else { entry.clone() }
        });
        let entries = entries.collect();
        Ok(Outcome { redaction: Some(redaction), ..self.rewrite(opening, entries, own)? })
    }

    /// The texts of some of the commands, apart from secrets and the players' own names.
    fn open_texts(&self, wanted: impl Fn(&Entry) -> bool) -> BTreeSet<String> {
        let (keys, mut texts) = (&SensitiveFields::of_game::<G>().entry_texts, BTreeSet::new());
        for entry in self.entries().filter(|it| wanted(it) && !it.is_naming() && !it.has_event::<G>(G::hides_text)) {
            visit_texts(keys, &mut to_value(&entry.command), false, &mut |text| _ = texts.insert(text.clone()));
        }
        texts
    }

    pub(super) fn texts_naming(&self, names: &[Name], others: Vec<String>) -> Vec<String> {
        let (mut texts, mut opening) = (self.open_texts(|_| true), self.opening.as_ref().clone());
        opening.as_object_mut().and_then(|fields| fields.shift_remove("players"));
        let keys = &SensitiveFields::of_game::<G>().opening_texts;
        visit_texts(keys, &mut opening, false, &mut |text| _ = texts.insert(text.clone()));
        texts.extend(others);

        // People are called by one of their names, as well as by the whole.
        let parts = names.iter().flat_map(|name| name.as_str().split_whitespace());
        let parts = parts.filter(|part| part.chars().count() > 2 && !part.eq_ignore_ascii_case("the"));
        let sought = Redaction::of(names.iter().map(Name::as_str).chain(parts).map(String::from).collect(), [0; 32]);
        texts.into_iter().filter(|text| sought.apply(text) != *text).collect()
    }
}
