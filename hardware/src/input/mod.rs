//! Keypads, buzzers and gamepads, read as Linux input devices. Other systems have no such files, so none is found.
//!
//! No device is grabbed, so a keyboard goes on working for whoever types on it.

mod events;
mod sysfs;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const LOOK_EVERY: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq)]
pub struct InputDevice {
    /// Its name, and in brackets whatever else stays the same wherever it is plugged in.
    pub model: String,
    /// The socket that it is in, which tells two of one model apart.
    pub port: String,
}

pub enum InputEvent {
    /// All that can be read now, and whether the hub's user was refused any other.
    Plugged {
        devices: Vec<InputDevice>,
        is_denied: bool,
    },
    Pressed {
        device: InputDevice,
        key: String,
        at: Instant,
    },
}

/// Looks for devices on its own thread, until it is dropped.
pub struct InputFinder {
    _stop: Sender<()>,
}

impl InputFinder {
    /// `root` holds `sys` and `dev`.
    pub fn start(root: PathBuf, report: impl Fn(InputEvent) + Clone + Send + 'static) -> Self {
        let (_stop, stop) = mpsc::channel();
        thread::spawn(move || {
            let mut readers = Readers::default();
            loop {
                readers.look(&root, &report);
                if stop.recv_timeout(LOOK_EVERY) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Self { _stop }
    }
}

#[derive(Default)]
struct Readers {
    /// By the number of the device's file.
    open: BTreeMap<u32, (InputDevice, JoinHandle<()>)>,
    reported: (Vec<InputDevice>, bool),
}

impl Readers {
    fn look(&mut self, root: &Path, report: &(impl Fn(InputEvent) + Clone + Send + 'static)) {
        self.open.retain(|_, (_, reader)| !reader.is_finished());
        let (mut opened, mut is_denied) = (vec![], false);
        for (number, device) in sysfs::list(root).into_iter().filter(|(number, _)| !self.open.contains_key(number)) {
            match File::open(root.join(format!("dev/input/event{number}"))) {
                Ok(file) => opened.push((number, device, file)),
                Err(error) => is_denied |= error.kind() == ErrorKind::PermissionDenied,
            }
        }
        // A device is reported before any of its presses.
        let devices = self.open.values().map(|(device, _)| device).chain(opened.iter().map(|(_, device, _)| device));
        let now = (devices.cloned().collect(), is_denied);
        if now != self.reported {
            report(InputEvent::Plugged { devices: now.0.clone(), is_denied });
            self.reported = now;
        }
        for (number, device, file) in opened {
            let (own, report) = (device.clone(), report.clone());
            let pressed = move |key, at| report(InputEvent::Pressed { device: own.clone(), key, at });
            self.open.insert(number, (device, thread::spawn(move || events::read(file, pressed))));
        }
    }
}
