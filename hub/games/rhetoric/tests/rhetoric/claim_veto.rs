use adjudicator_engine::Lamp;

use crate::scene::*;

/// The Fool has just claimed a pun and a metaphor.
fn disputed() -> Scene {
    let mut scene = Scene::debating_with(json!({"cards": "paper", "claim_veto": true}));
    scene.does(write("fool", &["pun", "metaphor"]));
    scene
}

fn press(scene: &mut Scene, player: &str) {
    scene.does_as(&seat(player), scene.game.devices().button());
}

#[test]
fn claims_are_on_the_honour_system_unless_the_option_is_on() {
    let mut scene = Scene::debating();
    scene.all([write("fool", &["pun"])]).refuses(plain("veto", "monk"), "nothing-to-veto");
}

#[test]
fn it_takes_three_quarters_of_the_others_rounded_up() {
    for (players, needed) in [(3, 2), (4, 3), (5, 3), (6, 4), (7, 5), (8, 6)] {
        let options = json!({"cards": "paper", "claim_veto": true});
        let mut scene = Scene::of(&json!({"players": numbered_players(players), "options": options}));
        scene.does(write("p1", &["pun"]));
        for voter in 2..=needed + 1 {
            assert_eq!(scene.points("p1"), (1, 0));
            press(&mut scene, &format!("p{voter}"));
        }
        assert_eq!(scene.points("p1"), (0, 0), "{players} players");
    }
}

#[test]
fn buttons_strike_the_latest_claim_and_then_the_one_before() {
    let mut scene = disputed();
    scene.refuses(plain("veto", "fool"), "nothing-to-veto");
    press(&mut scene, "monk");
    scene.refuses(plain("veto", "monk"), "cannot-repeat");
    assert_eq!(
        scene.game.seats().iter().map(|seat| seat.lamp).collect::<Vec<_>>(),
        [Lamp::Dark, Lamp::Ready, Lamp::Open]
    );
    press(&mut scene, "spy");
    assert_eq!((scene.points("fool"), scene.coins("fool")), ((1, 0), (3, 2)));
    assert_eq!(scene.last_line(), "Fool’s claim to metaphor is struck.");
    ["spy", "monk"].into_iter().for_each(|player| press(&mut scene, player));
    assert_eq!((scene.points("fool"), scene.at("/dispute")), ((0, 0), Value::Null));
}

#[test]
fn a_button_joins_a_vote_to_move_a_claim_and_its_coin_is_exchanged() {
    let mut scene = disputed();
    scene.does(json!({"type": "veto", "player": "monk", "claim": 0, "remedy": "move"}));
    press(&mut scene, "spy");
    assert_eq!((scene.points("fool"), scene.coins("fool")), ((0, 2), (2, 4)));
    scene.refuses(json!({"type": "veto", "player": "monk", "claim": 0}), "nothing-to-veto");
}

#[test]
fn votes_for_different_remedies_do_not_add_up() {
    let mut scene = disputed();
    let vote = |player, remedy| json!({"type": "veto", "player": player, "claim": 0, "remedy": remedy});
    assert_eq!(scene.all([vote("monk", "move"), vote("spy", "strike")]).points("fool"), (1, 1));
    assert_eq!(scene.all([vote("monk", "strike")]).points("fool"), (0, 1));
}

#[test]
fn a_coin_already_spent_stays_spent() {
    let mut scene = disputed();
    scene.all([purse("fool", 0, 1), json!({"type": "veto", "player": "monk", "claim": 0, "remedy": "move"})]);
    press(&mut scene, "spy");
    assert_eq!((scene.points("fool"), scene.coins("fool")), ((0, 2), (0, 1)));
}

#[test]
fn the_chance_lasts_until_the_next_turn_ends() {
    let mut scene = disputed();
    scene.does(beseek("monk", 7));
    press(&mut scene, "monk");
    scene.all([roll(3)]).refuses(plain("veto", "spy"), "nothing-to-veto");
}
