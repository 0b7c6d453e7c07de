//! What holds over random play, lawful and otherwise.

use std::collections::BTreeSet;

use adjudicator_engine::{Actor, Role, SeatSet, Viewer};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::scene::*;

const FRUIT: [&str; 5] = ["grapes", "peppers", "infantry", "cavalry", "artillery"];

#[derive(Clone, Debug)]
struct Step {
    wait: u64,
    from_phone: bool,
    command: Value,
}

fn any_step() -> impl Strategy<Value = Step> {
    let player = || select(vec!["red", "blue", "gold"]);
    let territory = || select(vec!["a", "b", "e", "f", "g", "j", "k", "l"]);
    let unit = select(vec!["infantry", "cavalry", "artillery"]);
    let fields = (player(), player(), territory(), territory(), "A{0,2}O?B?", unit, 0..4_u32, 1..40_u32);
    (0..44_usize, fields, prop::bool::weighted(0.2), prop::bool::weighted(0.3), 0..3000_u64).prop_map(
        |(choice, (player, other, here, there, units, unit, few, seq), overrule, from_phone, wait)| {
            let units = fruit(&units);
            let effects = [
                json!({"kind": "die", "sides": 6, "when": {"is": "always"}}),
                json!({"kind": "passage", "from": here, "to": there}),
                json!({"kind": "transform", "from": "infantry", "to": "artillery"}),
                json!({"kind": "price", "unit": unit, "grapes": 1}),
            ];
            let cake = json!({"name": "Cake", "defence": 1, "delay_seconds": 2, "yields": {"name": "a slice", "every_minutes": 1}});
            let mut command = match choice {
                0..=5 => json!({"type": "move", "from": here, "to": there, "units": units}),
                6..=9 => json!({"type": "move", "from": here, "to": there}),
                10 if seq < 12 => json!({"type": "call", "count": few, "sides": 8}),
10 => json!({"type": "roll"}),
11..=15 => json!({"type": "battle", "from": here, "to": there}),
                16 | 17 => json!({"type": "correct", "territory": here, "holder": other, "units": units}),
                18 | 19 => json!({"type": "propose", "effect": effects[few as usize], "text": "So be it."}),
                20 => json!({"type": "amend", "units": units}),
                21 => json!({"type": "casualty", "unit": unit}),
                22 => json!({"type": "reinforce", "unit": unit, "at": here}),
                23 => json!({"type": "trade", "to": other, "grapes": few, "peppers": seq % 2}),
                24 => json!({"type": "veto", "rule": few}),
                25 | 26 => json!({"type": "press"}),
                27 => json!({"type": "uphold", "proposer": other}),
                28 => json!({"type": (["adopt", "strike", "extend"][seq as usize % 3]), "rule": few}),
                29 => json!({"type": "transform", "rule": few, "at": here}),
                30 => json!({"type": "design", "at": "j", "name": "Teapot", "fallback": unit}),
                31 => json!({"type": "build", "at": "j"}),
                32 => json!({"type": "terrain", "at": here, "terrain": cake}),
                33 => json!({"type": "harvest", "at": here}),
                34 => json!({"type": "sanction", "sanction": (["warn", "fine", "fine", "exclude"][few as usize])}),
                35 => json!({"type": (["pause", "resume", "resume", "proclaim"][few as usize])}),
                36 => json!({"type": "comment", "text": "Hm."}),
                37 if seq < 6 => json!({"type": "finish"}),
                38 if seq < 16 => json!({"type": "join", "name": format!("Late {few}")}),
                38 if seq < 24 => json!({"type": "hand-over", "name": format!("Heir {few}")}),
                37..=39 => json!({"type": "undo"}),
                _ => json!({"type": "undo", "seq": seq}),
            };
            command["player"] = player.into();
            Step { wait, from_phone: from_phone && !overrule, command: if overrule { overruled(command) } else { command } }
        },
    )
}

