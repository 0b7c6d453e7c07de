use adjudicator_engine::{Actor, Role};

use crate::scene::*;

fn fought(red: &str, blue: &str) -> Scene {
    let mut scene = Scene::new();
    scene.place("red", "f", red).place("blue", "g", blue).does(battle("red", "f", "g"));
    scene
}

#[test]
fn each_full_set_adds_two() {
    assert_eq!(fought("AAOOBBB", "AAAO").totals(), (11, 4));
}

#[test]
fn one_kind_against_the_kind_that_it_beats_adds_two() {
    for (strong, weak) in [("A", "O"), ("O", "B"), ("B", "A")] {
        assert_eq!([fought(strong, weak).totals(), fought(weak, strong).totals()], [(3, 1), (1, 3)]);
    }
    assert_eq!([fought("A", "OB").totals(), fought("AB", "O").totals()], [(1, 2), (2, 1)]);
}

#[test]
fn artillery_next_to_either_side_supports_once_and_is_never_lost() {
    let mut scene = Scene::new();
    scene.enact(json!({"kind": "passage", "from": "e", "to": "g"}));
    scene.place("red", "e", "B").place("red", "h", "BB").place("gold", "c", "BBB").place("red", "i", "B");
    scene.place("red", "f", "AB").place("blue", "g", "AAAAAAAAAO").does(battle("red", "f", "g"));
    assert_eq!(
        scene.at("/last_battle/attacker/parts"),
        json!([{"source": "units", "amount": 2}, {"source": "support", "artillery": 3, "amount": 6}])
    );
    assert_eq!([scene.sees("f"), scene.sees("e"), scene.sees("h")], ["", "red B", "red BB"]);
}

#[test]
fn by_option_the_artillery_that_fights_supports_too() {
    let mut scene = Scene::with(json!({"fighting_artillery_supports": true}));
    scene.place("red", "f", "ABB").place("blue", "g", "AO").does(battle("red", "f", "g"));
    assert_eq!(scene.totals(), (7, 2));
}

#[test]
fn a_draw_destroys_both_and_costs_no_grape() {
    let scene = fought("AO", "OB");
    assert_eq!([scene.sees("f"), scene.sees("g")], ["", ""]);
    assert_eq!((scene.at("/last_battle/winner"), scene.at("/players/red/grapes")), (json!(null), json!(5)));
}

#[test]
fn the_winner_loses_the_cheapest_unit_unless_twice_as_strong() {
    assert_eq!(fought("OOB", "AO").sees("f"), "red OB");
    assert_eq!(fought("OOOB", "AO").sees("f"), "red OOOB");
    assert_eq!(fought("AO", "AAO").sees("g"), "blue AO");
    assert_eq!(
        fought("OOB", "AO").last_line(),
        "Red attacks Blue in G, 3 to 2: the attack carries, at the cost of one cavalry."
    );
}

#[test]
fn a_winner_of_one_unit_loses_it_when_a_casualty_is_due() {
    let scene = fought("A", "OO");
    assert_eq!(
        (scene.at("/last_battle/winner"), scene.sees("f"), scene.sees("g")),
        (json!("red"), "".into(), "".into())
    );
}

#[test]
fn the_winner_may_name_another_casualty_until_the_force_changes() {
    let mut scene = fought("AOO", "AO");
    let casualty = |unit| json!({"type": "casualty", "player": "red", "unit": unit});
    assert_eq!(scene.at("/legal/red/from/f/casualties"), json!(["cavalry"]));
    scene.refuses(casualty("artillery"), "no-choice");
    scene.does(casualty("cavalry"));
    assert_eq!(scene.sees("f"), "red AO");
    scene.does(march("red", "f", "g", "O"));
    scene.refuses(casualty("infantry"), "no-choice");
}

#[test]
fn a_battle_needs_two_adjacent_enemies() {
    let mut scene = Scene::new();
    scene.refuses(battle("red", "a", "b"), "no-enemy");
    scene.refuses(battle("red", "a", "d"), "not-adjacent");
    scene.place("blue", "c", "A").refuses(battle("red", "c", "d"), "not-yours");
}

#[test]
fn the_adjudicator_may_add_a_bonus_with_a_reason() {
    let mut scene = Scene::new();
    let mut command = battle("red", "f", "g");
    command["bonus"] = json!({"side": "defender", "amount": 3, "reason": " "});
    scene.place("red", "f", "AO").place("blue", "g", "A").refuses(command.clone(), "blank-text");
    command["bonus"]["reason"] = "A fine speech".into();
    scene.does(command);
    assert_eq!(
        scene.at("/last_battle/defender/parts/1"),
        json!({"source": "adjudicator", "reason": "A fine speech", "amount": 3})
    );
}

fn asked() -> Scene {
    let mut scene = Scene::new();
    scene.attendance.clerk = true;
    scene.place("red", "f", "AAO").place("blue", "g", "A").does_as(&seat("red"), battle("red", "f", "g"));
    assert_eq!((scene.at("/requests/0/to"), scene.at("/last_battle")), (json!("g"), json!(null)));
    scene
}

#[test]
fn an_official_confirms_a_phones_battle_and_is_shown_a_sum_that_has_changed() {
    let mut scene = asked();
    let mut confirm = overruled(battle("red", "f", "g"));
    let shown = scene.game.preview(&Actor::new(Role::Clerk), &confirm, &scene.world()).unwrap();
    confirm["expect"] = json!({"attack": shown["attack"], "defence": shown["defence"]});
    let changed = scene.place("blue", "g", "AO").refuses_as(&clerk(1), confirm.clone(), "sum-changed");
    assert!(changed.contains("3 against 2"), "{changed}");
    confirm["expect"]["defence"] = 2.into();
    scene.does_as(&clerk(1), confirm);
    assert_eq!((scene.totals(), scene.at("/requests")), ((3, 2), json!([])));
}

#[test]
fn with_no_official_present_a_phones_battle_resolves_at_once() {
    let mut scene = Scene::new();
    scene.place("red", "f", "AAO").place("blue", "g", "A").does_as(&seat("red"), battle("red", "f", "g"));
    assert_eq!(scene.totals(), (3, 1));
}

#[test]
fn a_waiting_battle_resolves_when_the_last_official_leaves() {
    let mut scene = asked();
    scene.wait(60_000);
    assert_eq!(scene.at("/last_battle"), json!(null));
    scene.attendance.clerk = false;
    scene.wait(0);
    assert_eq!(scene.totals(), (3, 1));
}

#[test]
fn a_waiting_battle_can_be_withdrawn_only_by_whoever_asked() {
    let mut scene = asked();
    let decline = json!({"type": "decline", "from": "f", "to": "g"});
    scene.refuses_as(&seat("blue"), decline.clone(), "not-asked");
    scene.does_as(&seat("red"), decline);
    assert_eq!(scene.at("/requests"), json!([]));
}
