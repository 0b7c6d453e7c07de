//! The seconds in which a new rule may be vetoed.

use adjudicator_engine::{Millis, Refusal, Ruled, Timer};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::invention::{Rule, RuleNumber};
use super::{Command, Decision, Event, Mornington};

const EXTENSION: Millis = Millis::seconds(5);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Window {
    /// With its extension, if it has had one.
    pub length: Millis,
    pub extended: bool,
    pub countdown: Countdown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Countdown {
    /// A finger is still down on Propose.
    Held {
        left: Millis,
    },
    /// By a pause, or by a restart.
    Paused {
        left: Millis,
    },
    Running {
        closes_at: Millis,
    },
}

impl Rule {
    fn countdown(&self) -> Option<Countdown> {
        self.window.map(|window| window.countdown)
    }

    pub fn is_held(&self) -> bool {
        matches!(self.countdown(), Some(Countdown::Held { .. }))
    }

    fn closes_at(&self) -> Option<Millis> {
        match self.countdown()? {
            Countdown::Running { closes_at } => Some(closes_at),
            _ => None,
        }
    }

    pub fn extend(&mut self, by: Millis) {
        let Some(window) = &mut self.window else { return };
        let (Countdown::Held { left: end } | Countdown::Paused { left: end } | Countdown::Running { closes_at: end }) =
            &mut window.countdown;
        *end = *end + by;
        (window.length, window.extended) = (window.length + by, true);
    }

    pub fn restore(&mut self, left: Millis, now: Millis) {
        if let Some(Window { countdown: Countdown::Running { closes_at }, .. }) = &mut self.window {
            *closes_at = now + left;
        }
    }
}

impl Mornington {
    fn started(&self, left: Millis, now: Millis) -> Countdown {
        if self.clock.paused { Countdown::Paused { left } } else { Countdown::Running { closes_at: now + left } }
    }

    pub fn new_window(&self, length: Millis, held: bool, now: Millis) -> Window {
        let countdown = if held { Countdown::Held { left: length } } else { self.started(length, now) };
        Window { length, extended: false, countdown }
    }

    fn with_windows(&mut self, mut change: impl FnMut(&mut Window)) {
        for number in Vec::from_iter(self.rules.iter().filter(|rule| rule.window.is_some()).map(|rule| rule.number)) {
            self.with_rule(number, |rule| rule.window.iter_mut().for_each(&mut change));
        }
    }

    pub fn release_window(&mut self, number: RuleNumber, now: Millis) {
        if let Some(Countdown::Held { left } | Countdown::Paused { left }) = self.rule(number).and_then(Rule::countdown)
        {
            let countdown = self.started(left, now);
            self.with_rule(number, |rule| rule.window.iter_mut().for_each(|window| window.countdown = countdown));
        }
    }

    pub fn pause_windows(&mut self, now: Millis) {
        self.with_windows(|window| {
            if let Countdown::Running { closes_at } = window.countdown {
                window.countdown = Countdown::Paused { left: closes_at - now };
            }
        });
    }

    pub fn resume_windows(&mut self, now: Millis) {
        self.with_windows(|window| {
            if let Countdown::Paused { left } = window.countdown {
                window.countdown = Countdown::Running { closes_at: now + left };
            }
        });
    }

    pub fn interrupt_windows(&mut self) {
        self.with_windows(|window| window.countdown = Countdown::Paused { left: window.length });
    }

    pub fn has_paused_window(&self) -> bool {
        self.rules.iter().any(|rule| matches!(rule.countdown(), Some(Countdown::Paused { .. })))
    }

    pub fn has_window_to_interrupt(&self) -> bool {
        let mut windows = self.rules.iter().filter_map(|rule| rule.window);
        windows.any(|window| window.countdown != Countdown::Paused { left: window.length })
    }

    pub fn window_timer(&self) -> Option<Timer> {
        let (due, rule) = self.rules.open().filter_map(|rule| Some((rule.closes_at()?, rule.number))).min()?;
        Some(Timer::new(due, Command::Expire { rule }))
    }

    /// A window that an undo sets running gets the time that it had left, or all of it if none was.
    pub fn restore_windows(&self, before: &Self, undone_at: Millis, now: Millis) -> impl Iterator<Item = Event> {
        let changed =
            self.rules.iter().filter(|rule| before.rule(rule.number).and_then(Rule::closes_at) != rule.closes_at());
        changed.filter_map(move |rule| {
            let closes_at = rule.closes_at()?;
            let left = if closes_at > undone_at { closes_at - undone_at } else { rule.window?.length };
            (now + left != closes_at).then_some(Event::WindowRestored { rule: rule.number, left })
        })
    }
}

impl Decision<'_, '_> {
    pub fn release(&mut self) -> Ruled {
        let player = self.named_player()?;
        // What a restart has paused waits for an official.
        let is_waiting = |rule: &&Rule| match rule.countdown() {
            Some(Countdown::Held { .. }) => true,
            Some(Countdown::Paused { .. }) => !self.is_from_player(),
            _ => false,
        };
        let waiting = self.game.rules.open().filter(is_waiting).rfind(|rule| rule.player == player);
        match waiting.map(|rule| rule.number) {
            Some(rule) => self.emit(Event::Released { rule }),
            None => self.object("not-open", format!("{} has no rule that is waiting.", self.game.name(&player))),
        }
    }

    pub fn extend(&mut self, rule: RuleNumber) -> Ruled {
        if self.is_from_player() {
            self.active_player()?;
        }
        match self.known_rule(rule)?.window {
            None => return self.object("not-open", format!("Rule {rule} is not open.")),
            Some(window) if window.extended => self.object("already-extended", "A window is extended only once.")?,
            Some(_) => {}
        }
        self.emit(Event::Extended { rule, by: EXTENSION })
    }

    pub fn expire(&mut self, rule: RuleNumber) -> Ruled {
        match self.known_rule(rule)?.closes_at() {
            Some(closes_at) if closes_at <= self.context.now => self.emit(Event::Adopted { rule }),
            _ => Err(Refusal::new("not-due", format!("The window of rule {rule} has not run out."))),
        }
    }
}
