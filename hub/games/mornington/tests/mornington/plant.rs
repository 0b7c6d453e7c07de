use crate::scene::*;

fn design() -> Value {
    json!({"type": "design", "player": "red", "at": "j", "name": "The Teapot", "fallback": "cavalry"})
}

fn build(player: &str) -> Value {
    json!({"type": "build", "player": player, "at": "j"})
}

fn designed() -> Scene {
    let mut scene = Scene::new();
    scene
        .place("red", "j", "A")
        .does(json!({"type": "appoint", "player": "red", "at": "j", "manager": "A Small Wizard"}));
    scene.does(design());
    scene
}

#[test]
fn a_unit_is_proposed_like_a_rule_and_enters_play_when_built_once() {
    let mut scene = designed();
    assert_eq!(
        (scene.statuses(), scene.at("/territories/j/plant/manager")),
        (vec!["open".into()], json!("A Small Wizard"))
    );
    scene.wait(5000);
    let worth = scene.at("/players/red/worth").as_u64().unwrap();
    scene.does(build("red"));
    assert_eq!(
        (scene.at("/territories/j/units/invented"), scene.at("/players/red/worth")),
        (json!([1]), json!(worth + 5))
    );
    scene.refuses(build("red"), "already-built");
    scene.refuses(design(), "already-built");
}

#[test]
fn only_the_holder_of_a_plant_with_a_design_builds() {
    let mut scene = Scene::new();
    scene.refuses(design(), "not-yours");
    scene.refuses(json!({"type": "build", "player": "red", "at": "a"}), "no-plant");
    scene.place("red", "j", "A").refuses(build("red"), "no-design");
}

#[test]
fn an_invented_unit_has_strength_three_no_kind_and_is_lost_last() {
    let mut scene = designed();
    scene.does(build("red"));
    scene.place("blue", "i", "OOO").does(battle("red", "j", "i"));
    assert_eq!(
        (scene.totals(), scene.sees("j"), scene.at("/territories/j/units/invented")),
        ((4, 3), "red".into(), json!([1]))
    );
    scene.does(json!({"type": "casualty", "player": "red", "unit": 1}));
    assert_eq!((scene.sees("j"), scene.at("/territories/j/units/invented")), ("red A".into(), json!(null)));
}

#[test]
fn a_vetoed_design_builds_its_fallback() {
    let mut scene = designed();
    scene.does(plain("veto", "blue"));
    scene.does(build("red"));
    assert_eq!(scene.sees("j"), "red AO");
}

#[test]
fn a_late_veto_turns_the_unit_into_its_fallback_wherever_it_is() {
    let mut scene = designed();
    scene.wait(5000);
    scene.does(build("red"));
    scene.does(json!({"type": "move", "player": "red", "from": "j", "to": "f"}));
    scene.does(json!({"type": "veto", "player": "blue", "rule": 1}));
    assert_eq!((scene.sees("f"), scene.at("/territories/f/units/invented")), ("red O".into(), json!(null)));
}

#[test]
fn work_in_progress_goes_with_the_territory_and_waits_while_it_is_empty() {
    let mut scene = designed();
    scene.clear("j").refuses(build("red"), "not-yours");
    scene.place("blue", "j", "B").does(build("blue"));
    assert_eq!((scene.sees("j"), scene.at("/territories/j/units/invented")), ("blue B".into(), json!([1])));
}

#[test]
fn a_census_that_finds_an_invented_unit_elsewhere_moves_it() {
    let mut scene = designed();
    scene.does(build("red"));
    scene.does(json!({"type": "correct", "territory": "f", "holder": "red", "units": {"invented": [1]}}));
    assert_eq!(
        [scene.at("/territories/j/units/invented"), scene.at("/territories/f/units/invented")],
        [json!(null), json!([1])]
    );
}
