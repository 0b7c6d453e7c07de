//! Threads of low priority that read pictures, so that no command waits for one.

use std::num::NonZero;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use adjudicator_live::background::{self, Turn, Turns};
use adjudicator_live::rate::Rate;
use adjudicator_markers::{Detector, Reading, read_labels};
use adjudicator_types::{DeviceId, Problem};
use parking_lot::Mutex;
use tokio::sync::oneshot;

const PICTURES_A_SECOND: u32 = 4;
const THREAD_LIMIT: usize = 3;

type Job = (Vec<u8>, oneshot::Sender<Result<Vec<Reading>, Problem>>);

pub struct Reader {
    jobs: mpsc::Sender<Job>,
    turns: Turns,
    rate: Rate<DeviceId>,
}

impl Reader {
    pub(crate) fn start() -> std::io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let (queue, cores) =
            (Arc::new(Mutex::new(queue)), std::thread::available_parallelism().map_or(1, NonZero::get));
        for _ in 0..cores.min(THREAD_LIMIT) {
            let queue = queue.clone();
            background::spawn("pictures", move || work(&queue))?;
        }
        Ok(Self { jobs, turns: Turns::default(), rate: Rate::new(PICTURES_A_SECOND, Duration::from_secs(1)) })
    }

    /// `device` is left out for a script, which has no limit.
    pub async fn turn(&self, device: Option<DeviceId>) -> Result<Turn<'_>, Problem> {
        if device.is_some_and(|device| !self.rate.take(device, Instant::now())) {
            return Err(Problem::too_fast(format!("A device may send {PICTURES_A_SECOND} pictures a second.")));
        }
        self.turns
            .take(device)
            .await
            .ok_or_else(|| Problem::too_fast("The hub is still reading this device's last picture."))
    }

    pub(crate) async fn read(&self, jpeg: Vec<u8>) -> Result<Vec<Reading>, Problem> {
        let (reply, readings) = oneshot::channel();
        self.jobs.send((jpeg, reply)).ok();
        readings.await.map_err(|_| Problem::unavailable("stopped", "Pictures cannot be read. Restart the hub."))?
    }
}

fn work(queue: &Mutex<mpsc::Receiver<Job>>) {
    let mut made = None;
    for (jpeg, reply) in std::iter::from_fn(|| queue.lock().recv().ok()) {
        let Ok(detector) = made.get_or_insert_with(Detector::new) else { continue };
        let tags = detector.tags(&jpeg).map_err(|error| Problem::malformed(format!("{error}.")));
        reply.send(tags.map(|tags| read_labels(&tags))).ok();
    }
}
