use std::collections::BTreeSet;

use crate::scene::*;

fn crash(fee: &str) -> Value {
    json!({"type": "crash", "fee": fee})
}

#[test]
fn the_order_is_random_holds_the_moderator_and_repeats() {
    let mut firsts = BTreeSet::new();
    for luck in 0..40 {
        let mut scene = Scene { luck, ..Scene::unstarted(&four()) };
        scene.does(bare("start"));
        firsts.insert(scene.caller());
        let order = scene.at("/order");
        for turn in 0..6 {
            assert_eq!(scene.caller(), order[turn % 5]);
            scene.by(&scene.caller(), bare("pass"));
        }
    }
    assert_eq!(Vec::from_iter(firsts), ["ann", "bo", "cy", "di", MODERATOR]);
}

#[test]
fn only_the_next_in_order_calls_and_an_absentee_is_passed_over() {
    let mut scene = Scene::holding([0; 4]);
    scene.pass_to("ann");
    scene.refuses_as(&seat("bo"), dramatic(&["bo", "cy"]), "not-your-turn");
    scene.does(json!({"type": "attend", "player": "ann", "present": false}));
    assert_ne!(scene.caller(), "ann");
    scene.pass_to("bo");
    scene.refuses_as(&seat("bo"), dramatic(&["bo", "ann"]), "not-available");
}

#[test]
fn calling_a_dramatic_scene_that_one_is_not_in_costs_a_drama_token() {
    let mut scene = Scene::holding([0, 1, 0, 0]);
    scene.pass_to("ann");
    scene.refuses_as(&seat("ann"), dramatic(&["cy", "di"]), "no-token");
    scene.calls("bo", dramatic(&["cy", "di"]));
    assert_eq!(scene.drama(), [0; 4]);
}

#[test]
fn calling_a_procedural_scene_that_one_is_not_in_costs_the_green_except_for_the_moderator() {
    let mut scene = Scene::holding([0; 4]);
    for caller in ["ann", MODERATOR] {
        scene.calls(caller, procedural(&["bo"]));
        scene.by(caller, bare("end-scene"));
    }
    assert_eq!((scene.tokens("ann"), scene.at("/moderator/procedural/0")), (json!(["yellow", "red"]), json!("green")));
    scene.pass_to("ann");
    scene.refuses_as(&seat("ann"), procedural(&["bo"]), "no-token");
}

#[test]
fn ducking_pays_the_caller_who_calls_again_without_the_ducker_if_nothing_is_left() {
    let mut scene = Scene::holding([0, 1, 0, 0]);
    scene.calls("ann", dramatic(&["ann", "bo"]));
    let next = scene.caller();
    scene.by("bo", bare("duck"));
    assert_eq!((scene.drama(), scene.caller()), ([1, 0, 0, 0], "ann".into()));
    scene.refuses_as(&seat("ann"), dramatic(&["ann", "bo"]), "not-available");
    scene.by("ann", dramatic(&["ann", "cy"]));
    scene.refuses_as(&seat("cy"), bare("duck"), "no-token");
    assert_eq!((scene.caller(), scene.at("/scene/number")), (next, json!(1)));
}

#[test]
fn crashing_pays_the_caller_and_joining_by_consent_is_free() {
    let mut scene = Scene::holding([0, 0, 1, 0]);
    scene.calls("ann", dramatic(&["ann", "bo"]));
    scene.refuses_as(&seat("di"), crash("drama"), "no-token");
    scene.by("cy", crash("drama"));
    scene.by("ann", json!({"type": "recast", "cast": ["ann", "bo", "cy", "di"]}));
    assert_eq!(scene.drama(), [1, 0, 0, 0]);
    scene.refuses_as(&seat("ann"), json!({"type": "recast", "cast": ["ann", "bo"]}), "not-free");
    let keep_out = json!({"type": "keep-out", "crasher": "cy", "fee": "drama"});
    scene.refuses_as(&seat("ann"), keep_out, "no-token");
}

#[test]
fn keeping_a_crasher_out_costs_one_and_gives_their_fee_back() {
    let mut scene = Scene::holding([1, 0, 1, 0]);
    scene.calls("ann", dramatic(&["ann", "bo"]));
    scene.by("cy", crash("drama"));
    scene.by("ann", json!({"type": "keep-out", "crasher": "cy", "fee": "drama"}));
    assert_eq!((scene.drama(), scene.at("/scene/cast")), ([0, 0, 2, 0], json!(["ann", "bo"])));
    scene.refuses_as(&seat("cy"), crash("drama"), "not-available");
}

#[test]
fn a_benny_crashes_a_scene_and_a_benny_prevents_it() {
    let mut scene = Scene::holding([0; 4]);
    for player in ["ann", "cy"] {
        scene.does(json!({"type": "correct", "player": player, "bennies": 1}));
    }
    scene.calls("ann", dramatic(&["ann", "bo"]));
    scene.by("cy", crash("benny"));
    assert_eq!(scene.bennies(), [2, 0, 0, 0]);
    scene.by("ann", json!({"type": "keep-out", "crasher": "cy", "fee": "benny"}));
    assert_eq!(scene.bennies(), [0, 0, 1, 0]);
}
