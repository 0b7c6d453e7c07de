//! A whole game as one file: what `export` writes and `import` reads.

use std::ops::Deref;

use adjudicator_engine::ledger::Entry;
use adjudicator_engine::{AnyGame, SensitiveFields};
use adjudicator_types::{GameId, Name, text_file, to_json};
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

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Archive {
    #[serde(rename = "format")]
    _format: serde::de::IgnoredAny,
    #[serde(rename = "version")]
    _version: serde::de::IgnoredAny,
    pub game: Heading,
    pub opening: Value,
    pub entries: Vec<Entry>,
}

impl Archive {
    pub fn new(game: Heading, opening: Value, entries: Vec<Entry>) -> Self {
        Self { _format: serde::de::IgnoredAny, _version: serde::de::IgnoredAny, game, opening, entries }
    }

    /// An error completes the sentence "The file cannot be imported: …".
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Preamble {
            format: Option<Value>,
            version: Option<Value>,
        }
        let text = text_file::decode(bytes)?;
        let preamble: Preamble = serde_json::from_str(&text).map_err(|error| match error.is_eof() {
            true => "it is empty or cut short".to_owned(),
            false => format!("it is not the JSON of an exported game ({error})"),
        })?;
        if preamble.format != Some(FORMAT.into()) {
            return Err("it is not a game exported by Adjudicator".into());
        }
        if preamble.version != Some(VERSION.into()) {
            let version = preamble.version.unwrap_or_default();
            return Err(format!("it is in format version {version}, and this release reads version {VERSION}"));
        }
        let mut archive: Self = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&text))
            .map_err(|error| format!("at `{}`, {}", error.path(), error.inner()))?;
        // An editor may have reformatted the file, which must not change the next export.
        for raw in archive.entries.iter_mut().flat_map(|entry| [&mut entry.command, &mut entry.events]) {
            let compact =
                serde_json::from_str::<Value>(raw.get()).and_then(|value| serde_json::value::to_raw_value(&value));
            *raw = compact.map_err(|error| error.to_string())?;
        }
        Ok(archive)
    }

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
    registry: Registry,
    heading: &Heading,
    opening: &Value,
    entries: impl Iterator<Item = &'a Entry>,
    is_over: bool,
) -> String {
    let fields = SensitiveFields::of(registry.ruleset(&heading.ruleset).ok());
    let entries: Vec<_> = fields.export(entries, is_over).iter().map(to_json).collect();
    let (game, entries) = (to_json(heading), entries.join(",\n"));
    format!(
        "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"game\":{game},\n\"opening\":{opening},\n\"entries\":[\n{entries}\n]}}\n"
    )
}
