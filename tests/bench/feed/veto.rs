//! From a button's edge to its lamp and the console: with no crowd, and while a whole one hangs up and comes back.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::figures::*;
use crate::hub::*;
use crate::keep_alive::KeepAlive;
use crate::load::Crowd;
use crate::servers::{door_of, hub_on_disk};
use crate::tls;

const VETOES_A_ROUND: usize = 100;
/// Of the second player's button and on. The first player's rule is the one vetoed.
const PINS: [u8; 9] = [6, 12, 13, 16, 19, 20, 21, 22, 26];
const EDGE_AFTER: Duration = Duration::from_millis(10);

pub fn run(size: usize, rounds: usize) {
    let hub = hub_on_disk();
    let game = hub.started_game(setup(10));
    hub.send(&game, &json!({"type": "propose", "player": "p1", "held": true})).ok();
    let mut crowd = Crowd::at(door_of(&hub, &game), size);
    let (mut calm, mut stormy, mut storms) = (vec![], vec![], 0);
    for _ in 0..rounds {
        calm.push(vetoes(&hub, &game));
        // The last button must be up before it can be the next round's first.
        sleep(Duration::from_secs(1));
        std::thread::scope(|scope| {
            let timing = scope.spawn(|| vetoes(&hub, &game));
            while !timing.is_finished() {
                crowd.join(size);
                storms += 1;
            }
            crowd.leave();
            stormy.push(timing.join().unwrap());
        });
        sleep(Duration::from_secs(1));
    }

    report("Reconnecting", &calm, &stormy);
    println!("All {size} hung up and came back {storms} times.");
}

/// Compares each round's vetoes on an idle hub with those under a `load`.
pub fn report(load: &str, calm: &[Vec<[f64; 2]>], stormy: &[Vec<[f64; 2]>]) {
    println!("\n| From the edge to | Idle, ms | {load}, ms | Ratio (range of rounds) |\n|{}", " --- |".repeat(4));
    for (index, target) in ["The console", "The lamp"].into_iter().enumerate() {
        for share in [50, 99] {
            let of = |rounds: &[Vec<[f64; 2]>]| {
                percentile(&Vec::from_iter(rounds.iter().flatten().map(|it| it[index])), share)
            };
            let ratios =
                Vec::from_iter(calm.chunks(1).zip(stormy.chunks(1)).map(|(calm, stormy)| of(stormy) / of(calm)));
            let (calm, stormy, least, most) = (of(calm), of(stormy), percentile(&ratios, 0), percentile(&ratios, 100));
            println!("| {target}, p{share} | {calm:.1} | {stormy:.1} | {:.2} ({least:.2}–{most:.2}) |", stormy / calm);
        }
    }
    println!("\n{} vetoes each way.", calm.len() * VETOES_A_ROUND);
}

/// The times to the console and to the lamp. Each veto is undone, so that the next finds the same game.
pub fn vetoes(hub: &Hub, game: &str) -> Vec<[f64; 2]> {
    let address = format!("wss://{}/api/games/{game}/live?greet=true", hub.address);
    let (mut console, mut bench) = (tungstenite::client(address, tls::own(hub)).unwrap().0, KeepAlive::to(hub));
    let mut adjudicator = KeepAlive::over(tls::own(hub), hub);
    console.send(json!({"token": hub.token, "station": "other"}).to_string().into()).unwrap();
    let mut until = |wanted: fn(&Value) -> bool| while !wanted(&tls::next(&mut console)) {};
    until(|message| message["type"] == "view");
    let veto = |pin: &u8| {
        // A veto puts out every lamp but its winner's, and the proposer's is otherwise steady.
        let is_lit = |bench: &mut KeepAlive| bench.get("/api/devices").ok()["buttons"][0]["lit"] == true;
        eventually("the lamps are back", || is_lit(&mut bench));
        let edge = |low: bool, after: Duration| json!({"pin": pin, "low": low, "after_us": after.as_micros()});
        let edges = json!({"edges": [edge(true, EDGE_AFTER), edge(false, 8 * EDGE_AFTER)]}).to_string();
        // The time that the request takes to be read counts against the hub.
        let pressed = Instant::now() + EDGE_AFTER;
        let times = std::thread::scope(|scope| {
            let seen = scope.spawn(|| {
                until(|message| message["lines"][0]["kind"] == "veto");
                millis_since(pressed)
            });
            bench.post("/api/bench", &edges).ok();
            while is_lit(&mut bench) {
                sleep(Duration::from_millis(1));
            }
            let lamp = millis_since(pressed);
            [seen.join().unwrap(), lamp]
        });
        adjudicator.post(&format!("/api/games/{game}/commands"), r#"{"type": "undo"}"#).ok();
        until(|message| message["retracted"].is_array());
        times
    };
    PINS.iter().cycle().take(VETOES_A_ROUND).map(veto).collect()
}
