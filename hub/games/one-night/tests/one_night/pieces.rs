//! Table I.

use crate::scene::*;

#[test]
fn every_piece_has_the_strength_and_casualty_value_of_its_cell() {
    let cells = [
        ("g", 1, 1),
        ("Q", 2, 2),
        ("Dk", 3, 3),
        ("Pk", 4, 4),
        ("Dr", 4, 2),
        ("Pr", 4, 2),
        ("Dg", 2, 4),
        ("Pg", 3, 6),
        ("Db", 0, 0),
        ("Pb", 0, 0),
        ("Dy", 1, 1),
        ("Py", 1, 1),
    ];
    for (piece, strength, casualty) in cells {
        let unit = board(&format!("21:{piece}"), "").unit(1);
        assert_eq!([&unit["strength"], &unit["casualty"]], [strength, casualty], "{piece}");
    }
}

#[test]
fn a_core_has_no_power_until_it_is_in_play() {
    let mut scene = board("21:Qyr X1 X2", "");
    assert_eq!((scene.strengths([1]), scene.at("/south/stash_limit")), ([2], json!(1)));
    scene.south(play_on("X1", "transform", &[1]));
    assert_eq!((scene.strengths([1]), scene.at("/south/stash_limit")), ([1], json!(2)));
    scene.south(play_on("X2", "transform", &[1]));
    assert_eq!((scene.what_is(1), scene.at("/south/stash_limit")), ("south red pawn in 21".into(), json!(1)));
}

#[test]
fn an_attacker_pawn_adds_its_strength_from_two_provinces_away_and_is_not_lost() {
    let mut scene = board("21:g 25:Pr,Dr 29:Pr", "15:Pk,Pk");
    scene.denies_south(attack(15, &[2]), "ranged-alone");
    scene.denies_south(attack(15, &[1, 3]), "bad-units").denies_south(attack(15, &[1, 4]), "bad-units");
    scene.south(attack(15, &[1, 2]));
    assert_eq!(scene.sum(), [5, 8, 6]);
    assert_eq!([1, 2].map(|id| scene.what_is(id)), ["gone", "south red pawn in 25"]);
}

#[test]
fn an_attacker_pawn_helps_a_defence_from_two_provinces_away() {
    let mut scene = board("21:Pk,Pk", "15:g 5:Pr 2:Pr");
    scene.south(attack(15, &[1, 2]));
    assert_eq!((scene.sum(), scene.what_is(102)), ([8, 5, 6], "north red pawn in 5".into()));
}

#[test]
fn an_observer_drone_allows_one_card_in_the_enemys_turn_in_its_own_province() {
    let mut scene = board("21:Pk,Pk,Pk,Pk", "15:Db,Pg,Pg 16:g 2C 3C 9S");
    scene.south(attack(16, &[1]));
    assert_eq!(scene.question(), "");
    scene.south(attack(15, &[2, 3, 4]));
    assert_eq!(scene.question(), "north defend");
    scene.north(play("3C", "add"));
    assert_eq!((scene.sum(), scene.question()), ([12, 9, 6], "north losses".into()));
    scene.denies_north(play("9S", "ignore"), "no-plays-left");
}

#[test]
fn an_observer_pawn_allows_two_cards_in_one_combat_here_or_next_door() {
    let mut scene = board("21:Pk,Pk,Pk", "15:g 10:Pb 3C 9S 2C");
    scene.south(attack(15, &[1, 2])).north(play("3C", "add")).north(simply("pass")).north(play("9S", "ignore"));
    assert_eq!((scene.sum(), scene.what_is(101)), ([8, 4, 8], "north black grunt in 15".into()));

    let mut scene = board("21:Pk,Pk", "15:g 16:g 10:Pb 3C 2C");
    scene.south(attack(15, &[1])).north(play("3C", "add")).settle().south(attack(16, &[2]));
    assert_eq!(
        (scene.question(), scene.what_is(102)),
        ("".into(), "gone".into()),
        "its second card was for the first combat"
    );
}

#[test]
fn an_observer_gives_its_owner_a_third_card_in_a_combat_that_it_could_reach() {
    let mut scene = board("21:g,Db 26:g 2H 3H 5C", "15:g 27:g");
    scene.south(play("2H", "recruit")).south(play("3H", "recruit"));
    scene.denies_south(charge(27, &[3], "5C"), "no-plays-left").south(charge(15, &[1], "5C"));
    assert_eq!(scene.sum(), [6, 1, 10]);
}

#[test]
fn each_philosopher_makes_room_for_one_more_card_in_the_stash() {
    let mut scene = board("21:Dy,Py 2H 3H 4H 5H", "");
    scene.south(bluff("2H")).south(bluff("3H")).end_turn().end_turn().south(bluff("4H"));
    scene.denies_south(bluff("5H"), "stash-full");
}

#[test]
fn only_a_philosopher_pawn_draws_an_extra_card() {
    assert_eq!(board("21:Dy", "").end_turn().cards_in_hand(), [1, 0]);
    assert_eq!(board("21:Py,Py", "").end_turn().cards_in_hand(), [3, 0]);
}

#[test]
fn a_destroyed_philosopher_drone_gives_the_opponent_a_card_at_once() {
    assert_eq!(board("21:Pk", "15:Dy").south(attack(15, &[1])).cards_in_hand(), [1, 0]);
    assert_eq!(board("21:g 2C", "15:Dy").south(play_on("2C", "destroy", &[101])).cards_in_hand(), [1, 0]);
}

#[test]
fn a_destroyed_philosopher_pawn_gives_the_opponent_a_bonus_turn_that_is_no_round() {
    let turns = |scene: &mut Scene| {
        [0; 4].map(|_| {
            let turn = scene.end_turn().at("/turn");
            format!(
                "{} {}{}",
                turn["side"].as_str().unwrap(),
                turn["round"],
                if turn["is_bonus"] == true { "+" } else { "" }
            )
        })
    };
    assert_eq!(turns(board("21:Pk", "15:Py").south(attack(15, &[1]))), ["south 1+", "north 1", "south 2", "north 2"]);
    assert_eq!(turns(board("21:Py", "15:Pk").south(attack(15, &[1]))), ["north 1+", "north 1", "south 2", "north 2"]);
}
