//! Keeps a game's secrets out of its export, and out of the reach of undo.

use imbl::OrdSet;
use serde_json::Value;

use super::Ledger;
use super::entry::{Entry, parsed, raw};
use super::undo::undone_by;
use crate::{Game, Refusal};

/// The fields that hold a comment's words.
const COMMENT_KEYS: [&str; 2] = ["text", "speaker"];

/// The fields of a game's commands and events that hold secrets. The log must replay without them, so an event that
/// reveals a secret repeats it under another key. `draws` names an entry's draws too.
#[derive(Clone, Copy)]
pub struct SecretKeys {
    /// An export holds these once the game is over.
    pub until_the_end: &'static [&'static str],
    /// No export holds these.
    pub for_ever: &'static [&'static str],
}

impl SecretKeys {
    pub const NONE: Self = Self { until_the_end: &[], for_ever: &[] };

    /// A log as an export holds it: without its secrets, or the words of any comment that has been taken back.
    pub fn export<'a>(self, entries: impl Iterator<Item = &'a Entry>, is_over: bool) -> Vec<Entry> {
        let entries: Vec<_> = entries.collect();
        let undone = undone_by(entries.iter().copied(), OrdSet::new());
        let keys = if is_over { self.for_ever.into() } else { self.all() };
        let export = |entry: &Entry| match () {
            () if undone.contains(&entry.seq) && entry.is_comment() => entry.without(&COMMENT_KEYS),
            () if keys.is_empty() => entry.clone(),
            () => entry.without(&keys),
        };
        entries.into_iter().map(export).collect()
    }

    fn all(self) -> Vec<&'static str> {
        [self.until_the_end, self.for_ever].concat()
    }
}

impl Entry {
    /// This entry with those fields taken out of its command and its events, however deep they lie.
    fn without(&self, keys: &[&str]) -> Self {
        let stripped = |value| raw(&strip(parsed(value), keys));
        Self {
            command: stripped(&self.command),
            events: stripped(&self.events),
            draws: if keys.contains(&"draws") { vec![] } else { self.draws.clone() },
            ..self.clone()
        }
    }

    fn holds_any(&self, keys: &[&str]) -> bool {
        let events = parsed(&self.events);
        strip(events.clone(), keys) != events
    }

    pub(super) fn has_event<G: Game>(&self, wanted: impl Fn(&G::Event) -> bool) -> bool {
        self.read_events().is_ok_and(|events| events.iter().any(wanted))
    }
}

fn strip(value: Value, keys: &[&str]) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(|item| strip(item, keys)).collect(),
        Value::Object(fields) => {
            let kept = fields.into_iter().filter(|(key, _)| !keys.contains(&key.as_str()));
            kept.map(|(key, field)| (key, strip(field, keys))).collect()
        }
        plain => plain,
    }
}

impl<G: Game> Ledger<G> {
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
        // Whether the showing came out the same without this entry would tell what the entry holds.
        if G::TURNS_ON_SECRETS || entry.holds_any(&G::SECRET_KEYS.all()) {
            let mut later = (entry.seq.0 as usize..).map_while(|index| self.entries.get(index));
            if let Some(showing) = later.find(|later| !self.undone.contains(&later.seq) && shows(later)) {
                let (seq, kind) = (showing.seq, showing.kind());
                return stands(format!("Entry {seq} ({kind}) has since shown a secret, so this cannot be undone."));
            }
        }
        Ok(())
    }
}
