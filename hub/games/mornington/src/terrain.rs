//! Chairs, cakes and other objects on the floor.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::decision::{Decision, Ruled};
use super::event::Event;
use super::options::Tracking;
use super::state::{Mornington, Purse, Territory};
use crate::{Millis, Name, Prose, Refusal, SeatId, TerritoryId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Terrain {
    pub name: Name,
    /// The effect that the table agreed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<Prose>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defence: Option<i16>,
    /// How long after units last moved in before any may leave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delay_seconds: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub yields: Option<Yield>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Yield {
    /// Such as "a slice of cake".
    pub name: Name,
    pub every_minutes: u16,
}

impl Terrain {
    pub fn check(&self) -> Ruled {
        if self.name.is_blank() || self.yields.as_ref().is_some_and(|yields| yields.name.is_blank()) {
            return Err(Refusal::new("blank-text", "Terrain needs a name, and so does its yield."));
        }
        match self.yields {
            Some(Yield { every_minutes: 0, .. }) => {
                Err(Refusal::new("bad-amount", "A yield comes once a minute at most."))
            }
            _ => Ok(()),
        }
    }
}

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
    pub(super) fn yield_name(&self, at: &TerritoryId) -> String {
        let yields = self.territories.get(at).and_then(|territory| territory.terrain.as_ref()?.yields.as_ref());
        yields.map_or_else(|| format!("the yield of {}", self.label(at)), |yields| yields.name.to_string())
    }

    pub(super) fn take_harvest(&mut self, player: &SeatId, at: &TerritoryId, now: Millis) {
        let reading = self.clock.reading(now);
        self.with_territory(at, |territory| territory.harvested_at = Some(reading));
        self.with_player(player, |player| {
            player.purse.receive(&Purse { yields: [(at.clone(), 1)].into(), ..Purse::default() })
        });
    }
}

impl Decision<'_, '_> {
    pub(super) fn set_terrain(&mut self, at: &TerritoryId, terrain: Option<&Terrain>) -> Ruled {
        self.known_territory(at)?;
        terrain.map(Terrain::check).transpose()?;
        self.emit(Event::TerrainSet { at: at.clone(), terrain: terrain.cloned() })
    }

    fn seconds_until(&self, reading: Millis) -> u64 {
        (reading - self.game.clock.reading(self.context.now)).whole_seconds_up()
    }

    pub(super) fn check_delay(&mut self, from: &TerritoryId) -> Ruled {
        match self.game.territories.get(from).and_then(Territory::leave_at).map(|reading| self.seconds_until(reading)) {
            None | Some(0) => Ok(()),
            Some(wait) => {
                self.object("delayed", format!("Nothing may leave {} for another {wait} s.", self.game.label(from)))
            }
        }
    }

    pub(super) fn harvest(&mut self, at: &TerritoryId) -> Ruled {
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
