//! From one button's raw levels to presses. The first edge is the press, and what follows is bounce.

use adjudicator_protocol::Millis;

const SETTLE: Millis = 20;
const STUCK_AFTER: Millis = 5000;
/// A stuck button may flicker, so it is trusted again only after it has stayed up for this long.
const RECOVERY: Millis = 1000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Switch {
    is_closed: bool,
    moved_at: Option<Millis>,
    /// The start of a press that has not yet ended.
    pressed_at: Option<Millis>,
    is_stuck: bool,
}

impl Switch {
    /// Says whether this begins a press.
    pub fn set(&mut self, closed: bool, now: Millis) -> bool {
        if closed == self.is_closed {
            return false;
        }
        self.tick(now);
        (self.is_closed, self.moved_at) = (closed, Some(now));
        let is_press = closed && !self.is_stuck && self.pressed_at.is_none();
        if is_press {
            self.pressed_at = Some(now);
        }
        is_press
    }

    /// A button that is already down at start-up counts as stuck.
    pub fn set_at_start(&mut self, closed: bool, now: Millis) {
        if closed || self.is_stuck {
            *self = Self { is_closed: closed, moved_at: Some(now), pressed_at: None, is_stuck: true };
        }
    }

    /// Detects a release or a stuck button, which depend on time rather than on an edge.
    pub fn tick(&mut self, now: Millis) {
        if !self.is_closed && self.is_still_for(SETTLE, now) {
            self.pressed_at = None;
            self.is_stuck &= !self.is_still_for(RECOVERY, now);
        }
        self.is_stuck |= self.pressed_at.take_if(|pressed_at| now >= *pressed_at + STUCK_AFTER).is_some();
    }

    pub fn is_pressed(&self) -> bool {
        self.pressed_at.is_some()
    }

    pub fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    /// Whether a hand is on it, or was within `span`.
    pub fn was_handled_within(&self, span: Millis, now: Millis) -> bool {
        !self.is_stuck && (self.is_pressed() || !self.is_still_for(span, now))
    }

    fn is_still_for(&self, span: Millis, now: Millis) -> bool {
        self.moved_at.is_none_or(|moved_at| now >= moved_at + span)
    }
}
