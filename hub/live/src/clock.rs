use std::time::{Duration, Instant};

use adjudicator_types::Millis;

/// Game time. It is monotonic and resumes from the log's last entry, so time while the hub is off is not counted.
#[derive(Clone, Copy)]
pub struct GameClock {
    opened: Instant,
    then: Millis,
}

impl GameClock {
    pub fn from(then: Millis) -> Self {
        Self { opened: Instant::now(), then }
    }

    pub fn at(self, instant: Instant) -> Millis {
        self.then + Millis((instant - self.opened).as_millis() as u64)
    }

    pub fn now(self) -> Millis {
        self.at(Instant::now())
    }

    /// `None` for a time before the game was opened in this run, or too far ahead to represent.
    pub fn instant(self, time: Millis) -> Option<Instant> {
        self.opened.checked_add(Duration::from_millis(time.0.checked_sub(self.then.0)?))
    }

    /// Like `instant`, but a time that had passed before the game was opened is due at once.
    pub fn deadline(self, time: Millis) -> Option<Instant> {
        self.instant(time.max(self.then))
    }
}
