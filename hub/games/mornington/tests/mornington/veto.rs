use adjudicator_engine::{Lamp, Millis, Viewer};

use crate::scene::*;

fn proposed(scene: &mut Scene, players: &[&str]) {
    for player in players {
        scene.does(plain("propose", player));
    }
}

fn peppers(scene: &Scene) -> [Value; 3] {
    ["red", "blue", "gold"].map(|player| scene.at(&format!("/players/{player}/peppers")))
}

fn press() -> Value {
    json!({"type": "press"})
}

#[test]
fn a_veto_costs_a_pepper_and_nobody_vetoes_their_own_rule() {
    let mut scene = Scene::new();
    scene.refuses(plain("veto", "blue"), "nothing-to-veto");
    proposed(&mut scene, &["red"]);
    scene.refuses(json!({"type": "veto", "player": "red", "rule": 1}), "own-rule");
    scene.refuses_as(&seat("red"), press(), "own-rule");
    scene.does(plain("veto", "blue"));
    proposed(&mut scene, &["red"]);
    scene.refuses(plain("veto", "blue"), "no-pepper");
    assert_eq!(peppers(&scene), [1, 0, 1]);
    assert_eq!(scene.at("/bank/peppers"), 1);
}

#[test]
fn a_veto_that_names_no_rule_means_the_newest_by_somebody_else() {
    let mut scene = Scene::new();
    proposed(&mut scene, &["gold", "red", "blue"]);
    scene.does(plain("veto", "blue"));
    assert_eq!(scene.statuses(), ["open", "vetoed", "open"]);
}

#[test]
fn by_option_the_pepper_goes_to_the_proposer() {
    let mut scene = Scene::with(json!({"pepper_to_proposer": true}));
    proposed(&mut scene, &["red"]);
    scene.does(plain("veto", "blue"));
    assert_eq!(peppers(&scene), [2, 0, 1]);
}

#[test]
fn a_press_within_two_seconds_belongs_to_the_same_veto_even_with_another_rule_open() {
    let mut scene = Scene::new();
    proposed(&mut scene, &["blue", "red"]);
    scene.does_as(&seat("blue"), press());
    scene.wait(1999);
    scene.refuses_as(&seat("gold"), press(), "same-veto");
    scene.refuses_as(&seat("gold"), json!({"type": "veto", "rule": 2}), "same-veto");
    scene.wait(1);
    scene.does_as(&seat("gold"), press());
    assert_eq!(scene.statuses(), ["vetoed", "vetoed"]);
}

#[test]
fn a_phone_that_names_another_open_rule_within_two_seconds_vetoes_it_too() {
    let mut scene = Scene::new();
    let veto = |rule: u32| json!({"type": "veto", "rule": rule});
    proposed(&mut scene, &["blue", "red"]);
    scene.does_as(&seat("blue"), veto(2));
    scene.wait(500);
    scene.does_as(&seat("red"), veto(1));
    assert!(scene.refuses_as(&seat("gold"), veto(2), "same-veto").starts_with("Blue has made"));
    scene.refuses_as(&seat("gold"), press(), "same-veto");
    assert_eq!((scene.statuses(), peppers(&scene)), (vec!["vetoed".into(); 2], [0, 0, 1].map(Value::from)));
    assert_eq!(scene.replayed().view(&Viewer::Public), scene.game.view(&Viewer::Public));
}

#[test]
fn a_late_veto_is_not_taken_for_the_veto_of_another_rule() {
    let mut scene = Scene::new();
    proposed(&mut scene, &["red"]);
    scene.wait(5000);
    proposed(&mut scene, &["red"]);
    scene.does_as(&seat("blue"), press());
    scene.does_as(&seat("gold"), json!({"type": "veto", "rule": 1}));
    assert_eq!([scene.at("/challenges/0/player"), scene.at("/challenges/0/rule")], [json!("gold"), json!(1)]);
}

#[test]
fn a_press_is_judged_by_when_it_was_made_however_late_it_is_decided() {
    let mut scene = Scene::new();
    proposed(&mut scene, &["blue", "red"]);
    scene.does_as(&seat("blue"), press());
    scene.wait(4000);
    scene.lag = Millis(3900);
    scene.refuses_as(&seat("gold"), press(), "same-veto");
}

#[test]
fn a_button_already_down_when_the_window_opened_counts_for_nothing() {
    let mut scene = Scene::new();
    scene.wait(1000);
    proposed(&mut scene, &["red"]);
    scene.lag = Millis(1);
    scene.refuses_as(&seat("blue"), press(), "pressed-early");
}

#[test]
fn a_late_veto_stands_once_the_adjudicator_confirms_it_and_what_was_done_stays() {
    let mut scene = Scene::new();
    scene.enact(json!({"kind": "price", "unit": "artillery", "grapes": 1}));
    scene.does(json!({"type": "reinforce", "player": "red", "unit": "artillery", "at": "a"}));
    scene.does_as(&seat("blue"), json!({"type": "veto", "rule": 1}));
    assert_eq!((scene.statuses(), peppers(&scene)), (vec!["adopted".into()], [1, 1, 1].map(Value::from)));
    scene.does(plain("uphold", "blue"));
    assert_eq!((scene.statuses(), peppers(&scene)), (vec!["vetoed".into()], [1, 0, 1].map(Value::from)));
    assert_eq!(
        [scene.at("/prices/artillery"), scene.at("/territories/a/units/artillery"), scene.at("/players/red/grapes")],
        [5, 5, 4]
    );
}

#[test]
fn a_press_with_no_window_raises_one_challenge_which_may_be_dismissed() {
    let mut scene = Scene::new();
    scene.does_as(&seat("blue"), press());
    scene.refuses_as(&seat("gold"), press(), "same-veto");
    assert_eq!(scene.at("/challenges"), json!([{"player": "blue", "rule": null, "at": 0}]));
    scene.does(plain("dismiss", "blue"));
    assert_eq!((scene.at("/challenges"), peppers(&scene)), (json!([]), [1, 1, 1].map(Value::from)));
}

#[test]
fn a_challenge_may_be_attached_to_a_rule_that_was_only_spoken() {
    let mut scene = Scene::new();
    scene.does_as(&seat("blue"), press());
    scene.does(json!({"type": "uphold", "player": "blue", "proposer": "gold"}));
    assert_eq!(scene.at("/rules"), json!([{"number": 1, "status": "vetoed", "player": "gold", "vetoed_by": "blue"}]));
    assert_eq!((scene.at("/challenges"), peppers(&scene)), (json!([]), [1, 0, 1].map(Value::from)));
}

#[test]
fn lamps_show_pepper_in_hand_window_open_and_veto_won() {
    let mut scene = Scene::new();
    let lamps = |scene: &Scene| scene.game.seats().iter().map(|seat| seat.lamp).collect::<Vec<_>>();
    scene.does(json!({"type": "correct", "player": "gold", "peppers": 0}));
    proposed(&mut scene, &["red"]);
    assert_eq!(lamps(&scene), [Lamp::Ready, Lamp::Open, Lamp::Dark]);
    scene.does_as(&seat("blue"), press());
    assert_eq!(lamps(&scene), [Lamp::Ready, Lamp::Won { at: Millis::ZERO, ready: false }, Lamp::Dark]);
}
