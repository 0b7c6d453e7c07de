//! Which effects are in force, and which of them apply to a situation.

use std::cell::OnceCell;

use adjudicator_engine::SeatId;

use super::condition::{Situation, Test, Truth};
use super::{Action, Effect, Moment};
use crate::Mornington;
use crate::invention::RuleNumber;
use crate::options::Tracking;

/// The effects in force in one state of the game. It works the standings out once, however much is asked of it.
pub struct InForce<'a> {
    pub game: &'a Mornington,
    ends: OnceCell<[Vec<SeatId>; 2]>,
}

impl Mornington {
    pub fn in_force(&self) -> InForce<'_> {
        InForce { game: self, ends: OnceCell::new() }
    }

    /// Those of the rules that are adopted, oldest first, even if they have since ended or been repealed.
    pub fn adopted_effects(&self) -> impl DoubleEndedIterator<Item = (RuleNumber, &Effect)> {
        let carried = self.house_rules_in_force().map(|rule| (rule.number, &rule.effect));
        let all = carried.chain(self.rules.effective().map(|rule| (rule.number, &rule.effect)));
        all.filter_map(|(rule, effect)| Some((rule, effect.as_ref()?)))
    }

    /// The effects in force, oldest first.
    pub fn effects(&self) -> impl Iterator<Item = (RuleNumber, &Effect)> {
        self.adopted_effects().filter(|(rule, _)| self.progress.is_live(*rule))
    }

    pub fn effect_of(&self, rule: RuleNumber) -> Option<&Effect> {
        self.rule(rule).map(|rule| &rule.effect).or_else(|| Some(&self.house_rule(rule)?.effect))?.as_ref()
    }

    pub fn is_ban(&self, rule: RuleNumber) -> bool {
        self.effect_of(rule).is_some_and(Effect::is_ban)
    }

    /// `by` is left out for a rule that has yet to be proposed.
    pub fn can_repeal(&self, target: RuleNumber, by: Option<RuleNumber>) -> bool {
        let is_plain = self.rule(target).map_or(self.house_rule(target).is_some(), |rule| rule.design.is_none());
        is_plain && by.is_none_or(|by| target < by)
    }

    /// Whether the hub never sees the moment at which it applies, so that the table must apply it.
    pub fn is_by_hand(&self, effect: &Effect) -> bool {
        let needs = match effect.moment() {
            Moment::Purchase | Moment::Change => Tracking::Units,
            Moment::Battle | Moment::Move => Tracking::Holders,
            Moment::Always if !matches!(effect.action, Action::Repeal { .. }) => Tracking::Holders,
            _ => Tracking::Rules,
        };
        self.options.tracking < needs
    }
}

impl<'a> InForce<'a> {
    fn ends(&self) -> &[Vec<SeatId>; 2] {
        self.ends.get_or_init(|| {
            let still_in = Vec::from_iter(self.game.standings().into_iter().filter(|(_, fortune)| fortune.is_in));
            let [best, worst] = [still_in.first(), still_in.last()].map(|end| end.map(|(_, fortune)| *fortune));
            [best, worst].map(|end| {
                let level = still_in.iter().filter(|(_, fortune)| best != worst && Some(*fortune) == end);
                level.map(|(player, _)| (*player).clone()).collect()
            })
        })
    }

    pub fn first(&self) -> &[SeatId] {
        &self.ends()[0]
    }

    pub fn last(&self) -> &[SeatId] {
        &self.ends()[1]
    }

    pub fn truth(&self, rule: RuleNumber, effect: &Effect, situation: &Situation) -> Truth {
        match self.game.progress.is_resting(rule, situation.own.player) {
            true => Truth::No,
            false => effect.when.iter().map(|it| self.holds(it, rule, situation)).min().unwrap_or(Truth::Yes),
        }
    }

    /// Whether it might apply, whatever people judge and however lately it was used.
    pub fn could_apply(&self, rule: RuleNumber, effect: &Effect, situation: &Situation) -> bool {
        effect.when.iter().all(|it| it.test == Test::Invoked {} || self.holds(it, rule, situation) != Truth::No)
    }

    /// The effects from which `pick` takes something, and whose conditions hold or may.
    pub fn applying<'s, Picked>(
        &'s self,
        situation: Situation<'s>,
        pick: impl Fn(&'a Action) -> Option<Picked> + 's,
    ) -> impl Iterator<Item = (RuleNumber, Picked, Truth)> + 's {
        self.game.effects().filter_map(move |(rule, effect)| {
            let picked = pick(&effect.action)?;
            let truth = self.truth(rule, effect, &situation);
            (truth != Truth::No).then_some((rule, picked, truth))
        })
    }

    /// The rules that a player might invoke here.
    pub fn invocable(&self, situation: Situation, is_wanted: impl Fn(Moment) -> bool) -> Vec<RuleNumber> {
        let is_offered = |(rule, effect): &(RuleNumber, &Effect)| {
            // The hub cannot count the uses of what it does not see, unless it is told of each.
            (effect.is_invoked() || (effect.is_counted() && self.game.is_by_hand(effect)))
                && is_wanted(effect.moment())
                && !self.game.progress.is_resting(*rule, situation.own.player)
                && effect.when.iter().all(|it| {
                    let is_of_battle = it.enemy || matches!(it.test, Test::Attacking {} | Test::Defending {});
                    it.test == Test::Invoked {}
                        || (is_of_battle && situation.battle.is_none())
                        || self.holds(it, *rule, &situation) != Truth::No
                })
        };
        self.game.effects().filter(is_offered).map(|(rule, _)| rule).collect()
    }
}
