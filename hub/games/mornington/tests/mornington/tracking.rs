use crate::scene::*;

fn claim(player: &str, territory: &str) -> Value {
    json!({"type": "claim", "player": player, "territory": territory})
}

fn track(tracking: &str) -> Value {
    json!({"type": "configure", "options": {"tracking": tracking}})
}

#[test]
fn in_holders_tracking_a_territory_is_one_command_and_standings_go_by_territories() {
    let mut scene = Scene::with(json!({"tracking": "holders"}));
    scene.refuses(claim("blue", "b"), "no-route");
    scene.does(claim("blue", "h"));
    scene.refuses(claim("gold", "h"), "occupied");
    scene.refuses(march("red", "a", "b", "A"), "not-tracked");
    scene.grapes("gold", 50);
    assert_eq!((scene.sees("h"), scene.at("/standings")), ("blue".into(), json!(["blue", "red", "gold"])));
    scene.does(json!({"type": "claim", "player": "gold", "territory": "d", "leave": true}));
    assert_eq!(scene.at("/players/gold/out"), true);
}

#[test]
fn in_holders_tracking_the_hub_does_the_sum_of_the_forces_that_it_is_given() {
    let mut scene = Scene::with(json!({"tracking": "holders"}));
    scene.does(overruled(claim("blue", "b")));
    let mut command = battle("red", "a", "b");
    scene.refuses(command.clone(), "bad-amount");
    command["forces"] =
        json!({"attacker": {"units": fruit("AOB"), "support": 2}, "defender": {"units": fruit("AAAA")}});
    scene.does(command);
    assert_eq!((scene.totals(), scene.sees("b"), scene.at("/territories/a/holder")), ((9, 4), "".into(), json!("red")));
}

#[test]
fn in_rules_tracking_there_are_rules_and_vetoes_and_no_floor() {
    let mut scene = Scene::with(json!({"tracking": "rules"}));
    scene.refuses(claim("red", "b"), "not-tracked");
    scene.refuses(battle("red", "a", "b"), "not-tracked");
    scene.does(plain("propose", "red"));
    scene.does(plain("veto", "blue"));
    scene.does(plain("eliminate", "red"));
    scene.does(plain("eliminate", "gold"));
    assert_eq!((scene.statuses(), scene.at("/winners")), (vec!["vetoed".into()], json!(["blue"])));
}

#[test]
fn tracking_is_lowered_freely_and_raised_after_a_census() {
    let mut scene = Scene::new();
    scene.does(track("holders"));
    scene.does(claim("red", "b"));
    scene.refuses(track("units"), "census-needed");
    scene.does(json!({"type": "census", "complete": true}));
    assert!(scene.refuses(track("units"), "census-needed").contains("in A"));
    assert_eq!(scene.at("/desk/uncounted"), json!(["a", "b"]));
    scene.place("red", "a", "AB").place("red", "b", "OO").does(track("units"));
    scene.does(march("red", "b", "c", "O"));
}

#[test]
fn the_scoreboard_gives_only_what_the_hub_follows() {
    for (tracking, measure, first, figures) in [
        ("units", "territories", ("red", 1), &["army", "grapes", "peppers", "rules"][..]),
        ("holders", "territories", ("red", 1), &["peppers", "rules"]),
        ("rules", "rules", ("gold", 1), &["peppers"]),
    ] {
        let mut scene = Scene::with(json!({"tracking": tracking}));
        scene.enact(json!({"kind": "price", "unit": "artillery", "grapes": 1}));
        let scoreboard = scene.game.audience().scoreboard();
        let best = &scoreboard.rows[0];
        assert_eq!((scoreboard.measure, (best.seat.as_str(), best.score)), (measure, first));
        assert_eq!(Vec::from_iter(best.figures.iter().map(|(name, _)| *name)), figures);
    }
}

fn with_a_built_unit(tracking: &str) -> Scene {
    let mut scene = Scene::new();
    scene.place("red", "j", "A").place("blue", "k", "A").does(track(tracking));
    scene.does(json!({"type": "design", "player": "red", "at": "j", "name": "The Teapot", "fallback": "cavalry"}));
    scene.does(json!({"type": "build", "player": "red", "at": "j"}));
    scene
}

#[test]
fn a_plant_manager_is_told_only_what_the_hub_follows() {
    let news = |scene: &Scene| scene.game.audience().commissions().remove(0).news;
    assert_eq!(news(&with_a_built_unit("units")), "It stands in J.");
    for tracking in ["holders", "rules"] {
        assert_eq!(news(&with_a_built_unit(tracking)), "It is built, and has entered play.");
    }
    assert!(news(&Scene::with(json!({"tracking": "rules"}))).starts_with("Go to J, and agree with the plant’s holder"));
}

#[test]
fn an_invented_unit_fights_on_one_side_only_even_when_overruled() {
    let mut scene = with_a_built_unit("holders");
    let (mut command, lego) = (overruled(battle("red", "j", "k")), json!({"units": {"invented": [1]}}));
    command["forces"] = json!({"attacker": lego, "defender": lego});
    assert_eq!(scene.refuses(command, "bad-amount"), "Only one side can have The Teapot.");
}
