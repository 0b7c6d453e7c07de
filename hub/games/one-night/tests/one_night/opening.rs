use std::collections::BTreeSet;

use adjudicator_engine::Denial;

use crate::scene::*;

fn pieces(first: &str, second: &str, gift: &str) -> Value {
    json!({"type": "assemble", "pieces": {"majors": [[first, first], [second, second], [gift, gift]], "minors": [first, second, gift]}})
}

fn place(places: [u16; 6]) -> Value {
    json!({"type": "place", "places": places})
}

fn dealt(luck: u64) -> Scene {
    let mut scene = Scene { luck, ..Scene::of(&two_players()) };
    scene.south(pieces("red", "green", "yellow")).north(pieces("black", "black", "blue"));
    scene.south(place([28, 29, 30, 28, 28, 28])).north(place([1; 6]));
    scene
}

fn hand(scene: &Scene, side: &str) -> Vec<u32> {
    let cards = scene.game.view_in_hindsight()[side]["hand"].take();
    let value = |card: &str| if card.starts_with('X') { 10 } else { card[..card.len() - 1].parse().unwrap_or(10) };
    cards.as_array().unwrap().iter().map(|card| value(card.as_str().unwrap())).collect()
}

fn lead(scene: &Scene, side: &str) -> i64 {
    let total = |side| hand(scene, side).into_iter().map(i64::from).sum::<i64>();
    total(side) - total(if side == "south" { "north" } else { "south" })
}

#[test]
fn the_map_has_thirty_provinces_and_is_the_same_from_either_side() {
    let floor = Scene::unstarted(&two_players()).at("/floor");
    let number = |id: &Value| id.as_str().unwrap().parse::<u16>().unwrap();
    let borders: BTreeSet<_> =
        floor["borders"].as_array().unwrap().iter().map(|it| (number(&it[0]), number(&it[1]))).collect();
    assert_eq!((floor["territories"].as_array().unwrap().len(), borders.len()), (30, 71));
    assert_eq!(borders.iter().map(|(a, b)| (31 - b, 31 - a)).collect::<BTreeSet<_>>(), borders);
}

#[test]
fn each_player_has_two_of_their_own_pieces_and_one_of_the_others_in_an_order_that_nobody_knows() {
    let orders = (0..60).map(|luck| {
        let scene = dealt(luck);
        assert!(scene.seen_by(SOUTH)["units"].as_object().unwrap().values().all(|unit| unit["cores"].is_null()));
        let units = scene.game.view_in_hindsight()["units"].take();
        let cores = |ids: [u32; 3]| ids.map(|id| units[id.to_string()]["cores"][0].as_str().unwrap().to_owned());
        for ids in [[1, 2, 3], [4, 5, 6]] {
            assert_eq!(BTreeSet::from(cores(ids)), ["blue", "green", "red"].map(String::from).into());
        }
        assert_eq!((scene.at("/south/strength"), scene.at("/north/provinces")), (json!(18), json!([1, 2, 3])));
        cores([1, 2, 3])
    });
    assert_eq!(orders.collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn pieces_go_in_ones_homes_unseen_until_both_have_placed() {
    let mut scene = Scene::of(&two_players());
    scene
        .denies_south(place([28; 6]), "wrong-phase")
        .south(pieces("red", "red", "red"))
        .north(pieces("red", "red", "red"));
    scene.denies_south(place([28, 28, 28, 28, 28, 27]), "not-yours").south(place([28; 6]));
    assert_eq!([&scene.seen_by(NORTH)["units"], &scene.seen_by(NORTH)["south"]["places"]], [&json!({}), &Value::Null]);
}

#[test]
fn the_lower_hand_goes_first_and_may_redraw_its_lowest_cards_while_nine_behind() {
    let mut redraws = 0;
    for luck in 0..scale(20, 60) {
        let mut scene = dealt(luck);
        assert_eq!(scene.cards_in_hand(), [6, 6]);
        let side = if scene.awaited() == SOUTH { "south" } else { "north" };
        assert!(lead(&scene, side) <= 0);
        while lead(&scene, side) <= -9 {
            assert_eq!(scene.question(), format!("{side} redraw"));
            let mut kept = hand(&scene, side);
            kept.remove(kept.iter().position(|value| Some(value) == kept.iter().min()).unwrap());
            scene.does_as(&seat(scene.awaited()), simply("redraw"));
            assert_eq!(hand(&scene, side)[..5], kept);
            redraws += 1;
        }
        assert_eq!((scene.question(), scene.at("/turn/side")), ("".into(), json!(side)));
        scene.refuses_as(&seat(scene.awaited()), simply("redraw"), "wrong-phase");
    }
    assert!(redraws > scale(1, 10));
}

#[test]
fn a_weak_hand_may_be_kept() {
    let mut scene = (0..).map(dealt).find(|scene| !scene.question().is_empty()).unwrap();
    assert_eq!(scene.settle().at("/turn/round"), 1);
}

#[test]
fn any_joined_floor_serves_with_homes_as_far_apart_as_it_allows() {
    let plot = |at: i32| json!({"id": format!("t{at}"), "label": format!("T{at}"), "shape": [[100 * at, 0], [100 * at + 100, 0], [100 * at + 100, 100], [100 * at, 100]]});
    let scene = Scene::unstarted(
        &json!({"players": numbered_players(2), "layout": {"territories": (0..9).map(plot).collect::<Vec<_>>()}}),
    );
    assert_eq!([scene.at("/south/homes"), scene.at("/north/homes")], [json!([9, 8, 7]), json!([1, 2, 3])]);

    let two = numbered_players(2);
    let homes = |ids: [&str; 3]| json!({"name": "A", "homes": ids});
    for (setup, cause) in [
        (json!({"players": numbered_players(3)}), "this has 3"),
        (json!({"players": two, "options": {"rounds": 0}}), "1 to 200 rounds"),
        (json!({"players": two, "layout": {"territories": (0..7).map(plot).collect::<Vec<_>>()}}), "needs 8 provinces"),
        (
            json!({"players": two, "layout": {"territories": (0..8).chain([10]).map(plot).collect::<Vec<_>>()}}),
            "No road leads",
        ),
        (json!({"players": [homes(["1", "2", "3"]), homes(["3", "4", "5"])]}), "3 is given as a home twice"),
        (json!({"players": [{"id": "hub", "name": "A"}]}), "Two players have the id hub"),
    ] {
        let Err(Denial::Refused(refusal)) = (ruleset().create)(&setup, 1) else { panic!("{setup} should be refused") };
        assert!(refusal.detail.contains(cause), "{refusal}");
    }
}
