//! The quick ways of entering the floor: strokes, battles by their results, scribes and cameras.

use adjudicator_engine::{Actor, Denial, DeviceId, Role};

use crate::scene::*;

fn holders() -> Scene {
    Scene::with(json!({"tracking": "holders"}))
}

fn claim(player: &str, way: &str) -> Value {
    json!({"type": "claim", "player": player, "territory": way[..1], "onward": Vec::from_iter(way.chars().skip(1))})
}

fn settled(player: &str, from: &str, to: &str, result: &str) -> Value {
    json!({"type": "battle", "player": player, "from": from, "to": to, "result": result})
}

fn scribe(player: &str) -> Actor {
    Actor { role: Role::Scribe, device: Some(DeviceId(9)), ..seat(player) }
}

impl Scene {
    fn holders_of(&self, territories: &str) -> Vec<String> {
        let holder = |at| self.at(&format!("/territories/{at}/holder")).as_str().unwrap_or("").to_owned();
        territories.chars().map(holder).collect()
    }

    /// As the hub does when a camera sees this flag. Gives the entry, if there is one.
    fn camera_sees(&mut self, territory: &str, flag: Option<&str>) -> Option<u32> {
        let label = self.game.devices().labels().into_iter().find(|it| it.territory.as_str() == territory).unwrap();
        let command = self.game.devices().sighted(&label, flag.map(|it| it.parse().unwrap()).as_ref())?;
        Some(self.does_as(&Actor::new(Role::Camera), command))
    }
}

#[test]
fn a_stroke_is_one_entry_which_stands_or_falls_whole() {
    let mut scene = holders();
    scene.refuses_as(&seat("red"), claim("red", "bcd"), "occupied");
    let stroke = scene.does_as(&seat("red"), claim("red", "efg"));
    assert_eq!(scene.holders_of("bcefg"), ["", "", "red", "red", "red"]);
    scene.does_as(&seat("red"), undo(stroke));
    assert_eq!(scene.at("/players/red/territories"), 1);
    scene.refuses(claim("red", &"b".repeat(42)), "bad-amount");
}

#[test]
fn a_move_that_goes_on_leaves_one_unit_in_each_territory() {
    let mut scene = Scene::new();
    let mut command = march("red", "a", "b", "AAOB");
    command["onward"] = json!(["f", "g"]);
    scene.does(command);
    assert_eq!(["b", "f", "g"].map(|at| scene.sees(at)), ["red A", "red A", "red OB"]);
    assert_eq!(scene.at("/legal/red/amend/from"), "f");
}

#[test]
fn a_distant_or_a_rivals_territory_that_an_official_claims_is_marked_for_the_census() {
    let mut scene = holders();
    scene.does(overruled(claim("red", "b")));
    assert_eq!(scene.at("/desk/doubtful_territories"), json!([]));
    scene.does(overruled(claim("blue", "b")));
    scene.does(overruled(claim("red", "k")));
    assert_eq!(scene.at("/desk/doubtful_territories"), json!(["b", "k"]));
}

#[test]
fn a_battle_by_its_result_empties_only_the_losers_territory() {
    for (result, after, line) in [
        ("won", ["red", ""], "Red beats Blue in F."),
        ("lost", ["", "blue"], "Blue beats Red in F."),
        ("drawn", ["", ""], "Red and Blue destroy each other in F."),
    ] {
        let mut scene = holders();
        scene.does(claim("red", "b"));
        scene.does(claim("blue", "kgf"));
        let battle = scene.does(settled("red", "b", "f", result));
        assert_eq!((scene.holders_of("bf"), scene.last_line()), (after.map(String::from).into(), line.into()));
        assert_eq!(scene.replayed().view(&adjudicator_engine::Viewer::Official), scene.state());
        scene.does(undo(battle));
        assert_eq!(scene.holders_of("abf"), ["red", "red", "blue"]);
    }
}

