//! An effect's life: when it began, how often it has been used and invoked, and how it ends.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use adjudicator_engine::{Millis, Refusal, Ruled, SeatId, Status, Timer};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Action, Effect, Moment, Situation, Until};
use crate::invention::RuleNumber;
use crate::{Command, Decision, Event, Mornington};

/// Most commands change none of it, so copies of a game share it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    courses: Arc<BTreeMap<RuleNumber, Course>>,
    repealed: Arc<BTreeSet<RuleNumber>>,
}

/// Its times are readings of the game clock.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    since: Millis,
    /// How many times the clock has come round.
    pub ticks: u32,
    uses: u16,
    /// When each player may next use it.
    pub resting: BTreeMap<SeatId, Millis>,
    invoked: BTreeSet<SeatId>,
    has_ended: bool,
}

/// How a rule stands, beyond having been adopted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct EffectState {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub over: Option<Over>,
    /// A reading of the game clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends_at: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uses_left: Option<u16>,
    /// The hub does not follow enough of the game to apply it, so the table must.
    pub by_hand: bool,
    /// The players who have invoked it for their next battle, move or purchase.
    pub invoked: Vec<SeatId>,
    /// Why it cannot apply yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caveat: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Over {
    Ended,
    Repealed,
}

impl Effect {
    /// Whether each use of it must be recorded.
    pub fn is_counted(&self) -> bool {
        self.rest().is_some() || matches!(self.until, Some(Until::Uses(_)))
    }

    fn rest(&self) -> Option<Millis> {
        self.every.filter(|_| self.moment() != Moment::Clock).map(|minutes| Millis::minutes(minutes.into()))
    }
}

impl Course {
    fn ends_at(&self, effect: &Effect) -> Option<Millis> {
        let Until::Minutes(minutes) = effect.until? else { return None };
        Some(self.since + Millis::minutes(minutes.into()))
    }

    fn uses_left(&self, effect: &Effect) -> Option<u16> {
        let Until::Uses(uses) = effect.until? else { return None };
        Some(uses.saturating_sub(self.uses))
    }

    /// What the clock will next do. A payment comes before an end at the same reading.
    fn next(&self, rule: RuleNumber, effect: &Effect) -> Option<(Millis, Event)> {
        let every = effect.every.filter(|_| effect.moment() == Moment::Clock).map(u32::from);
        let tick = every.map(|every| self.since + Millis::minutes(every.saturating_mul(self.ticks.saturating_add(1))));
        let rested = self.resting.iter().map(|(player, &at)| (at, Event::Rested { rule, player: player.clone() }));
        let ending = self.ends_at(effect).map(|at| (at, Event::Lapsed { rule }));
        tick.map(|at| (at, Event::Ticked { rule })).into_iter().chain(ending).chain(rested).min_by_key(|(at, _)| *at)
    }
}

impl Progress {
    /// Neither ended nor repealed.
    pub fn is_live(&self, rule: RuleNumber) -> bool {
        !self.repealed.contains(&rule) && !self.has_ended(rule)
    }

    fn has_ended(&self, rule: RuleNumber) -> bool {
        self.courses.get(&rule).is_some_and(|course| course.has_ended)
    }

    pub fn is_invoked(&self, rule: RuleNumber, player: &SeatId) -> bool {
        self.courses.get(&rule).is_some_and(|course| course.invoked.contains(player))
    }

    pub fn is_resting(&self, rule: RuleNumber, player: &SeatId) -> bool {
        self.courses.get(&rule).is_some_and(|course| course.resting.contains_key(player))
    }

    pub fn change(&mut self, rule: RuleNumber, change: impl FnOnce(&mut Course)) {
        Arc::make_mut(&mut self.courses).get_mut(&rule).map(change);
    }
}

impl Mornington {
    /// Starts a rule's effect afresh, or forgets it if the rule no longer has one in force.
    pub fn restart_effect(&mut self, rule: RuleNumber, now: Millis) {
        let has_course = |effect: &Effect| {
            effect.every.is_some() || effect.until.is_some() || effect.is_invoked() || effect.is_at_once()
        };
        let is_wanted = self.adopted_effects().any(|(number, effect)| number == rule && has_course(effect));
        let (since, courses) = (self.clock.reading(now), Arc::make_mut(&mut self.progress.courses));
        courses.remove(&rule);
        courses.extend(is_wanted.then(|| (rule, Course { since, ..Course::default() })));
        self.work_out_repeals();
    }

