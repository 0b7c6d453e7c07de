//! Chairs, cakes and other objects on the floor.

use adjudicator_engine::{Millis, Ruled, SeatId, TerritoryId};
use adjudicator_floor::Terrain;

use super::options::Tracking;
use super::state::{Mornington, Purse, Territory};
use super::{Decision, Event};

impl Territory {
    /// The reading of the game clock from which units may leave.
    pub fn leave_at(&self) -> Option<Millis> {
        Some(self.entered_at? + Millis::seconds(self.terrain.as_ref()?.delay_seconds?.into()))
    }

    /// The reading of the game clock from which the yield may be claimed. The first is there at once.
    pub fn harvest_at(&self) -> Option<Millis> {
        let every = Millis::minutes(self.terrain.as_ref()?.yields.as_ref()?.every_minutes.into());
        Some(self.harvested_at.map_or(Millis::ZERO, |last| last + every))
    }
}

impl Mornington {
    pub fn yield_name(&self, at: &TerritoryId) -> String {
        let yields = self.territories.get(at).and_then(|territory| territory.terrain.as_ref()?.yields.as_ref());
        yields.map_or_else(|| format!("the yield of {}", self.label(at)), |yields| yields.name.to_string())
    }

    pub fn take_harvest(&mut self, player: &SeatId, at: &TerritoryId, now: Millis) {
        let reading = self.clock.reading(now);
        self.with_territory(at, |territory| territory.harvested_at = Some(reading));
        self.with_player(player, |player| {
            player.purse.receive(&Purse { yields: [(at.clone(), 1)].into(), ..Purse::default() })
        });
    }
}

impl Decision<'_, '_> {
    pub fn set_terrain(&mut self, at: &TerritoryId, terrain: Option<&Terrain>) -> Ruled {
        self.known_territory(at)?;
        terrain.map(Terrain::check).transpose()?;
        self.emit(Event::TerrainSet { at: at.clone(), terrain: terrain.cloned() })
    }

    fn seconds_until(&self, reading: Millis) -> u64 {
        (reading - self.game.clock.reading(self.context.now)).whole_seconds_up()
    }

    pub fn check_delay(&mut self, from: &TerritoryId) -> Ruled {
        match self.game.territories.get(from).and_then(Territory::leave_at).map(|reading| self.seconds_until(reading)) {
            None | Some(0) => Ok(()),
            Some(wait) => {
                self.object("delayed", format!("Nothing may leave {} for another {wait} s.", self.game.label(from)))
            }
        }
    }

    pub fn harvest(&mut self, at: &TerritoryId) -> Ruled {
        let player = self.active_player()?;
        self.known_territory(at)?;
        let label = self.game.label(at).to_owned();
        let Some(due) = self.game.territories.get(at).and_then(Territory::harvest_at) else {
            return self.object("no-yield", format!("{label} yields nothing."));
        };
        if self.game.options.tracking > Tracking::Rules {
            self.must_hold(&player, at)?;
        }
        if let wait @ 1.. = self.seconds_until(due) {
            self.object("not-due", format!("{label} yields again in {wait} s."))?;
        }
        self.emit(Event::Harvested { player, at: at.clone() })
    }
}
