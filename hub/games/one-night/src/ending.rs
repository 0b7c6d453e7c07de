use std::cmp::Ordering;

use adjudicator_engine::Ruled;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::side::Side;
use super::{Decision, Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[schema(as = NightEnding)]
#[ts(rename = "NightEnding")]
pub struct Ending {
    /// None in a draw.
    pub winner: Option<Side>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightCause)]
#[ts(rename = "NightCause")]
pub enum Cause {
    /// A side has no province left.
    Conquest,
    Concession,
    /// The last round has been played.
    Rounds,
    /// An official has called time.
    Called,
}

impl Decision<'_, '_> {
    /// The most provinces win, and then the most strength.
    pub fn count_up(&mut self, cause: Cause) -> Ruled {
        let [south, north] = Side::BOTH.map(|side| (self.game.held(side).len(), self.game.total_strength(side)));
        let winner = match south.cmp(&north) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        };
        self.emit(Event::Ended(Ending { winner, cause }))
    }

    pub fn concede(&mut self, side: Side) -> Ruled {
        self.emit(Event::Ended(Ending { winner: Some(!side), cause: Cause::Concession }))
    }
}
