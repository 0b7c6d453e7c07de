//! What the live microphone has just heard. Nothing of it is stored.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use adjudicator_engine::Redaction;
use parking_lot::Mutex;

use super::Show;

const SHOWN: usize = 2;
const SHOWN_FOR: Duration = Duration::from_secs(12);

/// By number, with when each came.
#[derive(Default)]
pub struct Captions(Mutex<BTreeMap<u32, (Instant, String)>>);

impl Captions {
    pub fn current(&self) -> BTreeMap<u32, String> {
        let all = self.0.lock();
        let fresh = all.iter().filter(|(_, (at, _))| at.elapsed() < SHOWN_FOR);
        fresh.map(|(number, (_, words))| (*number, words.clone())).collect()
    }

    /// Those that have faded count too, so that one can still be redacted, and not be heard again.
    pub fn texts(&self) -> Vec<String> {
        self.0.lock().values().map(|(_, words)| words.clone()).collect()
    }

    pub fn redact(&self, redaction: &Redaction) {
        self.0.lock().values_mut().for_each(|(_, words)| *words = redaction.apply(words));
    }
}

impl Show {
    pub fn caption(&self, words: String) {
        let mut all = self.captions.0.lock();
        let number = all.keys().next_back().map_or(1, |last| last + 1);
        all.insert(number, (Instant::now(), words));
        all.retain(|earlier, _| (number - earlier) < SHOWN as u32);
        self.wake();
    }

    pub fn set_listening(&self, is_listening: bool) {
        if self.is_listening.swap(is_listening, Ordering::Relaxed) != is_listening {
            self.wake();
        }
    }
}
