//! Looking back at a game.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Barrier;
use std::time::Instant;

use crate::figures::*;
use crate::hub::*;
use crate::keep_alive::KeepAlive;
use crate::logs::{Log, import};
use crate::{SCALES, USUAL_ENTRIES, capped_hub, peak_mb, table};

pub fn phones() {
    let mut log = Log::of(USUAL_ENTRIES);
    log.official(json!({"type": "finish"}));
    table(&["Phones", "All open", "All served, ms", "An official's slowest command, ms", "Peak, MB"]);
    for count in SCALES.map(|scale| scale * 300) {
        for route in ["chronicle.html", "chronicle.pdf", "results.csv", "replay"] {
            let hub = capped_hub();
            let (game, next) = (import(&hub, &log.export(), 1), hub.started_game(setup(10)));
            let (phone, together, hasher) = (hub.with_token(None), Barrier::new(count + 1), RandomState::new());
            let open = || {
                together.wait();
                hasher.hash_one(phone.download(&format!("/api/games/{game}/{route}"), &[("Accept-Encoding", "gzip")]))
            };
            let (mut official, mut slowest) = (KeepAlive::to(&hub), 0.0_f64);
            let (files, time) = std::thread::scope(|scope| {
                let start = |_| {
                    scope.spawn(|| {
                        // Real phones have processors of their own.
                        rustix::process::nice(19).unwrap();
                        open()
                    })
                };
                let phones = Vec::from_iter((0..count).map(start));
                together.wait();
                let began = Instant::now();
                while !phones.iter().all(|phone| phone.is_finished()) {
                    let began = Instant::now();
                    official.post(&format!("/api/games/{next}/commands"), &comment("Next.").to_string()).ok();
                    slowest = slowest.max(millis_since(began));
                    std::thread::sleep(std::time::Duration::from_millis(10));
                }
                (BTreeSet::from_iter(phones.into_iter().map(|phone| phone.join().unwrap())), millis_since(began))
            });
            assert_eq!(files.len(), 1);
            println!("| {count} | `{route}` | {time:.0} | {slowest:.0} | {} |", peak_mb(&hub));
        }
    }
}

pub fn story() {
    let (hub, mut times) = (capped_hub(), [vec![], vec![]]);
    let exports = SCALES.map(|scale| Log::of(scale * USUAL_ENTRIES).export());
    for round in 0..5 {
        for (place, (export, times)) in exports.iter().zip(&mut times).enumerate() {
            let (game, began) = (import(&hub, export, 2 * round + place), Instant::now());
            hub.get(&format!("/api/games/{game}/story")).ok();
            times.push(millis_since(began));
        }
    }
    let ratios = Vec::from_iter(times[1].iter().zip(&times[0]).map(|(long, usual)| long / usual));
    table(&["The first `/story`, ms", "At ten times the length", "Ratio", "Peak, MB"]);
    println!("| {} | {} | {} | {} |", spread(&times[0], 0), spread(&times[1], 0), spread(&ratios, 1), peak_mb(&hub));
}
