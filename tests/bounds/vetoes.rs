//! A phone's veto, made at each stage of a command that replays the whole log.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::figures::*;
use crate::hub::*;
use crate::keep_alive::KeepAlive;
use crate::logs::{EARLY, Log, import};
use crate::{SCALES, USUAL_ENTRIES, capped_hub, table};

const ROUNDS: u64 = 15;

type CommandOfRound = fn(u64) -> Value;

pub fn run() {
    let kinds: [(_, CommandOfRound); 4] = [
        ("Retracting an early comment", |round| json!({"type": "retract", "seq": 2 + round})),
        ("An early undo", |round| json!({"type": "undo", "seq": 2 + EARLY + round})),
        ("A redaction", |round| json!({"type": "redact", "text": format!("word{round}")})),
        ("A new name", |round| json!({"type": "rename", "player": "p3", "name": format!("Name {round}")})),
    ];
    table(&["Entries", "Behind", "That takes, ms", "The usual veto, ms", "This veto, ms", "Ratio of medians"]);
    for entries in SCALES.map(|scale| scale * USUAL_ENTRIES) {
        let hub = capped_hub();
        let game = import(&hub, &Log::of(entries).export(), 1);
        let (path, mut console) = (format!("/api/games/{game}/commands"), hub.attend(&game, "other"));
        let mut phone = KeepAlive::to(&hub.join(&game, "p2"));
        hub.send(&game, &json!({"type": "propose", "player": "p1", "held": true})).ok();
        let mut veto = || {
            let began = Instant::now();
            let seq = phone.post(&path, r#"{"type": "veto"}"#).ok()["seq"].take();
            console.until(|message| message["seq"].as_u64() >= seq.as_u64());
            (millis_since(began), json!({"type": "undo", "seq": seq}))
        };
        for (name, command) in kinds {
            let slow = |round| {
                let began = Instant::now();
                hub.send(&game, &command(round)).ok();
                millis_since(began)
            };
            let (mut lengths, mut usual, mut behind) = (vec![slow(ROUNDS)], vec![], vec![]);
            for round in 0..ROUNDS {
                // A redaction is followed by a snapshot, which is no part of the usual.
                hub.post("/api/backups", &json!({})).ok();
                let (time, undo) = veto();
                hub.send(&game, &undo).ok();
                usual.push(time);
                let delay = Duration::from_secs_f64(median(&lengths) / 1000.0 * round as f64 / ROUNDS as f64);
                let (time, undo) = std::thread::scope(|scope| {
                    let command = scope.spawn(|| slow(round));
                    sleep(delay + Duration::from_millis(1));
                    let vetoed = veto();
                    lengths.push(command.join().unwrap());
                    vetoed
                });
                hub.send(&game, &undo).ok();
                behind.push(time);
            }
            let (length, ratio) = (median(&lengths), median(&behind) / median(&usual));
            println!(
                "| {entries} | {name} | {length:.0} | {} | {} | {ratio:.2} |",
                spread(&usual, 0),
                spread(&behind, 0)
            );
        }
    }
}
