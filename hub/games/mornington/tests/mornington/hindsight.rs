use adjudicator_engine::{Seq, Viewer};

use crate::scene::*;

#[test]
fn the_game_as_of_any_entry_is_what_the_public_saw_then_on_both_sides_of_a_checkpoint() {
    let mut scene = Scene::new();
    let mut seen = vec![];
    for grapes in 0..520 {
        scene.grapes("red", grapes);
        seen.push((scene.game.seq(), scene.game.view(&Viewer::Public)));
    }
    for (seq, view) in seen.iter().filter(|(seq, _)| [255, 0, 1, 2, 9].contains(&(seq.0 % 256))) {
        assert_eq!(scene.game.as_of(*seq).unwrap().view(&Viewer::Public), *view, "entry {seq}");
    }
    assert_eq!(scene.game.as_of(Seq(0)).unwrap().view(&Viewer::Public)["status"], "setup");
    assert!(scene.game.as_of(Seq(522)).is_none());
}

#[test]
fn a_chronicle_has_the_map_the_battles_and_each_rules_fate_but_nothing_undone() {
    let mut scene = Scene::new();
    scene.place("red", "b", "AOB").place("blue", "c", "AA");
    let mistake = scene.does(battle("blue", "c", "b"));
    scene.does(undo(mistake));
    scene.does(battle("red", "b", "c"));
    scene.does(json!({"type": "propose", "player": "gold", "name": "Tithe"}));
    scene.does(json!({"type": "veto", "player": "red"}));

    let chronicle = scene.game.chronicle();
    let ([rule], [battle]) = (&chronicle.sections[0].deeds[..], &chronicle.sections[1].deeds[..]) else {
        panic!("{chronicle:?}");
    };
    let attacker = &battle.contenders[0];
    assert!(attacker.won && attacker.name == "Red" && attacker.sum.starts_with("3 units, +2 combined arms"));
    assert_eq!([&rule.title, &rule.byline, &rule.fate], ["1. Tithe", "Gold", "Vetoed by Red"]);
    let held: Vec<_> = chronicle.course.plates.iter().map(|plate| plate.holdings.len()).collect();
    assert_eq!(held, [3, 4, 5, 4]);
}
