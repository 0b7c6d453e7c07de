//! Heavy work, such as replaying a log or reading a picture, kept out of the way of commands.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;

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

/// Replays logs, one at a time, so that at most one game is ever held twice.
pub static REPLAYS: Worker = Worker::new();

type Job = Box<dyn FnOnce() + Send>;

/// One such thread, for jobs of one kind. The allocator keeps freed memory for the thread that took it, so large jobs on
/// many threads would add up even if they came one at a time.
#[derive(Default)]
pub struct Worker(Mutex<Option<mpsc::Sender<Job>>>);

impl Worker {
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// Queues the job at once. The future only waits for its result.
    pub fn run<T: Send + 'static, Work: FnOnce() -> T + Send + 'static>(
        &self,
        work: Work,
    ) -> impl Future<Output = Result<T, Problem>> + use<T, Work> {
        let (reply, result) = oneshot::channel();
        let mut queue = self.0.lock();
        // If the thread cannot start, or the job panics, `reply` is dropped.
        *queue = queue.take().or_else(start_worker);
        queue.as_ref().and_then(|queue| queue.send(Box::new(move || _ = reply.send(work()))).ok());
        async { result.await.map_err(|_| Problem::unavailable("stopped", "The hub could not finish that. Try again.")) }
    }
}

fn start_worker() -> Option<mpsc::Sender<Job>> {
    let (queue, jobs) = mpsc::channel::<Job>();
    let work = || jobs.into_iter().for_each(|job| _ = catch_unwind(AssertUnwindSafe(job)));
    spawn("background", work).ok().map(|()| queue)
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
