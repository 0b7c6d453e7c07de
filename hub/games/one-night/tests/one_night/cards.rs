//! Table II, played from the hand.

use crate::scene::*;

#[test]
fn hearts_recruit_up_to_their_value_and_a_ten_is_worth_ten() {
    assert_eq!(board("7H 10H", "").south(play("7H", "recruit")).south(play("10H", "recruit")).at("/turn/points"), 20);
    board("21:g,g 7H", "").south(march(&[1], 15)).denies_south(play("7H", "recruit"), "wrong-phase");
}

#[test]
fn hearts_demoralise_up_to_their_value_until_the_end_of_the_owners_turn() {
    let mut scene = board("21:g 7H", "15:Pk,Dk,g");
    scene.denies_south(play_on("7H", "demoralise", &[101, 102, 103]), "too-strong");
    scene.south(play_on("7H", "demoralise", &[101, 102])).end_turn();
    assert_eq!(scene.strengths([101, 102, 103]), [2, 1, 1]);
    scene.denies_north(attack(21, &[101]), "bad-units").denies_north(march(&[101], 10), "demoralised");
    assert_eq!(scene.end_turn().strengths([101, 102]), [4, 3]);
}

#[test]
fn hearts_blind_up_to_their_value_and_the_blind_wander_and_cannot_attack() {
    let mut reached = std::collections::BTreeSet::new();
    for luck in 0..40 {
        let mut scene = Scene { luck, ..board("21:g 5H", "15:Pk,g,g") };
        scene.south(play_on("5H", "blind", &[101, 102]));
        assert_eq!(scene.strengths([101, 102]), [3, 1]);
        reached.insert(scene.end_turn().unit(101)["province"].as_u64().unwrap());
        scene.denies_north(attack(21, &[101]), "bad-units");
        assert_eq!(scene.end_turn().strengths([101]), [4]);
    }
    assert_eq!(reached, [9, 10, 14, 16, 20, 21].into());
}

#[test]
fn hearts_turn_over_up_to_half_their_value_which_can_leave_a_province_contested() {
    let mut scene = board("21:g 7H", "15:Q,g,g");
    scene.denies_south(play_on("7H", "turn-over", &[101, 102, 103]), "too-strong");
    scene.south(play_on("7H", "turn-over", &[101, 102]));
    assert_eq!(scene.what_is(101), "south black queen in 15");
    assert_eq!([scene.at("/south/provinces"), scene.at("/north/provinces")], [json!([21, 30]), json!([1])]);
    scene.denies_south(json!({"type": "recruit", "province": 15}), "not-yours").south(attack(15, &[101]));
    assert_eq!(scene.at("/south/provinces"), json!([15, 21, 30]));
}

#[test]
fn hearts_and_clubs_reach_one_province_next_to_ones_own_and_count_a_unit_as_at_least_one() {
    let mut scene = board("21:g 9H 2C", "15:Db,Db 16:g 10:g");
    scene.denies_south(play_on("9H", "blind", &[104]), "bad-target");
    scene.denies_south(play_on("9H", "blind", &[101, 103]), "bad-units");
    scene.denies_south(play_on("2C", "destroy", &[101, 102]), "too-strong");
}

#[test]
fn spades_ignore_up_to_their_value_in_casualties() {
    let mut scene = board("21:g,g,g 3S", "15:Pk,g");
    scene.denies_south(play("3S", "ignore"), "wrong-phase").south(attack(15, &[1, 2, 3]));
    assert_eq!(scene.at("/combat/owed"), 4);
    scene.south(play("3S", "ignore"));
    assert_eq!(scene.at("/south/strength"), 3, "one of the three falls, and the grunt at home lives");
}

#[test]
fn clubs_add_their_value_to_a_combat() {
    assert_eq!(board("21:g 6C", "15:Pk").south(charge(15, &[1], "6C")).sum(), [7, 4, 6]);
    board("21:g 6H", "15:Pk").denies_south(charge(15, &[1], "6H"), "bad-effect");
}

#[test]
fn clubs_destroy_up_to_half_their_value() {
    let mut scene = board("21:g 9C", "15:Dk,g,g");
    scene.denies_south(play_on("9C", "destroy", &[101, 102, 103]), "too-strong").south(play_on(
        "9C",
        "destroy",
        &[101, 102],
    ));
    assert_eq!([101, 102, 103].map(|id| scene.what_is(id)), ["gone", "gone", "north black grunt in 15"]);
}