fn any_play() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec(any_step(), 40..100)
}

/// Armies already in touch, so that random commands are often lawful.
fn crowded() -> Scene {
    let mut scene = Scene::with(json!({"pepper_to_proposer": true, "slot_minutes": 1}));
    scene.place("red", "e", "AAOB").place("red", "j", "AAO").place("blue", "k", "AOOB").place("gold", "f", "AAOBB");
    scene
}

impl Step {
    fn actor(&self) -> Actor {
        if self.from_phone { seat(self.command["player"].as_str().unwrap()) } else { Actor::new(Role::Adjudicator) }
    }
}

/// The fruit in play, by `FRUIT`, counted from the view.
fn in_play(state: &Value) -> [i64; 5] {
    let holders = |part: &str| state[part].as_object().unwrap().values();
    FRUIT.map(|sort| {
        let counts = holders("players")
            .map(|player| &player[sort])
            .chain(holders("territories").map(|there| &there["units"][sort]));
        counts.filter_map(Value::as_i64).sum()
    })
}

/// The most grapes and units that a lawful command may bring into play, or nothing if it may bring any.
fn allowance(command: &Value) -> Option<(i64, i64)> {
    match command["type"].as_str().unwrap() {
        _ if command["overrule"] == true => None,
        "correct" | "undo" | "join" => None,
        "move" | "amend" => Some((1, 0)),
        "reinforce" => Some((-1, 1)),
        "build" => Some((0, 1)),
        _ => Some((0, 0)),
    }
}

