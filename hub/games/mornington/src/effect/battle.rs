//! What the rules in force do to a battle.

use adjudicator_engine::{SeatId, TerritoryId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::condition::Truth;
use super::consequence::Consequence;
use super::{Action, InForce, Moment, Occasion, Outcome, Party, Reach, Situation};
use crate::battle::Battle;
use crate::clash::Clash;
use crate::invention::RuleNumber;
use crate::options::Tracking;
use crate::strength::{Army, Side, Source, Stance};

/// A rule on a battle's outcome that a side meets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Favour {
    pub rule: RuleNumber,
    pub result: Outcome,
}

/// A battle before it is confirmed.
#[derive(Serialize, TS)]
pub struct BattlePreview {
    #[serde(flatten)]
    battle: Battle,
    /// The rules that each side could invoke, or has.
    invocable: [Vec<RuleNumber>; 2],
    /// What the table should know first: a ban that is being overruled, or a rule that the sum leaves to them.
    reminders: Vec<RuleNumber>,
}

impl Army {
    fn party(&self) -> Party<'_> {
        Party { player: &self.player, at: Some(&self.territory), units: Some(&self.units) }
    }

    pub fn against<'a>(&'a self, enemy: &'a Self) -> Situation<'a> {
        Situation { own: self.party(), battle: Some((self.stance, enemy.party())) }
    }
}

impl Side {
    fn party(&self) -> Party<'_> {
        Party { player: &self.player, at: Some(&self.territory), units: Some(&self.units) }
    }

    pub fn favour(&self, result: Outcome) -> Option<RuleNumber> {
        self.favours.iter().find(|favour| favour.result == result).map(|favour| favour.rule)
    }
}

/// The attacker's, then the defender's.
fn situations<'a>(attacker: Party<'a>, defender: Party<'a>) -> [Situation<'a>; 2] {
    [(attacker, Stance::Attacker, defender), (defender, Stance::Defender, attacker)]
        .map(|(own, stance, enemy)| Situation { own, battle: Some((stance, enemy)) })
}

fn occasion_for(player: &SeatId, winner: Option<&SeatId>) -> Occasion {
    winner.map_or(Occasion::Draw, |winner| if winner == player { Occasion::Win } else { Occasion::Lose })
}

impl Clash {
    pub fn situations(&self) -> [Situation<'_>; 2] {
        let party = |player, at| Party { player, at: Some(at), units: None };
        situations(party(&self.attacker, &self.from), party(&self.defender, &self.to))
    }
}

impl Battle {
    fn situations(&self) -> [Situation<'_>; 2] {
        situations(self.attacker.party(), self.defender.party())
    }

    /// The rules that decided the winner, or spared them a casualty.
    pub fn deciding_rules(&self) -> Vec<RuleNumber> {
        let [victor, loser] = match &self.winner {
            Some(winner) if *winner == self.attacker.player => [&self.attacker, &self.defender],
            Some(_) => [&self.defender, &self.attacker],
            None => return vec![],
        };
        let outright = victor.favour(Outcome::Wins).filter(|_| loser.favour(Outcome::Wins).is_none());
        let on_a_draw = victor.favour(Outcome::WinsDraws).filter(|_| self.attack == self.defence);
        let spared = victor.favour(Outcome::NoCasualty).filter(|_| !victor.routs(loser));
        outright.or(on_a_draw).into_iter().chain(spared).collect()
    }
}

