//! What lists and an event's programme need of a game, so that it need not be open.

use std::sync::OnceLock;

use adjudicator_engine::show::{Feat, Standing};
use adjudicator_engine::{AnyGame, Holder, Seat, SensitiveFields, Status};
use adjudicator_types::{Name, SeatId, Seq, to_json};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::archive::{Heading, SavedGame};
use crate::registry::Registry;

/// It is stored only to save time. One that is missing, unreadable or behind its log is made again.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub heading: Heading,
    pub seq: Seq,
    pub status: Status,
    pub is_blanked: bool,
    /// Whether its opening holds anything that was copied from another game.
    pub(crate) has_carried: bool,
    /// See [`AnyGame::memory`].
    pub(crate) memory: usize,
    pub seats: Vec<Seat>,
    /// Each seat's `since`, which its own JSON lacks.
    since: Vec<Seq>,
    /// Kept as JSON until they are wanted, since that is several times smaller.
    details: Box<str>,
    #[serde(skip)]
    parsed: OnceLock<Box<Details>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Details {
    /// What a score counts.
    pub measure: String,
    /// Best first.
    pub placings: Vec<Placing>,
    pub holders: Vec<Holder>,
    pub feats: Vec<FeatCounts>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct Placing {
    /// From 1. Winners share the first, and so do players whom nothing tells apart.
    pub place: usize,
    pub id: SeatId,
    /// From 0. It picks the player's shield.
    pub seat: usize,
    pub name: Name,
    pub score: u32,
    pub fate: String,
    pub won: bool,
    /// Whatever else the game counts.
    #[schema(value_type = BTreeMap<String, i64>)]
    #[ts(type = "Record<string, number>")]
    pub figures: Map<String, Value>,
}

/// Every player's [`Feat`] for one award.
#[derive(Serialize, Deserialize)]
pub struct FeatCounts {
    pub award: String,
    pub unit: [String; 2],
    pub counts: Vec<(SeatId, usize)>,
}

impl Summary {
    pub(crate) fn of(SavedGame { heading, state }: &SavedGame, registry: Registry) -> Self {
        let ((measure, placings), seats) = (placings(&**state), state.seats());
        let details =
            Details { measure: measure.into(), placings, holders: state.holders().into(), feats: feats(&**state) };
        let carried = SensitiveFields::of(registry.ruleset(&heading.ruleset).ok()).carried_list;
        Self {
            heading: heading.clone(),
            seq: state.seq(),
            status: state.status(),
            is_blanked: state.is_blanked(),
            has_carried: carried.is_some_and(|list| state.opening()[list].get(0).is_some()),
            memory: state.memory(),
            since: seats.iter().map(|seat| seat.since).collect(),
            seats,
            details: to_json(&details).into(),
            parsed: OnceLock::new(),
        }
    }

    /// Completes one that was read from the store. A game can be made private with no new entry.
    pub(crate) fn with_heading(mut self, heading: Heading) -> Self {
        self.seats.iter_mut().zip(&self.since).for_each(|(seat, since)| seat.since = *since);
        Self { heading, ..self }
    }

    pub fn is_finished(&self) -> bool {
        self.status == Status::Finished
    }

    pub fn details(&self) -> &Details {
        self.parsed.get_or_init(|| Box::new(self.read_details()))
    }

    /// The same without keeping them, for going through every game.
    pub fn read_details(&self) -> Details {
        serde_json::from_str(&self.details).unwrap_or_default()
    }
}

/// The players' placings, and the name of what their scores count.
pub fn placings(state: &dyn AnyGame) -> (&'static str, Vec<Placing>) {
    let (scoreboard, seats) = (state.audience().scoreboard(), state.seats());
    let mut placings: Vec<Placing> = vec![];
    for (place, Standing { seat: id, name, score, fate, won, figures, .. }) in (1..).zip(scoreboard.rows) {
        let seat = seats.iter().position(|seat| seat.id == id).unwrap_or_default();
        let figures: Map<_, _> = figures.into_iter().map(|(name, count)| (name.to_owned(), count.into())).collect();
        // Those who are out may be ranked by how long they lasted, which no figure shows.
        let is_in = seats.get(seat).is_some_and(|seat| !seat.out);
        let is_level =
            |above: &&Placing| won || (is_in && (above.score, &above.fate, &above.figures) == (score, &fate, &figures));
        let place = placings.last().filter(is_level).map_or(place, |above| above.place);
        placings.push(Placing { place, id, seat, name, score, fate, won, figures });
    }
    (scoreboard.measure, placings)
}

fn feats(state: &dyn AnyGame) -> Vec<FeatCounts> {
    let mut all: Vec<FeatCounts> = vec![];
    for Feat { award, unit, seat, count } in state.audience().feats() {
        match all.iter_mut().find(|known| known.award == award) {
            Some(known) => known.counts.push((seat, count)),
            None => {
                all.push(FeatCounts { award: award.into(), unit: unit.map(String::from), counts: vec![(seat, count)] })
            }
        }
    }
    all
}