#[test]
fn diamonds_build_or_turn_over_only_in_a_province_that_one_holds() {
    let mut scene = board("21:g 2D 4D", "15:g 15+barracks 21+fortress");
    scene.denies_south(play_at("4D", "build", 15, "temple"), "bad-target");
    scene.denies_south(play_at("2D", "seize", 15, "barracks"), "bad-target");
    scene.south(play_at("4D", "build", 21, "temple")).south(play_at("2D", "seize", 21, "fortress"));
    assert_eq!(scene.at("/resources").as_array().unwrap().iter().filter(|it| it["side"] == "south").count(), 2);
}

/// The drones of each colour that a card can transform: South's are 1 to 5 and North's 101 to 105, from black through
/// red, green and blue to yellow. 106 is a soldier far away. Nobody's pawn or grunt is ever among them.
fn transformable(card: &str, south: &str) -> Vec<u32> {
    let position = || board(&format!("21:{south},Pk,g {card}"), "15:Dkr,Drr,Dgr,Dbr,Dyr 2:Dkr 15:Pk,g");
    let is_transformed = |id: &u32| {
        let mut scene = position();
        let is_allowed = scene.send(&seat(SOUTH), &play_on(card, "transform", &[*id])).is_ok();
        assert!(!is_allowed || scene.what_is(*id).contains("red pawn"));
        is_allowed
    };
    (1..=7).chain(101..=108).filter(is_transformed).collect()
}

#[test]
fn each_jack_ace_and_joker_transforms_the_pieces_of_its_cell_and_no_others() {
    let cells: [(&str, &[u32]); 9] = [
        ("JH", &[101]),
        ("JS", &[1]),
        ("JC", &[1]),
        ("AH", &[101, 102, 103, 104, 105]),
        ("AS", &[1, 3]),
        ("AC", &[1, 2]),
        ("AD", &[4, 5]),
        ("X1", &[1, 2, 3, 4, 5, 101, 102, 103, 104, 105, 106]),
        ("X2", &[1, 2, 3, 4, 5, 101, 102, 103, 104, 105, 106]),
    ];
    for (card, pieces) in cells {
        assert_eq!(transformable(card, "Dkr,Drr,Dgr,Dbr,Dyr"), pieces, "{card}");
    }
    assert!(transformable("AH", "Dkr").is_empty(), "the Ace of Hearts needs a philosopher");
}

#[test]
fn the_jack_of_diamonds_reveals_a_card_in_hand_if_an_observer_is_by_a_philosopher() {
    board("26:Db JD", "15:Dy 4S").denies_south(play("JD", "spy"), "no-target");
    board("21:Db JD", "15:Dk 4S").denies_south(play("JD", "spy"), "no-target");
    let mut scene = board("21:Db JD", "15:Dy 4S");
    assert_eq!(scene.south(play("JD", "spy")).last_line(), "Brunhild is found to hold the 4 of Spades.");
    assert_eq!(scene.cards_in_hand(), [0, 1]);
}

#[test]
fn the_queen_of_hearts_turns_over_a_resource_within_three_of_a_philosopher() {
    let mut scene = board("29:Dy 21:g QH", "15:g 15++temple 10+temple");
    scene.denies_south(play_at("QH", "annex", 10, "temple"), "bad-target").south(play_at("QH", "annex", 15, "temple"));
    assert_eq!(
        scene.at("/resources/0"),
        json!({"kind": "temple", "province": 15, "side": "south", "is_upgraded": true})
    );
}

#[test]
fn the_queen_of_spades_cancels_from_the_stash_through_an_observer_or_on_ones_own_turn() {
    let mut scene = board("QS", "7H");
    scene.south(bluff("QS")).end_turn().north(play("7H", "recruit")).south(play("QS", "cancel"));
    assert_eq!([scene.at("/turn/points"), scene.at("/discards")], [json!(3), json!(["7H", "QS"])]);

    let mut scene = board("21:g 9C", "15:g,Db QS");
    assert_eq!(scene.south(charge(15, &[1], "9C")).north(play("QS", "cancel")).sum(), [1, 1, 0]);

    let mut scene = board("21:g QS", "15:g,Db 9C");
    assert_eq!(scene.south(attack(15, &[1])).north(play("9C", "add")).south(play("QS", "cancel")).sum(), [1, 1, 0]);

    board("7H", "QS").south(play("7H", "recruit")).denies_north(play("QS", "cancel"), "not-your-turn");
}

