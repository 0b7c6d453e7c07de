use std::collections::BTreeSet;
use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::{Edge, Pins};

/// The kernel labels an edge by reading the pin this much later, when a bounce may have moved it again.
const LABEL_DELAY: Duration = Duration::from_micros(50);

#[derive(Default)]
struct Header {
    low: BTreeSet<u8>,
    /// In order of time; some may be still to come.
    edges: Vec<Edge>,
}

impl Header {
    fn is_low_at(&self, pin: u8, time: Instant) -> bool {
        let latest = self.edges.iter().rfind(|edge| edge.pin == pin && edge.at <= time);
        latest.map_or(self.low.contains(&pin), |edge| edge.low)
    }
}

/// Clones share one header: give one to the driver and keep one to press.
#[derive(Clone, Default)]
pub struct SimulatedPins(Arc<(Mutex<Header>, Condvar)>);

impl SimulatedPins {
    /// Each is a true change of level, which happens at its own time.
    pub fn play(&self, edges: impl IntoIterator<Item = Edge>) {
        let mut header = self.header();
        header.edges.extend(edges);
        header.edges.sort_by_key(|edge| edge.at);
        self.0.1.notify_all();
    }

    fn header(&self) -> MutexGuard<'_, Header> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pins for SimulatedPins {
    fn is_low(&self, pin: u8) -> bool {
        self.header().is_low_at(pin, Instant::now())
    }

    fn wait(&mut self, timeout: Duration) -> io::Result<Vec<Edge>> {
        let header = self.header();
        let wait = header.edges.first().map_or(timeout, |next| timeout.min(next.at - Instant::now()));
        let (mut header, _) = self.0.1.wait_timeout(header, wait).unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        let due = header.edges.partition_point(|edge| edge.at <= now);
        let labels: Vec<_> =
            header.edges[..due].iter().map(|it| header.is_low_at(it.pin, it.at + LABEL_DELAY)).collect();
        let Header { low, edges } = &mut *header;
        let mut edges: Vec<_> = (edges.drain(..due).zip(labels))
            // A wire that is already at a level gives no edge.
            .filter(|(edge, _)| if edge.low { low.insert(edge.pin) } else { low.remove(&edge.pin) })
            .map(|(edge, low)| Edge { low, ..edge })
            .collect();
        // As rppal does: by pin, not by time.
        edges.sort_by_key(|edge| edge.pin);
        Ok(edges)
    }
}
