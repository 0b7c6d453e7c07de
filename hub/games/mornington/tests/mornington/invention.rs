use adjudicator_engine::{Actor, Role};

use crate::scene::*;

#[test]
fn a_rule_with_no_words_is_adopted_when_its_window_runs_out() {
    let mut scene = Scene::new();
    scene.does(plain("propose", "red"));
    scene.wait(4999);
    assert_eq!(scene.statuses(), ["open"]);
    scene.wait(1);
    assert_eq!(scene.statuses(), ["adopted"]);
    assert_eq!((scene.last_line(), scene.at("/desk/unworded")), ("The hall adopts rule 1.".into(), json!([1])));
}

#[test]
fn the_countdown_waits_until_the_adjudicators_finger_lifts() {
    let mut scene = Scene::new();
    scene.does(json!({"type": "propose", "player": "red", "held": true}));
    scene.wait(60_000);
    scene.does(plain("release", "red"));
    scene.wait(4999);
    assert_eq!(scene.statuses(), ["open"]);
    scene.wait(1);
    assert_eq!(scene.statuses(), ["adopted"]);
}

#[test]
fn a_window_is_extended_once_by_five_seconds() {
    let mut scene = Scene::with(json!({"veto_seconds": 3}));
    let extend = json!({"type": "extend", "rule": 1});
    scene.does(plain("propose", "red"));
    scene.does_as(&seat("blue"), extend.clone());
    scene.refuses(extend, "already-extended");
    scene.wait(7999);
    assert_eq!(scene.statuses(), ["open"]);
    scene.wait(1);
    assert_eq!(scene.statuses(), ["adopted"]);
}

#[test]
fn a_player_has_one_rule_open_at_a_time_but_several_players_may() {
    let mut scene = Scene::new();
    scene.does(plain("propose", "red"));
    scene.refuses(plain("propose", "red"), "already-open");
    scene.does(plain("propose", "blue"));
    assert_eq!(scene.statuses(), ["open", "open"]);
}

#[test]
fn the_words_may_follow_from_the_proposer_and_only_an_official_rewrites_them() {
    let mut scene = Scene::new();
    let word = |text| json!({"type": "word", "rule": 1, "text": text});
    scene.does(plain("propose", "red"));
    scene.wait(5000);
    scene.refuses_as(&seat("blue"), word("Blue wins."), "not-yours");
    scene.does_as(&seat("red"), word("Apples may swim."));
    scene.refuses_as(&seat("red"), word("Red wins."), "not-open");
    let effect = json!({"type": "word", "rule": 1, "effect": {"kind": "price", "unit": "cavalry", "grapes": 0}});
    scene.refuses_as(&seat("red"), effect, "not-open");
    scene.does_as(&clerk(1), word("Apples may paddle."));
    assert_eq!(
        (scene.last_line(), scene.at("/desk/unworded")),
        ("Rule 1 now reads: Apples may paddle.".into(), json!([]))
    );
}

#[test]
fn the_adjudicator_adopts_at_once_or_strikes_down_without_a_pepper() {
    let mut scene = Scene::new();
    scene.does(plain("propose", "red"));
    scene.does(json!({"type": "adopt", "rule": 1}));
    scene.refuses(json!({"type": "adopt", "rule": 1}), "not-open");
    scene.does(json!({"type": "strike", "rule": 1}));
    assert_eq!((scene.statuses(), scene.at("/bank/peppers")), (vec!["struck".into()], json!(0)));
}

#[test]
fn after_a_restart_a_window_waits_at_its_full_length_for_an_official() {
    let mut scene = Scene::new();
    scene.does(plain("propose", "red"));
    scene.wait(4000);
    scene.does_as(&Actor::new(Role::Hub), scene.game.timers().after_restart().unwrap());
    assert_eq!(scene.game.timers().after_restart(), None);
    scene.wait(60_000);
    scene.does_as(&clerk(1), plain("release", "red"));
    scene.wait(4999);
    assert_eq!(scene.statuses(), ["open"]);
    scene.wait(1);
    assert_eq!(scene.statuses(), ["adopted"]);
}
