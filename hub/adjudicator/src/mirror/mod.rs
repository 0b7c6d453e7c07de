//! A server outside the hall that shows the public games of an event's hubs. It keeps nothing on disk.

mod fans;
mod game;
mod hall;
mod http;
mod listening;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use adjudicator_types::Millis;
use parking_lot::RwLock;

use self::fans::Connection;
use self::game::Reflection;
use self::hall::{Hall, Touch};
pub use self::http::router;
pub use self::listening::keep_listening;
use crate::gallery::{Gallery, PolledFeeds};
use crate::game::GameId;
use crate::problem::Problem;
use crate::uplink::STREAM_AGE;
use crate::uplink::bulletin::{Part, Source};

pub struct Mirror {
    gallery: Gallery,
    polled_feeds: PolledFeeds,
    public_url: Option<String>,
    halls: RwLock<BTreeMap<Source, Hall>>,
    /// With any hub.
    touch: Touch,
    connection: Connection,
}

impl Mirror {
    pub fn new(gallery: Gallery, public_url: Option<String>) -> Arc<Self> {
        Arc::new(Self {
            gallery,
            polled_feeds: PolledFeeds::default(),
            public_url,
            halls: RwLock::default(),
            touch: Touch::new(),
            connection: Connection::default(),
        })
    }

    /// Of two hubs that have it, from the one that was heard last.
    fn game(&self, id: &GameId) -> Result<Arc<Reflection>, Problem> {
        let halls = self.halls.read();
        let game = halls.values().filter_map(|hall| hall.games.get(id)).min_by_key(|game| game.staleness());
        game.cloned().ok_or_else(|| match self.touch.staleness() {
            Some(_) => out_of_touch(),
            None => Problem::not_found(format!("The hall is not showing a game {id} to the world.")),
        })
    }

    /// A hub that has gone silent is left out while another is heard, though links to its games still work.
    fn games(&self) -> Vec<Arc<Reflection>> {
        let (halls, mut listed) = (self.halls.read(), HashSet::new());
        let is_any_heard = self.touch.staleness().is_none();
        let halls = halls.values().filter(|hall| !is_any_heard || hall.touch.staleness().is_none());
        let games = halls.flat_map(|hall| hall.order.iter().filter_map(|id| hall.games.get(id)));
        games.filter(|game| listed.insert(&game.id)).cloned().collect()
    }

    fn games_by_run(&self) -> Vec<(String, Vec<Arc<Reflection>>)> {
        let halls = self.halls.read();
        let heard = halls.iter().filter(|(_, hall)| hall.touch.staleness().is_none());
        heard.map(|(source, hall)| (source.run.clone(), hall.games.values().cloned().collect())).collect()
    }

    fn take(&self, source: Source, id: GameId, part: Part) {
        let known = self.halls.read().get(&source).and_then(|hall| hall.games.get(&id)).cloned();
        if let Some(game) = known {
            return game.take(part);
        }
        let (before, run, mut halls) = (self.game(&id).ok(), source.run.clone(), self.halls.write());
        let hall = halls.entry(source).or_insert_with(Hall::new);
        match part {
            Part::View { view, .. } => {
                let (touch, connection) = (hall.touch.clone(), self.connection.clone());
                let game = Reflection::new(id.clone(), run, view, touch, connection, before.as_deref());
                hall.early.remove(&id).into_iter().flatten().for_each(|part| game.take(part));
                hall.games.insert(id, Arc::new(game));
            }
            part => hall.early.entry(id).or_default().push(part),
        }
    }

    /// A pulse that was already in the stream says nothing of the present.
    fn take_pulse(&self, source: Source, games: &[(GameId, Millis)], is_new: bool) {
        let mut halls = self.halls.write();
        let is_over = |other: &Source, hall: &mut Hall| {
            let is_replaced = other.hub == source.hub || other.run == source.run;
            let has_expired = hall.touch.staleness().is_some_and(|seconds| u64::from(seconds) > STREAM_AGE.as_secs());
            *other != source && (is_replaced || has_expired)
        };
        halls.extract_if(.., is_over).for_each(|(_, hall)| hall.end(games));
        let hall = halls.entry(source).or_insert_with(Hall::new);
        hall.take_pulse(games);
        if is_new {
            hall.touch.renew();
            self.touch.renew();
        }
    }
}

fn out_of_touch() -> Problem {
    let detail = "This mirror is out of touch with the hall. Try again in a moment.";
    Problem::new(axum::http::StatusCode::SERVICE_UNAVAILABLE, "stale", detail)
}
