use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// A rate limit for each key. All the counts reset together after each period, so memory stays bounded.
pub struct Rate<K> {
    limit: u32,
    period: Duration,
    counts: Mutex<(Instant, HashMap<K, u32>)>,
}

impl<K: Eq + Hash> Rate<K> {
    pub fn new(limit: u32, period: Duration) -> Self {
        Self { limit, period, counts: Mutex::new((Instant::now(), HashMap::new())) }
    }

    /// Counts one use and returns true, unless that would exceed the limit.
    pub fn take(&self, key: K, now: Instant) -> bool {
        let (began, counts) = &mut *self.counts.lock();
        if now - *began >= self.period {
            (*began, *counts) = (now, HashMap::new());
        }
        let count = counts.entry(key).or_default();
        let is_within = *count < self.limit;
        *count += u32::from(is_within);
        is_within
    }

    pub fn give_back(&self, key: &K) {
        if let Some(count) = self.counts.lock().1.get_mut(key) {
            *count = count.saturating_sub(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_its_own_allowance_in_each_period() {
        let (rate, now) = (Rate::new(2, Duration::from_secs(60)), Instant::now());
        assert_eq!(["a", "a", "a", "b"].map(|key| rate.take(key, now)), [true, true, false, true]);
        assert!(rate.take("a", now + Duration::from_secs(60)));
    }
}
