use adjudicator_engine::{Redaction, Ruleset};
use adjudicator_types::{GameId, Problem};
use rusqlite::Connection;

use crate::attachment::Loading;
use crate::store::Store;

/// The rulesets and hooks that higher crates provide, since this crate cannot import them.
#[derive(Clone, Copy)]
pub struct Registry {
    pub rulesets: &'static [&'static Ruleset],
    /// Redacts the words that those crates store for a game. It is also run on old copies of the database.
    pub redact_stored: fn(&Connection, &GameId, &Redaction) -> rusqlite::Result<()>,
    /// The same for a person who is forgotten, and what is stored of them outside any game.
    pub forget_stored: fn(&Connection, &Redaction) -> rusqlite::Result<()>,
    pub load_attachment: fn(Store, GameId) -> Loading,
}

impl Registry {
    pub fn ruleset(self, name: &str) -> Result<&'static Ruleset, Problem> {
        self.rulesets.iter().copied().find(|ruleset| ruleset.name == name).ok_or_else(|| {
            let known: Vec<_> = self.rulesets.iter().map(|ruleset| ruleset.name).collect();
            Problem::refused("unknown-ruleset", format!("`ruleset` is one of: {}.", known.join(", ")))
        })
    }
}
