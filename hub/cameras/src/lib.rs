//! Joins cameras to games. A picture lives only in memory, until its labels are read.

mod evidence;
mod reader;
mod watch;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Instant;

use adjudicator_live::game::LiveGame;
use adjudicator_types::{DeviceId, GameId, Problem, SeatId, TerritoryId};
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::reader::Reader;
use self::watch::Watch;

/// The labels that one picture shows clearly.
#[derive(Default, Serialize, TS, ToSchema)]
pub struct Sighting {
    /// Whose flag lies on each.
    #[schema(value_type = Object)]
    pub seen: BTreeMap<TerritoryId, Option<SeatId>>,
    /// Where each is, as shares of the picture's width and height.
    #[schema(value_type = BTreeMap<String, Vec<f64>>)]
    pub places: BTreeMap<TerritoryId, [f64; 2]>,
}

pub struct Cameras {
    pub reader: Reader,
    by_game: Mutex<HashMap<GameId, Arc<Watch>>>,
}

impl Cameras {
    pub fn start() -> std::io::Result<Self> {
        Ok(Self { reader: Reader::start()?, by_game: Mutex::default() })
    }

    /// It changes nothing.
    pub async fn read(&self, game: &LiveGame, jpeg: Vec<u8>) -> Result<Sighting, Problem> {
        let saved = game.saved();
        let (labels, seats) = (saved.devices().labels(), saved.seats());
        if labels.is_empty() {
            return Err(Problem::refused("not-tracked", "The hub is not following a floor in this game."));
        }
        let mut sighting = Sighting::default();
        for reading in self.reader.read(jpeg).await? {
            // Paper from a larger game may be lying about.
            let flag = reading.flag.map_or(Some(None), |seat| Some(Some(seats.get(seat)?.id.clone())));
            if let Some((label, flag)) = labels.get(reading.territory).zip(flag) {
                sighting.seen.insert(label.territory.clone(), flag);
                sighting.places.insert(label.territory.clone(), reading.at);
            }
        }
        Ok(sighting)
    }

    /// Adds a camera's picture to the evidence, and enters whatever has now been seen steadily.
    pub async fn note(&self, game: &Arc<LiveGame>, camera: Option<DeviceId>, sighting: &Sighting, at: Instant) {
        let watch = self.by_game.lock().entry(game.id.clone()).or_insert_with(|| Watch::of(game)).clone();
        watch.note(game, camera, &sighting.seen, at).await;
    }
}
