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

    /// The seconds since the last pulse, or `None` if the mirror is up to date.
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
    /// The games' ids, in the order in which the hub lists them.
    pub game_ids: Vec<GameId>,
    /// Parts that arrived before their game's view, which is behind the show and photos in the stream when it is newer.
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
        self.game_ids = games.iter().map(|(id, _)| id.clone()).collect();
        self.early.retain(|id, _| self.game_ids.contains(id));
    }

    /// Disconnects this hub's spectators. Those whose game is among `games` are told to reconnect.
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
