//! Takes a person's name from wherever it stands as theirs. Other texts are left alone, and can be listed.

use std::collections::BTreeSet;

use super::entry::to_value;
use super::head_start::HeadStart;
use super::rewriting::Search;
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
        head: &mut HeadStart<G>,
    ) -> Result<Outcome, Denial> {
        let seat = player.ok_or_else(|| Denial::Malformed("`anonymise` needs a `player`.".into()))?;
        let since = since.or_else(|| self.held_since(seat));
        let holder = self.holders.iter().find(|holder| holder.seat == *seat && Some(holder.since) == since);
        let holder = holder.ok_or_else(|| Refusal::unknown_player(seat))?;
        let fields = SensitiveFields::of_game::<G>();
        let begin = || {
            let words = Redaction::of_person(holder.names(), Some(seat.clone()), world.seed);
            let mut opening = self.opening.as_ref().clone();
            words.apply_to_opening(&mut opening, fields);
            Ok((Search { words, is_found: true }, opening))
        };
        let work = self.rewriting(head, begin, |Search { words, .. }, entry| {
            if entry.is_the_games() {
                Self::visit_open_texts(entry, &mut |text| words.add_source(text));
            }
            let mut value = entry.to_value();
            words.apply_to_entry(&mut value, fields).then(|| entry.rewritten_as(&value))
        })?;
        self.adopt(work, own)
    }

    /// Visits a command's texts, apart from secrets and the players' own names.
    fn visit_open_texts(entry: &Entry, visit: &mut dyn FnMut(&mut String)) {
        if !entry.is_naming() && !entry.has_event::<G>(G::hides_text) {
            visit_texts(&SensitiveFields::of_game::<G>().entry_texts, &mut to_value(&entry.command), false, visit);
        }
    }

    pub(super) fn texts_naming(&self, names: &[Name], mut others: Vec<String>) -> Vec<String> {
        // People are called by one of their names, as well as by the whole.
        let parts = names.iter().flat_map(|name| name.as_str().split_whitespace());
        let parts = parts.filter(|part| part.chars().count() > 2 && !part.eq_ignore_ascii_case("the"));
        let sought = Redaction::of(names.iter().map(Name::as_str).chain(parts).map(String::from).collect(), [0; 32]);
        let (mut texts, mut opening) = (BTreeSet::new(), self.opening.as_ref().clone());
        let mut keep = |text: &mut String| {
            if sought.apply(text) != *text {
                texts.insert(text.clone());
            }
        };
        self.entries().for_each(|entry| Self::visit_open_texts(entry, &mut keep));
        opening.as_object_mut().and_then(|fields| fields.shift_remove("players"));
        visit_texts(&SensitiveFields::of_game::<G>().opening_texts, &mut opening, false, &mut keep);
        others.iter_mut().for_each(keep);
        texts.into_iter().collect()
    }
}
