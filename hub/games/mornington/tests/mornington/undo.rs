use adjudicator_engine::{AnyGame, Denial, Seq, Viewer};

use crate::scene::*;

fn undo_latest() -> Value {
    json!({"type": "undo"})
}

#[test]
fn any_entry_can_be_undone_and_the_log_says_by_whom() {
    let mut scene = Scene::new();
    let reds = scene.does(march("red", "a", "b", "A"));
    scene.does(march("blue", "l", "k", "A"));
    scene.does_as(&clerk(7), undo(reds));
    assert_eq!([scene.sees("b"), scene.sees("k")], ["", "blue A"]);
    assert_eq!(
        scene.public_feed(),
        ["The game begins.", "Blue takes K from L.", "Undone by a clerk: Red takes B from A."]
    );
    let log = scene.game.log(None, 3);
    assert_eq!((&log[0].by, &log[0].undoes, log[2].undone), (&clerk(7), &vec![Seq(reds)], true));
    scene.refuses(undo(reds), "nothing-to-undo");
    scene.refuses(undo(0), "nothing-to-undo");
}

#[test]
fn an_undo_that_would_change_a_later_command_is_refused_and_names_it() {
    let mut scene = Scene::new();
    let first = scene.does(march("red", "a", "b", "AA"));
    scene.does(march("red", "b", "c", "A"));
    let detail = scene.refuses(undo(first), "undo-conflict");
    assert!(detail.starts_with("Entry 3 would") && detail.ends_with("Red takes C from B."), "{detail}");
}

#[test]
fn an_undone_entry_keeps_its_words_and_a_comment_loses_them() {
    let mut scene = Scene::new();
    let first = scene.does(march("red", "a", "b", "AA"));
    let second = scene.does(march("red", "b", "c", "A"));
    scene.does_as(&clerk(7), undo(second));
    let undone = scene.does(undo(first));
    let texts =
        |table: &dyn AnyGame| Vec::from_iter(table.log(Some(Seq(second + 1)), 2).into_iter().map(|row| row.text));
    assert_eq!(texts(&*scene.game), ["Red takes C from B.", "Red takes B from A."]);
    assert_eq!(texts(&*scene.replayed()), texts(&*scene.game));
    scene.does(undo(undone));
    assert_eq!(scene.last_line(), "Put back by the organiser: Red takes B from A.");
    let comment = scene.does(json!({"type": "comment", "text": "Unkind."}));
    scene.does(undo(comment));
    assert_eq!(scene.last_line(), "Undone by the organiser: The organiser posts a comment.");
}

#[test]
fn each_viewer_is_told_what_their_undo_would_take_back() {
    let mut scene = Scene::new();
    let offer = |scene: &Scene, id: &str| scene.game.view(&seat(id).viewer())["undo"].clone();
    let reds = scene.does_as(&seat("red"), march("red", "a", "b", "A"));
    let blues = scene.does_as(&seat("blue"), march("blue", "l", "k", "A"));
    let red_is_offered =
        json!({"seq": reds, "command": "move", "text": "Red takes B from A.", "undoable_by": ["player"]});
    assert_eq!([offer(&scene, "red"), offer(&scene, "gold")], [red_is_offered, Value::Null]);
    assert_eq!(
        (scene.game.view(&Viewer::Official)["undo"]["seq"].clone(), scene.game.view(&Viewer::Public).get("undo")),
        (json!(blues), None)
    );
    scene.does_as(&seat("red"), plain("propose", "red"));
    assert_eq!(offer(&scene, "red"), Value::Null);
}

#[test]
fn a_move_is_taken_back_with_the_changes_to_its_force() {
    let mut scene = Scene::new();
    let moved = scene.does_as(&seat("red"), march("red", "a", "b", "A"));
    for units in ["AA", "AAB"] {
        scene.does_as(&seat("red"), json!({"type": "amend", "units": fruit(units)}));
    }
    assert_eq!(scene.game.view(&seat("red").viewer())["undo"]["seq"], moved);
    scene.does_as(&seat("red"), undo(moved));
    assert_eq!([scene.sees("b"), scene.last_line()], ["", "Taken back: Red takes B from A."]);
}

#[test]
fn the_log_offers_an_undo_only_to_those_for_whom_it_may_work() {
    let mut scene = Scene::new();
    scene.does(march("red", "a", "b", "AA"));
    scene.does(march("red", "b", "c", "A"));
    scene.does(json!({"type": "comment", "text": "Bold."}));
    let offered = scene.game.log(None, 9).into_iter().map(|row| row.undoable_by.len());
    assert_eq!(
        Vec::from_iter(offered),
        [2, 3, 0, 0],
        "a clerk may not undo a comment, and the rest have been built on"
    );
}

#[test]
fn a_command_is_refused_once_what_its_sender_saw_has_changed_even_when_overruled() {
    let mut scene = Scene::new();
    let saw = json!({"players": {"red": {"grapes": 5}}});
    let correction = json!({"type": "correct", "player": "red", "grapes": 9, "saw": saw});
    scene.does(correction.clone());
    scene.refuses(overruled(correction), "changed");
    assert!(!scene.stored().contains("saw"));
}

