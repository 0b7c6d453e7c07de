use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use adjudicator_live::rate::Rate;
use adjudicator_types::SeatId;
use parking_lot::Mutex;

use super::FanKey;

const CHEERS_A_SECOND: u32 = 4;

/// Counted in memory only, since the hub started.
pub struct Cheers {
    totals: Mutex<BTreeMap<SeatId, u64>>,
    rate: Rate<FanKey>,
}

impl Default for Cheers {
    fn default() -> Self {
        Self { totals: Mutex::default(), rate: Rate::new(CHEERS_A_SECOND, Duration::from_secs(1)) }
    }
}

impl Cheers {
    /// Counts a cheer. One over the rate limit is ignored, and is not an error.
    pub fn raise(&self, fan: FanKey, seat: SeatId) {
        if self.rate.take(fan, Instant::now()) {
            self.add(&seat, 1);
        }
    }

    pub(super) fn add(&self, seat: &SeatId, count: u32) {
        let mut totals = self.totals.lock();
        let total = totals.entry(seat.clone()).or_default();
        *total = total.saturating_add(count.into());
    }

    pub fn totals(&self) -> BTreeMap<SeatId, u64> {
        self.totals.lock().clone()
    }
}
