use adjudicator_engine::{Actor, Role};

use crate::scene::*;

fn dawdle(scene: &mut Scene, turns: usize) -> &mut Scene {
    for _ in 0..turns {
        scene.does(beseek(&scene.turn(), 3));
    }
    scene
}

fn move_on() -> Value {
    json!({"type": "move-on"})
}

#[test]
fn a_table_stalls_after_two_rounds_with_no_bid_and_no_line() {
    let mut scene = Scene::debating();
    dawdle(&mut scene, 5).refuses(move_on(), "not-stalled");
    assert_eq!(dawdle(&mut scene, 1).at("/stall/needed"), 2);
    scene.all([plain("move-on", "spy"), bid("fool", "war", "1 low")]);
    assert_eq!(scene.at("/stall"), Value::Null);
    assert_eq!(dawdle(&mut scene, 6).at("/stall/votes"), json!([]));
}

#[test]
fn it_takes_the_adjudicator_or_a_majority() {
    let mut scene = Scene::debating();
    dawdle(&mut scene, 6).refuses_as(&clerk(1), move_on(), "no-player");
    scene.does_as(&seat("spy"), move_on());
    scene.refuses_as(&seat("spy"), move_on(), "cannot-repeat");
    assert_eq!(scene.at("/moved_on"), false);
    scene.does_as(&seat("monk"), move_on());
    assert_eq!(scene.at("/moved_on"), true);

    let mut scene = Scene::debating();
    dawdle(&mut scene, 6).does_as(&Actor::new(Role::Adjudicator), move_on());
    assert_eq!(scene.at("/moved_on"), true);
}

#[test]
fn once_moved_on_verses_must_be_finished_the_decision_needs_no_exile_and_the_oldest_sets_the_next_scene() {
    let mut scene = Scene::debating();
    dawdle(&mut scene, 6).all([move_on()]).all(COURT.map(|player| write(player, &[])));
    scene.refuses(bid("fool", "war", "1 low"), "must-write");
    scene.finish_verses().all([bid("fool", "war", "1 low"), ask_final("monk", 6), reward("fool", "nature")]);
    assert_eq!((scene.at("/setter"), scene.at("/moved_on")), (json!("spy"), json!(false)));
}
