use crate::scene::*;

/// Each kind, the piece that it serves, that piece's strength, its bonus, and its cost plain and upgraded.
const KINDS: [(&str, &str, u64, u64, u64, u64); 4] = [
    ("barracks", "Dr", 4, 1, 1, 3),
    ("fortress", "Dg", 2, 1, 1, 3),
    ("university", "Db", 0, 2, 2, 4),
    ("temple", "Dy", 1, 2, 2, 4),
];

#[test]
fn a_resource_strengthens_its_own_kind_in_its_province_and_once_upgraded_next_door() {
    for (kind, piece, base, bonus, ..) in KINDS {
        let army = format!("21:{piece},Dk 22:{piece} 23:{piece}");
        let plain = board(&format!("{army} 21+{kind}"), "");
        assert_eq!(plain.strengths([1, 2, 3, 4]), [base + bonus, 3, base, base], "{kind}");
        let upgraded = board(&format!("{army} 21++{kind}"), &format!("15:{piece}"));
        assert_eq!(upgraded.strengths([1, 2, 3, 4, 101]), [base + bonus, 3, base + bonus, base, base], "{kind}");
    }
}

#[test]
fn building_takes_a_diamond_of_twice_the_cost_and_an_upgrade_replaces_the_plain_one() {
    for (kind, _, _, _, plain, upgraded) in KINDS {
        let [enough, short, upgrade] = [2 * plain, 2 * upgraded - 1, 2 * upgraded].map(|value| format!("{value}D"));
        let mut scene = board(&format!("21:g {enough} {short} {upgrade} 3D"), "");
        if plain == 2 {
            scene.denies_south(play_at("3D", "build", 21, kind), "bad-target");
        }
        scene.south(play_at(&enough, "build", 21, kind)).denies_south(play_at(&short, "build", 21, kind), "bad-target");
        scene.south(play_at(&upgrade, "build", 21, kind));
        assert_eq!(
            scene.at("/resources"),
            json!([{"kind": kind, "province": 21, "side": "south", "is_upgraded": true}])
        );
    }
}

#[test]
fn a_resource_serves_only_its_owner_until_a_diamond_of_its_cost_turns_it_over() {
    let mut scene = board("21:Dy 3D 4D 10D", "21++temple 22+temple");
    assert_eq!(scene.strengths([1]), [1]);
    scene.denies_south(play_at("3D", "seize", 21, "temple"), "no-target");
    scene.denies_south(play_at("10D", "build", 21, "temple"), "bad-target");
    scene.denies_south(play_at("10D", "seize", 22, "temple"), "bad-target");
    assert_eq!(scene.south(play_at("4D", "seize", 21, "temple")).strengths([1]), [3]);
}

#[test]
fn an_upgraded_temple_gives_two_recruitment_points_a_turn() {
    assert_eq!(board("", "15:g 15++temple 16++temple 17+temple").end_turn().at("/turn/points"), 7);
}

#[test]
fn an_upgraded_university_transforms_one_piece_a_turn_that_would_be_destroyed_there() {
    let mut scene = board("21:Pk,Pk,Pk,Pk 6C", "15:Qgr,g 16:Q 15++university");
    scene.south(attack(15, &[1, 2])).settle();
    assert_eq!([101, 102].map(|id| scene.what_is(id)), ["north green drone in 15", "gone"]);
    scene.south(attack(16, &[3])).settle().south(play_on("6C", "destroy", &[101]));
    assert_eq!([101, 103].map(|id| scene.what_is(id)), ["gone", "gone"]);

    let mut scene = board("21:g 6C", "15:Qgr 15++university");
    assert_eq!(scene.south(play_on("6C", "destroy", &[101])).what_is(101), "north green drone in 15");
    let mut scene = board("21:g 6C", "15:Qgr 15+university");
    assert_eq!(scene.south(play_on("6C", "destroy", &[101])).what_is(101), "gone");
}
