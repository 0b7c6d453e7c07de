//! Who falls, who is saved, and what a fallen philosopher costs.

use std::cmp::Reverse;

use adjudicator_engine::{Refusal, Ruled, wrong_phase};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::card::Effect;
use super::combat::Combat;
use super::decision::{Decision, check_choice};
use super::event::Event;
use super::piece::{Colour, Size, Unit, UnitId};
use super::question::Matter;
use super::resource::Works;
use super::side::Side;
use super::state::{OneNight, ids};

/// Choose units whose casualty values meet what is owed, or all that there are.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[schema(as = NightDebt)]
#[ts(rename = "NightDebt")]
pub struct Debt {
    pub owed: u32,
    pub units: Vec<UnitId>,
    /// Observers, which can be chosen only with all of `units`.
    pub last: Vec<UnitId>,
    /// A choice that would do, and that gives up little.
    pub suggested: Vec<UnitId>,
}

impl OneNight {
    pub fn debt(&self, combat: &Combat) -> Debt {
        let combatants = combat.loser().map(|side| self.combatants(combat, side)).unwrap_or_default();
        let (last, mut units): (Vec<&Unit>, Vec<&Unit>) =
            combatants.into_iter().partition(|it| it.form.colour == Colour::Blue);
        // Those that pay the most for the strength that they give up go first.
        units.sort_by_key(|unit| {
            (
                unit.form.colour == Colour::Yellow,
                4 * self.strength(unit) / self.casualty_value(unit).max(1),
                self.strength(unit),
            )
        });
        let mut suggested: Vec<&Unit> = vec![];
        for unit in units.iter().chain(&last) {
            if self.worth(&suggested) < combat.owed {
                suggested.push(unit);
            }
        }
        if suggested.len() <= units.len() {
            for index in (0..suggested.len()).rev() {
                if self.worth(&suggested) - self.casualty_value(suggested[index]) >= combat.owed {
                    suggested.remove(index);
                }
            }
        }
        Debt { owed: combat.owed, suggested: ids(suggested), units: ids(units), last: ids(last) }
    }

    fn worth(&self, units: &[&Unit]) -> u32 {
        units.iter().map(|unit| self.casualty_value(unit)).sum()
    }

    fn leaves_a_choice(&self, debt: &Debt) -> bool {
        let units: Vec<_> = self.those(&debt.units).collect();
        let is_like = |a: &Unit, b: &Unit| {
            a.form.size == Size::Grunt
                && (a.form, a.province, a.is_blind, a.is_demoralised)
                    == (b.form, b.province, b.is_blind, b.is_demoralised)
        };
        let all_must_go = debt.suggested.len() == debt.units.len() + debt.last.len();
        let are_all_alike = debt.last.is_empty() && units.iter().all(|unit| is_like(unit, units[0]));
        !(all_must_go || are_all_alike)
    }
}

impl Decision<'_, '_> {
    pub fn call_for_losses(&mut self, combat: &Combat) -> Ruled {
        let debt = self.game.debt(combat);
        match combat.loser().filter(|_| !debt.suggested.is_empty()) {
            None => self.emit(Event::CombatEnded),
            Some(side) if self.game.might_play(side) || self.game.leaves_a_choice(&debt) => {
                self.ask(side, Matter::Losses)
            }
            Some(_) => self.doom(debt.suggested),
        }
    }

    pub fn lose(&mut self, side: Side, units: &[UnitId]) -> Ruled {
        let combat = self.game.combat.as_ref().filter(|_| self.game.is_asked(side, Matter::Losses));
        let debt = self.game.debt(combat.ok_or_else(|| wrong_phase("You owe no casualties."))?);
        let all = [&debt.units[..], &debt.last].concat();
        check_choice(units, &all, "Choose casualties among your units that fought.")?;
        if debt.last.iter().any(|it| units.contains(it)) && !debt.units.iter().all(|it| units.contains(it)) {
            return Err(Refusal::new("observers-last", "An observer is lost only when nothing else is left to lose."));
        }
        let paid = self.game.worth(&self.game.those(units).collect::<Vec<_>>());
        if paid < debt.owed && units.len() < all.len() {
            return Err(Refusal::new("too-few", format!("Those come to {paid}, and you owe {}.", debt.owed)));
        }
        self.doom(units.to_vec())
    }

    fn doom(&mut self, units: Vec<UnitId>) -> Ruled {
        let units = self.shelter(units)?;
        self.emit(Event::Doomed { units })
    }

    pub fn carry_out_doom(&mut self, combat: &Combat) -> Ruled {
        if let Some(loser) = combat.loser().filter(|loser| !self.game.aims_on_the_doomed(*loser).is_empty()) {
            for (side, king, matter) in
                [(loser, Effect::Rescue, Matter::Rescue), (!loser, Effect::Capture, Matter::Capture)]
            {
                if !combat.passed[side] && self.game.might_play(side) && self.game.is_at_large(king) {
                    return self.ask(side, matter);
                }
            }
        }
        self.destroy(combat.doomed.clone())?;
        self.emit(Event::CombatEnded)
    }

    /// An upgraded university transforms the strongest piece that it can save. Gives the units that are not saved.
    pub fn shelter(&mut self, mut units: Vec<UnitId>) -> Result<Vec<UnitId>, Refusal> {
        loop {
            let game = &self.game;
            let is_sheltered = |unit: &&Unit| {
                unit.can_transform()
                    && !game.turn.shelters_used.contains(&unit.province)
                    && game.upgraded(unit.side, Works::University).any(|it| it.province == unit.province)
            };
            let saved = game.those(&units).filter(is_sheltered).min_by_key(|unit| Reverse(game.strength(unit)));
            let Some(&Unit { id, province, .. }) = saved else { return Ok(units) };
            units.retain(|unit| *unit != id);
            self.emit(Event::Sheltered { unit: id, province })?;
            self.transform(&[id])?;
        }
    }

    pub fn destroy(&mut self, units: Vec<UnitId>) -> Ruled {
        let philosophers: Vec<_> =
            self.game.those(&units).filter(|it| it.form.colour == Colour::Yellow).copied().collect();
        if !units.is_empty() {
            self.emit(Event::Destroyed { units })?;
        }
        philosophers.into_iter().try_for_each(|fallen| match fallen.form.size {
            Size::Pawn => self.emit(Event::BonusTurnWon { side: !fallen.side }),
            _ => self.draw(!fallen.side, 1),
        })
    }
}
