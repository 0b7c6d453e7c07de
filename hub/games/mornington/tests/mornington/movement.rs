use crate::scene::*;

#[test]
fn entering_an_empty_territory_earns_a_grape_every_time() {
    let mut scene = Scene::new();
    scene.does(march("red", "a", "b", "A"));
    scene.clear("b").does(march("red", "a", "b", "OB"));
    assert_eq!((scene.sees("b"), scene.at("/players/red/grapes")), ("red OB".into(), json!(7)));
    assert_eq!(scene.last_line(), "Red takes B from A.");
}

#[test]
fn marching_a_whole_force_is_free_and_needs_no_grape() {
    let mut scene = Scene::new();
    scene.place("red", "b", "AO").grapes("red", 0).does(march("red", "b", "c", "AO"));
    assert_eq!([scene.sees("b"), scene.sees("c")], ["", "red AO"]);
    assert_eq!(scene.at("/players/red/grapes"), 0);
}

#[test]
fn regrouping_goes_through_ones_own_territories_and_earns_nothing() {
    let mut scene = Scene::new();
    scene.place("red", "c", "A").refuses(march("red", "a", "c", "B"), "no-route");
    assert_eq!(scene.at("/legal/red/realms"), json!([["a"], ["c"]]));
    scene.place("red", "b", "A").does(march("red", "a", "c", "B"));
    assert_eq!((scene.sees("c"), scene.at("/players/red/grapes")), ("red AB".into(), json!(5)));
    scene.refuses(march("red", "a", "g", "A"), "no-route");
}

#[test]
fn emptying_a_territory_into_ones_own_costs_a_grape_that_one_must_have() {
    let mut scene = Scene::new();
    scene.place("red", "b", "A").place("red", "e", "A").grapes("red", 1).does(march("red", "b", "a", "A"));
    assert_eq!(scene.at("/players/red/grapes"), 0);
    scene.refuses(march("red", "e", "a", "A"), "no-grape");
    assert_eq!(
        [scene.at("/legal/red/from/e/expansions"), scene.at("/legal/red/from/e/realm")],
        [json!(["f", "i"]), json!(null)]
    );
}

#[test]
fn a_bad_move_is_refused_by_its_own_code() {
    let mut scene = Scene::new();
    scene.place("blue", "b", "A").refuses(march("red", "a", "b", "A"), "occupied");
    scene.refuses(march("blue", "a", "e", "A"), "not-yours");
    scene.refuses(march("red", "a", "e", "BBBBB"), "not-enough-units");
    scene.refuses(march("red", "a", "e", ""), "bad-amount");
    scene.refuses(march("red", "a", "a", "A"), "bad-amount");
    scene.refuses(march("red", "a", "z", "A"), "unknown-territory");
    scene.refuses(march("mauve", "a", "e", "A"), "unknown-player");
}

#[test]
fn a_move_takes_all_but_one_of_the_cheapest_kind_unless_told() {
    let mut scene = Scene::new();
    scene.place("red", "f", "OOB").does(json!({"type": "move", "player": "red", "from": "f", "to": "g"}));
    assert_eq!([scene.sees("f"), scene.sees("g")], ["red O", "red OB"]);
}

#[test]
fn a_move_can_be_changed_afterwards_and_its_grapes_follow() {
    let mut scene = Scene::new();
    let amend = |units| json!({"type": "amend", "player": "red", "units": fruit(units)});
    scene.place("red", "f", "AOB").does(march("red", "f", "g", "OB"));
    scene.does(amend("AOB"));
    assert_eq!((scene.sees("f"), scene.at("/players/red/grapes")), ("".into(), json!(5)));
    scene.does(amend("A"));
    assert_eq!([scene.sees("f"), scene.sees("g")], ["red OB", "red A"]);
    assert_eq!(scene.at("/players/red/grapes"), 6);
    scene.refuses(amend("AA"), "not-enough-units");
    scene.clear("g").refuses(amend("O"), "no-choice");
}

#[test]
fn a_move_cannot_be_changed_to_retake_a_territory_lost_since() {
    let mut scene = Scene::new();
    scene.place("blue", "j", "AAAO").place("red", "f", "AOO").does(march("red", "f", "g", "OO"));
    scene.does(battle("blue", "j", "f"));
    scene.refuses(json!({"type": "amend", "player": "red", "units": fruit("O")}), "no-choice");
}

#[test]
fn reinforcements_cost_three_four_and_five_grapes() {
    let mut scene = Scene::new();
    let buy = |unit, at| json!({"type": "reinforce", "player": "red", "unit": unit, "at": at});
    scene.place("red", "b", "A").grapes("red", 12).refuses(buy("infantry", "c"), "not-yours");
    for (unit, left) in [("artillery", 7), ("cavalry", 3), ("infantry", 0)] {
        scene.does(buy(unit, "b"));
        assert_eq!(scene.at("/players/red/grapes"), left);
    }
    assert_eq!(scene.sees("b"), "red AAOB");
    scene.refuses(buy("infantry", "b"), "no-grape");
}
