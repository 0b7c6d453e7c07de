//! The mirrors' cheers, which the hub knows only as sums.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use adjudicator_engine::AnyGame;
use adjudicator_types::SeatId;
use serde::{Deserialize, Serialize};

use super::Crowd;

/// A mirror that has been silent this long may be forgotten.
const SILENCE: Duration = Duration::from_secs(30);
/// Silent mirrors are remembered too, so that their cheers are not counted twice when they reconnect.
const MIRRORS_REMEMBERED: usize = 512;

/// One mirror's crowd for one game.
#[derive(Default, Serialize, Deserialize)]
pub struct Sums {
    pub watching: u32,
    /// Totals since the mirror first had the game, so that a lost report loses no cheers.
    pub cheers: BTreeMap<SeatId, u32>,
}

pub(super) type Mirrors = HashMap<String, (Instant, Sums)>;

impl Crowd {
    pub fn add_mirror_sums(&self, mirror: &str, mut sums: Sums, state: &dyn AnyGame) {
        sums.cheers.retain(|seat, _| state.held_since(seat).is_some());
        let mut mirrors = self.mirrors.lock();
        for (seat, total) in &sums.cheers {
            let counted = mirrors.get(mirror).and_then(|(_, old)| old.cheers.get(seat)).copied().unwrap_or(0);
            self.cheers.add(seat, total.saturating_sub(counted));
        }
        mirrors.insert(mirror.into(), (Instant::now(), sums));
        if mirrors.len() > MIRRORS_REMEMBERED {
            mirrors.retain(|_, (reported_at, _)| reported_at.elapsed() < SILENCE);
        }
    }
}
