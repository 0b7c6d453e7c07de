//! Heavy work, such as replaying a log or reading a picture, kept out of the way of commands.

use std::collections::HashSet;

use adjudicator_types::{DeviceId, Problem};
use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit, oneshot};

/// Below the commands. Much lower, and a busy laptop would leave the work waiting for a minute.
#[cfg(target_os = "linux")]
const NICENESS: i32 = 5;
/// How many uploads are held in memory at once. Others wait.
const UPLOADS: usize = 8;

/// Starts a thread of low priority.
pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    let lowered = || {
        // On Linux a priority belongs to one thread, and to those that it starts.
        #[cfg(target_os = "linux")]
        rustix::process::nice(NICENESS).ok();
        work();
    };
    std::thread::Builder::new().name(name.into()).spawn(lowered).map(drop)
}

/// Starts one job on such a thread at once. The future only waits for its result.
pub fn run<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> impl Future<Output = Result<T, Problem>> + Send + 'static {
    let (reply, result) = oneshot::channel();
    // If the thread cannot start, or panics, `reply` is dropped.
    spawn("background", move || _ = reply.send(work())).ok();
    async { result.await.map_err(|_| Problem::unavailable("stopped", "The hub could not finish that. Try again.")) }
}

/// A queue in which each device has one place.
pub struct Turns {
    places: Semaphore,
    devices: Mutex<HashSet<DeviceId>>,
}

pub struct Turn<'a> {
    turns: &'a Turns,
    device: Option<DeviceId>,
    _place: Option<SemaphorePermit<'a>>,
}

impl Default for Turns {
    fn default() -> Self {
        Self { places: Semaphore::new(UPLOADS), devices: Mutex::default() }
    }
}

impl Turns {
    /// None if the device has a place already. `device` is left out for a script, which may have any number.
    pub async fn take(&self, device: Option<DeviceId>) -> Option<Turn<'_>> {
        if device.is_some_and(|device| !self.devices.lock().insert(device)) {
            return None;
        }
        let mut turn = Turn { turns: self, device, _place: None };
        turn._place = self.places.acquire().await.ok();
        Some(turn)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.device.inspect(|device| _ = self.turns.devices.lock().remove(device));
    }
}
