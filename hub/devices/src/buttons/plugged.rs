//! Which keypads, buzzers and gamepads are plugged in, and which of the binding's devices each one is.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use adjudicator_live::keys::{BoundKey, KeyDevice};

/// A browser reports every two seconds.
pub const BROWSER_SILENCE: Duration = Duration::from_secs(6);
const COMPUTER_LIMIT: usize = 32;

#[derive(Default)]
pub struct Plugged {
    /// From a device where it is now, to the device that the binding knows it as.
    known_as: HashMap<KeyDevice, KeyDevice>,
    browsers: HashMap<String, Instant>,
}

impl Plugged {
    /// Replaces one computer's devices.
    pub fn set(&mut self, computer: &Option<String>, devices: &[KeyDevice], bound: &[BoundKey]) {
        if let Some(browser) = computer {
            if self.browsers.len() >= COMPUTER_LIMIT && !self.browsers.contains_key(browser) {
                return;
            }
            self.browsers.insert(browser.clone(), Instant::now());
        }
        self.known_as.retain(|device, _| device.computer != *computer || devices.contains(device));
        let is_bound = |device: &KeyDevice| bound.iter().any(|it| it.key.device == *device);
        let mut new: Vec<_> = devices.iter().filter(|device| !self.known_as.contains_key(device)).collect();
        // Those that are back in their own sockets are settled first.
        new.sort_by_key(|device| !is_bound(device));
        for (index, &device) in new.iter().enumerate() {
            let is_only_newcomer = !new[index + 1..].iter().any(|other| other.model == device.model)
                && !new[..index].iter().any(|other| other.model == device.model && !is_bound(other));
            let known_as = match self.only_missing_like(device, bound) {
                _ if is_bound(device) && !self.has(device) => device.clone(),
                Some(missing) if is_only_newcomer => missing.clone(),
                _ => self.unclaimed(device.clone()),
            };
            self.known_as.insert(device.clone(), known_as);
        }
    }

    /// The device that one in a new socket must be. With two of its model missing, that would be a guess.
    fn only_missing_like<'a>(&self, device: &KeyDevice, bound: &'a [BoundKey]) -> Option<&'a KeyDevice> {
        let alike = |it: &&KeyDevice| (&it.computer, &it.model) == (&device.computer, &device.model);
        let mut missing = bound.iter().map(|it| &it.key.device).filter(alike).filter(|it| !self.has(it));
        missing.next().filter(|first| missing.all(|other| other == *first))
    }

    /// A device that has moved may still be known by this one's socket.
    fn unclaimed(&self, mut device: KeyDevice) -> KeyDevice {
        while self.has(&device) {
            device.port.push('+');
        }
        device
    }

    pub fn forget_silent_browsers(&mut self) {
        self.browsers.retain(|_, heard_at| heard_at.elapsed() < BROWSER_SILENCE);
        self.known_as.retain(|device, _| device.computer.as_ref().is_none_or(|id| self.browsers.contains_key(id)));
    }

    pub fn known_as(&self, device: &KeyDevice) -> Option<&KeyDevice> {
        self.known_as.get(device)
    }

    pub fn has(&self, known_as: &KeyDevice) -> bool {
        self.known_as.values().any(|it| it == known_as)
    }

    pub fn on_hub(&self) -> Vec<String> {
        let mut models =
            Vec::from_iter(self.known_as.keys().filter(|it| it.computer.is_none()).map(|it| it.model.clone()));
        models.sort();
        models
    }
}