#[test]
fn a_bare_undo_passes_over_timers_comments_and_undos() {
    let mut scene = Scene::new();
    scene.does(march("red", "a", "b", "A"));
    scene.does(json!({"type": "propose", "player": "red", "held": true}));
    scene.does(plain("release", "red"));
    scene.wait(5000);
    scene.does(json!({"type": "comment", "text": "Bold."}));
    scene.does(undo_latest());
    assert_eq!((scene.at("/rules"), scene.sees("b")), (json!([]), "red A".into()));
    scene.does(undo_latest());
    assert_eq!((scene.sees("b"), scene.at("/comments")), ("".into(), json!(["Bold."])));
}

#[test]
fn undoing_a_veto_gives_back_the_pepper_and_the_time_that_was_left() {
    let mut scene = Scene::new();
    scene.does(plain("propose", "red"));
    scene.wait(2000);
    scene.does(plain("veto", "blue"));
    scene.wait(60_000);
    scene.does(undo_latest());
    scene.wait(2999);
    assert_eq!((scene.statuses(), scene.at("/players/blue/peppers")), (vec!["open".into()], json!(1)));
    scene.wait(1);
    assert_eq!(scene.statuses(), ["adopted"]);
}

#[test]
fn undoing_the_end_sets_the_clock_going_from_where_it_stopped() {
    let mut scene = Scene::new();
    scene.wait(7000);
    scene.does(json!({"type": "finish"}));
    scene.wait(60_000);
    scene.does(undo_latest());
    assert_eq!([scene.at("/clock/counted"), scene.at("/clock/running_since")], [7000, 67_000]);
}

#[test]
fn undoing_a_rule_leaves_later_rules_their_numbers() {
    let mut scene = Scene::new();
    let first = scene.does(plain("propose", "red"));
    scene.does(plain("propose", "blue"));
    scene.does(undo(first));
    assert_eq!((scene.at("/rules/0/number"), scene.statuses().len()), (json!(2), 1));
}

#[test]
fn later_battles_keep_their_dice() {
    let mut scene = Scene::new();
    scene.enact(json!({"kind": "die", "sides": 100, "when": {"is": "always"}}));
    let unrelated = scene.does(march("gold", "d", "c", "A"));
    scene.place("red", "i", "AO").place("blue", "j", "AO").does(battle("red", "i", "j"));
    let fought = scene.at("/last_battle");
    scene.does(undo(unrelated));
    assert_eq!(scene.at("/last_battle"), fought);
}

#[test]
fn a_battle_that_the_hub_resolved_goes_with_its_request_but_is_never_quietly_refought() {
    let mut scene = Scene::new();
    scene.attendance.console = true;
    let support = scene.place("blue", "f", "AAO").place("red", "g", "AO").does(march("red", "a", "b", "B"));
    let request = scene.does_as(&seat("red"), battle("red", "g", "f"));
    scene.attendance.console = false;
    scene.wait(0);
    assert!(scene.refuses(undo(support), "undo-conflict").contains("Red attacks Blue in F, 4 to 3"));
    scene.does(undo(request));
    assert_eq!(scene.sees("f"), "blue AAO");
}

#[test]
fn an_undo_can_itself_be_undone() {
    let mut scene = Scene::new();
    scene.does(march("red", "a", "b", "A"));
    let (state, feed) = (scene.state(), scene.public_feed());
    let undone = scene.does(undo_latest());
    scene.does(undo(undone));
    assert_eq!((scene.state(), &scene.public_feed()[..2]), (state, &feed[..]));
}

#[test]
fn an_entry_far_back_in_a_long_game_is_undone_like_a_recent_one() {
    let mut scene = Scene::new();
    let chatter = |scene: &mut Scene| (0..300).for_each(|_| _ = scene.does(json!({"type": "comment", "text": "Hm."})));
    chatter(&mut scene);
    let early = scene.does(march("red", "a", "b", "A"));
    chatter(&mut scene);
    let late = scene.does(march("blue", "l", "k", "A"));
    scene.does(undo(early));
    scene.does(undo(late));
    assert_eq!([scene.sees("b"), scene.sees("k")], ["", ""]);
}

#[test]
fn a_player_takes_back_only_their_own_latest_move() {
    let mut scene = Scene::new();
    scene.does_as(&seat("red"), march("red", "a", "b", "A"));
    let blues = scene.does_as(&seat("blue"), march("blue", "l", "k", "A"));
    assert!(matches!(scene.send(&seat("red"), &undo(blues)), Err(Denial::Forbidden(_))));
    scene.does_as(&seat("red"), undo_latest());
    assert_eq!([scene.sees("b"), scene.sees("k")], ["", "blue A"]);
    scene.place("red", "g", "A").does_as(&seat("red"), battle("red", "g", "k"));
    assert!(matches!(scene.send(&seat("red"), &undo_latest()), Err(Denial::Forbidden(_))));
}