    /// From the newest back, so that to repeal a repeal brings the first rule back.
    fn work_out_repeals(&mut self) {
        let mut repealed = BTreeSet::new();
        for (rule, effect) in self.adopted_effects().rev() {
            if let Action::Repeal { rule: target } = effect.action
                && !repealed.contains(&rule)
                && !self.progress.has_ended(rule)
            {
                repealed.insert(target);
            }
        }
        self.progress.repealed = Arc::new(repealed);
    }

    pub fn take_lapse(&mut self, rule: RuleNumber) {
        self.progress.change(rule, |course| *course = Course { has_ended: true, ..Course::default() });
        self.work_out_repeals();
    }

    pub fn take_use(&mut self, rule: RuleNumber, players: &[SeatId], now: Millis) {
        let until = self.effect_of(rule).and_then(Effect::rest).map(|rest| self.clock.reading(now) + rest);
        self.progress.change(rule, |course| {
            course.uses = course.uses.saturating_add(1);
            course.resting.extend(players.iter().filter_map(|player| Some((player.clone(), until?))));
        });
    }

    pub fn take_invocation(&mut self, rule: RuleNumber, player: &SeatId, is_withdrawn: bool) {
        let waits = !is_withdrawn && self.effect_of(rule).is_some_and(|effect| !self.is_done_when_invoked(effect));
        self.progress.change(rule, |course| {
            course.invoked.retain(|other| other != player);
            course.invoked.extend(waits.then(|| player.clone()));
        });
    }

    fn is_done_when_invoked(&self, effect: &Effect) -> bool {
        effect.moment() == Moment::Now || self.is_by_hand(effect)
    }

    /// An invocation is for the player's next deed of its kind, whether or not it made a difference there.
    pub fn spend_invocations(&mut self, event: &Event) {
        let (moment, players) = match event {
            Event::Fought { battle } => (Moment::Battle, [&battle.attacker.player, &battle.defender.player]),
            Event::Clashed { clash } => (Moment::Battle, [&clash.attacker, &clash.defender]),
            Event::Moved { player, .. } | Event::Claimed { player, .. } => (Moment::Move, [player; 2]),
            Event::Reinforced { player, .. } => (Moment::Purchase, [player; 2]),
            Event::Transformed { player, .. } => (Moment::Change, [player; 2]),
            Event::Traded { player, .. } => (Moment::Trade, [player; 2]),
            _ => return,
        };
        let invoked = self.courses().filter(|(_, it, course)| !course.invoked.is_empty() && it.moment() == moment);
        for rule in Vec::from_iter(invoked.map(|(rule, ..)| rule)) {
            self.progress.change(rule, |course| course.invoked.retain(|player| !players.contains(&player)));
        }
    }

    /// Those that have not ended. A repealed rule's time runs on.
    fn courses(&self) -> impl Iterator<Item = (RuleNumber, &Effect, &Course)> {
        let running = self.progress.courses.iter().filter(|(_, course)| !course.has_ended);
        running.filter_map(|(&rule, course)| Some((rule, self.effect_of(rule)?, course)))
    }

    fn next_for_effects(&self) -> Option<(Millis, Event)> {
        self.courses().filter_map(|(rule, effect, course)| course.next(rule, effect)).min_by_key(|(at, _)| *at)
    }

    pub fn effect_timer(&self) -> Option<Timer> {
        let (reading, _) = self.next_for_effects()?;
        Some(Timer::new(self.clock.running_since? + (reading - self.clock.counted), Command::Tick {}))
    }

