//! Whole games under effects that nobody chose. Each is reached by tapping at random on the parts of its sentence.

use std::collections::BTreeSet;

use adjudicator_engine::{Actor, Role, Viewer};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::samples::{field, invoke};
use crate::scene::*;

const PLAYERS: [&str; 3] = ["red", "blue", "gold"];

fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

/// Its first tap chooses the kind. A preview refuses whatever `propose` would, so every choice is shown to be sound.
fn random_effect(scene: &Scene, rng: &mut ChaCha8Rng) -> Value {
    let mut effect = Value::Null;
    for _ in 0..rng.random_range(1..7) {
        let reading = scene.previews(json!({"type": "propose", "player": "red", "effect": effect}));
        let mut parts = [list(&reading["sentence"]), list(&reading["extras"])].concat();
        parts.retain(|part| part["choices"] != json!([]) && part["text"] != "Something else");
        effect = list(&parts.choose(rng).unwrap()["choices"]).choose(rng).unwrap()["effect"].clone();
    }
    effect
}

/// What a player is told that they may do, every one of which must be accepted.
fn offers(scene: &Scene, player: &str) -> Vec<Value> {
    let (state, mut offers) = (scene.state(), vec![]);
    let legal = &state["legal"][player];
    let is_new = |rule: &&Value| !list(&state["effects"][rule.to_string()]["invoked"]).contains(&json!(player));
    offers.extend(list(&legal["invokes"]).iter().filter(is_new).map(|rule| invoke(player, rule.as_u64().unwrap())));
    offers.extend(list(&legal["claims"]).iter().map(|at| json!({"type": "claim", "territory": at})));
    for (at, sortie) in legal["from"].as_object().unwrap() {
        let realm = sortie["realm"].as_u64().map_or(vec![], |realm| list(&legal["realms"][realm as usize]));
        let targets = list(&sortie["expansions"]).into_iter().chain(realm);
        let targets = targets.filter(|to| to != at && !list(&sortie["barred"]).contains(to));
        offers.extend(targets.map(|to| json!({"type": "move", "from": at, "to": to})));
        let parts = sortie["detachments"].as_object().unwrap().iter();
        offers.extend(parts.map(|(to, units)| json!({"type": "move", "from": at, "to": to, "units": units})));
        offers.extend(
            list(&sortie["transforms"]).iter().map(|rule| json!({"type": "transform", "at": at, "rule": rule})),
        );
        let buys = sortie["prices"]
            .as_object()
            .map_or(list(&legal["buys"]), |prices| prices.keys().map(|it| json!(it)).collect());
        offers.extend(buys.iter().map(|unit| json!({"type": "reinforce", "at": at, "unit": unit})));
        if state["options"]["tracking"] == "units" {
            offers.extend(list(&sortie["attacks"]).iter().map(|to| json!({"type": "battle", "from": at, "to": to})));
        }
    }
    offers.iter_mut().for_each(|offer| offer["player"] = player.into());
    offers
}

/// In `holders` tracking a battle's forces may turn out to be banned, so it is entered as an official would.
fn counted_battle(scene: &Scene, player: &str, rng: &mut ChaCha8Rng) -> Option<Value> {
    let legal = scene.at(&format!("/legal/{player}/from"));
    let fronts =
        legal.as_object()?.iter().flat_map(|(from, it)| list(&it["attacks"]).into_iter().map(move |to| (from, to)));
    let (from, to) = Vec::from_iter(fronts).choose(rng)?.clone();
    let [attacker, defender] = [0; 2].map(|_| json!({"units": fruit(["A", "OO", "AOB", "BB"].choose(rng).unwrap())}));
    let forces = json!({"attacker": attacker, "defender": defender});
    Some(overruled(json!({"type": "battle", "player": player, "from": from, "to": to, "forces": forces})))
}

fn play(seed: u64, tracking: &str, kinds: &mut BTreeSet<String>) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut scene = field(json!({"tracking": tracking, "slot_minutes": 12}));
    scene.attendance.console = true;
    let position = |scene: &Scene| {
        let mut state = scene.state();
        state["undo"].take();
        (state, scene.game.timers().next_timer(scene.attendance))
    };
    while scene.at("/status") == "playing" {
        let player = PLAYERS.choose(rng).unwrap();
        let command = match rng.random_range(0..20) {
            _ if scene.at("/clock/time_up") == true => Some(json!({"type": "finish"})),
            0..=3 if scene.at(&format!("/legal/{player}/propose")) == true => {
                let effect = random_effect(&scene, rng);
                kinds.insert(effect["kind"].as_str().unwrap().into());
                Some(json!({"type": "propose", "player": player, "effect": effect}))
            }
            4 => list(&scene.at(&format!("/legal/{player}/late_vetoes")))
                .first()
                .map(|rule| json!({"type": "veto", "player": player, "rule": rule})),
            5..=8 if tracking == "holders" => counted_battle(&scene, player, rng),
            _ => offers(&scene, player).choose(rng).cloned(),
        };
        if let Some(command) = command {
            let before = position(&scene);
            let seq = scene.does(command.clone());
            let mut undone = Scene { game: scene.game.fork(), throw: None, ..scene };
            undone.does(undo(seq));
            assert_eq!(position(&undone), before, "seed {seed}: {command}");
        }
        // An undo from far back may be refused, but must leave a game that replays.
        if rng.random_ratio(1, 15) {
            scene.send(&Actor::new(Role::Adjudicator), &undo(rng.random_range(2..=scene.game.seq().0 + 1))).ok();
        }
        scene.wait(rng.random_range(0..12_000));
        assert!(scene.game.seq().0 < 2000, "seed {seed} does not end");
    }
    let replayed = scene.replayed();
    assert_eq!(replayed.view(&Viewer::Official), scene.state(), "seed {seed}");
    assert_eq!(replayed.feed(&Viewer::Official, usize::MAX), scene.game.feed(&Viewer::Official, usize::MAX));
    scene.wait(3_600_000);
    assert_eq!(scene.game.timers().next_timer(scene.attendance), None, "seed {seed}");
}

#[test]
fn games_with_random_effects_end_undo_cleanly_and_replay_to_the_same_state() {
    let mut kinds = BTreeSet::new();
    for seed in 0..games(6, 300) {
        play(seed, ["units", "units", "holders"][seed as usize % 3], &mut kinds);
    }
    assert_eq!(kinds.len(), 12, "{kinds:?}");
}

#[test]
fn a_payment_sets_off_nothing_so_rules_that_feed_each_other_cannot_loop() {
    let mut scene = field(json!({}));
    scene.grapes("red", 6).decrees("Trading earns a grape.");
    for _ in 0..20 {
        scene.decrees("Every minute the leader pays everybody two grapes.");
        scene.decrees("Every minute everybody pays the leader a grape.");
    }
    let before = scene.game.seq().0;
    scene.wait(600_000);
    assert_eq!(scene.game.seq().0 - before, 10);
    assert_eq!(scene.purses("grapes").iter().sum::<i64>(), 16);
}
