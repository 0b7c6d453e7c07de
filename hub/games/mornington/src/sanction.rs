use adjudicator_engine::{Prose, Ruled};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::options::Tracking;
use super::{Decision, Event};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Sanction {
    Warn,
    /// One grape unless said, and never more than the player has.
    Fine,
    Exclude,
}

impl Decision<'_, '_> {
    pub fn sanction(&mut self, sanction: Sanction, grapes: Option<u16>, reason: &Option<Prose>) -> Ruled {
        let player = self.active_player()?;
        let reason = reason.clone().filter(|reason| !reason.is_blank());
        match (sanction, grapes.unwrap_or(1)) {
            (Sanction::Warn, _) => self.emit(Event::Warned { player, reason }),
            (Sanction::Fine, 0) => self.object("bad-amount", "A fine is at least one grape."),
            (Sanction::Fine, grapes) => {
                let is_counted = self.game.options.tracking == Tracking::Units;
                let grapes = if is_counted { grapes.min(self.game.players[&player].purse.grapes) } else { grapes };
                self.emit(Event::Fined { player, grapes, reason })
            }
            (Sanction::Exclude, _) => {
                self.emit(Event::Excluded { player: player.clone(), reason })?;
                self.put_out(player)
            }
        }
    }

    pub fn eliminate(&mut self) -> Ruled {
        let player = self.active_player()?;
        self.emit(Event::Withdrew { player: player.clone() })?;
        self.put_out(player)
    }
}
