use adjudicator_engine::{Denial, SeatSet};

use crate::scene::*;

/// Each side of a battle adds 2d6, and Red at e faces Blue at f. Red's pad is place 0, and Blue's place 1.
fn facing_with_pads(places: &[u8]) -> Scene {
    let mut scene = Scene::new();
    scene.enact(json!({"kind": "die", "count": 2, "sides": 6, "when": {"is": "always"}}));
    scene.place("red", "e", "AAA").place("blue", "f", "AAA");
    scene.attendance.pads = places.iter().fold(SeatSet::default(), |pads, place| pads.with(*place));
    scene
}

fn engaged(places: &[u8]) -> Scene {
    let mut scene = facing_with_pads(places);
    scene.does(battle("red", "e", "f"));
    scene
}

fn dice_of(scene: &Scene, side: &str) -> Vec<u32> {
    let parts = scene.at(&format!("/last_battle/{side}/parts"));
    let dice = parts.as_array().into_iter().flatten().filter(|part| part["source"] == "die");
    dice.map(|part| part["amount"].as_u64().unwrap() as u32).collect()
}

#[test]
fn with_no_pad_in_the_battle_the_hub_rolls_at_once() {
    let scene = engaged(&[2]);
    assert_eq!((dice_of(&scene, "attacker").len(), scene.at("/calls")), (2, json!([])));
    assert_eq!(scene.findings(None), [Finding::ByHub]);
}

#[test]
fn a_battle_waits_for_each_sides_pad_and_adds_the_dice_that_it_shows() {
    let mut scene = engaged(&[0, 1]);
    assert_eq!(scene.last_line(), "The battle for F calls on Red to roll 2d6 and Blue to roll 2d6.");
    scene.refuses_as(&seat("gold"), json!({"type": "roll"}), "nothing-to-roll");
    let blue = scene.slap("blue", false);
    scene.refuses_as(&seat("blue"), json!({"type": "roll"}), "nothing-to-roll");
    assert_eq!(scene.at("/last_battle"), Value::Null);
    let red = scene.slap("red", false);
    assert_eq!((dice_of(&scene, "attacker"), dice_of(&scene, "defender"), scene.at("/calls")), (red, blue, json!([])));
    assert_eq!(scene.findings(None), [Finding::ByPad, Finding::ByPad]);
}

#[test]
fn the_hub_rolls_for_a_side_with_no_pad() {
    let mut scene = engaged(&[0]);
    assert_eq!(scene.at("/calls/0/cast/0/player"), "blue");
    scene.slap("red", false);
    assert_eq!(scene.findings(None), [Finding::ByHub, Finding::ByPad]);
}

#[test]
fn the_hub_takes_over_after_twenty_seconds_or_as_soon_as_the_pad_has_gone() {
    let mut scene = engaged(&[0]);
    scene.wait(19_999);
    assert_eq!(dice_of(&scene, "attacker").len(), 0);
    scene.wait(1);
    assert_eq!(dice_of(&scene, "attacker").len(), 2);

    let mut scene = engaged(&[0]);
    scene.attendance.pads = SeatSet::default();
    scene.wait(0);
    assert_eq!(dice_of(&scene, "attacker").len(), 2);
}

#[test]
fn an_official_may_type_in_real_dice_or_enter_the_battle_again_to_have_done() {
    let mut scene = engaged(&[0, 1]);
    let typed = |dice| json!({"type": "roll", "player": "red", "dice": dice});
    assert!(matches!(scene.send(&seat("red"), &typed(json!([6, 6]))), Err(Denial::Forbidden(_))));
    for dice in [json!([6]), json!([6, 7]), json!([1, 2, 3])] {
        scene.refuses(typed(dice), "bad-dice");
    }
    scene.does(typed(json!([6, 5])));
    scene.does(battle("red", "e", "f"));
    assert_eq!((dice_of(&scene, "attacker"), scene.findings(None)), (vec![6, 5], vec![Finding::Typed, Finding::ByHub]));
}

#[test]
fn a_battle_is_fought_by_whoever_is_there_when_the_dice_land_or_not_at_all() {
    let mut scene = engaged(&[0]);
    scene.place("blue", "f", "A").slap("red", false);
    assert_eq!(scene.at("/last_battle/defender/units/infantry"), 1);

    let mut scene = engaged(&[0]);
    scene.place("gold", "f", "A").slap("red", false);
    assert_eq!((scene.last_line(), scene.sees("f")), ("The battle for F is called off.".into(), "gold A".into()));
}

#[test]
fn undo_decides_a_call_again_with_the_pads_that_there_were_and_a_reopened_call_waits_afresh() {
    let mut scene = facing_with_pads(&[0]);
    let earlier = scene.does(json!({"type": "correct", "player": "gold", "grapes": 9}));
    scene.does(battle("red", "e", "f"));
    scene.slap("red", false);
    scene.wait(60_000);
    scene.attendance.pads = SeatSet::default();
    scene.does(json!({"type": "undo", "seq": earlier}));
    scene.does(json!({"type": "undo"}));
    assert_eq!((scene.at("/calls/0/until"), scene.sees("f")), (json!(80_000), "blue AAA".into()));
}

#[test]
fn an_official_calls_for_any_dice_for_a_rule_that_was_only_spoken() {
    let mut scene = facing_with_pads(&[0]);
    let call = |player, count, sides| json!({"type": "call", "player": player, "count": count, "sides": sides});
    for (count, sides) in [(0, 6), (13, 6), (1, 1), (1, 101)] {
        scene.refuses(call("red", count, sides), "bad-dice");
    }
    scene.does(call("gold", 1, 20));
    assert_eq!((scene.at("/last_cast/player"), scene.at("/calls")), (json!("gold"), json!([])));
    scene.does(call("red", 3, 8));
    let [a, b, c] = scene.slap("red", false)[..] else { panic!("not three dice") };
    assert_eq!(scene.last_line(), format!("Red rolls {a}, {b} and {c}, for {}.", a + b + c));
}

#[test]
fn a_die_altered_only_in_the_battles_sum_is_caught() {
    for (places, event) in [(&[][..], 0), (&[0], 1)] {
        let mut scene = engaged(places);
        if !places.is_empty() {
            scene.slap("red", false);
        }
        let pointer = format!("/{}/events/{event}/battle/defender/parts/1/amount", scene.game.seq().0 - 1);
        let findings = scene.findings(Some((&pointer, json!(dice_of(&scene, "defender")[0] % 6 + 1))));
        assert!(matches!(findings.last(), Some(Finding::Altered(_))), "{findings:?}");
    }
}