    /// Only the rules of which there is something to say.
    pub fn effect_states(&self) -> BTreeMap<RuleNumber, EffectState> {
        let over = |over| EffectState { over: Some(over), ..EffectState::default() };
        let state = |(rule, effect): (RuleNumber, &Effect)| {
            let course = self.progress.courses.get(&rule);
            let state = match course {
                Some(course) if course.has_ended => over(Over::Ended),
                _ => EffectState {
                    over: None,
                    ends_at: course.and_then(|course| course.ends_at(effect)),
                    uses_left: course.and_then(|course| course.uses_left(effect)),
                    by_hand: self.is_by_hand(effect),
                    invoked: course.iter().flat_map(|course| course.invoked.iter().cloned()).collect(),
                    caveat: self.caveat(effect),
                },
            };
            (state != EffectState::default()).then_some((rule, state))
        };
        let repealed = self.progress.repealed.iter().map(|&rule| (rule, over(Over::Repealed)));
        self.adopted_effects().filter_map(state).chain(repealed).collect()
    }
}

impl Decision<'_, '_> {
    /// Both sides of one battle are one use.
    pub fn use_up(&mut self, rule: RuleNumber, players: Vec<SeatId>) -> Ruled {
        if !self.game.effect_of(rule).is_some_and(Effect::is_counted) {
            return Ok(());
        }
        self.emit(Event::Used { rule, players })?;
        let is_spent =
            self.game.courses().any(|(it, effect, course)| it == rule && course.uses_left(effect) == Some(0));
        if is_spent { self.emit(Event::Lapsed { rule }) } else { Ok(()) }
    }

    pub fn lapse_at_veto(&mut self) -> Ruled {
        let ending = self.game.courses().filter(|(_, effect, _)| effect.until == Some(Until::Veto));
        Vec::from_iter(ending.map(|(rule, ..)| rule)).into_iter().try_for_each(|rule| self.emit(Event::Lapsed { rule }))
    }

    /// Carries out whatever has come into force to happen at once.
    pub fn apply_at_once(&mut self) -> Ruled {
        let due =
            self.game.courses().filter(|(rule, effect, _)| effect.is_at_once() && self.game.progress.is_live(*rule));
        for rule in Vec::from_iter(due.map(|(rule, ..)| rule).filter(|_| self.game.status == Status::Playing)) {
            self.pay_everybody(rule)?;
            self.emit(Event::Lapsed { rule })?;
        }
        Ok(())
    }

    pub fn tick(&mut self) -> Ruled {
        let next = self.game.next_for_effects().filter(|(due, _)| *due <= self.game.clock.reading(self.context.now));
        let (due, _) = next.ok_or_else(|| Refusal::new("not-due", "No rule's time has come."))?;
        while let Some((_, event)) = self.game.next_for_effects().filter(|(at, _)| *at <= due) {
            self.emit(event.clone())?;
            if let Event::Ticked { rule } = event
                && self.game.progress.is_live(rule)
            {
                self.pay_everybody(rule)?;
                self.use_up(rule, vec![])?;
            }
        }
        Ok(())
    }

    pub fn invoke(&mut self, rule: RuleNumber, withdraw: bool) -> Ruled {
        let player = self.active_player()?;
        self.status_and_effect(rule)?;
        let is_offered = self.game.in_force().invocable(Situation::of(&player, None, None), |_| true).contains(&rule);
        let (name, effect) = (self.game.name(&player), self.game.effect_of(rule).cloned());
        let refused = match self.game.progress.is_invoked(rule, &player) {
            true if !withdraw => Some(format!("{name} has already invoked rule {rule}.")),
            false if withdraw => Some(format!("{name} has not invoked rule {rule}.")),
            false if !is_offered => Some(format!("{name} cannot invoke rule {rule} now.")),
            _ => None,
        };
        let (Some(effect), None) = (effect, &refused) else {
            return self.object("not-invocable", refused.unwrap_or_default());
        };
        self.emit(Event::Invoked { rule, player: player.clone(), withdrawn: withdraw })?;
        if withdraw || !self.game.is_done_when_invoked(&effect) {
            return Ok(());
        }
        match effect.moment() {
            Moment::Now => self.pay_each(rule, std::slice::from_ref(&player))?,
            _ => self.emit(Event::Reminded { rule, player: Some(player.clone()) })?,
        }
        self.use_up(rule, vec![player])
    }
}