#[test]
fn a_result_is_refused_where_the_hub_knows_the_forces_or_the_sides_do_not_meet() {
    let mut counted = Scene::new();
    counted.place("blue", "b", "A").refuses(settled("red", "a", "b", "won"), "bad-amount");
    let mut scene = holders();
    scene.refuses(settled("red", "a", "l", "won"), "not-adjacent");
    scene.refuses(settled("red", "a", "b", "won"), "no-enemy");
}

#[test]
fn forces_are_added_to_a_battle_once_and_change_nothing_on_the_floor() {
    let mut scene = holders();
    scene.does(claim("gold", "cb"));
    let battle = scene.does(settled("red", "a", "b", "won"));
    scene.does(claim("red", "b"));
    let forces = json!({"attacker": {"units": fruit("A"), "support": 2}, "defender": {"units": fruit("OOO")}});
    let add = json!({"type": "add-forces", "battle": battle, "forces": forces});
    scene.does(add.clone());
    let told = "In the battle for B, Red had 1 infantry, with 2 artillery in support; Gold had 3 cavalry.";
    assert_eq!(
        (scene.last_line(), scene.holders_of("b"), scene.at("/desk/clashes")),
        (told.into(), vec!["red".into()], json!([]))
    );
    scene.refuses(add, "no-choice");
}

#[test]
fn rules_reach_a_battle_by_its_result() {
    let mut scene = holders();
    scene.does(claim("gold", "cbfe"));
    scene.enact(json!({"kind": "payment", "on": "win", "amount": 1, "goods": "peppers", "with": "enemy"}));
    scene.does(settled("red", "a", "b", "won"));
    assert_eq!([scene.at("/players/red/peppers"), scene.at("/players/gold/peppers")], [2, 0]);
    scene.enact(json!({"kind": "peace", "between": ["red", "gold"]}));
    scene.refuses_as(&seat("red"), settled("red", "a", "e", "won"), "banned");
}

#[test]
fn a_scribe_enters_their_own_players_moves_and_nothing_else() {
    let mut scene = holders();
    let own = scene.does_as(&scribe("red"), claim("red", "b"));
    let clerks = scene.does_as(&clerk(1), claim("red", "e"));
    for command in [
        claim("blue", "k"),
        overruled(claim("red", "k")),
        plain("propose", "red"),
        plain("veto", "red"),
        json!({"type": "trade", "player": "red", "to": "blue", "peppers": 1}),
        json!({"type": "rename", "player": "red", "name": "Turnip"}),
        json!({"type": "correct", "territory": "l"}),
        json!({"type": "comment", "text": "Hm."}),
        json!({"type": "sight", "territory": "c", "flag": "red"}),
        undo(clerks),
    ] {
        assert!(matches!(scene.send(&scribe("red"), &command), Err(Denial::Forbidden(_))), "{command}");
    }
    scene.does_as(&scribe("red"), undo(own));
    assert_eq!(scene.holders_of("be"), ["", "red"]);
}

#[test]
fn a_flag_is_entered_whatever_the_rules_say_and_a_clerk_can_undo_it() {
    let mut scene = holders();
    scene.enact(json!({"kind": "ban", "on": "enter"}));
    assert_eq!(scene.camera_sees("a", Some("red")), None);
    let far = scene.camera_sees("k", Some("red")).unwrap();
    scene.camera_sees("a", None).unwrap();
    assert_eq!(scene.holders_of("ak"), ["", "red"]);
    let other = scene.camera_sees("g", Some("blue")).unwrap();
    scene.does_as(&clerk(1), undo(other));
    assert!(matches!(scene.send(&seat("red"), &undo(far)), Err(Denial::Forbidden(_))));
    assert_eq!(scene.holders_of("g"), [""]);
}

#[test]
fn with_units_a_flag_only_marks_a_territory_until_the_record_agrees() {
    let mut scene = Scene::new();
    scene.camera_sees("b", Some("red")).unwrap();
    scene.camera_sees("k", Some("gold")).unwrap();
    assert_eq!((scene.sees("b"), scene.at("/desk/doubtful_territories")), (String::new(), json!(["b", "k"])));
    scene.does(march("red", "a", "b", "A"));
    scene.camera_sees("k", None).unwrap();
    assert_eq!(scene.at("/desk/doubtful_territories"), json!([]));
}
