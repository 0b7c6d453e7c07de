//! What a mirror has from one run of one hub.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_types::{GameId, Millis, Problem};
use parking_lot::Mutex;

use super::game::MirroredGame;
use crate::messages::Part;

/// With no pulse for this long, what a mirror shows may be out of date.
const STALE_AFTER: Duration = Duration::from_secs(5);

/// When the mirror last knew itself to be up to date.
pub struct Freshness {
    started: Instant,
    latest: Mutex<Option<Instant>>,
}

impl Default for Freshness {
    fn default() -> Self {
        Self { started: Instant::now(), latest: Mutex::default() }
    }
}

impl Freshness {
    pub fn renew(&self) {
        *self.latest.lock() = Some(Instant::now());
    }

    /// In seconds.
    pub fn staleness(&self) -> Option<u32> {
        match *self.latest.lock() {
            Some(latest) if latest.elapsed() < STALE_AFTER => None,
            latest => Some(latest.unwrap_or(self.started).elapsed().as_secs() as u32),
        }
    }
}

#[derive(Default)]
pub struct MirroredHub {
    pub freshness: Arc<Freshness>,
    pub games: HashMap<GameId, Arc<MirroredGame>>,
    /// As the hub lists them.
    pub order: Vec<GameId>,
    /// What has come ahead of its game's view. A new view goes to the end of the stream, behind the show and photos.
    pub early: HashMap<GameId, Vec<Part>>,
}

impl MirroredHub {
    pub fn take_pulse(&mut self, games: &[(GameId, Millis)]) {
        self.games.retain(|id, game| {
            match games.iter().find(|(listed, _)| listed == id) {
                Some((_, now)) => game.set_clock(*now),
                None => game.end(no_longer_shown()),
            }
            !game.has_ended()
        });
        self.order = games.iter().map(|(id, _)| id.clone()).collect();
        self.early.retain(|id, _| self.order.contains(id));
    }

    /// Sends its spectators away, to come back if theirs is one of the `games` that go on.
    pub fn end(&self, games: &[(GameId, Millis)]) {
        for (id, game) in &self.games {
            game.end(match games.iter().any(|(listed, _)| listed == id) {
                true => Problem::refused("restarted", "The hub has restarted. Connect again."),
                false => no_longer_shown(),
            });
        }
    }
}

fn no_longer_shown() -> Problem {
    Problem::unauthorised("The hall is no longer showing this game to the world.")
}
