//! Passages, reach, and the tolls and bans of a move.

use std::collections::BTreeSet;

use adjudicator_engine::{Ruled, SeatId, TerritoryId};

use super::condition::Truth;
use super::consequence::Consequence;
use super::{Action, Effect, InForce, Moment, Occasion, Reach, Situation};
use crate::invention::RuleNumber;
use crate::units::Force;
use crate::{Decision, Mornington};

impl Mornington {
    pub fn passages(&self) -> impl Iterator<Item = (&TerritoryId, &TerritoryId)> {
        self.effects().filter_map(|(_, effect)| match &effect.action {
            Action::Passage { from, to } => Some((from, to)),
            _ => None,
        })
    }

    pub fn passages_from(&self, territory: &TerritoryId) -> impl Iterator<Item = &TerritoryId> {
        self.passages().flat_map(|(a, b)| [(a, b), (b, a)]).filter(move |(a, _)| *a == territory).map(|(_, b)| b)
    }

    /// The other territories that are at most so many steps away, over anybody's ground.
    pub fn within<'a>(&'a self, from: &'a TerritoryId, distance: u8) -> BTreeSet<&'a TerritoryId> {
        let (mut reached, mut frontier) = (BTreeSet::from([from]), vec![from]);
        for _ in 0..distance {
            frontier =
                frontier.into_iter().flat_map(|at| self.neighbours(at)).filter(|at| reached.insert(at)).collect();
        }
        reached.remove(from);
        reached
    }

    /// The furthest that any rule lets anybody reach.
    pub fn longest_reach(&self, of: Reach) -> u8 {
        self.effects().filter_map(|(_, effect)| effect.action.reach(of)).max().unwrap_or(1)
    }

    pub fn has_effect_at(&self, moment: Moment) -> bool {
        self.effects().any(|(_, effect)| effect.moment() == moment)
    }
}

impl Action {
    pub fn reach(&self, wanted: Reach) -> Option<u8> {
        match *self {
            Self::Reach { of, distance } if of == wanted => Some(distance),
            _ => None,
        }
    }
}

impl InForce<'_> {
    /// The rule by which a player reaches a territory from where they stand. One that is not used up is preferred.
    pub fn reach(&self, of: Reach, situation: Situation, to: &TerritoryId) -> Option<Consequence> {
        let from = situation.own.at?;
        let reaching = self.applying(situation, |action| action.reach(of));
        let is_counted = |rule| self.game.effect_of(rule).is_some_and(Effect::is_counted);
        reaching
            .filter(|&(_, distance, _)| self.game.within(from, distance).contains(to))
            .max_by_key(|&(rule, _, truth)| (truth, !is_counted(rule)))
            .map(|(rule, _, truth)| Consequence::of(rule, &situation, truth))
    }

    pub fn on_move(&self, player: &SeatId, from: &TerritoryId, to: &TerritoryId, units: &Force) -> Vec<Consequence> {
        let on = |occasion, at| self.on(occasion, Situation::of(player, Some(at), Some(units)));
        [on(Occasion::Leave, from), on(Occasion::Enter, to)].concat()
    }

    /// In `holders` tracking, where nobody says what moved or from where. Nothing, if it is out of the player's reach.
    pub fn on_claim(&self, player: &SeatId, to: &TerritoryId) -> Option<Vec<Consequence>> {
        let at = |at| Situation::of(player, Some(at), None);
        let is_own = |at: &&TerritoryId| self.game.holder(at) == Some(player);
        let (mut sources, mut leap) = (Vec::from_iter(self.game.neighbours(to).into_iter().filter(is_own)), None);
        if sources.is_empty() {
            let around = self.game.within(to, self.game.longest_reach(Reach::Move)).into_iter().filter(is_own);
            let leaps = around.filter_map(|from| Some((from, self.reach(Reach::Move, at(from), to)?)));
            let (from, reach) = leaps.max_by_key(|(_, reach)| reach.is_certain)?;
            (sources, leap) = (vec![from], Some(reach));
        }
        let by_source = Vec::from_iter(sources.into_iter().map(|from| self.on(Occasion::Leave, at(from))));
        let mut leaving = by_source.concat();
        leaving.iter_mut().for_each(|it| it.is_certain &= by_source.iter().all(|others| others.contains(it)));
        leaving.sort_by_key(|it| it.rule);
        leaving.dedup();
        Some(leaving.into_iter().chain(leap).chain(self.on_arrival(player, to)).collect())
    }

    /// It includes what can be bought or changed in just this place, since the hub will not see that happen.
    pub fn on_arrival(&self, player: &SeatId, at: &TerritoryId) -> Vec<Consequence> {
        let situation = Situation::of(player, Some(at), None);
        let local = self.game.effects().filter(|&(rule, effect)| {
            self.game.is_by_hand(effect)
                && effect.when.iter().any(|condition| condition.test.is_of_a_place() && !condition.not)
                && self.could_apply(rule, effect, &situation)
        });
        let reminders = local.map(|(rule, _)| Consequence::of(rule, &situation, Truth::Unknown));
        self.on(Occasion::Enter, situation).into_iter().chain(reminders).collect()
    }

    /// In `holders` tracking. The claim of wherever the units went may have paid a toll already, so that is a reminder.
    pub fn on_giving_up(&self, player: &SeatId, at: &TerritoryId) -> Vec<Consequence> {
        let leaving = self.on(Occasion::Leave, Situation::of(player, Some(at), None)).into_iter();
        leaving.map(|it| Consequence { is_certain: it.is_certain && self.game.is_ban(it.rule), ..it }).collect()
    }

    /// A rule that treats a move of one force otherwise than a move of the other.
    fn telling_apart(&self, player: &SeatId, [from, to]: [&TerritoryId; 2], forces: [&Force; 2]) -> Option<RuleNumber> {
        let is_leap = !self.game.are_adjacent(from, to) && !self.game.realm(to).contains(from);
        let differs = |(rule, effect): &(RuleNumber, &Effect)| {
            let at = if effect.occasion() == Some(Occasion::Enter) { to } else { from };
            let [a, b] = forces.map(|it| self.could_apply(*rule, effect, &Situation::of(player, Some(at), Some(it))));
            effect.moment() == Moment::Move && (is_leap || effect.occasion().is_some()) && a != b
        };
        // The move itself may have been the last use of an effect.
        let is_recent = |(rule, effect): &(_, &Effect)| self.game.progress.is_live(*rule) || effect.is_counted();
        self.game.adopted_effects().filter(is_recent).find(differs).map(|(rule, _)| rule)
    }
}

impl Decision<'_, '_> {
    /// An amendment does not make the move again, so it must not change which rules applied to it.
    pub fn check_amendment(&mut self, player: &SeatId, way: [&TerritoryId; 2], forces: [&Force; 2]) -> Ruled {
        let Some(rule) = self.game.in_force().telling_apart(player, way, forces) else { return Ok(()) };
        self.object(
            "no-choice",
            format!("{} turns on what moved. Undo the move, and make it again.", self.game.title(rule)),
        )?;
        self.emit(crate::Event::Reminded { rule, player: Some(player.clone()) })
    }
}
