//! When the panel may be refreshed, and in which mode. Time is an argument.

use std::time::{Duration, Instant};

use super::{PanelFault, PanelKind, Picture};

/// The maker asks for a refresh this often, or the picture burns in.
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const FIRST_RETRY: Duration = Duration::from_secs(2);
const SLOWEST_RETRY: Duration = Duration::from_secs(30);
/// A partial refresh of more of the pixels than this would leave a legible ghost.
const ANOTHER_PICTURE: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// From the end of one refresh to the start of the next, in a game.
    pub rest: Duration,
    /// The same, with no game.
    pub idle_rest: Duration,
    /// How many partial or fast refreshes may come between full ones.
    pub partials: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// People are waiting to see it.
    Game,
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refresh {
    /// Flashes several times, and clears every ghost.
    Full,
    /// Flashes once.
    Fast,
    /// Moves only the pixels that change.
    Partial,
}

pub(super) struct Policy {
    kind: PanelKind,
    limits: Limits,
    last_ended: Option<Instant>,
    quick_since_full: u8,
    /// After a failure: when it happened, and how long to wait before retrying.
    retry: Option<(Instant, Duration)>,
}

impl Policy {
    pub fn new(kind: PanelKind, limits: Limits) -> Self {
        Self { kind, limits, last_ended: None, quick_since_full: 0, retry: None }
    }

    /// No refresh starts before this.
    pub fn free_at(&self, pace: Pace) -> Option<Instant> {
        let rest = if pace == Pace::Game { self.limits.rest } else { self.limits.idle_rest };
        self.last_ended.map(|ended| ended + rest).max(self.retry.map(|(failed, wait)| failed + wait))
    }

    pub fn stale_at(&self) -> Option<Instant> {
        self.last_ended.map(|ended| ended + DAY)
    }

    /// `shown` is `None` when the panel's content is unknown.
    pub fn choose(&self, shown: Option<&Picture>, wanted: &Picture, pace: Pace, now: Instant) -> Option<Refresh> {
        let is_stale = self.stale_at().is_some_and(|stale| stale <= now);
        let Some(shown) = shown.filter(|_| !is_stale) else { return Some(Refresh::Full) };
        let may_be_quick =
            pace == Pace::Game && self.kind.has_partial_mode() && self.quick_since_full < self.limits.partials;
        if shown == wanted {
            None
        } else if !may_be_quick {
            Some(Refresh::Full)
        } else if self.kind.has_fast_mode() && wanted.share_changed_from(shown) > ANOTHER_PICTURE {
            Some(Refresh::Fast)
        } else {
            Some(Refresh::Partial)
        }
    }

    pub fn note_refresh(&mut self, refresh: Refresh, ended: Instant) {
        self.quick_since_full = if refresh == Refresh::Full { 0 } else { self.quick_since_full + 1 };
        (self.last_ended, self.retry) = (Some(ended), None);
    }

    pub fn note_fault(&mut self, fault: &PanelFault, now: Instant) {
        self.retry = Some((now, self.retry.map_or(FIRST_RETRY, |(_, wait)| SLOWEST_RETRY.min(wait * 2))));
        // A stalled refresh still drove the panel, so the rest period applies.
        if *fault == PanelFault::Stalled {
            self.last_ended = Some(now);
        }
    }
}
