use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{DeskCommand, HouseCommand};
use crate::{Actor, Game, Millis, Roll, SeatSet, Seq, Stamp};

/// One accepted command and what came of it. This is the stored format: fields may be added, never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub seq: Seq,
    pub at: Millis,
    pub date: String,
    pub by: Actor,
    /// Kept as text: a long log stays small, and opens even if a command's shape has since changed.
    pub command: Box<RawValue>,
    /// The dice and other outside facts that the decision took, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draws: Vec<u32>,
    /// Where its dice came from, unless they were typed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roll: Option<Box<Roll>>,
    /// The pads that the decision counted on.
    #[serde(default, skip_serializing_if = "SeatSet::is_empty")]
    pub pads: SeatSet,
    /// The codes of the refusals that were overruled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub overruled: Vec<String>,
    /// For an undo: the entry that it takes back, then any timers that go with it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undoes: Vec<Seq>,
    pub events: Box<RawValue>,
}

impl Entry {
    pub(super) fn stamp(&self) -> Stamp {
        Stamp { seq: self.seq, at: self.at, device: self.by.device }
    }

    pub(super) fn read_events<E: DeserializeOwned>(&self) -> Result<Vec<E>, DamagedLog> {
        serde_json::from_str(self.events.get())
            .map_err(|error| DamagedLog(format!("the events of entry {} cannot be read: {error}", self.seq)))
    }

    pub(super) fn apply_to<G: Game>(&self, game: &mut G) {
        self.read_events().unwrap_or_default().iter().for_each(|event| game.apply(event, self.stamp()));
    }

    /// Its command and events, which are all of it that holds users' words.
    pub(super) fn to_value(&self) -> Value {
        serde_json::json!({"command": to_value(&self.command), "events": to_value(&self.events)})
    }

    pub(super) fn rewritten_as(&self, value: &Value) -> Self {
        Self { command: raw(&value["command"]), events: raw(&value["events"]), ..self.clone() }
    }

    /// Whether its command is the game's own, and not one that every game has.
    pub(super) fn is_the_games(&self) -> bool {
        let kind = self.kind();
        !HouseCommand::TYPES.contains(&kind) && !DeskCommand::TYPES.contains(&kind)
    }

    /// Whether the game's own state may differ without it.
    pub(super) fn alters_play(&self) -> bool {
        self.events.get() != "[]" || self.is_the_games()
    }

    /// The command's `type`.
    pub(super) fn kind(&self) -> &str {
        #[derive(Deserialize)]
        struct Tagged<'a> {
            r#type: &'a str,
        }
        serde_json::from_str(self.command.get()).map_or("", |tagged: Tagged| tagged.r#type)
    }
}

pub(super) fn raw(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("a type with string keys serialises")
}

pub(super) fn to_value(raw: &RawValue) -> Value {
    serde_json::from_str(raw.get()).unwrap_or_default()
}

/// A stored or imported log that cannot be replayed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct DamagedLog(pub String);

impl From<DamagedLog> for crate::Denial {
    fn from(damage: DamagedLog) -> Self {
        crate::Refusal::new("damaged-log", format!("The log is damaged: {damage}.")).into()
    }
}