fn invented(state: &Value) -> Vec<u64> {
    let forces =
        state["territories"].as_object().unwrap().values().filter_map(|there| there["units"]["invented"].as_array());
    forces.flatten().map(|rule| rule.as_u64().unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: scale(3, 60), rng_seed: RngSeed::Fixed(2014), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_fruit_appears_from_nowhere(play in any_play()) {
        let mut scene = crowded();
        let supply = |state: &Value| -> Vec<i64> {
            let banked = |sort: &str| state["bank"][sort].as_i64().unwrap() - state["overdraft"][sort].as_i64().unwrap();
            FRUIT.iter().zip(in_play(state)).map(|(sort, held)| held + banked(sort)).collect()
        };
        for step in play {
            scene.wait(step.wait);
            let before = scene.state();
            if scene.send(&step.actor(), &step.command).is_err() {
                continue;
            }
            let after = scene.state();
            prop_assert_eq!(supply(&after), [75, 3, 28, 25, 22]);
            prop_assert_eq!(invented(&after).len(), BTreeSet::from_iter(invented(&after)).len());
            for there in after["territories"].as_object().unwrap().values() {
                prop_assert_eq!(there["holder"].is_null(), there["units"] == fruit(""), "{}", step.command);
            }
            let (old, new) = (in_play(&before), in_play(&after));
            let units = |fruit: [i64; 5], state| fruit[2..].iter().sum::<i64>() + invented(state).len() as i64;
            if let Some((grapes, new_units)) = allowance(&step.command) {
                prop_assert!(new[0] - old[0] <= grapes && new[1] <= old[1], "{}", step.command);
                prop_assert!(units(new, &after) - units(old, &before) <= new_units, "{}", step.command);
                match step.command["type"].as_str().unwrap() {
                    "move" | "amend" => prop_assert_eq!(&new[1..], &old[1..]),
                    "trade" => prop_assert_eq!(new, old),
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn a_refusal_changes_nothing(play in any_play()) {
        let mut scene = crowded();
        for step in play {
            scene.wait(step.wait);
            let all = |scene: &Scene| (scene.game.seq(), scene.state(), scene.public_feed(), scene.game.timers().next_timer(scene.attendance));
            let before = all(&scene);
            if scene.send(&step.actor(), &step.command).is_err() {
                prop_assert_eq!(all(&scene), before, "{}", step.command);
            }
        }
    }

    #[test]
    fn a_command_and_its_undo_change_nothing(play in any_play()) {
        let mut scene = crowded();
        for step in play {
            scene.wait(step.wait);
            let before = (scene.state(), scene.game.timers().next_timer(scene.attendance));
            let Ok(seq) = scene.send(&step.actor(), &step.command) else { continue };
            let mut undone = Scene { game: scene.game.fork(), throw: None, ..scene };
            undone.does(json!({"type": "undo", "seq": seq}));
            prop_assert_eq!((undone.state(), undone.game.timers().next_timer(scene.attendance)), before, "{}", step.command);
        }
    }

    #[test]
    fn replaying_the_log_gives_the_same_state(play in any_play(), console in any::<bool>()) {
        let mut scene = crowded();
        scene.attendance.console = console;
        for steps in play.chunks(20) {
            for step in steps {
                scene.wait(step.wait);
                scene.send(&step.actor(), &step.command).ok();
            }
            let replayed = scene.replayed();
            prop_assert_eq!(replayed.view(&Viewer::Official), scene.game.view(&Viewer::Official));
            prop_assert_eq!(replayed.feed(&Viewer::Official, usize::MAX), scene.game.feed(&Viewer::Official, usize::MAX));
        }
    }

    #[test]
    fn with_pads_coming_and_going_no_call_is_left_waiting_and_no_true_roll_fails_verification(play in any_play()) {
        let mut scene = crowded();
        scene.enact(json!({"kind": "die", "count": 2, "sides": 6, "when": {"is": "always"}}));
        for step in play {
            scene.attendance.pads = SeatSet::default().with(0).with((step.wait % 4) as u8);
            scene.wait(step.wait);
            scene.send(&step.actor(), &step.command).ok();
            if step.wait % 5 == 0 && scene.game.devices().pad(&"red".parse().unwrap()).call.is_some() {
                scene.slap("red", false);
            }
        }
        scene.wait(20_000);
        prop_assert_eq!(scene.at("/calls"), json!([]));
        let findings = scene.findings(None);
        prop_assert!(findings.iter().all(|finding| matches!(finding, Finding::ByPad | Finding::ByHub)), "{:?}", findings);
    }

    #[test]
    fn whatever_a_player_is_told_is_legal_is_accepted(play in any_play()) {
        let mut scene = crowded();
        for step in play.iter().filter(|step| step.command["type"] != "terrain") {
            scene.wait(step.wait);
            scene.send(&step.actor(), &step.command).ok();
        }
        for (player, legal) in scene.at("/legal").as_object().unwrap() {
            let list = |value: &Value| value.as_array().unwrap().clone();
            let mut offers: Vec<_> = list(&legal["vetoes"]).iter().map(|rule| json!({"type": "veto", "rule": rule})).collect();
            for (at, sortie) in legal["from"].as_object().unwrap() {
                let realm = sortie["realm"].as_u64().map_or(vec![], |realm| list(&legal["realms"][realm as usize]));
                let targets = list(&sortie["expansions"]).into_iter().chain(realm).filter(|to| to != at);
                offers.extend(targets.map(|to| json!({"type": "move", "from": at, "to": to, "units": sortie["takes"]})));
                offers.extend(list(&sortie["attacks"]).iter().map(|to| json!({"type": "battle", "from": at, "to": to})));
                offers.extend(list(&sortie["transforms"]).iter().map(|rule| json!({"type": "transform", "at": at, "rule": rule})));
                offers.extend(list(&sortie["casualties"]).iter().map(|unit| json!({"type": "casualty", "at": at, "unit": unit})));
                offers.extend(list(&legal["buys"]).iter().map(|unit| json!({"type": "reinforce", "at": at, "unit": unit})));
            }
            for mut offer in offers {
                offer["player"] = player.as_str().into();
                Scene { game: scene.game.fork(), throw: None, ..scene }.does(offer);
            }
        }
    }
}
