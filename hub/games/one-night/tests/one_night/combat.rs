use crate::scene::*;

#[test]
fn the_loser_owes_double_the_difference_and_chooses_among_those_who_fought() {
    let mut scene = board("21:Pk,Pk 20:g", "15:Dg,Dr,g 16:g");
    scene.south(attack(15, &[1, 2, 3]));
    assert_eq!((scene.sum(), scene.question()), ([9, 7, 4], "north losses".into()));
    scene.denies_north(lose(&[102, 103]), "too-few").denies_north(lose(&[101, 104]), "bad-units");
    scene.denies_north(lose(&[101, 101]), "bad-units").denies_south(lose(&[101]), "wrong-phase");
    assert_eq!(scene.north(lose(&[101])).at("/north/strength"), 7);
}

#[test]
fn equal_strength_costs_nothing_and_a_unit_attacks_once_in_a_turn() {
    let mut scene = board("21:Q,g", "15:Q");
    assert_eq!(scene.south(attack(15, &[1])).sum(), [2, 2, 0]);
    scene.denies_south(attack(15, &[1, 2]), "bad-units").south(attack(15, &[2]));
    assert_eq!([1, 2].map(|id| scene.what_is(id)), ["south black queen in 21", "gone"]);
}

#[test]
fn an_observer_is_lost_last() {
    let mut scene = board("21:Pk", "15:Db,Dk");
    scene.south(attack(15, &[1])).denies_north(lose(&[101]), "observers-last").north(lose(&[102]));
    assert_eq!(scene.what_is(101), "north blue drone in 15");
    assert_eq!(board("21:Pk", "15:Db,g").south(attack(15, &[1])).what_is(101), "gone");
}

#[test]
fn an_emptied_province_is_entered_by_a_move() {
    let mut scene = board("21:Pk,g", "15:g");
    scene.denies_south(attack(16, &[1]), "no-enemy").south(attack(15, &[1]));
    assert_eq!(scene.at("/south/provinces"), json!([21, 30]));
    assert_eq!(scene.south(march(&[1], 15)).at("/south/provinces"), json!([15, 21, 30]));
}

#[test]
fn the_preview_is_the_sum_and_changes_nothing() {
    let mut scene = board("21:Pk,g,g 3C", "15:Dg");
    let command = charge(15, &[1, 2, 3], "3C");
    let preview = scene.game.preview(&seat(SOUTH), &command, &scene.world()).unwrap();
    let terms = [("a soldier pawn", 4), ("2 grunts", 2), ("the 3 of Clubs", 3)]
        .map(|(label, value)| json!({"label": label, "value": value}));
    assert_eq!(preview["attack"], json!({"total": 9, "terms": terms}));
    assert_eq!(scene.south(command).at("/last_combat/reckoning"), preview);
}
