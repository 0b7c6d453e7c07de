//! Takes the presses that a browser has read, at the times that they were made.

use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_live::keys::{DeviceKey, KeyDevice, check_keys};
use adjudicator_live::rate::Rate;
use adjudicator_types::Problem;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::plugged::BROWSER_SILENCE;
use super::routing::{Routing, catch_up_at};

/// An older press would surprise its player, who has seen it do nothing.
const AGE_LIMIT: Duration = Duration::from_secs(2);
/// Apart from the limit on a device's commands, so that players who hammer their buttons cannot lock the console out.
const PER_SECOND: u32 = 200;

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BrowserKeys {
    /// An id that the browser has made up, and keeps.
    computer: String,
    /// All that it can read now.
    devices: Vec<KeyDevice>,
    presses: Vec<KeyPress>,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeyPress {
    key: DeviceKey,
    /// On the clock of the answer's `now`.
    at: f64,
}

/// It does not say what any press did, since that may be anonymous.
#[derive(Serialize, TS, ToSchema)]
pub struct KeysTaken {
    /// Milliseconds since the hub started.
    now: f64,
    /// How many of the presses came too late to count.
    late: usize,
}

pub struct Browsers {
    routing: Arc<Mutex<Routing>>,
    started: Instant,
    rate: Rate<()>,
}

impl Browsers {
    pub(super) fn new(routing: Arc<Mutex<Routing>>) -> Self {
        Self { routing, started: Instant::now(), rate: Rate::new(PER_SECOND, Duration::from_secs(1)) }
    }

    pub fn take(&self, BrowserKeys { computer, devices, presses }: BrowserKeys) -> Result<KeysTaken, Problem> {
        let (now, computer) = (Instant::now(), Some(computer));
        if !self.rate.take((), now) {
            return Err(Problem::too_fast(format!("Browsers may send keys {PER_SECOND} times a second in all.")));
        }
        check_keys(devices.iter().map(|device| (device, "")))?;
        check_keys(presses.iter().map(|press| (&press.key.device, press.key.name.as_str())))?;
        let mut named = devices.iter().chain(presses.iter().map(|press| &press.key.device));
        if devices.is_empty() || named.any(|device| device.computer != computer) {
            return Err(Problem::malformed("A browser reports at least one device, and only its own computer's."));
        }
        let (clock, mut routing, mut late) = ((now - self.started).as_secs_f64() * 1000.0, self.routing.lock(), 0);
        routing.plug(&computer, &devices);
        for KeyPress { key, at } in presses {
            let age = Duration::try_from_secs_f64((clock - at).max(0.0) / 1000.0).ok().filter(|age| *age <= AGE_LIMIT);
            match age.and_then(|age| now.checked_sub(age)) {
                Some(at) => routing.press_key(key, at),
                None => late += 1,
            }
        }
        catch_up_at(self.routing.clone(), Instant::now() + BROWSER_SILENCE);
        Ok(KeysTaken { now: clock, late })
    }
}
