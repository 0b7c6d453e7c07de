//! A rule's words as a microphone heard them, and the effect that the hub suggests for them.

use adjudicator_engine::{Actor, Role};

use crate::scene::*;

const WORDS: &str = "Attackers get plus two.";

fn hear(text: &str) -> Value {
    json!({"type": "hear", "rule": 1, "text": text})
}

fn accept(scene: &Scene) -> Value {
    json!({"type": "word", "rule": 1, "effect": scene.at("/rules/0/suggestion")})
}

#[test]
fn a_player_holds_their_own_countdown_and_it_does_not_wait_for_the_words() {
    let mut scene = Scene::new();
    scene.does_as(&seat("red"), json!({"type": "propose", "held": true}));
    scene.wait(60_000);
    assert_eq!(scene.game.devices().dictation(), None);
    scene.does_as(&seat("red"), json!({"type": "release"}));
    scene.wait(5000);
    scene.does_as(&seat("red"), hear(WORDS));
    assert_eq!((scene.statuses(), scene.at("/rules/0/heard")), (vec!["adopted".into()], json!(true)));
    assert_eq!(scene.last_line(), "Rule 1, as heard: Attackers get plus two.");
}

#[test]
fn the_live_microphone_writes_down_what_the_adjudicator_holds_but_never_over_typed_words() {
    let mut scene = Scene::new();
    scene.does(json!({"type": "propose", "player": "red", "held": true}));
    assert_eq!(scene.game.devices().dictation(), Some(1));
    scene.does(plain("release", "red"));
    assert_eq!(scene.game.devices().dictation(), None);
    scene.refuses_as(&seat("blue"), hear(WORDS), "not-yours");
    scene.does(json!({"type": "word", "rule": 1, "text": "Typed."}));
    scene.refuses_as(&Actor::new(Role::Hub), scene.game.devices().dictated(1, WORDS), "already-worded");
}

#[test]
fn a_suggestion_does_nothing_until_it_is_accepted() {
    let mut scene = Scene::new();
    scene.does(plain("propose", "red"));
    scene.does(hear(WORDS));
    scene.wait(5000);
    scene.place("red", "f", "A").place("blue", "g", "A");
    assert_eq!(scene.at("/rules/0/suggestion_text"), "+2 in battle for the attacker.");
    assert_eq!(scene.previews(battle("red", "f", "g"))["attack"], 1);
    scene.refuses_as(
        &seat("red"),
        json!({"type": "word", "rule": 1, "effect": {"kind": "bonus", "amount": 9}}),
        "not-open",
    );
    scene.does_as(&seat("red"), accept(&scene));
    assert_eq!(
        (&scene.previews(battle("red", "f", "g"))["attack"], scene.at("/rules/0/suggestion")),
        (&json!(3), Value::Null)
    );
}

#[test]
fn a_proposer_may_mend_heard_words_late_but_only_an_official_gives_those_an_effect() {
    let mut scene = Scene::new();
    scene.does(plain("propose", "red"));
    scene.does(hear("A tacker's got plus two."));
    scene.wait(5000);
    let mend = json!({"type": "word", "rule": 1, "text": WORDS});
    scene.does_as(&seat("red"), mend.clone());
    assert_eq!(scene.at("/rules/0/heard"), Value::Null);
    scene.refuses_as(&seat("red"), mend, "not-open");
    scene.refuses_as(&seat("red"), accept(&scene), "not-open");
    scene.does(accept(&scene));
}

#[test]
fn a_suggestion_can_be_declined_and_goes_with_redacted_words() {
    let mut scene = Scene::new();
    scene.does(plain("propose", "red"));
    scene.does(hear(WORDS));
    let refusal = scene.does(json!({"type": "word", "rule": 1, "no_effect": true}));
    assert_eq!(scene.at("/rules/0/suggestion"), Value::Null);
    scene.does(undo(refusal));
    scene.does(json!({"type": "redact", "text": "attackers get plus two"}));
    assert_eq!(scene.at("/rules/0/suggestion"), Value::Null);
    assert!(!scene.stored().contains("Attackers"));
}

#[test]
fn an_effect_that_names_a_player_follows_a_rename_on_the_screens() {
    let mut scene = Scene::new();
    scene.decrees("Blue fights at minus one.");
    let before = scene.game.fork();
    scene.does(json!({"type": "rename", "player": "blue", "name": "Teal"}));
    let [_, patched] = scene.game.views_to_compare(&*before, &adjudicator_engine::Viewer::Public);
    assert_eq!(patched["rules"][0]["effect_text"], "-1 in battle for Teal.");
}
