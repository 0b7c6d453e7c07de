//! Decides which presses of keypads, buzzers and gamepads count. A key that is no button leaves no trace, unless
//! buttons are being given out.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use adjudicator_live::keys::{BoundKey, DeviceKey, KEY_LIMIT, KeyDevice};
use adjudicator_live::presence::ButtonState;
use adjudicator_types::SeatId;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::plugged::Plugged;

/// Two windows may both report a gamepad's press, and a browser sends a press again if it gets no answer.
const SAME_PRESS: Duration = Duration::from_millis(100);
/// One push may give two codes, or reach both the hub and a browser on the same computer. It must be one new key.
const SAME_PUSH: Duration = Duration::from_millis(250);
/// A keyboard is being typed on while this many different letters that are no buttons have come within `TYPING`.
const TYPED_LETTERS: usize = 3;
const TYPING: Duration = Duration::from_secs(3);
/// A letter is offered as a button only if no word follows from it in this time.
const LONE_LETTER: Duration = Duration::from_secs(1);

#[derive(Serialize, TS, ToSchema)]
pub struct KeyButton {
    pub key: DeviceKey,
    pub seat: Option<SeatId>,
    /// False for one that has only been pressed while buttons are being given out.
    pub bound: bool,
    pub state: ButtonState,
    /// Counted together with the wired buttons' presses.
    pub latest_press: Option<u64>,
}

#[derive(Default)]
pub struct Keys {
    pub plugged: Plugged,
    /// Whether the hub's user may not read some device.
    pub is_denied: bool,
    pub bound: Vec<BoundKey>,
    pub latest_presses: HashMap<DeviceKey, u64>,
    /// The keys that may be given out, and from when.
    offered: Vec<(DeviceKey, Instant)>,
    pressed_at: HashMap<DeviceKey, Instant>,
    letters: HashMap<DeviceKey, Instant>,
}

fn apart(one: Instant, other: Instant) -> Duration {
    one.max(other) - one.min(other)
}

impl Keys {
    pub fn catch_up(&mut self, bound: Vec<BoundKey>, is_giving_out: bool) {
        let is_bound = |key: &DeviceKey| bound.iter().any(|it| it.key == *key);
        self.offered.retain(|(key, _)| is_giving_out && !is_bound(key));
        let is_listed = |key: &DeviceKey| is_bound(key) || self.offered.iter().any(|(it, _)| it == key);
        self.pressed_at.retain(|key, _| is_listed(key));
        self.latest_presses.retain(|key, _| is_listed(key));
        self.letters.retain(|key, at| at.elapsed() < TYPING && !is_bound(key));
        self.plugged.forget_silent_browsers();
        self.bound = bound;
    }

    /// Gives the key as the binding knows it, if the press counts.
    pub fn press(&mut self, key: DeviceKey, at: Instant, is_giving_out: bool) -> Option<DeviceKey> {
        let key = DeviceKey { device: self.plugged.known_as(&key.device)?.clone(), ..key };
        let is_bound = self.bound.iter().any(|it| it.key == key);
        // A browser leaves out what is typed into a field. The hub can tell typing only by its look.
        let is_letter = key.device.computer.is_none() && matches!(key.name.as_bytes(), [b'A'..=b'Z']);
        if is_letter && !is_bound {
            self.letters.insert(key.clone(), at);
        }
        if self.is_typed_on(&key.device) {
            self.offered.retain(|(offered, _)| offered.device != key.device);
            return None;
        }
        if self.pressed_at.get(&key).is_some_and(|last| at < *last + SAME_PRESS) {
            return None;
        }
        if !is_bound && self.offered.iter().all(|(offered, _)| *offered != key) {
            let is_alone = self.pressed_at.values().all(|other| apart(at, *other) >= SAME_PUSH);
            if !is_giving_out || !is_alone || self.offered.len() >= KEY_LIMIT {
                return None;
            }
            self.offered.push((key.clone(), if is_letter { at + LONE_LETTER } else { at }));
        }
        self.pressed_at.insert(key.clone(), at);
        Some(key)
    }

    fn is_typed_on(&self, device: &KeyDevice) -> bool {
        self.letters.keys().filter(|letter| letter.device == *device).count() >= TYPED_LETTERS
    }

    pub fn seat_of(&self, key: &DeviceKey) -> Option<SeatId> {
        self.bound.iter().find(|it| it.key == *key)?.seat.clone()
    }

    pub fn list(&self) -> Vec<KeyButton> {
        let offered = self.offered.iter().filter(|(_, from)| *from <= Instant::now()).map(|(key, _)| (key, false));
        let button = |(key, bound): (&DeviceKey, bool)| KeyButton {
            key: key.clone(),
            seat: self.seat_of(key),
            bound,
            state: if self.plugged.has(&key.device) { ButtonState::Ready } else { ButtonState::Offline },
            latest_press: self.latest_presses.get(key).copied(),
        };
        self.bound.iter().map(|it| (&it.key, true)).chain(offered).map(button).collect()
    }
}
