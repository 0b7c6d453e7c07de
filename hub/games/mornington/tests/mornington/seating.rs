use adjudicator_engine::{Actor, Denial, Role, Seq, Viewer};

use crate::scene::*;

fn join_at(name: &str, home: &str) -> Value {
    json!({"type": "join", "name": name, "home": home})
}

#[test]
fn a_latecomer_gets_the_common_start_from_the_bank_and_plays_at_once() {
    let mut setup = grid_setup();
    setup["start"] = json!({"grapes": 3, "infantry": 2, "cavalry": 1, "artillery": 1});
    setup["players"][0]["prize"] = json!({"grapes": 9, "cavalry": 4});
    let mut scene = Scene::of(&setup);
    scene.does(join_at("Teal", "i"));
    assert_eq!(scene.sees("i"), "p4 AAOB");
    assert_eq!(["/players/p4/seat", "/players/p4/grapes", "/bank/infantry"].map(|path| scene.at(path)), [3, 3, 8]);
    assert_eq!(scene.last_line(), "Teal joins the game, at home in I.");
    scene.does_as(&seat("p4"), march("p4", "i", "e", "A"));
    assert_eq!(scene.replayed().view(&Viewer::Official), scene.game.view(&Viewer::Official));
}

#[test]
fn the_official_may_change_the_start_and_add_a_prize() {
    let mut scene = Scene::new();
    let start = json!({"infantry": 1, "cavalry": 0, "artillery": 0});
    scene.does(json!({"type": "join", "name": "Teal", "home": "i", "start": start, "prize": {"artillery": 2}}));
    assert_eq!((scene.sees("i"), scene.at("/players/p4/grapes")), ("p4 ABB".into(), json!(5)));
}

#[test]
fn the_default_home_is_clear_of_armies_and_plants_and_is_previewed() {
    let mut setup = grid_setup();
    setup["plants"] = json!(["e"]);
    let mut scene = Scene::of(&setup);
    // G and J are both two moves from every army and from the plant. G has more room.
    let berth = scene.game.preview(&Actor::new(Role::Organiser), &join(""), &scene.world()).unwrap();
    assert_eq!((&berth["home"], &berth["start"]["infantry"]), (&json!("g"), &json!(6)));
    scene.does(join("Teal"));
    assert_eq!(scene.at("/players/p4/home"), "g");
}

#[test]
fn a_latecomer_is_refused_with_the_cause() {
    let mut scene = Scene::new();
    scene.refuses(join(" "), "blank-text");
    scene.refuses(join("RED"), "name-taken");
    scene.refuses(join_at("Teal", "z"), "unknown-territory");
    scene.refuses(join_at("Teal", "a"), "occupied");
    scene.refuses(json!({"type": "join", "name": "Teal", "start": fruit("")}), "bad-amount");
    for actor in [seat("red"), clerk(1)] {
        for command in [join("Teal"), hand_over("red", "Teal")] {
            assert!(matches!(scene.send(&actor, &command), Err(Denial::Forbidden(_))));
        }
    }
    for territory in "bcefghijk".chars() {
        scene.place("red", &territory.to_string(), "A");
    }
    scene.refuses(join("Teal"), "nothing-free");
    scene.does(overruled(join_at("Teal", "i")));
    assert_eq!(scene.at("/territories/i/holder"), "p4");
    scene.does(json!({"type": "finish"}));
    scene.refuses(join("Plum"), "finished");
}

#[test]
fn a_latecomer_overruled_onto_somebodys_last_territory_puts_them_out() {
    let mut scene = Scene::new();
    scene.does(overruled(join_at("Teal", "a")));
    assert_eq!(["/players/red/out", "/players/p4/out"].map(|path| scene.at(path)), [true, false]);
}

#[test]
fn a_game_grows_to_sixteen_and_no_further() {
    let mut scene = Scene::of(&json!({"players": numbered_players(10), "floor": {"seed": 1}}));
    for number in 11..=16 {
        scene.does(join(&format!("Late {number}")));
    }
    assert_eq!(scene.at("/players/p16/seat"), 15);
    scene.refuses(overruled(join("One more")), "too-many-players");
}

#[test]
fn a_hand_over_keeps_the_position_and_earlier_lines_keep_the_old_name() {
    let mut scene = Scene::new();
    scene.does(march("red", "a", "b", "AO"));
    scene.does(json!({"type": "sanction", "player": "red", "sanction": "warn"}));
    let mut expected = scene.state();
    let seq = scene.does(hand_over("red", "Rust"));
    (expected["players"]["red"]["name"], expected["players"]["red"]["warnings"]) = (json!("Rust"), json!(0));
    expected["undo"] = scene.at("/undo");
    assert_eq!((scene.state(), scene.held_since("red")), (expected, Some(Seq(seq))));
    scene.does(march("red", "b", "c", "A"));
    let feed = scene.public_feed();
    assert!(feed[1].starts_with("Red takes") && scene.last_line().starts_with("Rust takes"), "{feed:?}");
    assert!(feed.contains(&"Red hands their seat to Rust.".into()));
    scene.does(plain("eliminate", "blue"));
    scene.refuses(hand_over("blue", "Teal"), "out");
}

#[test]
fn a_latecomer_is_undone_only_after_all_that_hangs_on_them() {
    let mut scene = Scene::new();
    let before = scene.state();
    let teal = scene.does(join_at("Teal", "i"));
    for later in [march("p4", "i", "e", "A"), join("Plum"), hand_over("p4", "Plum")] {
        let later = scene.does(later);
        scene.refuses(undo(teal), "undo-conflict");
        scene.does(undo(later));
    }
    let undone = scene.does(undo(teal));
    assert_eq!((scene.state(), scene.held_since("p4")), (before, None));

    let plum = scene.does(join("Plum"));
    scene.refuses(undo(undone), "undo-conflict");
    scene.does(undo(plum));
    scene.does(undo(undone));
    assert_eq!((scene.at("/players/p4/name"), scene.held_since("p4")), (json!("Teal"), Some(Seq(teal))));
}

#[test]
fn undoing_an_earlier_move_leaves_a_latecomer_where_they_are() {
    let mut scene = Scene::new();
    let advance = scene.does(march("red", "a", "e", "A"));
    scene.does(join("Teal"));
    let home = scene.at("/players/p4/home");
    scene.does(undo(advance));
    assert_eq!(scene.at("/players/p4/home"), home);
}

#[test]
fn a_newcomers_name_can_be_redacted() {
    let mut scene = Scene::new();
    scene.does(join("Rude Teal"));
    scene.does(hand_over("red", "Rude Rust"));
    scene.does(json!({"type": "redact", "text": "rude"}));
    assert!(!scene.stored().contains("Rude"));
}
