//! What the hub has said of the pad's player.

use adjudicator_protocol::Millis;
use adjudicator_protocol::message::{Lamp, Role, Standing};

const BLINK: Millis = 250;
const FLICKER: Millis = 80;

#[derive(Clone, Debug, Default)]
pub(crate) struct Seat {
    pub role: Role,
    pub peppers: Option<u8>,
    lamp: Lamp,
    countdown_ends_at: Millis,
}

impl Seat {
    pub fn set_standing(&mut self, standing: Standing, age: Millis, now: Millis) {
        (self.peppers, self.lamp) = (standing.peppers, standing.lamp);
        self.countdown_ends_at = now + Millis::from(standing.countdown.unwrap_or(0)).saturating_sub(age);
    }

    /// Rounded up, so that it never says 0 while there is time.
    pub fn seconds_left(&self, now: Millis) -> Option<u64> {
        (now < self.countdown_ends_at).then(|| (self.countdown_ends_at - now).div_ceil(1000))
    }

    pub fn is_lit(&self, now: Millis) -> bool {
        match self.lamp {
            Lamp::Dark => false,
            Lamp::Steady => true,
            Lamp::Blinking => (now / BLINK).is_multiple_of(2),
            Lamp::Triumphant => (now / FLICKER).is_multiple_of(2),
        }
    }

    pub fn is_pairing(&self) -> bool {
        matches!(self.role, Role::Pairing(_))
    }
}
