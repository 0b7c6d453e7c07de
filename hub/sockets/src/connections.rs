//! Counts every connection but a spectator's socket. At the limit, the one that has been idle longest is closed.

use std::collections::BTreeMap;
use std::fmt::Arguments;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::limits::Limits;

const BETWEEN_WARNINGS: Duration = Duration::from_secs(60);

pub struct Connections {
    limits: Limits,
    queues: Mutex<Queues>,
    warned_at: Mutex<Option<Instant>>,
}

/// Connections with and without a token are queued separately, so that anonymous ones never evict an official's.
#[derive(Default)]
struct Queues {
    latest: u64,
    anonymous: BTreeMap<u64, Arc<Notify>>,
    known: BTreeMap<u64, Arc<Notify>>,
}

/// Counts one connection until it is dropped.
pub struct Slot {
    connections: Arc<Connections>,
    number: Mutex<u64>,
    eviction: Arc<Notify>,
}

impl Connections {
    pub fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self { limits, queues: Mutex::default(), warned_at: Mutex::default() })
    }

    pub fn enter(self: &Arc<Self>) -> Arc<Slot> {
        let slot = Slot { connections: self.clone(), number: Mutex::new(0), eviction: Arc::default() };
        slot.renew();
        Arc::new(slot)
    }

    pub fn since_warning(&self) -> Option<Duration> {
        self.warned_at.lock().map(|at| at.elapsed())
    }

    pub(crate) fn warn(&self, message: Arguments) {
        let mut warned_at = self.warned_at.lock();
        if warned_at.is_none_or(|at| at.elapsed() > BETWEEN_WARNINGS) {
            *warned_at = Some(Instant::now());
            tracing::warn!("{message}");
        }
    }
}

impl Slot {
    /// A new slot, for something that this connection opens and that outlives it.
    pub fn another(&self) -> Arc<Self> {
        self.connections.enter()
    }

    /// Marks the connection as just used, so that it is evicted last.
    pub fn renew(&self) {
        self.move_to_back(false);
    }

    pub fn mark_known(&self) {
        self.move_to_back(true);
    }

    pub fn is_known(&self) -> bool {
        let number = self.number.lock();
        self.connections.queues.lock().known.contains_key(&number)
    }

    pub async fn evicted(&self) {
        self.eviction.notified().await;
    }

    fn move_to_back(&self, has_a_token: bool) {
        let (mut number, mut queues) = (self.number.lock(), self.connections.queues.lock());
        let is_known = queues.known.remove(&number).is_some() || has_a_token;
        queues.anonymous.remove(&number);
        queues.latest += 1;
        *number = queues.latest;
        let Limits { anonymous, known, .. } = self.connections.limits;
        let (queue, limit) = if is_known { (&mut queues.known, known) } else { (&mut queues.anonymous, anonymous) };
        queue.insert(*number, self.eviction.clone());
        if queue.len() > limit
            && let Some((_, idlest)) = queue.pop_first()
        {
            drop(queues);
            // A polled feed's reader and its requests both wait on one slot.
            idlest.notify_waiters();
            idlest.notify_one();
            self.connections.warn(format_args!("There are over {limit} connections, so the idlest are being closed."));
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let (number, mut queues) = (self.number.get_mut(), self.connections.queues.lock());
        queues.anonymous.remove(number);
        queues.known.remove(number);
    }
}
