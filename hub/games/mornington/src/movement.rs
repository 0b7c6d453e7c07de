//! Expanding, regrouping, and the grapes that they earn and cost.

use std::collections::BTreeSet;

use adjudicator_engine::{Refusal, Ruled, SeatId, TerritoryId};

use super::effect::{Consequence, Reach, Situation};
use super::options::Tracking;
use super::units::{Force, Kind};
use super::{Decision, Event, Mornington};

const ONWARD_LIMIT: usize = 40;

pub fn way(onward: &Option<Vec<TerritoryId>>) -> Result<&[TerritoryId], Refusal> {
    let too_long =
        || Refusal::new("bad-amount", format!("One entry goes on to {ONWARD_LIMIT} more territories at most."));
    Some(onward.as_deref().unwrap_or_default()).filter(|way| way.len() <= ONWARD_LIMIT).ok_or_else(too_long)
}

impl Force {
    /// What a move takes unless told: all but one of the cheapest kind, or a lone unit itself.
    pub fn usual_march(&self) -> Self {
        match self.cheapest() {
            Some(garrison) if self.size() > 1 => self.minus(&Self::of(garrison)),
            _ => self.clone(),
        }
    }
}

impl Mornington {
    /// A territory, and all that its holder can walk to through their own.
    pub fn realm<'a>(&'a self, from: &'a TerritoryId) -> BTreeSet<&'a TerritoryId> {
        let (mut reached, mut frontier) = (BTreeSet::from([from]), vec![from]);
        while let Some(here) = frontier.pop() {
            let own = self.neighbours(here).into_iter().filter(|next| self.holder(next) == self.holder(from));
            frontier.extend(own.filter(|next| reached.insert(next)));
        }

        reached
    }

    pub fn shift(&mut self, player: &SeatId, from: &TerritoryId, to: &TerritoryId, units: &Force) {
        if !units.is_empty() {
            self.remove(from, units);
            self.add(to, player, units);
        }
    }

    /// The units came from somewhere, so none of the player's counts can be trusted any more.
    pub fn take_claim(&mut self, player: &SeatId, territory: &TerritoryId) {
        self.put(territory, Some(player), Force::default());
        for held in self.territories.values_mut().filter(|held| held.holder.as_ref() == Some(player)) {
            held.units = Force::default();
        }
        self.is_counted = false;
    }
}

impl Decision<'_, '_> {
    pub fn march(&mut self, from: &TerritoryId, to: &TerritoryId, units: Option<&Force>) -> Ruled {
        let player = self.active_player()?;
        self.known_territory(from)?;
        self.known_territory(to)?;
        if from == to || units.is_some_and(Force::is_empty) {
            return self.object("bad-amount", "A move takes at least one unit to another territory.");
        }
        if !self.follows(Tracking::Units, "units")? {
            return self.claim(to, false);
        }
        let units = self.muster(&player, from, units)?;
        let leap = self.check_way(&player, from, to, &units)?;
        self.check_delay(from)?;

        let gain = i32::from(self.game.holder(to).is_none());
        let cost = i32::from(self.game.force(from) == units);
        // Gain and cost fall together, so only a net cost needs a grape in hand.
        let grapes = if cost > gain { -i32::from(self.afford(&player, 1)?) } else { gain - cost };
        let mut consequences = self.game.in_force().on_move(&player, from, to, &units);
        consequences.extend(leap);
        self.check_obstacles(&consequences, grapes)?;
        self.emit(Event::Moved { player, from: from.clone(), to: to.clone(), units, grapes })?;
        self.doubt_if_overruled([from, to])?;
        self.carry_out(consequences)
    }

    /// The units that leave. Overruled, the source is taken to have had them.
    fn muster(&mut self, player: &SeatId, from: &TerritoryId, units: Option<&Force>) -> Result<Force, Refusal> {
        let garrison = Force::one(Kind::Infantry);
        let assumed = units.map_or_else(|| garrison.plus(&garrison), Force::clone);
        self.known_units(&assumed)?;
        self.must_hold_with(player, from, assumed)?;
        let present = self.game.force(from);
        let units = units.cloned().unwrap_or_else(|| present.usual_march());
        if !present.holds(&units) {
            self.object(
                "not-enough-units",
                format!("{} has only {}.", self.game.label(from), self.game.roll_call(&present)),
            )?;
            self.mend(from, Some(player), present.raised_to(&units))?;
        }
        Ok(units)
    }

