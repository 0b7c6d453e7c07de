//! From what the organiser asks for to a cell with blank sheets.

use adjudicator_engine::seating::{self, Lineup};
use adjudicator_engine::{Name, Refusal, SeatId, Seq, bad_setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::state::{Lakkar, MODERATOR, RECURRING};

pub(super) const TABLE_SIZES: std::ops::RangeInclusive<usize> = 3..=8;

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = LakkarSetup)]
#[ts(rename = "LakkarSetup")]
pub struct Setup {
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

impl Setup {
    pub(super) fn settle(self) -> Result<Opening, Refusal> {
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

impl Opening {
    pub(super) fn gather_the_cell(self) -> Lakkar {
        let mut game = Lakkar::default();
        self.players.into_iter().for_each(|Starter { id, name }| game.take_player(id, name, Seq(0)));
        game
    }
}
