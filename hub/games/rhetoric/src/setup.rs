//! From what the organiser asks for to a seated court.

use std::cmp::Reverse;

use adjudicator_engine::seating::{self, Lineup};
use adjudicator_engine::{Name, Refusal, SeatId, bad_setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::deck::Deck;
use super::options::{CourtOptionChanges, CourtOptions};
use super::state::{Courtier, Rhetoric};

pub const TABLE_SIZES: std::ops::RangeInclusive<usize> = 3..=8;

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct RhetoricSetup {
    /// Clockwise from the youngest.
    pub players: Vec<Suitor>,
    pub options: Option<CourtOptionChanges>,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Suitor {
    /// Left out, `p1`, `p2` and so on.
    pub id: Option<SeatId>,
    pub name: Name,
    /// Give everybody's or nobody's. Only their order is kept.
    pub age: Option<u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    players: Vec<Starter>,
    options: CourtOptions,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct Starter {
    id: SeatId,
    name: Name,
    /// How many at the table are younger.
    seniority: usize,
}

impl RhetoricSetup {
    pub fn settle(self) -> Result<Opening, Refusal> {
        seating::check_size(self.players.len(), TABLE_SIZES)?;
        let ages: Vec<_> = self.players.iter().enumerate().map(|(seat, suitor)| (suitor.age, seat)).collect();
        if ages.iter().any(|(age, _)| age.is_some() != ages[0].0.is_some()) {
            return Err(bad_setup("Give every player an age, or none."));
        }
        let (mut lineup, mut players) = (Lineup::default(), vec![]);
        for (Suitor { id, name, .. }, age) in self.players.into_iter().zip(&ages) {
            let seniority = ages.iter().filter(|other| *other < age).count();
            players.push(Starter { id: lineup.admit(id, &name)?, name, seniority });
        }
        Ok(Opening { players, options: CourtOptions::default().with(&self.options.unwrap_or_default()) })
    }
}

impl Rhetoric {
    pub fn youngest_first(&self) -> Vec<&Courtier> {
        let mut courtiers: Vec<_> = self.courtiers.iter().collect();
        courtiers.sort_by_key(|courtier| courtier.seniority);
        courtiers
    }

    pub fn oldest(&self) -> Option<&Courtier> {
        self.courtiers.iter().min_by_key(|courtier| Reverse(courtier.seniority))
    }
}

impl From<Opening> for Rhetoric {
    fn from(opening: Opening) -> Self {
        let courtier = |Starter { id, name, seniority }| Courtier::new(id, name, seniority);
        let deck = Deck::for_table_of(opening.players.len());
        let courtiers = opening.players.into_iter().map(courtier).collect();
        Self { options: opening.options, courtiers, deck, scene: 1, ..Self::default() }
    }
}
