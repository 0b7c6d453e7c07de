use adjudicator_engine::Viewer;

use crate::scene::*;

#[test]
fn each_player_starts_with_the_standard_fruit_at_home() {
    let scene = Scene::new();
    assert_eq!(scene.sees("a"), "red AAAAAAOOOOOBBBB");
    assert_eq!((scene.at("/players/red/grapes"), scene.at("/players/red/peppers")), (json!(5), json!(1)));
    assert_eq!(scene.at("/bank"), json!({"grapes": 60, "peppers": 0, "infantry": 10, "cavalry": 10, "artillery": 10}));
}

#[test]
fn the_organiser_may_change_the_start_and_add_prizes() {
    let mut setup = grid_setup();
    setup["start"] = json!({"grapes": 2, "infantry": 1, "cavalry": 0, "artillery": 0});
    setup["players"][1]["prize"] = json!({"grapes": 3, "artillery": 1});
    let scene = Scene::of(&setup);
    assert_eq!([scene.sees("a"), scene.sees("l")], ["red A", "blue AB"]);
    assert_eq!(
        [scene.at("/players/red/grapes"), scene.at("/players/blue/grapes"), scene.at("/players/blue/peppers")],
        [2, 5, 1]
    );
}

#[test]
fn nothing_is_played_before_the_start() {
    let mut scene = Scene::unstarted(&grid_setup());
    assert_eq!(scene.at("/status"), "setup");
    scene.refuses(march("red", "a", "b", "A"), "not-started");
    scene.does(json!({"type": "start"}));
    scene.refuses(json!({"type": "start"}), "already-started");
}

#[test]
fn an_empty_bank_warns_and_never_refuses() {
    let mut setup = grid_setup();
    setup["bank"] = json!({"grapes": 0});
    let mut scene = Scene::of(&setup);
    scene.does(march("red", "a", "b", "A"));
    assert_eq!([scene.at("/players/red/grapes"), scene.at("/bank/grapes"), scene.at("/overdraft/grapes")], [6, 0, 1]);
}

#[test]
fn a_bad_setup_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/players", numbered_players(1), "2 to 16 players"),
        ("/players", numbered_players(17), "2 to 16 players"),
        ("/players", numbered_players(13), "enough territories"),
        ("/players/1/id", json!("red"), "Two players have the id red"),
        ("/players/1/id", json!("__proto__"), "players[1].id"),
        ("/players/1/home", json!("a"), "their home in a"),
        ("/players/1/home", json!("z"), "no territory z"),
        ("/players/1/home", json!(null), "Every player needs a home"),
        ("/players/1/name", json!(" "), "has no name"),
        ("/players/1/name", json!("x".repeat(121)), "limit is 120"),
        ("/floor/borders/0", json!(["a", "z"]), "names z"),
        ("/floor/borders/0", json!(["a", "a"]), "to itself"),
        ("/floor/territories/1/id", json!("a"), "Two territories have the id a"),
        ("/floor/territories/1", json!({"id": "b", "shape": [[0, 0], [9, 0], [9, 9]]}), "a has no shape"),
        ("/options", json!({"veto_seconds": 0}), "veto_seconds"),
        ("/options", json!({"vetoseconds": 9}), "unknown field `vetoseconds`"),
    ] {
        let mut setup = grid_setup();
        setup["options"] = json!({});
        *setup.pointer_mut(pointer).unwrap() = value;
        let denial = (ruleset().create)(&setup, 1).err().unwrap().to_string();
        assert!(denial.contains(cause), "{pointer}: {denial}");
    }
}

#[test]
fn only_officials_and_players_are_told_what_is_legal() {
    let scene = Scene::new();
    let legal_for = |viewer| scene.game.view(&viewer)["legal"].as_object().map(|legal| legal.len());
    assert_eq!([Viewer::Public, seat("red").viewer(), Viewer::Official].map(legal_for), [None, Some(1), Some(3)]);
}
