//! The spectators' sockets, for the hub or a mirror. They have threads of their own, which give way to the game's.

mod entrance;
mod polling;
mod seat;
mod stand;
mod wire;

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use adjudicator_types::{SeatId, Seq};
use axum::http::StatusCode;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, watch};

pub use self::entrance::{Caller, Greeting, Resumption, upgrade};
pub use self::polling::PolledFeeds;
pub use self::wire::{End, Loose, MESSAGE_LIMIT, Wire};
use crate::crowd::FanKey;
use crate::feed::{Frame, Headcount, Text};
use crate::game::GameId;
use crate::problem::Problem;
use crate::show::Follower;

const THREAD_LIMIT: usize = 4;
/// Less slows a burst of commands, and more slows a single one: see `docs/speed.md`.
#[cfg(target_os = "linux")]
const NICENESS: i32 = 5;

/// A game as its spectators know it.
pub trait Spectacle: Send + Sync + 'static {
    fn identity(&self) -> GameId;

    fn frames(&self) -> watch::Receiver<Arc<Frame>>;

    fn follow_show(&self) -> Follower;

    fn headcount(&self) -> &Headcount;

    /// Why nobody may watch it any more. A new frame announces that.
    fn refusal(&self) -> Option<Problem>;

    /// The answer to a ping.
    fn beat(&self, seq: Seq) -> Text;

    fn cheer(&self, fan: FanKey, seat: SeatId);

    /// Takes a reader who has sent a token.
    fn take_over(&self, wire: Loose, greeting: Greeting);
}

struct Arrival {
    spectacle: Arc<dyn Spectacle>,
    wire: Loose,
    seen: Option<Seq>,
    follows_show: bool,
    place: OwnedSemaphorePermit,
}

pub struct Gallery {
    pub limit: usize,
    places: Arc<Semaphore>,
    threads: Vec<mpsc::UnboundedSender<Arrival>>,
    arrivals: AtomicUsize,
}

impl Gallery {
    pub fn open(limit: usize) -> std::io::Result<Self> {
        let count = std::thread::available_parallelism().map_or(1, NonZero::get).min(THREAD_LIMIT);
        let threads = (0..count).map(|_| start_thread()).collect::<Result<_, _>>()?;
        Ok(Self { limit, places: Arc::new(Semaphore::new(limit)), threads, arrivals: AtomicUsize::new(0) })
    }

    pub fn spectators(&self) -> usize {
        self.limit - self.places.available_permits()
    }

    pub async fn admit(&self, spectacle: Arc<dyn Spectacle>, caller: Caller, seen: Option<Seq>) {
        let Ok(place) = self.places.clone().try_acquire_owned() else {
            let detail = format!("{} spectators are watching, and there is no room for more.", self.limit);
            let full = Problem::new(StatusCode::SERVICE_UNAVAILABLE, "full", detail);
            return caller.wire.close(full.into(), seen.unwrap_or_default()).await;
        };
        let Some(wire) = caller.wire.detach() else { return };
        let thread = &self.threads[self.arrivals.fetch_add(1, Ordering::Relaxed) % self.threads.len()];
        thread.send(Arrival { spectacle, wire, seen, follows_show: caller.greeting.show == Some(true), place }).ok();
    }
}

fn start_thread() -> std::io::Result<mpsc::UnboundedSender<Arrival>> {
    let (arrive, arrivals) = mpsc::unbounded_channel();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    std::thread::Builder::new().name("gallery".into()).spawn(move || {
        // On Linux a priority belongs to one thread.
        #[cfg(target_os = "linux")]
        rustix::process::nice(NICENESS).ok();
        tokio::task::LocalSet::new().block_on(&runtime, stand::seat_each(arrivals));
    })?;
    Ok(arrive)
}
