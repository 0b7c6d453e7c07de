//! What a crowd cares about in a game as it stands.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Name, SeatId};

#[derive(Clone, Debug, Default)]
pub struct Scoreboard {
    /// What a score counts, such as `territories`.
    pub measure: &'static str,
    /// Best first.
    pub rows: Vec<Standing>,
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub seat: SeatId,
    pub name: Name,
    pub score: u32,
    /// A word or two, as far as the hall has been told.
    pub fate: String,
    pub won: bool,
    /// Whatever else the game counts, by name.
    pub figures: Vec<(&'static str, i64)>,
}

/// Something that a player has done so many times. Whoever has most over an event gets its award.
#[derive(Clone, Debug)]
pub struct Feat {
    pub award: &'static str,
    /// What is counted, as one and as many.
    pub unit: [&'static str; 2],
    pub seat: SeatId,
    pub count: usize,
}

impl Feat {
    pub fn of<const N: usize>(seat: &SeatId, feats: [(&'static str, [&'static str; 2], usize); N]) -> [Self; N] {
        feats.map(|(award, unit, count)| Self { award, unit, seat: seat.clone(), count })
    }
}

/// A question that the game will answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// Never used again for another question, even after an undo.
    pub id: String,
    pub question: String,
    /// Those that can still come true. None, once it is too late to predict.
    pub choices: Vec<Choice>,
    /// The ids of those that did.
    pub outcome: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[ts(optional_fields, rename = "ForecastChoice")]
#[schema(as = ForecastChoice)]
pub struct Choice {
    pub id: String,
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatId>,
}

impl Choice {
    pub fn plain(id: &str, label: &str) -> Self {
        Self { id: id.into(), label: label.into(), seat: None }
    }

    pub fn player(seat: &SeatId, name: &Name) -> Self {
        Self { seat: Some(seat.clone()), ..Self::plain(seat.as_str(), name.as_str()) }
    }
}

/// A job on the floor for a spectator, such as a Plant Manager's.
#[derive(Clone, Debug, PartialEq)]
pub struct Commission {
    pub id: String,
    pub title: String,
    /// The player whom it is for.
    pub patron: Option<SeatId>,
    /// Who has been appointed.
    pub manager: Option<Name>,
    /// The name of what it makes, once the game has one.
    pub work: Option<Name>,
    /// How it is going, as its manager would be told.
    pub news: String,
    pub is_done: bool,
}
