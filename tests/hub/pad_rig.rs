//! Pads for a hub under test: on its bench, or at the far end of a pty.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use adjudicator_hardware::simulated::{Cable, SimulatedPad};
use adjudicator_pad_logic::Input;
use adjudicator_protocol::PadId;
use serialport::{SerialPort, TTYPort};

use crate::hub::*;

pub fn call(player: &str, count: usize, sides: usize) -> Value {
    json!({"type": "call", "player": player, "count": count, "sides": sides})
}

/// The rolls that pads have made, oldest first.
pub fn pad_rolls(hub: &Hub, game: &str) -> Vec<Value> {
    let export = hub.get(&format!("/api/games/{game}/export")).ok();
    export["entries"].as_array().unwrap().iter().filter(|entry| entry["roll"]["pad"].is_object()).cloned().collect()
}

/// As a pad's screen has it.
pub fn sum(entry: &Value) -> String {
    let faces = entry["roll"]["dice"].as_array().unwrap().iter().map(|die| die["face"].as_u64().unwrap());
    format!("{} = {}", faces.clone().map(|face| face.to_string()).collect::<Vec<_>>().join(" + "), faces.sum::<u64>())
}

fn entry_for(list: &Value, id: &str) -> Value {
    list["pads"].as_array().unwrap().iter().find(|pad| pad["id"] == id).cloned().unwrap_or_default()
}

pub fn report(hub: &Hub, id: &str) -> Value {
    entry_for(&hub.get("/api/pads").ok(), id)
}

pub struct BenchPad<'a> {
    hub: &'a Hub,
    pub id: String,
}

impl<'a> BenchPad<'a> {
    pub fn add(hub: &'a Hub) -> Self {
        let id = hub.call("POST", "/api/bench/pads", b"").ok()["id"].as_str().unwrap().to_owned();
        Self { hub, id }
    }

    pub fn pair(self, seat: &str) -> Self {
        self.hub.post("/api/pads/pairing", &json!({"seat": seat})).ok();
        self.until_shown("Press for");
        self.press("roll");
        eventually("the pad is paired", || report(self.hub, &self.id)["seat"] == seat);
        self
    }

    pub fn press(&self, input: &str) {
        for active in [true, false] {
            self.hub
                .post(&format!("/api/bench/pads/{}/input", self.id), &json!({"input": input, "active": active}))
                .ok();
        }
    }

    pub fn set_cable(&self, cable: &str) {
        let body = json!({"cable": cable}).to_string();
        self.hub.call("PUT", &format!("/api/bench/pads/{}", self.id), body.as_bytes()).ok();
    }

    #[track_caller]
    pub fn until_shown(&self, words: &str) {
        let showing = || entry_for(&self.hub.get("/api/bench/pads").ok(), &self.id)["showing"].take();
        eventually(&format!("the pad shows {words:?}"), || showing().as_str().unwrap().contains(words));
    }
}

/// The device's end of a pty. The hub's end is at a path that is gone when this is dropped.
pub struct Pty {
    pub device: TTYPort,
    /// Without an open far end, the device's reads fail.
    _far_end: std::fs::File,
    path: std::path::PathBuf,
}

impl Pty {
    pub fn at(path: &Path) -> Self {
        let (mut device, far_end) = TTYPort::pair().unwrap();
        device.set_timeout(Duration::from_millis(5)).unwrap();
        let name = far_end.name().unwrap();
        let _far_end = std::fs::File::open(&name).unwrap();
        drop(far_end);
        std::os::unix::fs::symlink(name, path).unwrap();
        Self { device, _far_end, path: path.to_owned() }
    }

    pub fn written(&mut self) -> Vec<u8> {
        let mut buffer = [0; 4096];
        self.device.read(&mut buffer).map_or(vec![], |length| buffer[..length].to_vec())
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        std::fs::remove_file(&self.path).unwrap();
    }
}

/// The firmware's logic, which runs only while a test waits on it.
pub struct SerialPad {
    pad: SimulatedPad,
    pub pty: Pty,
    pub id: String,
    started: Instant,
}

impl SerialPad {
    pub fn plug_into(path: &Path) -> Self {
        // A real pad's randomness differs each time that it is plugged in.
        static SEED: AtomicU64 = AtomicU64::new(0);
        let mut pad = SimulatedPad::new(PadId(*b"on a pty"), SEED.fetch_add(1, Ordering::Relaxed));
        pad.set_cable(Cable::Working, 0);
        Self { id: pad.id().to_string(), pad, pty: Pty::at(path), started: Instant::now() }
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    pub fn slap(&mut self) {
        [true, false].into_iter().for_each(|active| self.pad.input(Input::Roll, active, self.now()));
    }

    #[track_caller]
    pub fn until_shown(&mut self, words: &str) -> String {
        let mut showing = String::new();
        eventually(&format!("the pad shows {words:?}"), || {
            let bytes = self.pty.written();
            self.pad.receive(&bytes, self.now());
            let bytes = self.pad.transmit(self.now());
            self.pty.device.write_all(&bytes).unwrap();
            showing = self.pad.showing(self.now()).unwrap().to_string();
            showing.contains(words)
        });
        showing
    }

    /// Slaps, and is pulled out with all but the end of the throw written.
    pub fn pull_in_mid_throw(mut self) {
        self.slap();
        let mut bytes = vec![];
        eventually("the throw is ready", || {
            bytes = self.pad.transmit(self.now());
            self.pad.showing(self.now()).unwrap().to_string().contains("Rolling")
        });
        self.pty.device.write_all(&bytes[..bytes.len() - 8]).unwrap();
    }
}
