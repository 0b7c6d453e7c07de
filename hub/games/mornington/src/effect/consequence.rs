//! What follows, under the rules in force, from something that a player does.

use std::collections::BTreeMap;

use adjudicator_engine::{Refusal, Ruled, SeatId};

use super::condition::Truth;
use super::{Action, Goods, InForce, Occasion, Situation};
use crate::invention::RuleNumber;
use crate::options::Tracking;
use crate::{Decision, Event};

pub const BANNED: &str = "banned";

/// A rule that bears on what a player does. It is worked out beforehand, and carried out afterwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Consequence {
    pub rule: RuleNumber,
    pub player: SeatId,
    pub enemy: Option<SeatId>,
    /// If not, the hub can only remind the table.
    pub is_certain: bool,
}

impl Consequence {
    pub fn of(rule: RuleNumber, situation: &Situation, truth: Truth) -> Self {
        let enemy = situation.battle.map(|(_, enemy)| enemy.player.clone());
        Self { rule, player: situation.own.player.clone(), enemy, is_certain: truth == Truth::Yes }
    }
}

impl InForce<'_> {
    /// The bans and payments.
    pub fn on(&self, occasion: Occasion, situation: Situation) -> Vec<Consequence> {
        let sides = [Some(situation.own.player), situation.battle.map(|(_, enemy)| enemy.player)];
        let bears = |action: &Action| match action {
            Action::Ban { on } | Action::Payment { on, .. } => *on == occasion,
            Action::Peace { between } => {
                occasion == Occasion::Attack && between.iter().all(|player| sides.contains(&Some(player)))
            }
            _ => false,
        };
        let applying = self.applying(situation, |action| bears(action).then_some(()));
        applying.map(|(rule, (), truth)| Consequence::of(rule, &situation, truth)).collect()
    }

    /// A ban, or a toll that the player cannot pay. `gain` is what the deed itself does to their grapes.
    pub fn obstacle(&self, consequences: &[Consequence], gain: i32) -> Option<Refusal> {
        let (game, mut owed) = (self.game, [-gain, 0]);
        consequences.iter().filter(|it| it.is_certain).find_map(|Consequence { rule, player, .. }| {
            let (effect, purse) = (game.effect_of(*rule)?, &game.players.get(player)?.purse);
            let (code, verb) = match effect.action {
                Action::Ban { .. } | Action::Peace { .. } => (BANNED, "forbids that"),
                Action::Payment { amount: amount @ ..0, goods, with, .. } => {
                    owed[goods as usize] -= i32::from(amount) * self.counterparts(with, player, None).len() as i32;
                    match goods {
                        Goods::Grapes if game.options.tracking == Tracking::Units && owed[0] > purse.grapes.into() => {
                            ("no-grape", "takes more grapes than there are in the purse")
                        }
                        Goods::Peppers if owed[1] > purse.peppers.into() => {
                            ("no-pepper", "takes more peppers than there are in the purse")
                        }
                        _ => return None,
                    }
                }
                _ => return None,
            };
            Some(Refusal::new(code, format!("{} {verb}. {}", game.title(*rule), game.describe(effect))))
        })
    }
}

impl Decision<'_, '_> {
    pub fn check_obstacles(&mut self, consequences: &[Consequence], gain: i32) -> Ruled {
        self.game.in_force().obstacle(consequences, gain).map_or(Ok(()), |refusal| self.context.object(refusal))
    }

    /// A ban that is among them was overruled, so the hall is reminded of it.
    pub fn carry_out(&mut self, consequences: Vec<Consequence>) -> Ruled {
        let mut users: BTreeMap<RuleNumber, Vec<SeatId>> = BTreeMap::new();
        let mut payments = vec![];
        for Consequence { rule, player, enemy, is_certain } in consequences {
            if !is_certain || self.game.is_ban(rule) {
                self.emit(Event::Reminded { rule, player: Some(player) })?;
                continue;
            }
            // All are worked out first, since one payment may change who leads.
            payments.push((rule, self.game.in_force().dues(rule, &player, enemy.as_ref(), 1)));
            users.entry(rule).or_default().push(player);
        }
        payments.into_iter().try_for_each(|(rule, dues)| self.pay_dues(rule, dues, false))?;
        users.into_iter().try_for_each(|(rule, players)| self.use_up(rule, players))
    }
}
