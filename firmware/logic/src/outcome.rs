//! The result of the last slap, and how long it stays on the screen.

use adjudicator_protocol::Millis;

use crate::Showing;

/// The dice tumble for this long, however soon the hub answers.
pub const LEAST_TUMBLE: Millis = 600;
/// An outcome stays for this long, whatever the hub says next.
pub const LEAST_SHOWN: Millis = 3000;
const DICE_SHOWN: Millis = 60_000;
const TROUBLE_SHOWN: Millis = 8000;

#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    showing: Showing,
    from: Millis,
    until: Millis,
}

impl Outcome {
    /// Dice tumble until `from`.
    pub fn new(showing: Showing, from: Millis) -> Self {
        let span = if matches!(showing, Showing::Landed(_) | Showing::Disputed) { DICE_SHOWN } else { TROUBLE_SHOWN };
        Self { showing, from, until: from + span }
    }

    /// Shortens the outcome to `LEAST_SHOWN`, since something else is waiting for the screen.
    pub fn give_way(&mut self) {
        self.until = self.from + LEAST_SHOWN;
    }

    pub fn is_tumbling(&self, now: Millis) -> bool {
        now < self.from
    }

    pub fn showing(&self, now: Millis) -> Option<Showing> {
        match &self.showing {
            Showing::Landed(roll) if self.is_tumbling(now) => {
                Some(Showing::Tumbling { dice: roll.sides(), origin: roll.origin.clone() })
            }
            showing => (now < self.until).then(|| showing.clone()),
        }
    }
}
