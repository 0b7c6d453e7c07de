use adjudicator_engine::PadThrow;

use crate::scene::*;

fn purposes(scene: &Scene, player: &str) -> Vec<&'static str> {
    let call = scene.game.devices().pad(&player.parse().unwrap()).call;
    call.into_iter().flat_map(|call| [Some(call.slap), call.held]).flatten().map(|action| action.purpose).collect()
}

#[test]
fn only_the_pad_of_whoever_may_roll_is_called_on() {
    let mut scene = Scene::debating();
    assert_eq!(COURT.map(|player| purposes(&scene, player)), [vec!["Beseek"], vec![], vec![]]);
    scene.all([bid("fool", "war", "1 low"), beseek("monk", 7)]);
    assert_eq!(
        (purposes(&scene, "monk"), scene.game.devices().pad(&"fool".parse().unwrap()).deadline.unwrap().0),
        (vec![], 15_000)
    );
    assert_eq!(purposes(scene.all([plain("hold", "fool")]), "monk"), ["Caprice"]);
}

#[test]
fn a_slap_beseeks_with_the_dice_that_the_pad_shows_and_a_hold_asks_for_the_final_decision() {
    for held in [false, true] {
        let mut scene = Scene::debating();
        scene.finish_verses().does(purse("spy", 0, 0));
        let shown = scene.slap("fool", held);
        assert_eq!((scene.at("/last_roll/dice"), scene.at("/last_roll/final")), (json!(shown), json!(held)));
    }
}

#[test]
fn a_throw_of_other_dice_than_the_command_rolls_is_refused() {
    let mut scene = Scene::debating();
    scene.throw = Some(PadThrow { pad_id: "E66".into(), hub_share: [1; 16], pad_share: [2; 16], dice: vec![20, 6] });
    scene.refuses_as(&seat("fool"), json!({"type": "beseek"}), "stale");
}

/// Entries 5, 6 and 7 are rolls: on a pad, by the hub, and typed in.
fn three_rolls() -> Scene {
    let mut scene = Scene::debating();
    scene.slap("fool", false);
    for dice in [Value::Null, json!([1, 2])] {
        let kind = if scene.at("/phase") == "caprice" { "roll" } else { "beseek" };
        scene.does(json!({"type": kind, "player": scene.turn(), "dice": dice}));
    }
    scene
}

#[test]
fn every_roll_is_rechecked_even_one_that_was_undone() {
    let mut scene = three_rolls();
    assert_eq!(scene.findings(None), [Finding::ByPad, Finding::ByHub, Finding::Typed]);
    assert_eq!(
        scene.all([json!({"type": "undo"}), json!({"type": "undo"})]).findings(None),
        [Finding::ByPad, Finding::ByHub]
    );
}

#[test]
fn any_altered_die_share_or_commitment_is_caught() {
    let scene = three_rolls();
    let entries = json!(scene.game.entries().collect::<Vec<_>>());
    for pointer in [
        "/4/events/0/dice/0",
        "/4/draws/1",
        "/4/roll/dice/1/face",
        "/4/roll/hub_share",
        "/4/roll/pad/share",
        "/4/roll/pad/commitment",
        "/5/events/0/dice/1",
        "/5/roll/hub_share",
        "/6/events/0/dice/0",
        "/6/command/dice/0",
    ] {
        let forged = match entries.pointer(pointer).unwrap() {
            Value::String(hex) => json!("7".repeat(hex.len())),
            face => json!(face.as_u64().unwrap() % 6 + 1),
        };
        let findings = scene.findings(Some((pointer, forged)));
        assert_eq!(findings.iter().filter(|finding| matches!(finding, Finding::Altered(_))).count(), 1, "{pointer}");
    }
    assert_eq!(scene.findings(Some(("/4/roll", Value::Null)))[0], Finding::Unproven);
}
