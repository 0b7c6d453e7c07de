use crate::scene::*;

/// Ann asks Bo, and Cy looks on.
fn asking(drama: [u16; 4]) -> Scene {
    let mut scene = Scene::holding(drama);
    scene.calls("ann", dramatic(&["ann", "bo", "cy"]));
    scene
}

fn after(drama: [u16; 4], granted: bool) -> [u64; 4] {
    let mut scene = asking(drama);
    scene.by("ann", settle(granted));
    scene.drama()
}

#[test]
fn a_granter_earns_one_from_the_petitioner_or_else_the_kitty() {
    assert_eq!((after([1, 0, 0, 0], true), after([0, 1, 0, 0], true)), ([0, 1, 0, 0], [0, 2, 0, 0]));
}

#[test]
fn a_refused_petitioner_earns_one_from_the_refuser_or_else_the_kitty() {
    assert_eq!((after([0, 1, 0, 0], false), after([1, 0, 0, 0], false)), ([1, 0, 0, 0], [2, 0, 0, 0]));
}

#[test]
fn a_force_takes_two_with_help_and_pays_the_granter() {
    let mut scene = asking([1, 0, 2, 1]);
    scene.by("ann", bare("force"));
    scene.refuses_as(&seat("di"), bare("force"), "not-in-scene");
    scene.by("cy", bare("force"));
    scene.refuses_as(&seat("cy"), bare("force"), "nothing-to-add");
    scene.refuses_as(&seat("bo"), settle(false), "forced");
    scene.by("bo", settle(true));
    assert_eq!((scene.drama(), scene.at("/last_scene/settled/0/verdict")), ([0, 2, 1, 1], json!("forced")));
}

#[test]
fn a_block_takes_three_with_help_pays_the_petitioner_and_returns_the_force() {
    let mut scene = asking([3, 2, 1, 0]);
    scene.refuses_as(&seat("bo"), bare("block"), "nothing-to-block");
    scene.by("ann", bare("force"));
    scene.by("bo", bare("block"));
    scene.by("cy", bare("block"));
    scene.refuses_as(&seat("ann"), settle(true), "blocked");
    scene.by("ann", settle(false));
    assert_eq!(scene.drama(), [6, 0, 0, 0]);
}

#[test]
fn tokens_that_fall_short_go_back_and_so_do_those_of_a_scene_that_is_cut() {
    let mut scene = asking([2, 2, 0, 0]);
    scene.by("ann", bare("force"));
    scene.by("bo", bare("block"));
    let settled = scene.by("ann", settle(true));
    assert_eq!(scene.drama(), [0, 4, 0, 0]);
    scene.by("ann", undo(settled));
    scene.by(MODERATOR, bare("end-scene"));
    assert_eq!(scene.drama(), [2, 2, 0, 0]);
}

#[test]
fn the_moderator_has_one_pool_for_all_their_characters() {
    let mut scene = Scene::holding([0; 4]);
    scene.does(json!({"type": "introduce", "name": "The Spymaster"}));
    scene.calls("ann", dramatic(&["ann", "npc-1", "npc-2"]));
    scene.by("ann", json!({"type": "settle", "granted": true, "go_on": true}));
    assert_eq!(scene.at("/moderator/drama"), 1);
    scene.refuses(json!({"type": "petition", "petitioner": "npc-2", "granter": "npc-1"}), "bad-petition");
    scene.does(json!({"type": "petition", "petitioner": "npc-2", "granter": "ann"}));
    scene.does(settle(true));
    assert_eq!((scene.at("/moderator/drama"), scene.drama()), (json!(0), [1, 0, 0, 0]));
}

#[test]
fn a_bystander_does_not_say_how_it_ended() {
    asking([0; 4]).refuses_as(&seat("cy"), settle(true), "not-yours");
}
