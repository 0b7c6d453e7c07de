use adjudicator_engine::{Actor, Role};

use crate::scene::*;

#[test]
fn a_bonus_goes_to_the_side_that_meets_its_condition() {
    for (when, totals) in [
        (json!({"is": "always"}), (12, 13)),
        (json!({"is": "attacking"}), (12, 3)),
        (json!({"is": "defending"}), (2, 13)),
        (json!({"is": "outnumbered"}), (12, 3)),
        (json!({"is": "at-home"}), (2, 13)),
        (json!({"is": "at-plant"}), (12, 3)),
        (json!({"is": "in", "territory": "j"}), (12, 3)),
        (json!({"is": "with", "unit": "cavalry"}), (12, 13)),
        (json!({"is": "only", "unit": "cavalry"}), (2, 13)),
    ] {
        let mut scene = Scene::new();
        scene.enact(json!({"kind": "passage", "from": "j", "to": "l"}));
        scene.enact(json!({"kind": "bonus", "amount": 10, "when": when}));
        scene.place("red", "j", "AO").place("blue", "l", "OOO").does(battle("red", "j", "l"));
        assert_eq!(scene.totals(), totals, "{when}");
    }
}

#[test]
fn an_effect_applies_only_once_its_rule_is_adopted_and_the_newest_price_counts() {
    let mut scene = Scene::new();
    scene.enact(json!({"kind": "price", "unit": "infantry", "grapes": 9}));
    scene.does(
        json!({"type": "propose", "player": "red", "effect": {"kind": "price", "unit": "infantry", "grapes": 1}}),
    );
    assert_eq!(scene.at("/prices/infantry"), 9);
    scene.wait(5000);
    scene.does(json!({"type": "reinforce", "player": "blue", "unit": "infantry", "at": "l"}));
    assert_eq!(
        (scene.at("/players/blue/grapes"), scene.at("/rules/1/effect_text")),
        (json!(4), json!("One infantry costs 1 grape."))
    );
}

#[test]
fn a_rule_may_turn_one_unit_into_another() {
    let mut scene = Scene::new();
    let rule = scene.enact(json!({"kind": "transform", "from": "infantry", "to": "cavalry"}));
    let transform = json!({"type": "transform", "player": "red", "rule": rule, "at": "b"});
    scene.place("red", "b", "A").does(transform.clone());
    assert_eq!(scene.sees("b"), "red O");
    scene.refuses(transform.clone(), "not-enough-units");
    scene.place("red", "b", "A").does(json!({"type": "strike", "rule": rule}));
    scene.refuses(transform, "not-adopted");
}

#[test]
fn a_passage_joins_two_territories_both_ways() {
    let mut scene = Scene::new();
    scene.refuses(march("red", "a", "k", "A"), "no-route");
    scene.enact(json!({"kind": "passage", "from": "k", "to": "a"}));
    scene.does(march("red", "a", "k", "AO"));
    scene.does(march("red", "k", "a", "O"));
    assert_eq!(scene.sees("k"), "red A");
}

#[test]
fn a_die_is_shown_unrolled_then_rolled_and_kept_in_the_log() {
    let mut scene = Scene::new();
    scene.enact(json!({"kind": "die", "sides": 6, "when": {"is": "attacking"}}));
    let mut faces = std::collections::BTreeSet::new();
    for _ in 0..60 {
        scene.place("red", "f", "AO").place("blue", "g", "AO");
        let shown = scene.game.preview(&Actor::new(Role::Clerk), &battle("red", "f", "g"), &scene.world()).unwrap();
        assert_eq!(shown["attacker"]["parts"][1], json!({"source": "die", "rule": 1, "sides": 6, "amount": 0}));
        scene.does(battle("red", "f", "g"));
        let draws = &scene.game.entries().last().unwrap().draws;
        assert_eq!(*draws, [scene.totals().0 as u32 - 2]);
        faces.insert(draws[0]);
    }
    assert_eq!(Vec::from_iter(faces), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn an_impossible_effect_is_refused_and_opens_no_window() {
    let mut scene = Scene::new();
    let propose = |effect| json!({"type": "propose", "player": "red", "effect": effect});
    scene.refuses(propose(json!({"kind": "die", "sides": 0, "when": {"is": "always"}})), "bad-effect");
    scene.refuses(propose(json!({"kind": "passage", "from": "a", "to": "z"})), "unknown-territory");
}

#[test]
fn a_released_effect_keeps_its_json_and_its_sentence() {
    for (effect, sentence) in [
        (json!({"kind": "bonus", "amount": -2, "when": {"is": "always"}}), "-2 in battle for both sides."),
        (
            json!({"kind": "bonus", "amount": 1, "when": {"is": "in", "territory": "f"}}),
            "+1 in battle for the side in F.",
        ),
        (
            json!({"kind": "bonus", "amount": 1, "when": {"is": "only", "unit": "cavalry"}}),
            "+1 in battle for a side of cavalry alone.",
        ),
        (
            json!({"kind": "die", "sides": 6, "when": {"is": "at-home"}}),
            "A d6 is added in battle for a side in its own home.",
        ),
        (
            json!({"kind": "die", "count": 2, "sides": 4, "when": {"is": "outnumbered"}}),
            "2d4 are added in battle for the side with fewer units.",
        ),
        (json!({"kind": "price", "unit": "cavalry", "grapes": 0}), "One cavalry costs 0 grapes."),
        (json!({"kind": "transform", "from": "infantry", "to": "cavalry"}), "Any infantry may turn into cavalry."),
        (json!({"kind": "passage", "from": "a", "to": "l"}), "A passage joins A and L."),
    ] {
        let mut scene = Scene::new();
        scene.enact(effect.clone());
        assert_eq!(
            (scene.at("/rules/0/effect").to_string(), scene.at("/rules/0/effect_text")),
            (effect.to_string(), json!(sentence))
        );
    }
}

#[test]
fn an_effect_that_could_never_apply_is_refused() {
    let mut scene = Scene::new();
    let grape = |on, with| json!({"kind": "payment", "on": on, "amount": 1, "goods": "grapes", "with": with});
    for effect in [
        json!({"kind": "price", "grapes": 1, "when": {"is": "attacking"}}),
        json!({"kind": "bonus", "amount": 1, "when": [{"is": "attacking"}, {"is": "defending"}]}),
        json!({"kind": "bonus", "amount": 1, "when": {"is": "leader", "near": true}}),
        json!({"kind": "bonus", "amount": 1, "until": {"uses": 0}}),
        json!({"kind": "ban", "on": "win"}),
        json!({"kind": "ban", "on": "attack", "until": {"uses": 1}}),
        json!({"kind": "passage", "from": "a", "to": "l", "when": {"is": "leader"}}),
        grape("clock", "bank"),
        grape("enter", "enemy"),
    ] {
        scene.refuses(json!({"type": "propose", "player": "red", "effect": effect}), "bad-effect");
    }
    for (effect, fault) in [
        (json!({"kind": "bonus", "amount": 1, "untill": "veto"}), "untill"),
        (json!({"kind": "bonus", "amount": 1, "when": {"is": "leader", "nto": true}}), "nto"),
    ] {
        let denial =
            scene.send(&Actor::new(Role::Clerk), &json!({"type": "propose", "player": "red", "effect": effect}));
        assert!(format!("{denial:?}").contains(fault), "{denial:?}");
    }
}
