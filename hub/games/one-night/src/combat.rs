//! An attack, from its declaration to its sum.

use adjudicator_engine::{Refusal, Ruled};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::aim::Target;
use super::card::{Card, Effect};
use super::decision::{Decision, check_choice};
use super::event::Event;
use super::map::Province;
use super::piece::{Unit, UnitId, counted};
use super::question::Matter;
use super::side::{Pair, Side};
use super::state::{OneNight, ids};
use super::turn::Phase;

pub const RANGE: u32 = 2;

#[derive(Clone, Debug)]
pub struct Combat {
    pub number: u32,
    pub province: Province,
    pub attacker: Side,
    pub fighters: Vec<UnitId>,
    /// The attacker's ranged pieces, which cannot be lost.
    pub helpers: Vec<UnitId>,
    pub step: Step,
    /// The one card that each side may add.
    pub cards: Pair<Option<Card>>,
    /// Who has passed at this step.
    pub passed: Pair<bool>,
    pub reckoning: Option<Reckoning>,
    pub owed: u32,
    pub doomed: Vec<UnitId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightStep)]
#[ts(rename = "NightStep")]
pub enum Step {
    /// Before the sum.
    Muster,
    Losses,
    /// The casualties are named, and a King may yet save one.
    Doom,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[schema(as = NightReckoning)]
#[ts(rename = "NightReckoning")]
pub struct Reckoning {
    pub attack: Sum,
    pub defence: Sum,
    pub loser: Option<Side>,
    pub casualties: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[schema(as = NightSum)]
#[ts(rename = "NightSum")]
pub struct Sum {
    pub total: u32,
    pub terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[schema(as = NightTerm)]
#[ts(rename = "NightTerm")]
pub struct Term {
    pub label: String,
    pub value: u32,
}

/// Who could attack a province.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[schema(as = NightFront)]
#[ts(rename = "NightFront")]
pub struct Front {
    pub province: Province,
    /// An attack needs at least one of these.
    pub fighters: Vec<UnitId>,
    /// Ranged pieces that are two provinces away.
    pub helpers: Vec<UnitId>,
    /// Any one of these may go with it.
    pub cards: Vec<Card>,
}

impl Combat {
    pub fn loser(&self) -> Option<Side> {
        self.reckoning.as_ref()?.loser
    }
}

impl OneNight {
    /// With no cards, which are for the player's own offers to add.
    pub fn front(&self, side: Side, province: Province) -> Front {
        let fresh = || self.army(side).filter(|unit| unit.can_attack() && !self.turn.have_attacked.contains(&unit.id));
        let is_near = |unit: &&Unit| self.map.are_near(province, unit.province);
        let helpers = fresh().filter(|unit| self.shoots_at(unit, province) && !is_near(unit));
        Front { province, fighters: ids(fresh().filter(is_near)), helpers: ids(helpers), cards: vec![] }
    }

    fn shoots_at(&self, unit: &Unit, province: Province) -> bool {
        unit.form.is_ranged() && unit.can_attack() && self.map.within(RANGE, [province]).contains(&unit.province)
    }

    /// Those who fight for a side now, and so can be lost.
    pub fn combatants<'a>(&'a self, combat: &'a Combat, side: Side) -> Vec<&'a Unit> {
        match side == combat.attacker {
            true => self.those(&combat.fighters).filter(|unit| unit.side == side).collect(),
            false => self.garrison(side, combat.province).collect(),
        }
    }

    fn sum(&self, combat: &Combat, side: Side) -> Sum {
        let helps = |unit: &&Unit| match side == combat.attacker {
            true => combat.helpers.contains(&unit.id),
            false => unit.province != combat.province && self.shoots_at(unit, combat.province),
        };
        let mut terms = vec![];
        for (mut units, how) in
            [(self.combatants(combat, side), ""), (self.army(side).filter(helps).collect(), " at range")]
        {
            units.sort_by_key(|unit| unit.form);
            terms.extend(units.chunk_by(|a, b| a.form == b.form).map(|alike| Term {
                label: counted(alike[0].form, alike.len()) + how,
                value: alike.iter().map(|unit| self.strength(unit)).sum(),
            }));
        }
        terms.extend(combat.cards[side].map(|card| Term { label: card.to_string(), value: card.value() }));
        Sum { total: terms.iter().map(|term| term.value).sum(), terms }
    }

    pub fn reckon(&self, combat: &Combat) -> Reckoning {
        let (attack, defence) = (self.sum(combat, combat.attacker), self.sum(combat, !combat.attacker));
        let loser = if attack.total < defence.total { combat.attacker } else { !combat.attacker };
        let casualties = 2 * attack.total.abs_diff(defence.total);
        Reckoning { attack, defence, loser: (casualties > 0).then_some(loser), casualties }
    }
}

impl Decision<'_, '_> {
    pub fn attack(&mut self, side: Side, province: Province, units: &[UnitId], card: Option<Card>) -> Ruled {
        self.enter(side, Phase::Attack)?;
        self.must_know(province)?;
        let game = &self.game;
        if game.garrison(!side, province).next().is_none() {
            return Err(Refusal::new("no-enemy", format!("There is no enemy in {}.", game.map.name(province))));
        }
        let front = game.front(side, province);
        let fault =
            "Attack with units that are in reach, are neither blind nor demoralised, and have not attacked this turn.";
        check_choice(units, &[&front.fighters[..], &front.helpers].concat(), fault)?;
        let near: Vec<_> = game.those(units).filter(|unit| front.fighters.contains(&unit.id)).collect();
        if near.is_empty() {
            return Err(Refusal::new("ranged-alone", "A ranged piece only helps: somebody next door has to fight."));
        }
        // A ranged piece keeps its distance whenever it can.
        let must_close = near.iter().all(|unit| unit.form.is_ranged());
        let fighters = ids(near.into_iter().filter(|unit| must_close || !unit.form.is_ranged()));
        let helpers = units.iter().copied().filter(|id| !fighters.contains(id)).collect();
        self.emit(Event::Attacked { side, province, fighters, helpers })?;
        match card {
            Some(card) if card.effects().contains(&Effect::Add) => {
                self.lay(side, card, Effect::Add, &Target::default())
            }
            Some(_) => Err(Refusal::new("bad-effect", "Only a number card of Clubs adds to a combat.")),
            None => Ok(()),
        }
    }

    /// The sum as it would be if nobody responded.
    pub fn foresee(
        mut self,
        side: Side,
        province: Province,
        units: &[UnitId],
        card: Option<Card>,
    ) -> Result<Option<Reckoning>, Refusal> {
        self.attack(side, province, units, card)?;
        card.map_or(Ok(()), |card| self.emit(Event::Added { side, card }))?;
        Ok(self.game.combat.as_ref().map(|combat| self.game.reckon(combat)))
    }

    pub fn advance_combat(&mut self, combat: &Combat) -> Ruled {
        let defender = !combat.attacker;
        match combat.step {
            Step::Muster if Side::BOTH.iter().any(|side| self.game.combatants(combat, *side).is_empty()) => {
                self.emit(Event::CombatEnded)
            }
            Step::Muster if !combat.passed[defender] && self.game.might_play(defender) => {
                self.ask(defender, Matter::Defend)
            }
            Step::Muster => self.emit(Event::Fought(self.game.reckon(combat))),
            Step::Losses => self.call_for_losses(combat),
            Step::Doom => self.carry_out_doom(combat),
        }
    }
}
