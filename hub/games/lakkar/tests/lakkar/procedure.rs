use std::collections::BTreeSet;

use crate::scene::*;

fn matches(token: &str, card: &Value, target: &Value) -> bool {
    let is_red = |card: &Value| card["suit"] == "hearts" || card["suit"] == "diamonds";
    match token {
        "green" => card["value"] == target["value"],
        "yellow" => card["suit"] == target["suit"],
        _ => is_red(card) == is_red(target),
    }
}

/// Ann spends green, Bo yellow and Cy red.
fn attempt(luck: u64, opposition: &str) -> Scene {
    let mut scene = Scene { luck, ..Scene::of(&four()) };
    scene.calls("ann", procedural(&["ann", "bo", "cy"]));
    scene.does(oppose(opposition));
    for (player, token) in [("ann", "green"), ("bo", "yellow"), ("cy", "red")] {
        scene.by(player, spend(token));
    }
    scene.does(bare("reveal"));
    scene
}

#[test]
fn green_asks_for_the_value_yellow_the_suit_and_red_the_colour_among_the_cards_left_standing() {
    let mut outcomes = BTreeSet::new();
    for (luck, opposition) in (0..scale(90, 240)).zip(["green", "yellow", "red"].into_iter().cycle()) {
        let procedure = attempt(luck, opposition).at("/last_scene/procedure");
        let (target, draws) = (&procedure["target"], procedure["draws"].as_array().unwrap());
        assert_eq!(Vec::from_iter(draws.iter().map(|it| &it["player"])), ["ann", "ann", "bo", "cy"]);
        let cards = BTreeSet::from_iter(draws.iter().map(|it| it["card"].to_string()).chain([target.to_string()]));
        assert_eq!(cards.len(), 5);

        let grade =
            |it: &Value| ["green", "yellow", "red"].iter().position(|token| matches(token, &it["card"], target));
        let knocked_out: Vec<_> = draws.iter().filter(|it| it["out"] == true).filter_map(grade).collect();
        assert_eq!(knocked_out, Vec::from_iter(draws.iter().filter_map(grade).min()), "red takes the best match");

        let success = draws.iter().any(|it| it["out"] == false && matches(opposition, &it["card"], target));
        assert_eq!((&procedure["success"], &procedure["opposition"]), (&json!(success), &json!(opposition)));
        outcomes.insert((opposition, success));
    }
    assert!(outcomes.len() >= 5, "{outcomes:?}");
}

#[test]
fn a_face_card_brings_an_advantage_on_green_and_a_complication_on_red() {
    let mut seen = BTreeSet::new();
    for luck in 0..40 {
        let state = attempt(luck, "red").state();
        let draws = state["last_scene"]["procedure"]["draws"].as_array().unwrap();
        let has_face =
            |who: &str| draws.iter().any(|it| it["player"] == who && it["card"]["value"].as_u64() > Some(10));
        let expected: Vec<_> = [("ann", true), ("cy", false)].into_iter().filter(|(who, _)| has_face(who)).collect();
        let threads = state["threads"].as_array().unwrap().iter();
        assert_eq!(
            Vec::from_iter(threads.map(|it| (it["about"].as_str().unwrap(), it["advantage"] == true))),
            expected
        );
        seen.extend(expected);
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn tokens_come_back_when_all_three_are_spent() {
    let mut scene = Scene::of(&four());
    for (token, left) in [
        ("red", json!(["green", "yellow"])),
        ("green", json!(["yellow"])),
        ("yellow", json!(["green", "yellow", "red"])),
    ] {
        scene.calls("ann", procedural(&["ann"]));
        if token != "red" {
            scene.refuses(oppose("red"), "bad-tokens");
        }
        scene.does(oppose(token));
        if token != "red" {
            scene.refuses_as(&seat("ann"), spend("red"), "no-token");
        }
        scene.refuses(bare("reveal"), "waiting");
        scene.by("ann", spend(token));
        scene.does(bare("reveal"));
        assert_eq!((scene.tokens("ann"), scene.at("/moderator/procedural")), (left.clone(), left));
    }
}

#[test]
fn with_a_real_deck_the_hub_counts_the_tokens_and_is_told_the_outcome() {
    let mut scene = Scene::of(&four());
    scene.calls("ann", procedural(&["ann"]));
    scene.does(json!({"type": "oppose", "difficulty": "green", "real_deck": true}));
    scene.by("ann", spend("green"));
    scene.refuses(bare("reveal"), "bad-outcome");
    scene.does(json!({"type": "reveal", "success": true}));
    assert_eq!((scene.at("/last_scene/procedure/draws"), scene.tokens("ann")), (json!([]), json!(["yellow", "red"])));
    assert_eq!(scene.last_line(), "The moderator’s token was green. It works.");
}

#[test]
fn a_player_cannot_take_a_draw_back() {
    let mut scene = Scene::of(&four());
    scene.calls("ann", procedural(&["ann"]));
    scene.does(oppose("red"));
    scene.by("ann", spend("red"));
    assert!(matches!(scene.send(&seat("ann"), &bare("undo")), Err(Denial::Forbidden(_))));
}
