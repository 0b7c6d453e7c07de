use crate::scene::*;

fn recruit(cores: &[&str], count: u8) -> Value {
    json!({"type": "recruit", "province": 30, "cores": cores, "count": count})
}

#[test]
fn every_full_three_provinces_give_a_point_and_there_are_never_fewer_than_three() {
    for (provinces, points) in [(1, 3), (11, 3), (12, 4), (17, 5)] {
        let realm: String = (2..=provinces).map(|province| format!("{province}:g ")).collect();
        assert_eq!(board("", &realm).end_turn().at("/turn/points"), points);
    }
}

#[test]
fn a_grunt_costs_one_a_minor_piece_two_and_a_major_three_and_only_the_recruiter_knows_the_cores() {
    let mut scene = board("4H", "");
    scene.south(play("4H", "recruit")).south(recruit(&["blue", "red"], 1)).south(recruit(&["green"], 1));
    scene
        .denies_south(recruit(&[], 3), "cannot-afford")
        .denies_south(recruit(&[], 0), "bad-units")
        .south(recruit(&[], 2));
    assert_eq!(
        [200, 201, 203].map(|id| scene.what_is(id)),
        ["queen", "drone", "grunt"].map(|it| format!("south black {it} in 30"))
    );
    assert_eq!(
        [SOUTH, NORTH].map(|it| scene.seen_by(it)["units"]["200"]["cores"].take()),
        [json!(["blue", "red"]), Value::Null]
    );
}

#[test]
fn a_side_has_thirty_grunts() {
    let mut scene = board(&format!("21:{} 8H", ["g"; 28].join(",")), "15:g,g");
    scene.denies_south(recruit(&[], 2), "no-grunts").denies_south(play_on("8H", "turn-over", &[101, 102]), "bad-units");
    scene.south(recruit(&[], 1)).denies_south(play_on("8H", "turn-over", &[101]), "no-target");
}

#[test]
fn a_unit_enters_one_empty_province_in_a_turn_and_leaves_none_unoccupied() {
    let mut scene = board("21:g,g,g 22:g", "16:g");
    scene.denies_south(march(&[1, 2, 3], 15), "must-stay").denies_south(march(&[1], 10), "not-adjacent");
    scene.denies_south(march(&[1], 16), "not-empty").denies_south(march(&[1], 22), "not-empty");
    scene.denies_south(march(&[1], 31), "unknown-province").denies_south(march(&[101], 15), "bad-units");
    assert_eq!(
        scene.south(march(&[1, 2], 15)).denies_south(march(&[1], 10), "has-moved").at("/south/provinces"),
        json!([15, 21, 22, 30])
    );
}

#[test]
fn the_one_free_move_joins_any_two_provinces_and_may_leave_one_empty() {
    let free = |units: &[u32], to: u16| json!({"type": "free-move", "units": units, "to": to});
    let mut scene = board("8:g,g 21:g", "");
    scene.denies_south(free(&[1], 9), "not-yours").south(free(&[1, 2], 30)).denies_south(free(&[3], 30), "wrong-phase");
    assert_eq!(scene.at("/south/provinces"), json!([21, 30]));
}

#[test]
fn a_turn_only_goes_forwards() {
    let mut scene = board("21:Pk,g,g,g 2D", "15:g 16:g");
    scene.denies_north(simply("end-turn"), "not-your-turn");
    scene.south(attack(15, &[1])).denies_south(recruit(&[], 1), "wrong-phase");
    scene.south(march(&[2], 15)).denies_south(attack(16, &[3]), "wrong-phase");
    scene.south(play_at("2D", "build", 21, "barracks")).denies_south(march(&[3], 20), "wrong-phase");
}

#[test]
fn the_discards_become_the_deck_when_it_is_empty() {
    let mut scene = board(&format!("21:{} 2H", ["Py"; 52].join(",")), "");
    assert_eq!(scene.south(play("2H", "recruit")).end_turn().at("/deck"), 0);
    assert_eq!(scene.end_turn().seen_by(NORTH)["north"]["hand"], json!(["2H"]));
    assert_eq!(scene.end_turn().cards_in_hand(), [53, 1], "with no card anywhere, none is drawn");
}

#[test]
fn a_side_with_no_province_loses_and_either_may_concede() {
    let mut scene = board("4:Pk", "");
    assert_eq!(scene.south(attack(1, &[1])).at("/ending"), json!({"winner": "south", "cause": "conquest"}));
    scene.denies_south(simply("end-turn"), "finished");
    assert_eq!(board("", "").north(simply("concede")).last_line(), "Abelard wins by concession.");
}

#[test]
fn after_the_last_round_provinces_decide_and_then_strength() {
    for (south, north, winner) in
        [("21:Pk", "15:g 16:g", json!("north")), ("21:Pk", "15:g", json!("south")), ("21:g", "15:g", Value::Null)]
    {
        let mut scene = board(south, north);
        (0..39).for_each(|_| assert_eq!(scene.end_turn().at("/status"), "playing"));
        assert_eq!(scene.end_turn().at("/ending"), json!({"winner": winner, "cause": "rounds"}));
    }
}
