//! A player who picks at random among what their view offers.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::scene::*;

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn any(value: &Value, rng: &mut ChaCha8Rng) -> Value {
    list(value).choose(rng).cloned().unwrap_or_default()
}

fn shuffled(value: &Value, rng: &mut ChaCha8Rng) -> Vec<Value> {
    let mut all = list(value).to_vec();
    all.shuffle(rng);
    all
}

fn some(value: &Value, most: usize, rng: &mut ChaCha8Rng) -> Vec<Value> {
    let count = rng.random_range(1..=most.max(1));
    shuffled(value, rng).into_iter().take(count).collect()
}

pub fn colours(count: u64, rng: &mut ChaCha8Rng) -> Vec<Value> {
    (0..count).map(|_| any(&json!(["black", "red", "green", "blue", "yellow"]), rng)).collect()
}

pub fn workshop(rng: &mut ChaCha8Rng) -> Value {
    json!({"majors": [colours(2, rng), colours(2, rng), colours(2, rng)], "minors": colours(3, rng)})
}

/// The earliest phase of the turn that is open is the likeliest, so that every phase gets its share of play.
pub fn choose(view: &Value, rng: &mut ChaCha8Rng) -> Value {
    let offers = &view["offers"];
    let is_open = |key: &&str| {
        offers[*key] == true || offers[*key].is_object() || offers[*key].is_string() || !list(&offers[*key]).is_empty()
    };
    let kinds = [
        "assemble",
        "place",
        "redraw",
        "plays",
        "stashes",
        "recruit",
        "attacks",
        "moves",
        "free_moves",
        "losses",
        "discard",
        "pass",
        "end_turn",
    ];
    let open: Vec<_> = kinds.into_iter().filter(is_open).collect();
    let is_taken = |kind: &&&str| rng.random_bool(if matches!(**kind, "plays" | "stashes") { 0.25 } else { 0.8 });
    let kind = *open.iter().find(is_taken).or(open.last()).expect("a dead end");
    let offer = any(&offers[kind], rng);
    let figure = |id: &Value, key: &str| view["units"][id.to_string()][key].as_u64().unwrap();
    match kind {
        "assemble" => json!({"type": "assemble", "pieces": workshop(rng)}),
        "place" => json!({"type": "place", "places": (0..6).map(|_| any(&offers[kind], rng)).collect::<Vec<_>>()}),
        "recruit" => {
            let (province, rank) = (any(&offers[kind]["provinces"], rng), any(&offers[kind]["ranks"], rng));
            let count = rng.random_range(1..=rank["most"].as_u64().unwrap());
            json!({"type": "recruit", "province": province, "cores": colours(rank["cores"].as_u64().unwrap(), rng), "count": count})
        }
        "attacks" => {
            let fighters = some(&offer["fighters"], 2 * list(&offer["fighters"]).len(), rng);
            let card = Some(any(&offer["cards"], rng)).filter(|_| rng.random());
            json!({"type": "attack", "province": offer["province"], "units": ([&fighters, list(&offer["helpers"])].concat()), "card": card})
        }
        "moves" | "free_moves" => {
            let units = some(&offer["units"], offer["most"].as_u64().unwrap() as usize, rng);
            json!({"type": if kind == "moves" { "move" } else { "free-move" }, "units": units, "to": any(&offer["to"], rng)})
        }
        "plays" => {
            let aim = any(&offer["aims"], rng);
            let mut units = shuffled(&aim["units"], rng);
            match aim["budget"].as_u64() {
                Some(mut left) => {
                    units.retain(|id| left.checked_sub(figure(id, "weight")).map(|rest| left = rest).is_some())
                }
                None => units.truncate(1),
            }
            let (resource, refuge) = (any(&aim["resources"], rng), any(&aim["refuges"], rng));
            let target = json!({"province": aim["province"], "units": units, "resource": resource, "refuge": refuge});
            json!({"type": "play", "card": offer["card"], "effect": offer["effect"], "target": target})
        }
        "stashes" => {
            let (note, province) = (any(&offer["notes"], rng), rng.random_range(8..=23));
            let note = (!note.is_null()).then(
                || json!({"effect": note["effect"], "trigger": any(&note["triggers"], rng), "province": province}),
            );
            json!({"type": "stash", "face_down": {"card": offer["card"], "note": note}})
        }
        "losses" => {
            let (debt, mut paid) = (&offers[kind], 0);
            let mut units = [&shuffled(&debt["units"], rng), list(&debt["last"])].concat();
            units.retain(|id| {
                let is_needed = paid < debt["owed"].as_u64().unwrap();
                paid += figure(id, "casualty");
                is_needed
            });
            json!({"type": "lose", "units": units})
        }
        "discard" => json!({"type": "discard", "slot": offer}),
        _ => simply(&kind.replace('_', "-")),
    }
}

impl Scene {
    /// One random command by whoever is awaited. Whatever is offered must be accepted.
    #[track_caller]
    pub fn gamble(&mut self, rng: &mut ChaCha8Rng) {
        let south = self.seen_by(SOUTH);
        let (player, view) =
            if south["south"]["is_awaited"] == true { (SOUTH, south) } else { (NORTH, self.seen_by(NORTH)) };
        self.does_as(&seat(player), choose(&view, rng));
    }
}