#[test]
fn the_queen_of_clubs_destroys_a_stashed_card_and_its_owner_draws_one() {
    board("QC", "").denies_south(play("QC", "raid"), "no-target");
    let mut scene = board("4S", "QC");
    scene.south(bluff("4S")).end_turn().north(play("QC", "raid")).unopposed();
    assert_eq!(
        (scene.at("/south/stash"), scene.at("/discards"), scene.cards_in_hand()),
        (json!([]), json!(["4S", "QC"]), [2, 0])
    );
}

#[test]
fn the_queen_of_diamonds_gives_up_a_stashed_card_for_three() {
    let mut scene = board("QD 4S", "");
    scene.denies_south(play("QD", "sacrifice"), "no-target").south(bluff("4S")).south(play("QD", "sacrifice"));
    assert_eq!(
        (scene.at("/south/stash"), scene.at("/discards"), scene.cards_in_hand()),
        (json!([]), json!(["4S", "QD"]), [3, 0])
    );
}

#[test]
fn the_king_of_hearts_moves_turns_and_transforms_an_enemy_piece_that_would_fall() {
    let mut scene = board("21:Pk,Pk,Pk KH", "15:Qrg,Pk");
    scene.south(attack(15, &[1, 2, 3]));
    scene.denies_south(king("KH", 102, 20), "bad-units").denies_south(king("KH", 101, 25), "bad-target");
    scene.south(king("KH", 101, 20));
    assert_eq!([101, 102].map(|id| scene.what_is(id)), ["south red drone in 20", "gone"]);

    let mut scene = board("21:Qrg", "15:Pk,Db KH");
    scene.south(attack(15, &[1])).north(simply("pass")).north(king("KH", 1, 15));
    assert_eq!(scene.what_is(1), "north red drone in 15");
}

#[test]
fn the_king_of_spades_moves_and_transforms_ones_own_piece_that_would_fall() {
    let mut scene = board("21:Qgr KS", "15:Pk");
    scene.south(attack(15, &[1])).south(lose(&[1])).south(king("KS", 1, 26));
    assert_eq!(scene.what_is(1), "south green drone in 26");

    let mut scene = board("21:Pk", "15:Qgr 10:Pb KS");
    scene.south(attack(15, &[1])).north(simply("pass")).north(lose(&[101])).north(king("KS", 101, 10));
    assert_eq!(scene.what_is(101), "north green drone in 10");
}

#[test]
fn the_king_of_clubs_destroys_an_observer_by_an_attacker_or_a_soldier() {
    for (piece, succeeds) in [("Dr", true), ("Q", true), ("g", true), ("Dg", false), ("Dy", false)] {
        let mut scene = board(&format!("21:{piece} KC"), "15:Pb,g 10:Db");
        for (id, falls) in [(102, false), (103, false), (101, succeeds)] {
            scene.send(&seat(SOUTH), &play_on("KC", "assassinate", &[id])).ok();
            assert_eq!(scene.unit(id).is_null(), falls, "{piece} on {id}");
        }
    }
}

#[test]
fn the_king_of_diamonds_reveals_a_stashed_card_with_its_note() {
    let mut scene = board("21:Dy 5C", "15:Db KD");
    scene.south(stash("5C", "add", "i-defend", 21)).end_turn().north(play("KD", "uncover")).unopposed();
    let stashed = json!({"card": "5C", "note": {"province": 21, "trigger": "i-defend", "effect": "add"}});
    assert_eq!(scene.at("/south/stash"), json!([{"id": 1, "is_face_up": true, "stashed": stashed}]));
    board("26:Dy 5C", "15:Db KD").south(bluff("5C")).end_turn().denies_north(play("KD", "uncover"), "no-target");
}

#[test]
fn an_observer_plays_only_what_the_table_marks_with_a_dagger() {
    let mut scene = board("21:Q", "15:Q,Db 9H 9C JS AS KC X1");
    scene.south(attack(15, &[1]));
    let offers = scene.seen_by(NORTH)["offers"]["plays"].take();
    let plays: Vec<_> = offers.as_array().unwrap().iter().map(|it| json!([it["card"], it["effect"]])).collect();
    assert_eq!(json!(plays), json!([["9C", "add"], ["X1", "transform"]]));
    assert_eq!(scene.north(play_on("X1", "transform", &[101])).sum(), [2, 3, 2]);
}

#[test]
fn a_turn_allows_two_cards_whether_played_or_stashed() {
    board("2H 3H 4H", "")
        .south(play("2H", "recruit"))
        .south(bluff("3H"))
        .denies_south(play("4H", "recruit"), "no-plays-left");
    board("2H", "3H").denies_south(play("3H", "recruit"), "not-in-hand").denies_south(play("2H", "add"), "bad-effect");
}
