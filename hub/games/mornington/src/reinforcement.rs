use adjudicator_engine::{Ruled, TerritoryId};

use super::options::Tracking;
use super::units::Kind;
use super::{Decision, Event};

impl Decision<'_, '_> {
    pub fn reinforce(&mut self, unit: Kind, at: &TerritoryId) -> Ruled {
        let player = self.active_player()?;
        if !self.follows(Tracking::Units, "units")? {
            return Ok(());
        }
        self.must_hold(&player, at)?;
        let (price, consequences) = self.game.in_force().purchase(&player, at, unit);
        let paid = self.afford(&player, price)?;
        self.check_obstacles(&consequences, -i32::from(paid))?;
        self.emit(Event::Reinforced { player, at: at.clone(), unit, paid })?;
        self.carry_out(consequences)
    }
}
