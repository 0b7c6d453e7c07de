//! Prices, and turning one unit into another.

use adjudicator_engine::{Refusal, Ruled, SeatId, TerritoryId};

use super::condition::Truth;
use super::consequence::Consequence;
use super::{Action, InForce, Occasion, Situation};
use crate::invention::{RuleNumber, RuleStatus};
use crate::options::Tracking;
use crate::units::{Force, Kind};
use crate::{Decision, Event, Mornington};

impl Action {
    /// Rules change a price in the order of their numbers.
    fn reprice(&self, kind: Kind, price: u16) -> Option<u16> {
        match *self {
            Self::Price { unit, grapes } if unit.is_none_or(|unit| unit == kind) => Some(grapes),
            Self::Surcharge { unit, grapes } if unit.is_none_or(|unit| unit == kind) => {
                Some(price.saturating_add_signed(grapes))
            }
            _ => None,
        }
    }
}

impl Mornington {
    /// To somebody who meets no rule's conditions.
    pub fn price(&self, kind: Kind) -> u16 {
        let general = self.effects().filter(|(_, effect)| effect.when.is_empty());
        general.fold(kind.price(), |price, (_, effect)| effect.action.reprice(kind, price).unwrap_or(price))
    }
}

impl InForce<'_> {
    /// The price to this player in this place, and what else follows.
    pub fn purchase(&self, player: &SeatId, at: &TerritoryId, kind: Kind) -> (u16, Vec<Consequence>) {
        let bought = Force::one(kind);
        let situation = Situation::of(player, Some(at), Some(&bought));
        let (mut price, mut consequences) = (kind.price(), self.on(Occasion::Buy, situation));
        for (rule, action, truth) in self.applying(situation, |action| action.reprice(kind, 0).map(|_| action)) {
            price = action.reprice(kind, price).unwrap_or(price);
            consequences.push(Consequence::of(rule, &situation, truth));
        }
        (price, consequences)
    }

    /// The rules under which a player could change a unit here, with the grapes that they have.
    pub fn transforms(&self, player: &SeatId, at: &TerritoryId, grapes: u16) -> Vec<RuleNumber> {
        let units = self.game.force(at);
        let is_possible = |action: &Action| match *action {
            Action::Transform { from, grapes: cost, .. } => {
                (units.count(from) > 0 && cost.unwrap_or(0) <= grapes).then_some(())
            }
            _ => None,
        };
        self.applying(Situation::of(player, Some(at), Some(&units)), is_possible).map(|(rule, ..)| rule).collect()
    }
}

impl Decision<'_, '_> {
    pub fn transform(&mut self, rule: RuleNumber, at: &TerritoryId) -> Ruled {
        let player = self.active_player()?;
        let (status, effect) = self.status_and_effect(rule)?;
        let Some((effect, &Action::Transform { from, to, grapes })) = effect.as_ref().map(|it| (it, &it.action)) else {
            return Err(Refusal::new("bad-effect", format!("Rule {rule} turns nothing into anything.")));
        };
        if status != RuleStatus::Adopted || !self.game.progress.is_live(rule) {
            self.object("not-adopted", format!("Rule {rule} is not in force."))?;
        }
        if !self.follows(Tracking::Units, "units")? {
            return Ok(());
        }
        self.must_hold_with(&player, at, Force::one(from))?;
        let units = self.game.force(at);
        if units.count(from) == 0 {
            self.object("not-enough-units", format!("{} has no {from}.", self.game.label(at)))?;
        }
        if self.game.in_force().truth(rule, effect, &Situation::of(&player, Some(at), Some(&units))) == Truth::No {
            let detail =
                format!("{} does not allow that here and now. {}", self.game.title(rule), self.game.describe(effect));
            self.object("not-met", detail)?;
        }
        let paid = grapes.map(|price| self.afford(&player, price)).transpose()?;
        self.emit(Event::Transformed { player: player.clone(), at: at.clone(), rule, from, to, paid })?;
        self.doubt_if_overruled([at])?;
        self.use_up(rule, vec![player])
    }
}
