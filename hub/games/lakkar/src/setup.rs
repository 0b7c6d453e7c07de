//! From what the organiser asks for to a cell with blank sheets.

use adjudicator_engine::seating::{self, Lineup};
use adjudicator_engine::{Name, Refusal, SeatId, Seq, bad_setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::state::{Lakkar, MODERATOR, RECURRING};

pub const TABLE_SIZES: std::ops::RangeInclusive<usize> = 3..=8;

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LakkarSetup {
    /// Not the moderator, who has no seat.
    pub players: Vec<LakkarEntrant>,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct LakkarEntrant {
    /// Left out, `p1`, `p2` and so on.
    pub id: Option<SeatId>,
    pub name: Name,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    players: Vec<Starter>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct Starter {
    id: SeatId,
    name: Name,
}

impl LakkarSetup {
    pub fn settle(self) -> Result<Opening, Refusal> {
        seating::check_size(self.players.len(), TABLE_SIZES)?;
        let (mut lineup, mut players) = (Lineup::default(), vec![]);
        for LakkarEntrant { id, name } in self.players {
            let id = lineup.admit(id, &name)?;
            if id.as_str() == MODERATOR || id.as_str().starts_with(RECURRING) {
                return Err(bad_setup(format!("The id {id} is kept for the moderator and their characters.")));
            }
            players.push(Starter { id, name });
        }
        Ok(Opening { players })
    }
}

impl From<Opening> for Lakkar {
    fn from(opening: Opening) -> Self {
        let mut game = Self::default();
        opening.players.into_iter().for_each(|Starter { id, name }| game.take_player(id, name, Seq(0)));
        game
    }
}
