//! Grapes and peppers that change hands under a rule.

use std::collections::BTreeMap;

use adjudicator_engine::{Ruled, SeatId};

use super::condition::Truth;
use super::{Action, Counterpart, Goods, InForce, Situation};
use crate::invention::RuleNumber;
use crate::options::Tracking;
use crate::state::Purse;
use crate::{Decision, Event, Mornington};

/// None is the bank.
pub struct Due {
    from: Option<SeatId>,
    to: Option<SeatId>,
    amount: i32,
}

impl Purse {
    fn of(&mut self, goods: Goods) -> &mut u16 {
        match goods {
            Goods::Grapes => &mut self.grapes,
            Goods::Peppers => &mut self.peppers,
        }
    }
}

impl Mornington {
    pub fn take_payment(&mut self, goods: Goods, changes: &BTreeMap<SeatId, i32>) {
        for (player, change) in changes {
            self.with_player(player, |player| {
                let held = player.purse.of(goods);
                *held = i32::from(*held).saturating_add(*change).clamp(0, u16::MAX.into()) as u16;
            });
        }
    }

    fn still_in(&self) -> impl Iterator<Item = &SeatId> {
        self.in_seat_order().into_iter().filter(|(_, player)| !player.is_out()).map(|(id, _)| id)
    }
}

impl InForce<'_> {
    /// None is the bank, or an enemy who is not named.
    pub fn counterparts(&self, with: Counterpart, player: &SeatId, enemy: Option<&SeatId>) -> Vec<Option<SeatId>> {
        let others = match with {
            Counterpart::Bank => return vec![None],
            Counterpart::Enemy => return vec![enemy.cloned()],
            Counterpart::Everybody => self.game.still_in().collect(),
            Counterpart::Leader => Vec::from_iter(self.first()),
        };
        others.into_iter().filter(|other| *other != player).cloned().map(Some).collect()
    }

    /// What a rule would move, if it is a payment.
    pub fn dues(&self, rule: RuleNumber, player: &SeatId, enemy: Option<&SeatId>, times: usize) -> Vec<Due> {
        let Some(&Action::Payment { amount, with, .. }) = self.game.effect_of(rule).map(|it| &it.action) else {
            return vec![];
        };
        let due = |other| {
            let (from, to) = if amount < 0 { (Some(player.clone()), other) } else { (other, Some(player.clone())) };
            Due { from, to, amount: i32::from(amount).abs() * times as i32 }
        };
        self.counterparts(with, player, enemy).into_iter().map(due).collect()
    }

    /// Once if the conditions hold, or once for each territory if they speak of territories. None if it cannot tell.
    fn times_due(&self, rule: RuleNumber, player: &SeatId) -> Option<usize> {
        let (effect, tracking) = (self.game.effect_of(rule)?, self.game.options.tracking);
        let is_by_territory = effect.when.iter().any(|condition| condition.test.is_of_a_territory());
        let truths = match is_by_territory && tracking > Tracking::Rules {
            false => vec![self.truth(rule, effect, &Situation::of(player, None, None))],
            true => Vec::from_iter(self.game.held_by(player).map(|(at, territory)| {
                let units = Some(&territory.units).filter(|_| tracking == Tracking::Units);
                self.truth(rule, effect, &Situation::of(player, Some(at), units))
            })),
        };
        let needs_standings = matches!(effect.action, Action::Payment { with: Counterpart::Leader, .. });
        let is_unknown = truths.contains(&Truth::Unknown) || (needs_standings && tracking == Tracking::Rules);
        (!is_unknown).then(|| truths.into_iter().filter(|truth| *truth == Truth::Yes).count())
    }
}

impl Decision<'_, '_> {
    pub fn pay_everybody(&mut self, rule: RuleNumber) -> Ruled {
        self.pay_each(rule, &Vec::from_iter(self.game.still_in().cloned()))
    }

    pub fn pay_each(&mut self, rule: RuleNumber, players: &[SeatId]) -> Ruled {
        let in_force = self.game.in_force();
        let dues = |player| Some(in_force.dues(rule, player, None, in_force.times_due(rule, player)?));
        let is_by_clock = self.game.effect_of(rule).is_some_and(|effect| effect.moment() == super::Moment::Clock);
        match players.iter().map(dues).collect::<Option<Vec<_>>>() {
            Some(dues) => self.pay_dues(rule, dues.into_iter().flatten().collect(), !is_by_clock),
            None => self.emit(Event::Reminded { rule, player: None }),
        }
    }

    /// A player pays what they have, and no more. If it `is_awaited`, the hall is told even when nothing moves.
    pub fn pay_dues(&mut self, rule: RuleNumber, dues: Vec<Due>, is_awaited: bool) -> Ruled {
        let Some(&Action::Payment { goods, .. }) = self.game.effect_of(rule).map(|effect| &effect.action) else {
            return Ok(());
        };
        let by_hand = goods == Goods::Grapes && self.game.options.tracking < Tracking::Units;
        let mut changes: BTreeMap<SeatId, i32> = BTreeMap::new();
        for Due { from, to, amount } in dues {
            let held = from.as_ref().filter(|_| !by_hand).and_then(|payer| {
                Some(
                    i32::from(*self.game.players.get(payer)?.purse.clone().of(goods))
                        + changes.get(payer).unwrap_or(&0),
                )
            });
            let amount = held.map_or(amount, |held| held.min(amount));
            for (player, change) in [(from, -amount), (to, amount)] {
                player.into_iter().for_each(|player| *changes.entry(player).or_default() += change);
            }
        }
        changes.retain(|_, change| *change != 0);
        if changes.is_empty() && !is_awaited {
            Ok(())
        } else {
            self.emit(Event::Paid { rule, goods, changes, by_hand })
        }
    }
}
