use adjudicator_engine::{Actor, Role};

use crate::scene::*;

/// The Fool holds War and the Monk holds Money, and the Spy has just rolled Caprice.
fn angered() -> Scene {
    let mut scene = Scene::debating();
    scene.all([bid("fool", "war", "1 high"), bid("monk", "money", "1 low"), beseek("spy", 7)]);
    scene
}

fn hub_roll() -> Value {
    json!({"type": "roll"})
}

#[test]
fn two_seven_and_twelve_are_caprice() {
    for total in [2, 7, 12] {
        assert_eq!(Scene::debating().all([beseek("fool", total)]).at("/phase"), "caprice");
    }
}

#[test]
fn each_player_may_take_back_one_bid_of_their_own() {
    let mut scene = angered();
    scene.refuses(forswear("spy", "war"), "not-yours");
    scene.all([forswear("fool", "war")]).refuses(forswear("fool", "war"), "forsworn");
    assert_eq!((scene.coins("fool"), scene.at("/board/war")), ((1, 1), Value::Null));
}

#[test]
fn caprice_is_rolled_again_and_that_closes_the_chance() {
    let mut scene = angered();
    scene.all([roll(12)]).refuses(forswear("fool", "war"), "wrong-phase");
    assert_eq!((scene.at("/phase"), scene.at("/temper")), (json!("caprice"), json!("furious")));
    assert_eq!(scene.offers("spy")["roll"], true);
}

#[test]
fn the_bid_rolled_is_lost_and_its_owner_must_write_next_turn_only() {
    let mut scene = angered();
    scene.does(roll(6));
    assert_eq!((scene.at("/board/war"), scene.coins("fool"), scene.turn()), (Value::Null, (1, 0), "fool".into()));
    scene.refuses(bid("fool", "war", "1 low"), "must-write");
    scene.refuses(beseek("fool", 3), "must-write");
    scene.all([write("fool", &[]), beseek("monk", 3), beseek("spy", 3), bid("fool", "war", "1 low")]);
}

#[test]
fn an_owner_with_no_line_left_need_not_write() {
    let mut scene = Scene::debating();
    scene.finish_verses().all([bid("fool", "war", "1 low"), beseek("monk", 3), beseek("spy", 2), roll(6)]);
    assert_eq!(scene.offers("fool")["beseek"], true);
}

#[test]
fn a_players_roll_waits_for_every_bidder() {
    let mut scene = angered();
    scene.does_as(&seat("fool"), json!({"type": "hold"}));
    let detail = scene.refuses_as(&seat("spy"), hub_roll(), "too-soon");
    assert_eq!(detail, "The roll waits for Monk to hold or forswear.");
    scene.does_as(&seat("monk"), forswear("monk", "money"));
    scene.refuses_as(&seat("fool"), hub_roll(), "not-your-turn");
    scene.does_as(&seat("spy"), hub_roll());
}

#[test]
fn a_players_roll_waits_fifteen_seconds_at_most_and_the_chance_outlasts_the_wait() {
    let mut scene = angered();
    scene.wait(14_999);
    scene.refuses_as(&seat("spy"), hub_roll(), "too-soon");
    scene.wait(1);
    scene.does_as(&seat("monk"), forswear("monk", "money"));
    scene.does_as(&seat("spy"), hub_roll());
}

#[test]
fn after_a_restart_the_wait_is_paused_at_its_full_length() {
    let mut scene = angered();
    scene.wait(10_000);
    scene.does_as(&Actor::new(Role::Hub), scene.game.timers().after_restart().unwrap());
    scene.wait(60_000);
    assert_eq!((scene.at("/caprice/paused"), scene.offers("spy")["roll"].clone()), (json!(true), json!(false)));
    assert_eq!(scene.all([json!({"type": "resume"})]).at("/caprice/until"), 85_000);
}

#[test]
fn undoing_the_roll_gives_back_the_time_that_was_left() {
    let mut scene = angered();
    scene.wait(5_000);
    scene.does(roll(6));
    scene.wait(60_000);
    assert_eq!(scene.all([json!({"type": "undo"})]).at("/caprice/until"), 75_000);
    assert_eq!(scene.at("/board/war/player"), "fool");
}

#[test]
fn players_type_dice_only_by_option_and_a_die_has_six_sides() {
    let mut scene = Scene::debating();
    scene.refuses_as(&seat("fool"), beseek("fool", 6), "bad-dice");
    scene.refuses(json!({"type": "beseek", "player": "fool", "dice": [0, 7]}), "bad-dice");
    scene.does(json!({"type": "configure", "options": {"real_dice": true}}));
    scene.does_as(&seat("fool"), beseek("fool", 9));
    assert_eq!(scene.at("/last_roll/dice"), json!([4, 5]));
}
