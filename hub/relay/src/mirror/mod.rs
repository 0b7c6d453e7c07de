//! A server outside the hall that shows the public games of an event's hubs. It keeps nothing on disk.

mod fans;
mod game;
mod hub;
mod listening;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use adjudicator_types::{GameId, Millis, Problem};
use parking_lot::RwLock;

use self::fans::Connection;
pub use self::game::MirroredGame;
use self::hub::{Freshness, MirroredHub};
pub use self::listening::keep_listening;
use crate::messages::{Part, Source};
use crate::server::STREAM_AGE;

#[derive(Default)]
pub struct Mirror {
    hubs: RwLock<BTreeMap<Source, MirroredHub>>,
    /// When the mirror was last up to date with any hub.
    pub freshness: Freshness,
    connection: Connection,
}

impl Mirror {
    /// Finds a game. If two hubs have it, the one with the more recent pulse is used.
    pub fn game(&self, id: &GameId) -> Result<Arc<MirroredGame>, Problem> {
        let hubs = self.hubs.read();
        let game = hubs.values().filter_map(|hub| hub.games.get(id)).min_by_key(|game| game.staleness());
        game.cloned().ok_or_else(|| match self.freshness.staleness() {
            Some(_) => out_of_touch(),
            None => Problem::not_found(format!("The hall is not showing a game {id} to the world.")),
        })
    }

    /// Lists the games. A silent hub's are left out while another hub is live, though links to them still work.
    pub fn games(&self) -> Vec<Arc<MirroredGame>> {
        let (hubs, mut listed) = (self.hubs.read(), HashSet::new());
        let is_any_live = self.freshness.staleness().is_none();
        let hubs = hubs.values().filter(|hub| !is_any_live || hub.freshness.staleness().is_none());
        let games = hubs.flat_map(|hub| hub.game_ids.iter().filter_map(|id| hub.games.get(id)));
        games.filter(|game| listed.insert(&game.id)).cloned().collect()
    }

    fn games_by_run(&self) -> Vec<(String, Vec<Arc<MirroredGame>>)> {
        let hubs = self.hubs.read();
        let live = hubs.iter().filter(|(_, hub)| hub.freshness.staleness().is_none());
        live.map(|(source, hub)| (source.run.clone(), hub.games.values().cloned().collect())).collect()
    }

    fn take(&self, source: Source, id: GameId, part: Part) {
        let known = self.hubs.read().get(&source).and_then(|hub| hub.games.get(&id)).cloned();
        if let Some(game) = known {
            return game.take(part);
        }
        let (before, run, mut hubs) = (self.game(&id).ok(), source.run.clone(), self.hubs.write());
        let hub = hubs.entry(source).or_default();
        match part {
            Part::View { view, .. } => {
                let (freshness, connection) = (hub.freshness.clone(), self.connection.clone());
                let game = MirroredGame::new(id.clone(), run, view, freshness, connection, before.as_deref());
                hub.early.remove(&id).into_iter().flatten().for_each(|part| game.take(part));
                hub.games.insert(id, Arc::new(game));
            }
            part => hub.early.entry(id).or_default().push(part),
        }
    }

    /// `is_new` is false for a pulse that was in the stream before the mirror connected, which may be out of date.
    fn take_pulse(&self, source: Source, games: &[(GameId, Millis)], is_new: bool) {
        let mut hubs = self.hubs.write();
        let is_over = |other: &Source, hub: &mut MirroredHub| {
            let is_replaced = other.hub == source.hub || other.run == source.run;
            let has_expired =
                hub.freshness.staleness().is_some_and(|seconds| u64::from(seconds) > STREAM_AGE.as_secs());
            *other != source && (is_replaced || has_expired)
        };
        hubs.extract_if(.., is_over).for_each(|(_, hub)| hub.end(games));
        let hub = hubs.entry(source).or_default();
        hub.take_pulse(games);
        if is_new {
            hub.freshness.renew();
            self.freshness.renew();
        }
    }
}

pub fn out_of_touch() -> Problem {
    let detail = "This mirror is out of touch with the hall. Try again in a moment.";
    Problem::unavailable("stale", detail)
}
