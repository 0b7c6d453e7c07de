//! A mirror's crowd, behind a real hub and a real NATS server.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::figures::*;
use crate::hub::*;
use crate::keep_alive::KeepAlive;
use crate::load::Crowd;
use crate::race::JOINING_AT_ONCE;
use crate::relay::Relay;
use crate::script;
use crate::servers::door_of;

const MOVES: usize = 15;
/// The uplink's. Each rest is longer by a share of it, so that moves come at every point of it.
const TICK: Duration = Duration::from_millis(100);

pub fn run(size: usize, rounds: usize) {
    let (_, steps) = script::rehearse(MOVES, 0..0);
    let round = |_| {
        let relay = Relay::start();
        let (hub, mirror) = (relay.start_hub(), relay.start_mirror());
        let game = hub.started_game(setup(10));
        mirror.catch_up(&hub, &game);
        let (mut crowd, process) = (Crowd::at(door_of(&mirror, &game), size), mirror.process.0.id());
        let (idle, began) = (proportional_kb(process), Instant::now());
        crowd.join(JOINING_AT_ONCE);
        let (joining, mut official) = (millis_since(began), KeepAlive::to(&hub));
        let (mut to_first, mut to_last) = (vec![], vec![]);
        for (place, step) in (0..).zip(&steps) {
            sleep(TICK + TICK * place / MOVES as u32);
            let began = Instant::now();
            official.post(&format!("/api/games/{game}/commands"), &step.command).ok();
            crowd.wait_for_any(step.seq);
            to_first.push(millis_since(began));
            crowd.wait_for(step.seq);
            to_last.push(millis_since(began));
        }
        let each = (proportional_kb(process) - idle) / size as f64;
        [median(&to_first), median(&to_last), joining, each, idle / 1024.0]
    };
    let rounds = Vec::from_iter((0..rounds).map(round));
    let columns = (0..5).map(|column| spread(&Vec::from_iter(rounds.iter().map(|round| round[column])), 1));
    println!("\n| Spectators | To the first, ms | To the last, ms | All join, ms | KB a spectator | Idle MB |");
    println!("|{}\n| {size} | {} |", " --- |".repeat(6), Vec::from_iter(columns).join(" | "));
}
