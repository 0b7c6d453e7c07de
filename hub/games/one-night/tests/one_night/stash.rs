use crate::scene::*;

/// South stashes a card, and it is North's turn.
fn trap(south: &str, north: &str, note: Value) -> Scene {
    let mut scene = board(south, north);
    scene.south(note).end_turn();
    scene
}

#[test]
fn a_card_fires_when_i_defend_in_its_province_and_nowhere_else() {
    let mut scene = trap("21:g 20:g 5C", "15:Pk,Pk", stash("5C", "add", "i-defend", 21));
    assert_eq!(scene.north(attack(20, &[101])).sum(), [4, 1, 6]);
    assert_eq!(scene.north(attack(21, &[102])).sum(), [4, 6, 4]);
    assert_eq!(scene.at("/discards"), json!(["5C"]));
}

#[test]
fn a_card_fires_when_i_attack_and_is_not_one_of_the_turns_two() {
    let mut scene = board("21:g 5C 2H", "15:Pk");
    scene.south(stash("5C", "add", "i-attack", 15)).south(play("2H", "recruit"));
    assert_eq!(scene.south(attack(15, &[1])).sum(), [6, 4, 4]);
    assert_eq!(trap("21:g 5C", "15:Pk", stash("5C", "add", "i-attack", 21)).north(attack(21, &[101])).sum(), [4, 1, 6]);
}

#[test]
fn a_side_adds_one_card_at_most_so_the_stash_keeps_its_own() {
    let mut scene = board("21:g 5C 9C", "15:Pk");
    scene.south(stash("5C", "add", "any-combat", 15)).south(charge(15, &[1], "9C"));
    assert_eq!((scene.sum(), scene.at("/south/stash/0/id")), ([10, 4, 12], json!(1)));
}

#[test]
fn a_card_fires_when_the_enemy_enters_on_the_strongest_that_it_can_reach() {
    let mut scene = trap("21:g 8C", "10:g,g,Dk,Q", stash("8C", "destroy", "enemy-enters", 15));
    scene.north(march(&[102, 103, 104], 15));
    assert_eq!([102, 103, 104].map(|id| scene.what_is(id)), ["gone", "gone", "north black queen in 15"]);
}

#[test]
fn a_card_fires_after_the_enemy_plays_one_or_as_their_turn_starts() {
    let mut scene = trap("21:g 4H", "15:Pk 2H", stash("4H", "demoralise", "enemy-plays", 15));
    assert_eq!(scene.strengths([101]), [4]);
    assert_eq!(scene.north(play("2H", "recruit")).unopposed().strengths([101]), [2]);
    assert_eq!(
        trap("21:g 4H", "15:Q", stash("4H", "turn-over", "enemy-turn", 15)).what_is(101),
        "south black queen in 15"
    );
}

#[test]
fn every_effect_that_the_table_marks_with_a_hash_fires_on_the_enemys_turn() {
    let cells = [
        ("4H", "demoralise"),
        ("4H", "blind"),
        ("4H", "turn-over"),
        ("4S", "ignore"),
        ("4C", "add"),
        ("4C", "destroy"),
        ("JH", "transform"),
        ("JS", "transform"),
        ("JC", "transform"),
        ("KS", "rescue"),
        ("KC", "assassinate"),
        ("AH", "transform"),
        ("AS", "transform"),
        ("AC", "transform"),
        ("AD", "transform"),
        ("X1", "transform"),
    ];
    for (card, effect) in cells {
        let mut scene = trap(&format!("21:Q,Dy {card}"), "15:Q,Pk,Db", stash(card, effect, "i-defend", 21));
        scene.north(attack(21, &[101, 102, 103])).settle();
        assert_eq!(scene.at("/discards"), json!([card]), "{card} {effect}");
    }
    let mut scene = trap("21:Pk KH", "15:Qrr", stash("KH", "capture", "any-combat", 21));
    assert_eq!(scene.north(attack(21, &[101])).what_is(101), "south red drone in 21");
}

#[test]
fn no_other_effect_can_be_noted_for_the_enemys_turn() {
    let cells = [
        ("4H", "recruit"),
        ("4D", "build"),
        ("4D", "seize"),
        ("JD", "spy"),
        ("QH", "annex"),
        ("QC", "raid"),
        ("QD", "sacrifice"),
        ("KD", "uncover"),
    ];
    for (card, effect) in cells {
        for trigger in ["i-defend", "any-combat", "enemy-enters", "enemy-plays", "enemy-turn"] {
            board(card, "").denies_south(stash(card, effect, trigger, 21), "bad-note");
        }
    }
    let mut scene = board("21:Dy,Pk QH", "15:g 15+temple");
    scene.south(stash("QH", "annex", "i-attack", 15)).south(attack(15, &[2]));
    assert_eq!(scene.at("/resources/0/side"), "south");
}

#[test]
fn a_card_with_nothing_to_act_on_stays_hidden() {
    let mut scene = trap("21:g 2C", "10:g,Pk", stash("2C", "destroy", "enemy-enters", 15));
    assert_eq!(scene.north(march(&[102], 15)).at("/south/stash"), json!([{"id": 1, "is_face_up": false}]));
}

#[test]
fn a_trap_that_leaves_nobody_to_attack_ends_the_combat() {
    let mut scene = trap("21:g 8C", "15:Pk", stash("8C", "destroy", "i-defend", 21));
    scene.north(attack(21, &[101]));
    assert_eq!([scene.what_is(101), scene.what_is(1), scene.question()], ["gone", "south black grunt in 21", ""]);
}

#[test]
fn a_stash_over_its_limit_is_discarded_down() {
    let mut scene = board("21:Dy 2D 3D", "15:Pk");
    scene.south(bluff("2D")).south(bluff("3D")).end_turn().north(attack(21, &[101]));
    while scene.question() != "south discard" {
        scene.north(simply("pass"));
    }
    scene.denies_south(simply("pass"), "wrong-phase").denies_north(simply("end-turn"), "wrong-phase");
    scene.south(json!({"type": "discard", "slot": 2}));
    assert_eq!((scene.at("/discards"), scene.question()), (json!(["3D"]), "".into()));
}
