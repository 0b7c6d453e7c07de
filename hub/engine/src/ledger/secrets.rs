//! Keeps a game's secrets out of its export, and out of the reach of undo.

use imbl::OrdSet;
use serde_json::Value;

use super::Ledger;
use super::entry::{Entry, raw, to_value};
use super::undo::undone_by;
use crate::sensitive::{Keys, SHARED, SensitiveFields};
use crate::{AllParts, Game, Refusal};

impl SensitiveFields {
    /// A log as an export holds it: without its secrets, or the words of any comment that has been taken back.
    pub fn export<'a>(&self, entries: impl Iterator<Item = &'a Entry>, is_over: bool) -> impl Iterator<Item = Entry> {
        let entries: Vec<_> = entries.collect();
        let undone = undone_by(entries.iter().copied(), OrdSet::new());
        let keys = if is_over { &self.lasting_secrets } else { &self.secrets };
        entries.into_iter().map(move |entry| match () {
            () if undone.contains(&entry.seq) && entry.is_comment() => entry.without(&SHARED.entry_texts),
            () if keys.is_empty() => entry.clone(),
            () => entry.without(keys),
        })
    }
}

impl Entry {
    /// This entry with those fields taken out of its command and its events, however deep they lie.
    fn without(&self, keys: &Keys) -> Self {
        let stripped = |value| raw(&strip(to_value(value), keys));
        Self {
            command: stripped(&self.command),
            events: stripped(&self.events),
            draws: if keys.contains("draws") { vec![] } else { self.draws.clone() },
            ..self.clone()
        }
    }

    fn holds_any(&self, keys: &Keys) -> bool {
        let events = to_value(&self.events);
        strip(events.clone(), keys) != events
    }

    pub(super) fn has_event<G: Game>(&self, wanted: impl Fn(&G::Event) -> bool) -> bool {
        self.read_events().is_ok_and(|events| events.iter().any(wanted))
    }
}

fn strip(value: Value, keys: &Keys) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(|item| strip(item, keys)).collect(),
        Value::Object(fields) => {
            let kept = fields.into_iter().filter(|(key, _)| !keys.contains(key));
            kept.map(|(key, field)| (key, strip(field, keys))).collect()
        }
        plain => plain,
    }
}

impl<G: AllParts> Ledger<G> {
    /// Refuses to take an entry back, or to bring it back, if that would put a secret that has been seen into play
    /// again. The answer never depends on what the secrets are.
    pub(super) fn check_keeps_secrets(&self, entry: &Entry) -> Result<(), Refusal> {
        if !entry.is_the_games() {
            return Ok(());
        }
        if self.game().lacks_secrets() {
            return Err(Refusal::secrets_left_out());
        }
        let shows = |entry: &Entry| entry.has_event::<G>(|event| self.game().shows_secret(event));
        let stands = |detail| Err(Refusal::new("cannot-undo", detail));
        if shows(entry) {
            return stands(format!("Entry {} ({}) showed a secret, so it cannot be undone.", entry.seq, entry.kind()));
        }
        // If a later showing were decided again without this entry, the answer would reveal what the entry holds.
        let is_risky = G::TURNS_ON_SECRETS || entry.holds_any(&SensitiveFields::of_game::<G>().secrets);
        if is_risky && let Some(showing) = self.standing_after(entry.seq).find(|later| shows(later)) {
            let (seq, kind) = (showing.seq, showing.kind());
            return stands(format!("Entry {seq} ({kind}) has since shown a secret, so this cannot be undone."));
        }
        Ok(())
    }
}
