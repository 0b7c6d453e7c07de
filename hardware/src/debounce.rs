//! Turns one switch's raw edges into presses.
//!
//! The first edge is the press, so that nothing delays or reorders close presses. What follows is bounce. An edge's
//! direction is only what the pin read a moment later, so the pin's level overrides it once the switch has settled.

use std::time::{Duration, Instant};

use crate::Wiring;

/// A stuck switch may flicker, so it is trusted again only after it has stayed up for this long.
const RECOVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonEvent {
    Pressed {
        at: Instant,
    },
    /// It was down at the start, or has stayed down. It gives no press until it is freed.
    Stuck,
    Freed,
}

pub(crate) struct Debouncer {
    settle: Duration,
    stuck_after: Duration,
    is_low: bool,
    last_edge: Option<Instant>,
    /// The time of the first edge after the switch was last at rest.
    went_down: Option<Instant>,
    /// That edge is a press only if the switch is seen closed before it settles. Otherwise it was noise on the cable.
    is_unconfirmed: bool,
    is_stuck: bool,
}

impl Debouncer {
    pub fn new(wiring: &Wiring, is_low: bool) -> Self {
        let (settle, stuck_after) = (wiring.debounce(), wiring.stuck_after());
        Self { settle, stuck_after, is_low, last_edge: None, went_down: None, is_unconfirmed: false, is_stuck: false }
    }

    pub fn edge(&mut self, low: bool, at: Instant) -> Option<ButtonEvent> {
        if !self.is_low && self.is_still_for(self.settle, at) {
            (self.went_down, self.is_unconfirmed) = (Some(at), !self.is_stuck);
        }
        self.last_edge = Some(at);
        self.take_level(low)
    }

    /// Takes the pin's level as it was read at `now`. Every edge up to then must have been given.
    pub fn level(&mut self, low: bool, now: Instant) -> Option<ButtonEvent> {
        if !self.is_still_for(self.settle, now) {
            return None;
        }
        if low && !self.is_low && !self.is_unconfirmed {
            self.went_down = Some(now);
        }
        let press = self.take_level(low);
        self.is_unconfirmed = false;
        press
    }

    /// Detects a switch that has become stuck or free, which depends on time rather than on an edge.
    pub fn tick(&mut self, now: Instant) -> Option<ButtonEvent> {
        let is_held = self.is_low && self.went_down.is_none_or(|at| now - at >= self.stuck_after);
        if !self.is_stuck && is_held {
            self.is_stuck = true;
            Some(ButtonEvent::Stuck)
        } else if self.is_stuck && !self.is_low && self.is_still_for(RECOVERY, now) {
            self.is_stuck = false;
            Some(ButtonEvent::Freed)
        } else {
            None
        }
    }

    fn take_level(&mut self, low: bool) -> Option<ButtonEvent> {
        self.is_low = low;
        let is_press = low && std::mem::take(&mut self.is_unconfirmed);
        self.went_down.filter(|_| is_press).map(|at| ButtonEvent::Pressed { at })
    }

    fn is_still_for(&self, span: Duration, now: Instant) -> bool {
        self.last_edge.is_none_or(|edge| now - edge >= span)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays edges with their labels, at times in microseconds, and names what came of them.
    fn play(low_at_start: bool, edges: &[(bool, u64)]) -> Vec<String> {
        play_and_read(low_at_start, edges, &[])
    }

    /// `levels` are readings of the pin itself.
    fn play_and_read(low_at_start: bool, edges: &[(bool, u64)], levels: &[(bool, u64)]) -> Vec<String> {
        let start = Instant::now();
        let mut button = Debouncer::new(&Wiring::default(), low_at_start);
        let mut events = Vec::from_iter(button.tick(start));
        let mut script: Vec<_> = edges.iter().map(|it| (it, true)).chain(levels.iter().map(|it| (it, false))).collect();
        script.sort_by_key(|((_, micros), _)| *micros);
        for (&(low, micros), is_edge) in script {
            let at = start + Duration::from_micros(micros);
            events.extend(button.tick(at));
            events.extend(if is_edge { button.edge(low, at) } else { button.level(low, at) });
        }
        let name = |event| match event {
            ButtonEvent::Pressed { at } => format!("press at {}", (at - start).as_micros()),
            other => format!("{other:?}"),
        };
        events.into_iter().map(name).collect()
    }

    #[test]
    fn ten_bounces_make_one_press_stamped_at_the_first_edge() {
        let bounces: Vec<_> = (0..21).map(|edge| (edge % 2 == 0, 500 + edge * 400)).collect();
        assert_eq!(play(false, &bounces), ["press at 500"]);
    }

    #[test]
    fn a_press_and_its_release_are_one_press_however_their_edges_are_labelled() {
        for labels in 0..1 << 6 {
            let times = [500, 520, 900, 200_000, 200_020, 200_400];
            let mut edges: Vec<_> = times.iter().enumerate().map(|(bit, &at)| (labels >> bit & 1 == 1, at)).collect();
            edges.push((true, 4_000_000));
            let levels = [(true, 50_000), (false, 250_000)];
            assert_eq!(play_and_read(false, &edges, &levels), ["press at 500", "press at 4000000"], "{labels:06b}");
        }
    }

    #[test]
    fn a_spike_that_is_over_before_the_pin_is_read_is_no_press() {
        assert_eq!(play_and_read(false, &[(false, 0), (true, 90_000)], &[(false, 50_000)]), ["press at 90000"]);
    }

    #[test]
    fn the_bounce_of_a_release_is_no_press() {
        let levels = [(true, 0), (false, 200_000), (true, 201_000), (false, 202_000), (true, 400_000)];
        assert_eq!(play(false, &levels), ["press at 0", "press at 400000"]);
    }

    #[test]
    fn a_button_that_is_down_at_the_start_is_stuck() {
        assert_eq!(play(true, &[(false, 100_000), (true, 300_000)]), ["Stuck"]);
    }

    #[test]
    fn a_stuck_button_gives_no_press_until_it_has_stayed_up() {
        let levels = [(true, 0), (false, 4_000_000), (true, 4_500_000), (false, 5_000_000), (true, 6_100_000)];
        assert_eq!(play(false, &levels), ["press at 0", "Stuck", "Freed", "press at 6100000"]);
    }
}
