use crate::scene::*;

fn leaves(scene: &mut Scene, player: &str) {
    scene.does(json!({"type": "attend", "player": player, "present": false}));
}

#[test]
fn a_player_who_is_away_spends_no_benny_and_has_no_token_burnt() {
    let mut scene = Scene::holding([1; 4]);
    for player in ["ann", "bo"] {
        scene.does(json!({"type": "correct", "player": player, "bennies": 1}));
    }
    leaves(&mut scene, "ann");
    let benny = json!({"type": "benny", "boon": {"for": "drama"}});
    assert_eq!(scene.refuses_as(&seat("ann"), benny, "not-available"), "ANN is away.");
    assert_eq!(scene.at("/offers/ann/moves"), json!([]));
    let burning = json!({"type": "benny", "boon": {"for": "burn-drama", "whose": "ann"}});
    scene.refuses_as(&seat("bo"), burning, "not-available");
}

#[test]
fn a_player_who_leaves_in_mid_scene_makes_no_move_but_can_still_write_and_pause() {
    for call in [dramatic(&["ann", "bo", "cy"]), procedural(&["ann", "bo", "cy"])] {
        let mut scene = Scene::holding([2; 4]);
        scene.calls("ann", call.clone());
        if call["mode"] == "procedural" {
            scene.does(oppose("red"));
        }
        for player in ["ann", "cy"] {
            assert_ne!(scene.at(&format!("/offers/{player}/moves")), json!([]));
            leaves(&mut scene, player);
            let offers = scene.at(&format!("/offers/{player}"));
            assert_eq!(json!([offers["moves"], offers["recast"], offers["petitioners"]]), json!([[], false, []]));
        }
        assert_eq!(scene.at("/offers/bo/petitioners"), json!([]));
        scene.by("ann", json!({"type": "describe", "sheet": {"desire": "Sleep"}}));
        scene.by("ann", bare("pause"));
    }
}

#[test]
fn a_scene_that_is_ducked_out_of_existence_is_not_called_again_by_somebody_who_has_left() {
    let mut scene = Scene::holding([1; 4]);
    scene.calls("ann", dramatic(&["ann", "bo"]));
    let next = scene.caller();
    leaves(&mut scene, "ann");
    scene.by("bo", bare("duck"));
    assert_eq!(scene.at("/awaited"), json!([next]));
}
