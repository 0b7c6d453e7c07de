//! What a game would have remembered of it. It says what to tell; the hub decides how, as a page or a PDF. Any part may
//! be missing. None holds a secret.

use std::collections::BTreeMap;
use std::sync::Arc;

use adjudicator_floor::Floor;

use crate::{Millis, SeatId, TerritoryId};

#[derive(Clone, Debug, Default)]
pub struct Chronicle {
    /// What became of a player, to follow their name.
    pub epitaphs: BTreeMap<SeatId, String>,
    /// For a game whose `holdings` are worth a map.
    pub floor: Option<Arc<Floor>>,
    pub sections: Vec<Section>,
    pub poems: Vec<Poem>,
    /// Whose game it is.
    pub credit: Option<String>,
    /// The ledger fills this in.
    pub course: Course,
}

/// How a game ran, whichever game it was.
#[derive(Clone, Debug, Default)]
pub struct Course {
    /// The time of the entry that began play.
    pub began: Option<Millis>,
    /// From then until the end, or until the latest entry.
    pub length: Millis,
    /// Who held what: at the start, at the end, and at even steps between.
    pub plates: Vec<Plate>,
}

pub type Holdings = BTreeMap<TerritoryId, SeatId>;

#[derive(Clone, Debug)]
pub struct Plate {
    pub at: Millis,
    pub holdings: Holdings,
}

#[derive(Clone, Debug)]
pub struct Section {
    pub title: String,
    pub preface: String,
    pub deeds: Vec<Deed>,
}

/// A battle, a rule, a scene: one thing in a section.
#[derive(Clone, Debug, Default)]
pub struct Deed {
    pub at: Option<Millis>,
    pub title: String,
    pub text: String,
    /// Who did it.
    pub byline: String,
    pub seat: Option<SeatId>,
    /// What came of it.
    pub fate: String,
    /// Whether it came to nothing.
    pub fell: bool,
    /// For a contest.
    pub contenders: Vec<Contender>,
}

#[derive(Clone, Debug)]
pub struct Contender {
    pub seat: SeatId,
    pub name: String,
    pub total: i32,
    /// What the total is made of.
    pub sum: String,
    pub won: bool,
}

#[derive(Clone, Debug)]
pub struct Poem {
    pub seat: SeatId,
    /// Such as "sonnet".
    pub form: String,
    /// A line that was written on paper is empty.
    pub stanzas: Vec<Vec<String>>,
    pub footnote: String,
}

/// So many of some things, evenly spaced, with the first and the last among them.
pub fn spread<T>(things: Vec<T>, most: usize) -> Vec<T> {
    let count = things.len();
    if count <= most {
        return things;
    }
    let wanted: Vec<_> = (0..most).map(|step| step * (count - 1) / (most - 1).max(1)).collect();
    let kept = things.into_iter().enumerate().filter(|(index, _)| wanted.binary_search(index).is_ok());
    kept.map(|(_, thing)| thing).collect()
}
