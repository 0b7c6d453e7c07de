use adjudicator_engine::Denial;

use crate::scene::*;

fn with_house_rules(rules: Value) -> Value {
    let mut setup = grid_setup();
    setup["house_rules"] = rules;
    setup
}

fn passage(from: &str, to: &str) -> Value {
    json!({"kind": "passage", "from": from, "to": to})
}

#[test]
fn a_house_rule_is_in_force_from_the_start_and_invented_rules_follow_on() {
    let mut scene = Scene::of(&with_house_rules(json!([
        {"name": "Zeal", "effect": {"kind": "bonus", "amount": 3, "when": {"is": "attacking"}}, "author": "Teal", "origin": "Heat 1"},
        {"effect": {"kind": "transform", "from": "infantry", "to": "artillery"}},
    ])));
    assert_eq!(scene.at("/house_rules/0/provenance"), "House rule, by Teal, from Heat 1");
    assert_eq!(scene.at("/rules"), json!([]));
    scene.place("red", "a", "A").place("red", "b", "AA").place("blue", "c", "AA").does(battle("red", "b", "c"));
    assert_eq!(scene.totals(), (5, 2));
    scene.does(json!({"type": "transform", "player": "red", "at": "b", "rule": 2}));
    assert_eq!(scene.sees("b"), "red AB");
    assert_eq!(scene.enact(json!({"kind": "price", "unit": "infantry", "grapes": 1})), 3);
}

#[test]
fn an_effect_finds_its_territories_by_label_and_lapses_where_it_makes_no_sense() {
    let scene = Scene::of(&with_house_rules(json!([
        {"effect": passage("t1", "l"), "labels": {"t1": "A"}},
        {"text": "The far shore is near.", "effect": passage("a", "z")},
        {"effect": passage("a", "b")},
        {"effect": {"kind": "bonus", "amount": 1, "when": {"is": "in", "territory": "a"}}, "labels": {"a": "Z9"}},
    ])));
    assert_eq!(scene.at("/passages"), json!([["a", "l"]]));
    assert_eq!(scene.at("/house_rules/1/text"), "The far shore is near.");
    for (rule, cause) in [(1, "does not have"), (2, "neighbours"), (3, "does not have")] {
        let rule = scene.at(&format!("/house_rules/{rule}"));
        assert!(rule["effect"].is_null() && rule["effect_text"].as_str().unwrap().contains(cause), "{rule}");
    }
}

#[test]
fn only_the_adjudicator_is_rid_of_a_house_rule() {
    let cheap = json!({"kind": "price", "unit": "cavalry", "grapes": 1});
    let mut scene = Scene::of(&with_house_rules(json!([{"name": "Glut", "effect": cheap}])));
    scene.refuses(json!({"type": "veto", "player": "red", "rule": 1}), "house-rule");
    scene.refuses(json!({"type": "word", "rule": 1, "text": "Otherwise."}), "house-rule");
    let struck = scene.does(json!({"type": "strike", "rule": 1}));
    assert_eq!(scene.last_line(), "The Adjudicator strikes down rule 1, “Glut”.");
    assert_eq!([scene.at("/prices/cavalry"), scene.at("/house_rules/0/status")], [json!(4), json!("struck")]);
    scene.refuses(json!({"type": "strike", "rule": 1}), "not-open");
    assert!(scene.game.paper().stationery().house_rules.is_empty());
    scene.does(undo(struck));
    assert_eq!(scene.at("/prices/cavalry"), 1);
}

#[test]
fn redaction_reaches_every_word_of_a_house_rule() {
    let rule = json!({"name": "Turnip", "text": "A turnip.", "author": "Lord Turnip", "origin": "The Turnip Cup"});
    let mut scene = Scene::of(&with_house_rules(json!([rule])));
    scene.does(json!({"type": "redact", "text": "turnip"}));
    let everything = format!("{}{}{:?}", scene.stored(), scene.state(), scene.game.paper().stationery());
    assert!(!everything.to_lowercase().contains("turnip"));
}

#[test]
fn a_bad_house_rule_is_refused_by_its_number() {
    for (rules, cause) in [
        (json!([{"text": "Fine."}, {"text": " "}]), "House rule 2 needs"),
        (json!([{"effect": passage("a", "a")}]), "House rule 1: A passage"),
        (json!(vec![json!({"text": "Again."}); 101]), "100 house rules at most"),
    ] {
        let denial = (ruleset().create)(&with_house_rules(rules), 0).err().unwrap();
        assert!(matches!(&denial, Denial::Refused(refusal) if refusal.detail.contains(cause)), "{denial}");
    }
}
