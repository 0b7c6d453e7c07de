//! A whole game as one file: what `export` writes and `import` reads.

mod reading;

use std::io::{self, Write};
use std::ops::Deref;

use adjudicator_engine::ledger::Entry;
use adjudicator_engine::{AnyGame, SensitiveFields};
use adjudicator_types::{GameId, Name, to_json};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::registry::Registry;

pub const SIZE_LIMIT: usize = 256 << 20;
const FORMAT: &str = "adjudicator-game";
const VERSION: u32 = 1;

/// What the hub knows of a game besides its log.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heading {
    pub id: GameId,
    pub ruleset: String,
    pub title: Name,
    /// Hidden from anybody without a code for it.
    pub private: bool,
    pub created: String,
}

/// A snapshot of a game as it was last saved.
pub struct SavedGame {
    pub heading: Heading,
    pub state: Box<dyn AnyGame>,
}

impl Deref for SavedGame {
    type Target = dyn AnyGame;

    fn deref(&self) -> &Self::Target {
        &*self.state
    }
}

#[derive(Clone)]
pub struct Archive {
    pub game: Heading,
    pub opening: Value,
    pub entries: Vec<Entry>,
}

impl Archive {
    /// Replays the log, which also checks that it is undamaged.
    pub fn replay(self, registry: Registry) -> Result<SavedGame, String> {
        let name = &self.game.ruleset;
        let ruleset = registry.ruleset(name).map_err(|_| format!("this release has no ruleset `{name}`"))?;
        let state = (ruleset.replay)(self.opening, self.entries).map_err(|damage| damage.to_string())?;
        Ok(SavedGame { heading: self.game, state })
    }
}

/// Writes one JSON document, with one entry on each line so that it is easy to diff. Secrets are left out.
pub fn write<'a>(
    out: &mut dyn Write,
    registry: Registry,
    heading: &Heading,
    opening: &Value,
    entries: impl Iterator<Item = &'a Entry>,
    is_over: bool,
) -> io::Result<()> {
    let (fields, game) = (SensitiveFields::of(registry.ruleset(&heading.ruleset).ok()), to_json(heading));
    write!(
        out,
        "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"game\":{game},\n\"opening\":{opening},\n\"entries\":[\n"
    )?;
    for (place, entry) in fields.export(entries, is_over).enumerate() {
        write!(out, "{}{}", if place == 0 { "" } else { ",\n" }, to_json(&entry))?;
    }
    out.write_all(b"\n]}\n")?;
    out.flush()
}
