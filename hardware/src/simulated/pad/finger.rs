//! Slows scripted presses to a human pace, since a pad would take faster ones for bounce.

use std::collections::VecDeque;

use adjudicator_pad_logic::{Input, SLAP_GAP};
use adjudicator_protocol::Millis;

const LEAST_DOWN: Millis = 40;
/// Past this many waiting levels, presses are dropped.
const INTENTION_LIMIT: usize = 8;

#[derive(Default)]
pub(super) struct Finger {
    intended: VecDeque<(Input, bool)>,
    moved_at: Option<Millis>,
}

impl Finger {
    pub fn intend(&mut self, input: Input, active: bool) {
        let is_repeated = self.intended.iter().rfind(|(other, _)| *other == input) == Some(&(input, active));
        if !is_repeated && (!active || self.intended.len() < INTENTION_LIMIT) {
            self.intended.push_back((input, active));
        }
    }

    pub fn next(&mut self, now: Millis) -> Option<(Input, bool)> {
        let (_, active) = self.intended.front()?;
        let pause = if *active { SLAP_GAP } else { LEAST_DOWN };
        if self.moved_at.is_some_and(|moved_at| now < moved_at + pause) {
            return None;
        }
        self.moved_at = Some(now);
        self.intended.pop_front()
    }
}
