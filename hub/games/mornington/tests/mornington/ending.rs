use crate::scene::*;

#[test]
fn a_player_with_no_unit_is_out_their_fruit_is_the_banks_and_their_rule_runs_its_course() {
    let mut scene = Scene::new();
    scene.does(plain("propose", "gold"));
    scene.clear("d");
    assert_eq!([scene.at("/players/gold/grapes"), scene.at("/bank/grapes"), scene.at("/bank/peppers")], [0, 65, 1]);
    let buy = json!({"type": "reinforce", "player": "gold", "unit": "infantry", "at": "d"});
    let trade = json!({"type": "trade", "player": "gold", "to": "red", "grapes": 1});
    for command in [march("gold", "d", "c", "A"), buy, trade, plain("propose", "gold"), plain("veto", "gold")] {
        scene.refuses(command, "out");
    }
    scene.wait(5000);
    assert_eq!(scene.statuses(), ["adopted"]);
}

#[test]
fn the_last_player_in_wins() {
    let mut scene = Scene::new();
    scene.clear("d").place("blue", "b", "A").clear("l").does(battle("red", "a", "b"));
    assert_eq!((scene.at("/status"), scene.at("/winners")), (json!("finished"), json!(["red"])));
    scene.refuses(march("red", "a", "b", "A"), "finished");
    scene.does(json!({"type": "comment", "text": "Magnificent."}));
}

#[test]
fn if_the_last_two_fall_together_nobody_wins() {
    let mut scene = Scene::new();
    scene.clear("d").place("red", "a", "A").place("blue", "b", "A").clear("l").does(battle("red", "a", "b"));
    scene.wait(10_000);
    assert_eq!(
        (scene.at("/status"), scene.at("/winners"), scene.last_line()),
        (json!("finished"), json!([]), "Nobody wins.".into())
    );
}

#[test]
fn a_fall_is_proclaimed_when_the_adjudicator_confirms_it() {
    let mut scene = Scene::new();
    scene.attendance.console = true;
    scene.clear("d").wait(60_000);
    assert_eq!([scene.at("/players/gold/out"), scene.at("/players/gold/fallen")], [true, false]);
    assert!(!scene.public_feed().concat().contains("Gold"));
    scene.does(json!({"type": "proclaim"}));
    assert_eq!(scene.last_line(), "Gold has fallen.");
}

#[test]
fn with_no_console_open_a_victory_is_proclaimed_after_ten_seconds() {
    let mut scene = Scene::new();
    scene.clear("d").wait(9000);
    scene.clear("l").wait(9999);
    assert_eq!((scene.at("/proclaimed"), scene.last_line()), (json!(false), "Gold has fallen.".into()));
    scene.wait(1);
    assert_eq!((scene.at("/proclaimed"), scene.last_line()), (json!(true), "Red wins.".into()));
}

#[test]
fn a_correction_brings_back_a_player_their_purse_and_the_game() {
    let mut scene = Scene::new();
    scene.clear("d").clear("l").place("blue", "k", "A");
    assert_eq!((scene.at("/status"), scene.at("/winners")), (json!("playing"), json!([])));
    assert_eq!([scene.at("/players/blue/grapes"), scene.at("/players/blue/peppers")], [5, 1]);
}

#[test]
fn the_adjudicator_may_name_a_cabal_and_no_correction_reopens_that() {
    let mut scene = Scene::new();
    scene.does(json!({"type": "finish", "winners": ["gold", "red"]}));
    assert_eq!(scene.last_line(), "Gold and Red win as a cabal.");
    scene.clear("d").refuses(json!({"type": "finish", "winners": []}), "finished");
    assert_eq!(scene.at("/winners"), json!(["gold", "red"]));
}

#[test]
fn the_adjudicator_may_warn_fine_or_exclude() {
    let mut scene = Scene::new();
    let sanction = |kind, grapes| json!({"type": "sanction", "player": "red", "sanction": kind, "grapes": grapes, "reason": "Eating an army."});
    scene.does(sanction("warn", 0));
    scene.does(sanction("fine", 9));
    assert_eq!(scene.last_line(), "Red is fined 5 grapes: Eating an army.");
    assert_eq!([scene.at("/players/red/warnings"), scene.at("/players/red/grapes")], [1, 0]);
    scene.does(sanction("exclude", 0));
    assert_eq!(
        (scene.sees("a"), scene.at("/players/red/fallen"), scene.at("/bank/infantry")),
        ("".into(), json!(true), json!(16))
    );
}

#[test]
fn standings_rank_by_territories_then_units_then_grapes() {
    let mut scene = Scene::new();
    assert_eq!(scene.at("/desk/leaders"), json!(["red", "blue", "gold"]));
    assert_eq!(scene.grapes("gold", 6).at("/standings"), json!(["gold", "red", "blue"]));
    assert_eq!(
        scene.place("gold", "d", "AAA").place("red", "a", "BB").at("/standings"),
        json!(["blue", "red", "gold"])
    );
    assert_eq!(scene.place("gold", "c", "A").at("/standings"), json!(["gold", "blue", "red"]));
}
