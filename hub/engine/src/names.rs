//! Where a stored game holds its players' names: in the opening's `players`, and in the commands `join`, `hand-over`
//! and `rename` with their events. Stored JSON is searched by key, so an old or damaged log is handled too.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Name, SeatId, Seq};

/// The types of the commands that name a seat's holder.
pub(crate) const NAMING: [&str; 3] = ["join", "hand-over", "rename"];

/// Somebody who has had a seat, or was given one by an entry that has been undone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Holder {
    pub seat: SeatId,
    /// See [`Seat::since`](crate::Seat::since).
    pub since: Seq,
    pub name: Name,
    /// Whatever else the log has called them.
    pub other_names: Vec<Name>,
}

impl Holder {
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        [&self.name].into_iter().chain(&self.other_names)
    }
}

/// A seat's id, and the values that name its holder.
pub(crate) type Naming<'a> = (String, Vec<&'a mut Value>);

pub(crate) fn in_opening(opening: &mut Value) -> impl Iterator<Item = Naming<'_>> {
    let players = opening.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten();
    players.filter_map(|player| Some((player["id"].as_str()?.to_owned(), vec![player.get_mut("name")?])))
}

pub(crate) fn in_entry(entry: &mut Value) -> Option<Naming<'_>> {
    entry["command"]["type"].as_str().filter(|kind| NAMING.contains(kind))?;
    // A latecomer's seat is chosen by the rules, so only the event has it.
    let seat = entry["events"][0]["player"].as_str().or(entry["command"]["player"].as_str())?.to_owned();
    let parts = entry.as_object_mut()?.values_mut().flat_map(|part| match part {
        Value::Array(events) => events.iter_mut().collect(),
        command => vec![command],
    });
    Some((seat, parts.filter_map(|part| part.get_mut("name")).collect()))
}
