//! A hub that has kept many games.

use std::time::Instant;

use crate::figures::*;
use crate::hub::*;
use crate::keep_alive::KeepAlive;
use crate::logs::{Log, import};
use crate::{SCALES, USUAL_ENTRIES, capped_hub, peak_mb, table};

pub fn run() {
    let mut log = Log::of(USUAL_ENTRIES);
    let in_play = log.export();
    log.official(json!({"type": "finish"}));
    let finished = log.export();
    table(&["Games", "Database, MB", "From `kill -9` to a move, ms", "Peak then, MB", "Peak once all are read, MB"]);
    for (kind, usual) in [("finished", 30), ("unplayed", 330)] {
        for count in SCALES.map(|scale| scale * usual) {
            let mut hub = capped_hub();
            let current = import(&hub, &in_play, 0);
            let add = |number| match kind {
                "finished" => import(&hub, &finished, number),
                _ => {
                    let made = hub.post("/api/games", &json!({"ruleset": "mornington", "setup": setup(10)})).ok();
                    made["id"].as_str().unwrap().to_owned()
                }
            };
            let games = Vec::from_iter((1..=count).map(add));
            peak_mb(&hub);
            let restart = |_| {
                let began = Instant::now();
                hub.restart();
                hub.send(&current, &comment("We are back.")).ok();
                millis_since(began)
            };
            let (restarts, at_start) = (Vec::from_iter((0..5).map(restart)), peak_mb(&hub));
            assert_eq!(hub.get("/api/games").ok()["games"].as_array().unwrap().len(), count + 1);
            let mut spectator = KeepAlive::to(&hub.with_token(None));
            games.iter().for_each(|game| _ = spectator.get(&format!("/api/games/{game}")).ok());
            assert!(hub.download("/api/backup.sqlite", &[]).starts_with(b"SQLite"));
            let size = hub.data().join("adjudicator.sqlite").metadata().unwrap().len() >> 20;
            println!("| {count} {kind} | {size} | {} | {at_start} | {} |", spread(&restarts, 0), peak_mb(&hub));
        }
    }
}
