//! Putting the record right. The floor is the truth.

use std::collections::BTreeMap;

use adjudicator_engine::{Refusal, Ruled, SeatId, Status, TerritoryId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::effect::BANNED;
use super::options::Tracking;
use super::state::{Mornington, Player, Purse, Yields};
use super::units::{Force, Kind};
use super::{Decision, Event};

/// What is really in a territory. With neither field it is empty; with one, the other stays as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct TerritoryCount {
    pub holder: Option<SeatId>,
    pub units: Option<Force>,
}

/// What is really in a purse. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct PurseCount {
    pub grapes: Option<u16>,
    pub peppers: Option<u16>,
    #[schema(value_type = Option<BTreeMap<String, u16>>)]
    pub yields: Option<Yields>,
}

impl PurseCount {
    fn replace(&self, purse: &mut Purse, with: &Purse) {
        self.grapes.inspect(|_| purse.grapes = with.grapes);
        self.peppers.inspect(|_| purse.peppers = with.peppers);
        self.yields.as_ref().inspect(|_| purse.yields = with.yields.clone());
        purse.yields.retain(|_, count| *count > 0);
    }
}

impl Player {
    pub fn take_count(&mut self, count: &PurseCount) {
        let (grapes, peppers) = (count.grapes.unwrap_or(0), count.peppers.unwrap_or(0));
        count.replace(&mut self.purse, &Purse { grapes, peppers, yields: count.yields.clone().unwrap_or_default() });
        // What has been counted must not be handed back a second time if the player returns.
        if let Some(fall) = &mut self.fall {
            count.replace(&mut fall.forfeited, &Purse::default());
        }
        self.in_doubt = false;
    }
}

impl Mornington {
    pub fn close_census(&mut self) {
        self.territories.values_mut().for_each(|territory| (territory.in_doubt, territory.sighted) = (false, None));
        self.players.values_mut().for_each(|player| player.in_doubt = false);
        self.doubles.clear();
        self.is_counted = true;
    }

    /// Territories that have a holder and no count of their units.
    pub fn uncounted(&self) -> impl Iterator<Item = (&TerritoryId, &SeatId)> {
        let bare = self.territories.iter().filter(|(_, territory)| territory.units.is_empty());
        bare.filter_map(|(id, territory)| Some((id, territory.holder.as_ref()?)))
    }
}

impl Decision<'_, '_> {
    /// The hub's own correction, so that an official's entry can stand.
    pub fn mend(&mut self, territory: &TerritoryId, holder: Option<&SeatId>, units: Force) -> Ruled {
        let units = if holder.is_some() { units } else { Force::default() };
        self.emit(Event::Mended { territory: territory.clone(), holder: holder.cloned(), units })
    }

    pub fn doubt_if_overruled<'t>(&mut self, territories: impl IntoIterator<Item = &'t TerritoryId>) -> Ruled {
        // To break a ban says nothing against the record.
        if self.context.overruled().iter().all(|code| code == BANNED) || self.game.options.tracking == Tracking::Rules {
            return Ok(());
        }
        territories.into_iter().try_for_each(|territory| self.emit(Event::Doubted { territory: territory.clone() }))
    }

    pub fn correct(&mut self, territory: Option<&TerritoryId>, there: TerritoryCount, purse: PurseCount) -> Ruled {
        let names_purse = purse != PurseCount::default();
        match territory {
            Some(territory) => self.count_territory(territory, &there)?,
            None if names_purse && there.holder.is_none() && there.units.is_none() => {}
            None => {
                return Err(Refusal::new(
                    "bad-amount",
                    "A correction names a `territory`, or a `player` and their fruit.",
                ));
            }
        }
        if names_purse { self.count_purse(&self.named_player()?, &purse) } else { Ok(()) }
    }

    pub fn census<'c>(
        &mut self,
        mut territories: impl Iterator<Item = (&'c TerritoryId, &'c TerritoryCount)>,
        mut purses: impl Iterator<Item = (&'c SeatId, &'c PurseCount)>,
        complete: bool,
    ) -> Ruled {
        territories.try_for_each(|(territory, count)| self.count_territory(territory, count))?;
        purses.try_for_each(|(player, count)| self.count_purse(player, count))?;
        if complete { self.emit(Event::CensusClosed) } else { Ok(()) }
    }

    fn count_territory(&mut self, territory: &TerritoryId, count: &TerritoryCount) -> Ruled {
        self.known_territory(territory)?;
        let holder = count.holder.as_ref().map(|holder| self.known_player(holder)).transpose()?;
        let follows_units = self.game.options.tracking == Tracking::Units;
        let (holder, units) = match (holder, count.units.clone()) {
            (Some(holder), None) if follows_units && self.game.force(territory).is_empty() => {
                return self.mend(territory, Some(&holder), Force::one(Kind::Infantry));
            }
            (Some(holder), None) => (Some(holder), self.game.force(territory)),
            (None, Some(units)) if !units.is_empty() => {
                let unheld = || {
                    Refusal::new("bad-amount", format!("The units in {} need a holder.", self.game.label(territory)))
                };
                (Some(self.game.holder(territory).cloned().ok_or_else(unheld)?), units)
            }
            (holder, units) => {
                let units = units.unwrap_or_default();
                (holder.filter(|_| !(follows_units && units.is_empty())), units)
            }
        };
        self.known_units(&units)?;
        self.emit(Event::Counted { territory: territory.clone(), holder, units })
    }

    fn count_purse(&mut self, player: &SeatId, count: &PurseCount) -> Ruled {
        count.yields.iter().flat_map(BTreeMap::keys).try_for_each(|source| self.known_territory(source))?;
        self.emit(Event::PurseCounted { player: self.known_player(player)?, count: count.clone() })
    }

    /// Tracking is raised only after a census. Overruled, a territory with no count has one infantry.
    pub fn ready_for(&mut self, tracking: Tracking) -> Ruled {
        if !self.game.is_counted && self.game.status != Status::Setup {
            self.object(
                "census-needed",
                "The hub has not been following that much. Take a census and close it first.",
            )?;
        }
        let uncounted = self.game.uncounted().filter(|_| tracking == Tracking::Units);
        for (territory, holder) in
            uncounted.map(|(territory, holder)| (territory.clone(), holder.clone())).collect::<Vec<_>>()
        {
            self.object(
                "census-needed",
                format!("The units in {} have not been counted.", self.game.label(&territory)),
            )?;
            self.mend(&territory, Some(&holder), Force::one(Kind::Infantry))?;
        }
        Ok(())
    }
}
