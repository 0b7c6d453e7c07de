//! The game clock: the start, pauses, the last call and the end of the slot.

use adjudicator_engine::{Millis, Refusal, Ruled, Status, Timer};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Command, Decision, Event, Mornington};

/// Its reading is `counted`, plus the game time since `running_since`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct Clock {
    pub counted: Millis,
    pub running_since: Option<Millis>,
    pub paused: bool,
    pub last_call: bool,
    pub time_up: bool,
}

impl Clock {
    pub fn reading(&self, now: Millis) -> Millis {
        self.counted + self.running_since.map_or(Millis::ZERO, |since| now - since)
    }

    pub fn run(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        self.counted = self.reading(now);
        self.running_since = None;
    }

    pub fn restore(&mut self, reading: Millis, now: Millis) {
        if self.running_since.is_some() {
            (self.counted, self.running_since) = (reading, Some(now));
        }
    }
}

impl Mornington {
    pub fn run_clock(&mut self, now: Millis) {
        if self.status == Status::Playing && !self.clock.paused {
            self.clock.run(now);
        }
    }

    /// The next of the last call and the slot's end, with the reading at which it is due.
    fn next_chime(&self) -> Option<(Millis, Event)> {
        let (slot, notice) = (self.options.slot_minutes, self.options.last_call_minutes);
        if slot == 0 || self.clock.time_up {
            None
        } else if !self.clock.last_call && (1..slot).contains(&notice) {
            Some((Millis::minutes(slot - notice), Event::LastCall))
        } else {
            Some((Millis::minutes(slot), Event::TimeUp))
        }
    }

    pub fn clock_timer(&self) -> Option<Timer> {
        let (reading, _) = self.next_chime()?;
        Some(Timer::new(self.clock.running_since? + (reading - self.clock.counted), Command::Chime {}))
    }

    pub fn restore_clock(&self, before: &Self, undone_at: Millis, now: Millis) -> Option<Event> {
        let set_going = self.clock.running_since.is_some() && before.clock.running_since.is_none();
        (set_going && now > undone_at).then(|| Event::ClockRestored { reading: self.clock.reading(undone_at) })
    }
}

impl Decision<'_, '_> {
    pub fn start(&mut self) -> Ruled {
        match self.game.status {
            Status::Setup => self.emit(Event::Started),
            Status::Playing => self.object("already-started", "The game has already started."),
            Status::Finished => self.object("finished", "The game is over."),
        }
    }

    pub fn pause(&mut self) -> Ruled {
        self.in_play()?;
        if self.game.clock.paused {
            return self.object("paused", "The game is already paused.");
        }
        self.emit(Event::Paused)
    }

    pub fn resume(&mut self) -> Ruled {
        if !self.game.clock.paused && !self.game.has_paused_window() {
            return self.object("not-paused", "Nothing is paused.");
        }
        self.emit(Event::Resumed)
    }

    pub fn chime(&mut self) -> Ruled {
        match self.game.next_chime() {
            Some((due, event)) if self.game.clock.reading(self.context.now) >= due => self.emit(event),
            _ => Err(Refusal::new("not-due", "The clock has nothing to announce.")),
        }
    }
}