    /// Gives the rule that the move needs, if it is a leap.
    fn check_way(
        &mut self,
        player: &SeatId,
        from: &TerritoryId,
        to: &TerritoryId,
        units: &Force,
    ) -> Result<Option<Consequence>, Refusal> {
        if self.game.holder(to).is_some_and(|holder| holder != player) {
            self.object_occupied(to)?;
            self.mend(to, None, Force::default())?;
        }
        let (source, target) = (self.game.label(from), self.game.label(to));
        let fault = match self.game.holder(to) {
            None if !self.game.are_adjacent(from, to) => format!("{target} is not next to {source}."),
            Some(_) if !self.game.realm(from).contains(to) => {
                format!("No way leads from {source} to {target} through their own territories.")
            }
            _ => return Ok(None),
        };
        let leap = self.game.in_force().reach(Reach::Move, Situation::of(player, Some(from), Some(units)), to);
        if leap.is_none() {
            self.object("no-route", fault)?;
        }
        Ok(leap)
    }

    fn object_occupied(&mut self, territory: &TerritoryId) -> Ruled {
        let holder = self.game.holder(territory).map_or("Somebody", |holder| self.game.name(holder));
        self.object("occupied", format!("{holder} holds {}: that takes a battle.", self.game.label(territory)))
    }

    pub fn amend(&mut self, after: &Force) -> Ruled {
        let player = self.active_player()?;
        let Some(latest) = self.game.amendable_move(&player).cloned() else {
            return self.object("no-choice", "There is no move that can still be changed.");
        };
        if after.is_empty() {
            return self.object("bad-amount", "A move takes at least one unit. Undo it instead.");
        }
        self.known_units(after)?;
        let (from, to, before) = (latest.from, latest.to, latest.units);
        self.check_amendment(&player, [&from, &to], [&before, after])?;
        let had_emptied = self.game.holder(&from).is_none();
        let available = self.game.force(&from).plus(&before);
        if !available.holds(after) {
            let detail = format!("{} had only {}.", self.game.label(&from), self.game.roll_call(&available));
            self.object("not-enough-units", detail)?;
            self.mend(&from, Some(&player), available.raised_to(after).minus(&before))?;
        }
        let grapes = match (had_emptied, after.holds(&available)) {
            (false, true) => -i32::from(self.afford(&player, 1)?),
            (true, false) => 1,
            _ => 0,
        };
        self.emit(Event::Amended { player, from, to, before, after: after.clone(), grapes })
    }

    /// In `holders` tracking, where a territory has an owner and no count.
    pub fn claim(&mut self, territory: &TerritoryId, leave: bool) -> Ruled {
        let player = self.active_player()?;
        self.known_territory(territory)?;
        if !self.follows(Tracking::Holders, "the floor")? {
            return Ok(());
        }
        if self.game.options.tracking == Tracking::Units {
            self.object("units-needed", "The hub is following every unit, so that takes a move.")?;
            return self.mend(territory, (!leave).then_some(&player), Force::one(Kind::Infantry));
        }
        let (name, label) = (self.game.name(&player), self.game.label(territory));
        let holder = self.game.holder(territory);
        if leave {
            if holder != Some(&player) {
                self.object("not-yours", format!("{name} does not hold {label}."))?;
            }
            let consequences = self.game.in_force().on_giving_up(&player, territory);
            self.check_obstacles(&consequences, 0)?;
            self.emit(Event::Left { territory: territory.clone() })?;
            return self.carry_out(consequences);
        }
        let consequences = self.game.in_force().on_claim(&player, territory);
        match holder {
            Some(holder) if *holder == player => {
                return self.object("bad-amount", format!("{name} already holds {label}."));
            }
            Some(_) => self.object_occupied(territory)?,
            None if consequences.is_none() => {
                self.object("no-route", format!("{name} holds nothing next to {label}."))?;
            }
            None => {}
        }
        let consequences = consequences.unwrap_or_else(|| self.game.in_force().on_arrival(&player, territory));
        self.check_obstacles(&consequences, 0)?;
        self.emit(Event::Claimed { player, territory: territory.clone() })?;
        self.doubt_if_overruled([territory])?;
        self.carry_out(consequences)
    }
}
