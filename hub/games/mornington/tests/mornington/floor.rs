use std::collections::BTreeSet;

use adjudicator_engine::TerritoryId;
use adjudicator_floor::{Floor, Point, Survey};

use crate::scene::*;

struct Laid {
    floor: Floor,
    homes: Vec<TerritoryId>,
    plants: Vec<TerritoryId>,
}

fn laid(setup: Value) -> Laid {
    let opening = Scene::unstarted(&setup).game.opening().clone();
    let homes = opening["players"].as_array().unwrap().iter().map(|player| player["home"].clone()).collect();
    let read_ids = |ids: Value| serde_json::from_value(ids).unwrap();
    Laid {
        floor: serde_json::from_value(opening["floor"].clone()).unwrap(),
        homes: read_ids(homes),
        plants: read_ids(opening["plants"].clone()),
    }
}

fn generated(pattern: &str, players: usize, seed: u32) -> Laid {
    laid(json!({"players": numbered_players(players), "floor": {"pattern": pattern, "seed": seed}}))
}

fn area(shape: &[Point]) -> i32 {
    shape.iter().zip(shape.iter().cycle().skip(1)).map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum::<i32>().abs() / 2
}

#[test]
fn every_floor_has_homes_evenly_round_the_rim_and_plants_by_the_rules() {
    for (pattern, players, seed) in ["bricks", "voronoi"].into_iter().flat_map(|pattern| {
        (2..=16)
            .flat_map(move |players| (0..scale(1, 3)).map(move |seed| (pattern, players, 100 * players as u32 + seed)))
    }) {
        let case = format!("{pattern}, {players} players, seed {seed}");
        let Laid { floor, homes, plants } = generated(pattern, players, seed);
        let survey = Survey::of(&floor);
        let moves = |a, b| survey.moves(a, b).unwrap_or_else(|| panic!("{case}: no way from {a} to {b}"));
        let region = |id: &TerritoryId| floor.territories.iter().find(|region| region.id == *id).unwrap();

        assert!(
            floor.territories.iter().all(|region| moves(&homes[0], &region.id) < 30 && area(&region.shape) > 4000),
            "{case}"
        );
        let covered: i32 = floor.territories.iter().map(|region| area(&region.shape)).sum();
        assert!((covered - floor.width * floor.height).abs() < 2000, "{case}: gaps or overlaps");
        assert_eq!(
            floor.territories.iter().map(|region| &region.name).collect::<BTreeSet<_>>().len(),
            floor.territories.len()
        );

        let on_edge = |&Point(x, y): &Point| x == 0 || y == 0 || x == floor.width || y == floor.height;
        assert!(homes.iter().all(|home| region(home).shape.iter().any(on_edge)), "{case}");
        let gaps: Vec<_> = homes.iter().zip(homes.iter().cycle().skip(1)).map(|(a, b)| moves(a, b)).collect();
        let (least, most) = (*gaps.iter().min().unwrap(), *gaps.iter().max().unwrap());
        assert!(least >= 2 && most - least <= 2, "{case}: {gaps:?}");

        assert_eq!(plants.iter().collect::<BTreeSet<_>>().len(), (3 * players).div_ceil(2), "{case}");
        assert!(plants.iter().all(|plant| homes.iter().all(|home| moves(home, plant) >= 2)), "{case}");
        assert!(homes.iter().all(|home| plants.iter().any(|plant| moves(home, plant) <= 3)), "{case}");
    }
}

#[test]
fn a_seed_gives_the_same_floor_every_time() {
    assert_eq!(generated("bricks", 10, 7).floor, generated("bricks", 10, 7).floor);
    assert_ne!(generated("bricks", 10, 7).floor, generated("bricks", 10, 8).floor);
}

#[test]
fn bricks_lie_in_long_straight_runs_with_labels_by_row() {
    let floor = generated("bricks", 10, 7).floor;
    let runs: BTreeSet<_> = floor.territories.iter().flat_map(|region| &region.shape).map(|corner| corner.1).collect();
    let rows: BTreeSet<_> = floor.territories.iter().map(|region| region.label.as_str().chars().next()).collect();
    assert_eq!(runs.len(), rows.len() + 1);
    assert!(floor.territories.iter().any(|region| region.id.as_str() == "c4" && region.label.as_str() == "C4"));
}

#[test]
fn a_floor_without_shapes_is_drawn_with_neighbours_near_and_nothing_overlapping() {
    let floor = laid(grid_setup()).floor;
    let survey = Survey::of(&floor);
    for (a, b) in
        floor.territories.iter().flat_map(|a| floor.territories.iter().map(move |b| (a, b))).filter(|(a, b)| a != b)
    {
        let distance = a.centre.distance(b.centre);
        assert!(
            distance > 108.0 && (distance < 185.0) == (survey.moves(&a.id, &b.id) == Some(1)),
            "{} {} {distance}",
            a.id,
            b.id
        );
    }
    assert_eq!(floor.bridges, floor.borders);
}

#[test]
fn borders_are_found_from_shapes_and_a_corner_is_no_border() {
    let square =
        |id: &str, x: i32, y: i32| json!({"id": id, "shape": [[x, y], [x + 100, y], [x + 100, y + 100], [x, y + 100]]});
    let territories = [square("a", 0, 0), square("b", 100, 0), square("c", 100, 100)];
    let floor = laid(json!({"players": numbered_players(2), "floor": {"territories": territories}})).floor;
    assert_eq!(json!(floor.borders), json!([["a", "b"], ["b", "c"]]));
}

#[test]
fn tape_runs_once_along_a_shared_edge_and_straight_through_a_junction() {
    let floor = generated("bricks", 10, 7).floor;
    let tape = floor.tape();
    let courses: BTreeSet<_> =
        floor.territories.iter().flat_map(|region| &region.shape).map(|corner| corner.1).collect();
    let (across, down): (Vec<_>, Vec<_>) = tape.runs.iter().copied().partition(|run| run.from.1 == run.to.1);
    assert_eq!(across.len(), courses.len());
    assert!(across.iter().all(|run| (run.from.0, run.to.0) == (0, floor.width)));
    assert_eq!(down.iter().filter(|run| (run.from.1, run.to.1) == (0, floor.height)).count(), 2);

    for floor in [floor, generated("voronoi", 10, 7).floor] {
        let sides = floor.territories.iter().flat_map(|it| it.shape.iter().zip(it.shape.iter().cycle().skip(1)));
        let perimeters: f64 = sides.map(|(a, b)| a.distance(*b)).sum();
        let once = perimeters / 2.0 + f64::from(floor.width + floor.height);
        assert!((f64::from(floor.tape().length) - once).abs() < once / 500.0, "{} {once}", floor.tape().length);
    }
}

#[test]
fn the_time_to_tape_follows_from_its_stated_assumptions() {
    let square = |id: &str, x: i32| json!({"id": id, "shape": [[x, 0], [x + 500, 0], [x + 500, 500], [x, 500]]});
    let territories = [square("a", 0), square("b", 500)];
    let tape = laid(json!({"players": numbered_players(2), "floor": {"territories": territories}})).floor.tape();
    // 6 points, 5 runs, 35 m and 2 labels come to 422 s.
    assert_eq!((tape.runs.len(), tape.length, tape.minutes), (5, 3500, 10));
    assert!(tape.basis.contains("12 s to measure each of 6 points"), "{}", tape.basis);
}