impl InForce<'_> {
    /// A side's bonuses, and its dice unrolled.
    pub fn strength(&self, situation: Situation) -> Vec<(Source, i32)> {
        let is_of_strength = |action: &&Action| matches!(action, Action::Bonus { .. } | Action::Die { .. });
        let parts = |(rule, action, _): (RuleNumber, &Action, Truth)| match *action {
            Action::Bonus { amount, each } => {
                let units = each.zip(situation.own.units);
                let times =
                    units.map_or(1, |(each, all)| each.kind().map_or(all.size(), |kind| all.count(kind).into()));
                vec![(Source::Rule { rule }, i32::from(amount).saturating_mul(times.cast_signed()))]
            }
            Action::Die { count, sides } => vec![(Source::Die { rule, sides }, 0); count.unwrap_or(1).into()],
            _ => vec![],
        };
        self.applying(situation, |action| Some(action).filter(is_of_strength)).flat_map(parts).collect()
    }

    /// The rules that must have changed a side's strength, when its forces are not known. A die counts as 1.
    pub fn certain_bonuses(&self, situation: Situation) -> Vec<(RuleNumber, i32)> {
        let amount = |action: &Action| match *action {
            Action::Bonus { amount, each: None } => Some(amount.into()),
            Action::Die { .. } => Some(1),
            _ => None,
        };
        let certain = self.applying(situation, amount).filter(|(.., truth)| *truth == Truth::Yes);
        certain.map(|(rule, amount, _)| (rule, amount)).collect()
    }

    pub fn favours(&self, situation: Situation) -> Vec<Favour> {
        let outcome = |action: &Action| if let Action::Outcome { result } = action { Some(*result) } else { None };
        self.applying(situation, outcome).map(|(rule, result, _)| Favour { rule, result }).collect()
    }

    /// The side's artillery that is within range of either fighting territory, each counted once.
    pub fn support(&self, army: &Army, enemy: &Army) -> u32 {
        let (game, ends) = (self.game, [&army.territory, &enemy.territory]);
        let furthest = game.longest_reach(Reach::Support);
        let around = &game.within(ends[0], furthest) | &game.within(ends[1], furthest);
        let own = around.into_iter().filter(|at| !ends.contains(at) && game.holder(at) == Some(&army.player));
        let guns = |at: &TerritoryId| {
            let units = game.force(at);
            let own = Party { player: &army.player, at: Some(at), units: Some(&units) };
            let reaches = |end: &TerritoryId| {
                game.are_adjacent(at, end)
                    || self.reach(Reach::Support, Situation { own, ..army.against(enemy) }, end).is_some()
            };
            if units.artillery > 0 && ends.into_iter().any(reaches) { u32::from(units.artillery) } else { 0 }
        };
        own.map(guns).sum()
    }

    /// The tolls and bans of an attack, and the rule that it needs if it is from afar. Nothing, if it is out of reach.
    pub fn on_attack(&self, situation: Situation) -> Option<Vec<Consequence>> {
        let (from, to) = (situation.own.at?, situation.battle?.1.at?);
        let reach =
            if self.game.are_adjacent(from, to) { None } else { Some(self.reach(Reach::Attack, situation, to)?) };
        Some(self.on(Occasion::Attack, situation).into_iter().chain(reach).collect())
    }

    pub fn on_declaring(&self, battle: &Battle) -> Option<Vec<Consequence>> {
        self.on_attack(battle.situations()[0])
    }

    /// Everything that follows from a battle that has had its dice.
    pub fn on_battle(&self, battle: &Battle) -> Vec<Consequence> {
        let situations = battle.situations();
        let mut all = self.on_declaring(battle).unwrap_or_else(|| self.on(Occasion::Attack, situations[0]));
        for (side, situation) in [&battle.attacker, &battle.defender].into_iter().zip(situations) {
            let occasion = occasion_for(&side.player, battle.winner.as_ref());
            let mut used = Vec::from_iter(side.parts.iter().filter_map(|part| match part.source {
                Source::Rule { rule } | Source::Die { rule, .. } => Some(rule),
                _ => None,
            }));
            used.dedup();
            used.extend(battle.deciding_rules().into_iter().filter(|_| occasion == Occasion::Win));
            all.extend(used.into_iter().map(|rule| Consequence::of(rule, &situation, Truth::Yes)));
            all.extend(self.on(occasion, situation));
        }
        all
    }

    /// The same for a battle that the players summed. They are reminded of each rule that bore on the sum.
    pub fn on_clash(&self, clash: &Clash) -> Vec<Consequence> {
        let (situations, winner) = (clash.situations(), clash.sides().map(|[winner, _]| winner));
        let mut all = self.on_attack(situations[0]).unwrap_or_else(|| self.on(Occasion::Attack, situations[0]));
        let is_of_the_sum = |action: &Action| {
            let is = matches!(action, Action::Bonus { .. } | Action::Die { .. } | Action::Outcome { .. });
            (is || action.reach(Reach::Support).is_some()).then_some(())
        };
        for situation in situations {
            for (rule, (), truth) in self.applying(situation, is_of_the_sum) {
                all.push(Consequence::of(rule, &situation, Truth::Unknown));
                all.extend((truth == Truth::Yes).then(|| Consequence::of(rule, &situation, truth)));
            }
            all.extend(self.on(occasion_for(situation.own.player, winner), situation));
        }
        all
    }

    pub fn preview(&self, battle: Battle) -> BattlePreview {
        let situations = battle.situations();
        let is_ban = |rule: &RuleNumber| self.game.is_ban(*rule);
        let bans = self.on(Occasion::Attack, situations[0]).into_iter().map(|it| it.rule).filter(is_ban);
        // Support is then counted by eye.
        let ranges = self.game.effects().filter(|(_, effect)| {
            effect.action.reach(Reach::Support).is_some() && self.game.options.tracking < Tracking::Units
        });
        let mut invocable = situations.map(|situation| self.invocable(situation, |moment| moment == Moment::Battle));
        invocable[1].retain(|rule| self.game.effect_of(*rule).is_some_and(|effect| !effect.is_the_attackers()));
        BattlePreview { reminders: bans.chain(ranges.map(|(rule, _)| rule)).collect(), invocable, battle }
    }
}
