//! The record follows the floor, however badly it is kept.

use adjudicator_engine::{Actor, Role};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::scene::*;

#[test]
fn an_overruled_move_makes_the_smallest_correction_and_marks_its_territories() {
    let mut scene = Scene::new();
    scene.place("red", "f", "AB").place("blue", "g", "O").does_as(&clerk(1), overruled(march("red", "f", "g", "AAA")));
    assert_eq!([scene.sees("f"), scene.sees("g")], ["red B", "red AAA"]);
    assert_eq!(scene.at("/desk/doubtful_territories"), json!(["f", "g"]));
    assert_eq!(scene.game.log(None, 1)[0].overruled, ["not-enough-units", "occupied"]);
    assert_eq!(scene.place("red", "f", "B").at("/desk/doubtful_territories"), json!(["g"]));
}

#[test]
fn a_lawful_move_with_overrule_is_an_ordinary_move() {
    let mut scene = Scene::new();
    scene.does_as(&clerk(1), overruled(march("red", "a", "b", "A")));
    assert_eq!((scene.at("/desk/doubtful_territories"), scene.game.log(None, 1)[0].overruled.len()), (json!([]), 0));
}

#[test]
fn an_overruled_payment_never_takes_a_count_below_zero() {
    let mut scene = Scene::new();
    scene
        .grapes("red", 2)
        .does(overruled(json!({"type": "reinforce", "player": "red", "unit": "artillery", "at": "a"})));
    assert_eq!([scene.at("/players/red/grapes"), scene.at("/territories/a/units/artillery")], [0, 5]);
    assert_eq!(scene.at("/desk/doubtful_purses"), json!(["red"]));
}

#[test]
fn the_adjudicator_may_overrule_even_the_want_of_a_pepper() {
    let mut scene = Scene::new();
    scene.does(json!({"type": "correct", "player": "blue", "peppers": 0}));
    scene.does(plain("propose", "red"));
    scene.does(overruled(plain("veto", "blue")));
    assert_eq!((scene.statuses(), scene.at("/players/blue/peppers")), (vec!["vetoed".into()], json!(0)));
    assert_eq!(scene.game.log(None, 1)[0].overruled, ["no-pepper"]);
}

#[test]
fn the_same_move_from_two_devices_within_ten_seconds_is_a_likely_double() {
    for (second_device, wait, doubles) in [(2, 10_000, 1), (2, 10_001, 0), (1, 100, 0)] {
        let mut scene = Scene::new();
        scene.does_as(&clerk(1), march("red", "a", "b", "A"));
        scene.wait(wait);
        scene.does_as(&clerk(second_device), march("red", "a", "b", "A"));
        assert_eq!(scene.at("/desk/doubles").as_array().unwrap().len(), doubles);
    }
}

#[test]
fn a_double_is_dropped_or_kept_with_one_command() {
    for (kind, there) in [("undo", "red A"), ("keep", "red AA")] {
        let mut scene = Scene::new();
        scene.does_as(&seat("red"), march("red", "a", "b", "A"));
        scene.does_as(&clerk(1), march("red", "a", "b", "A"));
        scene.does_as(&clerk(1), json!({"type": kind, "seq": scene.at("/desk/doubles/0/seq")}));
        assert_eq!((scene.sees("b"), scene.at("/desk/doubles")), (there.into(), json!([])));
    }
}

/// Everything that a person could count on the floor and in the players' hands, and what follows from it.
fn countable(scene: &Scene) -> Value {
    let state = scene.state();
    let pick = |part: &str, fields: &[&str]| -> Value {
        let picked = |item: &Value| fields.iter().map(|&field| (field, item[field].clone())).collect::<Value>();
        state[part].as_object().unwrap().iter().map(|(id, item)| (id.clone(), picked(item))).collect()
    };
    json!({
        "territories": pick("territories", &["holder", "units"]),
        "purses": pick("players", &["grapes", "peppers", "yields"]),
        "follows": [pick("players", &["out", "territories", "worth"]), state["bank"], state["status"], state["winners"]],
    })
}

#[test]
fn a_clerk_who_misses_a_fifth_and_doubles_a_twentieth_is_never_refused_and_one_census_makes_the_record_true() {
    let (mut entered, mut missed, mut doubled, mut overrulings) = (0, 0, 0, 0);
    for seed in 0..scale(1, 12) {
        let setup = json!({"players": numbered_players(10), "floor": {"seed": seed}});
        let (mut floor, mut record) = (Scene::of(&setup), Scene::of(&setup));
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for _ in 0..300 + 150 * seed {
            [&mut floor, &mut record].into_iter().for_each(|scene| scene.wait(1000));
            let Some(idea) = floor.bots_move(rng.random()).filter(|idea| idea.actor.role == Role::Player) else {
                continue;
            };
            floor.does_as(&idea.actor, idea.command.clone());
            let mut entry = overruled(idea.command);
            entry["player"] = json!(idea.actor.seat);
            if !["move", "battle", "reinforce"].contains(&entry["type"].as_str().unwrap()) {
                // Rules and plants are announced to the whole hall, and the Adjudicator enters them.
                record.does_as(&Actor::new(Role::Adjudicator), entry);
            } else if rng.random_ratio(1, 5) {
                missed += 1;
            } else {
                record.does_as(&clerk(1), entry.clone());
                entered += 1;
                overrulings += record.game.log(None, 1)[0].overruled.len().min(1);
                if rng.random_ratio(1, 16) {
                    record.does_as(&clerk(2), entry);
                    doubled += 1;
                }
            }
        }
        let truth = countable(&floor);
        assert_ne!(countable(&record), truth, "seed {seed}: the record should have drifted");
        record.does_as(
            &clerk(1),
            json!({"type": "census", "territories": truth["territories"], "purses": truth["purses"], "complete": true}),
        );
        assert_eq!(countable(&record), truth, "seed {seed}");
        assert_eq!(
            [record.at("/desk/doubtful_territories"), record.at("/desk/doubtful_purses")],
            [json!([]), json!([])]
        );
    }
    println!("{entered} entered, {missed} missed, {doubled} doubled, {overrulings} needed a correction");
    let share = |count| 100.0 * f64::from(count) / f64::from(entered + missed);
    let has_those_shares = (18.0..22.0).contains(&share(missed)) && (4.0..6.0).contains(&share(doubled));
    // One game is too few for the shares to settle.
    assert!(scale(missed > 20 && doubled > 5, has_those_shares) && overrulings > scale(10, 100));
}
