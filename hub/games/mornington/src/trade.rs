use adjudicator_engine::{Ruled, SeatId};

use super::effect::{Occasion, Situation};
use super::options::Tracking;
use super::state::Purse;
use super::{Decision, Event};

impl Purse {
    pub fn is_empty(&self) -> bool {
        self.grapes == 0 && self.peppers == 0 && self.yields.values().all(|&count| count == 0)
    }

    /// Never goes below zero.
    pub fn give(&mut self, goods: &Self) {
        self.combine(goods, u16::saturating_sub);
    }

    pub fn receive(&mut self, goods: &Self) {
        self.combine(goods, u16::saturating_add);
    }

    fn combine(&mut self, goods: &Self, each: fn(u16, u16) -> u16) {
        self.grapes = each(self.grapes, goods.grapes);
        self.peppers = each(self.peppers, goods.peppers);
        for (source, &count) in &goods.yields {
            let held = self.yields.entry(source.clone()).or_default();
            *held = each(*held, count);
        }
        self.yields.retain(|_, count| *count > 0);
    }
}

impl Decision<'_, '_> {
    /// Overruled, the goods arrive in full and the giver's purse stops at zero.
    pub fn trade(&mut self, to: &SeatId, goods: Purse) -> Ruled {
        let player = self.active_player()?;
        let to = self.known_player(to)?;
        goods.yields.keys().try_for_each(|source| self.known_territory(source))?;
        self.still_in(&to)?;
        if player == to || goods.is_empty() {
            return self.object("bad-amount", "A trade gives something to another player.");
        }
        if goods.grapes > 0 && self.follows(Tracking::Units, "grapes")? {
            self.afford(&player, goods.grapes)?;
        }
        let mut missing = goods.clone();
        missing.give(&self.game.players[&player].purse);
        let name = self.game.name(&player).to_owned();
        if missing.peppers > 0 {
            self.object("no-pepper", format!("{name} has too few peppers for that."))?;
        }
        if !missing.yields.is_empty() {
            self.object("no-yield", format!("{name} has too little of that yield."))?;
        }
        if missing.peppers > 0 || !missing.yields.is_empty() {
            self.emit(Event::PurseDoubted { player: player.clone() })?;
        }
        let consequences = self.game.in_force().on(Occasion::Trade, Situation::of(&player, None, None));
        // A player who may not trade may not be given anything either.
        let others = self.game.in_force().on(Occasion::Trade, Situation::of(&to, None, None));
        let bans = Vec::from_iter(others.into_iter().filter(|it| {
            self.game.effect_of(it.rule).is_some_and(|it| it.is_ban() && !it.is_invoked())
                && consequences.iter().all(|own| own.rule != it.rule)
        }));
        let consequences = [consequences, bans].concat();
        self.check_obstacles(&consequences, -i32::from(goods.grapes))?;
        self.emit(Event::Traded { player, to, goods })?;
        self.carry_out(consequences)
    }
}
