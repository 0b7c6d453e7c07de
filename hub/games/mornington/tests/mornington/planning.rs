use adjudicator_engine::Planner;

use crate::scene::*;

fn planner() -> &'static Planner {
    ruleset().planner.as_ref().unwrap()
}

fn plan(brief: Value) -> Value {
    (planner().propose)(&brief).unwrap_or_else(|denial| panic!("{brief}: {denial}"))
}

fn brief(players: usize, length: f64, width: f64) -> Value {
    json!({"players": players, "room": {"length": length, "width": width}})
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn marked(layout: &Value, mark: &str) -> usize {
    items(&layout["territories"]).filter(|plot| plot[mark] == true).count()
}

fn lines(list: &Value) -> Vec<String> {
    let line = |need: &Value| format!("{} {}", need["amount"].as_str().unwrap(), need["what"].as_str().unwrap());
    items(list).map(line).collect()
}

/// A square metre for each character but a space: `H` is a home, and `P` a plant. Labels are A1, A2 and so on.
fn drawn(rows: &[&str]) -> Value {
    let mut plots = vec![];
    for ((y, letter), row) in (0..).step_by(100).zip('A'..).zip(rows) {
        for (column, mark) in row.chars().enumerate().filter(|(_, mark)| *mark != ' ') {
            let (label, x) = (format!("{letter}{}", column + 1), 100 * column);
            plots.push(json!({"id": label.to_lowercase(), "label": label, "home": mark == 'H', "plant": mark == 'P',
                "shape": [[x, y], [x + 100, y], [x + 100, y + 100], [x, y + 100]]}));
        }
    }
    json!({"territories": plots})
}

fn warnings(layout: &Value) -> Vec<String> {
    let warning = |it: &Value| {
        let ids: Vec<_> = items(&it["territories"]).map(|id| id.as_str().unwrap()).collect();
        format!("{} {}", it["code"].as_str().unwrap(), ids.join(" "))
    };
    items(&(planner().review)(layout).unwrap()["warnings"]).map(warning).collect()
}

fn homes(players: usize, layout: &Value) -> Vec<String> {
    let scene = Scene::unstarted(&json!({"players": numbered_players(players), "layout": layout}));
    items(&scene.game.opening()["players"]).map(|player| player["home"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn ten_players_shop_as_the_game_says() {
    let plan = plan(brief(10, 20.0, 15.0));
    let shopping = lines(&plan["shopping"]);
    let fruit =
        ["250 grapes, about 1.5 kg", "70 apples", "60 oranges", "50 bananas", "10 bell peppers", "15 bags of Lego"];
    assert_eq!(shopping[..6], fruit);
    let metres = (plan["tape"]["length"].as_f64().unwrap() * 1.15 / 100.0).ceil();
    assert_eq!(shopping[6], format!("{metres} m of masking tape"));
    assert_eq!(shopping.last().unwrap(), "1 tall black hat");
    assert_eq!(lines(&plan["crew"])[..3], ["1 Adjudicator", "2 clerks", "2 commentators"]);
}

#[test]
fn a_planned_floor_fits_its_room_and_has_no_warning() {
    let tables = (2..=16).step_by(scale(7, 1)).map(|players| (players, 20.0, 15.0));
    for (players, length, width) in tables.chain([(8, 7.0, 20.0), (10, 10.0, 8.5), (4, 7.0, 7.0)]) {
        for pattern in ["bricks", "voronoi"] {
            let mut brief = brief(players, length, width);
            (brief["pattern"], brief["seed"]) = (pattern.into(), (100 * players).into());
            let plan = plan(brief.clone());
            let [across, down] = ["width", "height"].map(|side| plan["floor"][side].as_f64().unwrap() / 100.0 + 1.0);
            assert!(across <= f64::max(length, width) && down <= f64::min(length, width), "{brief}");
            assert_eq!(plan["warnings"], json!([]), "{brief}");
            assert_eq!(marked(&plan["layout"], "home"), players, "{brief}");
            assert_eq!(marked(&plan["layout"], "plant"), (3 * players).div_ceil(2), "{brief}");
        }
    }
}

#[test]
fn a_tight_room_shrinks_the_territories_and_a_small_one_says_how_many_it_holds() {
    assert!(plan(brief(10, 11.0, 7.5))["notes"][0].as_str().unwrap().contains("smaller than usual"));
    let refusal = |brief| (planner().propose)(&brief).unwrap_err().to_string();
    let said = refusal(brief(10, 8.0, 6.0));
    let most =
        said.strip_prefix("That room holds ").and_then(|rest| rest.split(' ').next()?.parse().ok()).expect(&said);
    plan(brief(most, 8.0, 6.0));
    assert!(refusal(brief(2, 2.0, 2.0)).contains("too small for a game"));
    assert!(refusal(brief(2, -3.0, 9.0)).contains("above 0"));
    assert!(refusal(brief(17, 30.0, 30.0)).contains("2 to 16 players"));
}

#[test]
fn feet_give_the_floor_that_metres_do_and_a_list_in_feet_and_pounds() {
    let mut in_feet = brief(6, 40.0, 25.0);
    in_feet["unit"] = "feet".into();
    let in_feet = plan(in_feet);
    assert_eq!(in_feet["floor"], plan(brief(6, 12.192, 7.62))["floor"]);
    let shopping = lines(&in_feet["shopping"]);
    assert!(shopping[0] == "150 grapes, about 2 lb" && shopping[6].ends_with(" ft of masking tape"), "{shopping:?}");
}

#[test]
fn the_hub_warns_of_islands_plants_by_homes_and_unfair_starts() {
    assert_eq!(warnings(&drawn(&["H.P.H", "....."])), [""; 0]);
    assert_eq!(warnings(&drawn(&[". ...", "  ..."])), ["unreachable a1"]);
    assert_eq!(warnings(&drawn(&["HP..H", "....."])), ["plant-by-home a2 a1"]);
    assert_eq!(warnings(&drawn(&[".HH.", "...."])), ["unfair-start a2 a3"]);
    assert_eq!(warnings(&drawn(&["H.P...H"])), ["unfair-start a7"]);
    assert_eq!(warnings(&drawn(&["H.H.......", ".........."])), ["unfair-start a1"]);
}

#[test]
fn the_hub_warns_of_shapes_that_cannot_be_taped() {
    let with = |key: &str, value: Value| {
        let mut layout = drawn(&["..."]);
        layout["territories"][2][key] = value;
        warnings(&layout)
    };
    assert_eq!(with("shape", json!([[200, 0], [230, 0], [230, 100], [200, 100]])), ["cramped a3"]);
    assert_eq!(with("shape", json!([[200, 0], [300, 100], [300, 0], [200, 100]])), ["twisted a3"]);
    assert_eq!(with("shape", json!([[180, 0], [300, 0], [300, 100], [180, 100]])), ["overlap a2 a3"]);
    assert_eq!(with("label", json!("a1")), ["same-label a1 a3"]);
}

#[test]
fn a_game_begins_with_a_layouts_borders_homes_plants_and_terrain() {
    let mut layout = drawn(&["H.P", "... H"]);
    (layout["joined"], layout["parted"]) = (json!([["b5", "b3"]]), json!([["b2", "a2"]]));
    layout["territories"][3]["terrain"] = json!({"name": "The Cake"});
    assert_eq!(homes(2, &layout), ["a1", "b5"]);
    let scene = Scene::unstarted(&json!({"players": numbered_players(2), "layout": layout}));
    let opening = scene.game.opening();
    assert_eq!((&opening["plants"], &opening["terrain"]), (&json!(["a3"]), &json!({"b1": {"name": "The Cake"}})));
    assert_eq!(opening["floor"]["bridges"], json!([["b3", "b5"]]));
    assert!(!items(&opening["floor"]["borders"]).any(|border| *border == json!(["a2", "b2"])));
}

#[test]
fn homes_are_left_out_or_added_to_suit_the_players_who_came() {
    let layout = drawn(&["H...H", ".....", "..P..", ".....", "H...H"]);
    assert_eq!(homes(4, &layout), ["a1", "a5", "e5", "e1"]);
    assert_eq!(homes(2, &layout), ["a1", "e5"]);
    assert_eq!(homes(8, &layout), ["a1", "a3", "a5", "c5", "e5", "e3", "e1", "c1"]);
    assert!(plan(json!({"players": 5, "layout": layout}))["notes"][0].as_str().unwrap().contains("homes for 4"));
}

#[test]
fn homes_go_round_a_crooked_rim_and_a_label_stays_inside_a_bent_territory() {
    let mut layout = drawn(&["     .", ".......", ".......", "........", ".......", "......."]);
    let homes = homes(8, &layout);
    assert!(homes.iter().any(|home| ["b2", "b3", "b4", "b5"].contains(&home.as_str())), "{homes:?}");
    layout["territories"][0]["shape"] = json!([[0, -200], [300, -200], [300, -140], [60, -140], [60, 100], [0, 100]]);
    let centre = &plan(json!({"players": 2, "layout": layout}))["floor"]["territories"][0]["centre"];
    assert!(centre[0].as_i64() < Some(60) || centre[1].as_i64() < Some(60), "{centre}");
}
