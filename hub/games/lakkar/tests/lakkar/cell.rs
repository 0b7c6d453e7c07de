use crate::scene::*;

#[test]
fn a_table_is_three_to_eight_and_a_bare_setup_starts() {
    let create = |players| (ruleset().create)(&json!({"players": players}), 1);
    assert!(create(numbered_players(2)).is_err() && create(numbered_players(9)).is_err());
    assert!(create(json!([{"id": "moderator", "name": "A"}, {"name": "B"}, {"name": "C"}])).is_err());
    let mut scene = Scene::unstarted(&json!({"players": numbered_players(8)}));
    assert_eq!(scene.at("/status"), "setup");
    scene.does(bare("start"));
    assert_eq!((scene.at("/status"), scene.at("/episodes/0/theme")), (json!("playing"), json!("The Great Game")));
    scene.refuses(bare("start"), "wrong-phase");
}

#[test]
fn a_sheet_is_whole_with_a_name_role_desire_poles_two_pasts_and_a_thwarted_want_from_everybody() {
    let mut scene = Scene::unstarted(&four());
    assert_eq!(scene.at("/players/ann/gaps").as_array().unwrap().len(), 6);
    scene.by("ann", json!({"type": "describe", "sheet": {"character": "Sabeth", "role": "doctor", "pole": "Healer"}}));
    scene.by("ann", json!({"type": "describe", "sheet": {"desire": "Pardon", "counterpole": "Poisoner"}}));
    scene.by("ann", json!({"type": "recall", "with": ["bo"], "text": "The bridge"}));
    for (from, obstacle) in [("bo", "Pride"), ("cy", "Fear"), ("di", "")] {
        scene.by("ann", json!({"type": "want", "from": from, "want": "Trust", "obstacle": obstacle}));
    }
    assert_eq!(scene.at("/players/ann/gaps"), json!(["another shared past", "a thwarted want from DI"]));
    scene.by("cy", json!({"type": "recall", "with": ["ann", "di"], "text": "The mines"}));
    scene.by("ann", json!({"type": "want", "from": "di", "want": "Love", "obstacle": "Orders"}));
    assert_eq!((scene.at("/players/ann/gaps"), scene.at("/players/ann/called")), (json!([]), json!("Sabeth")));
    assert_eq!(scene.at("/wants").as_array().unwrap().len(), 3);
    scene.refuses_as(&seat("cy"), json!({"type": "forget", "number": 1}), "not-yours");
    scene.refuses_as(&seat("ann"), json!({"type": "want", "from": "ann", "want": "x", "obstacle": ""}), "bad-want");
}

#[test]
fn no_player_is_a_drone_or_a_mind() {
    let mut scene = Scene::unstarted(&four());
    for role in ["drone", "mind"] {
        let denial = scene.send(&seat("ann"), &json!({"type": "describe", "sheet": {"role": role}}));
        assert!(matches!(denial, Err(Denial::Malformed(fault)) if fault.contains("field-agent")));
    }
}

#[test]
fn a_culture_name_is_star_home_given_chosen_family_and_estate() {
    let names = Scene::unstarted(&four()).ask(&seat("ann"), "invent").unwrap();
    for name in names["culture"].as_array().unwrap() {
        let words: Vec<_> = name["full"].as_str().unwrap().split(' ').collect();
        let [origin, given, _, family, "dam", _] = words[..] else { panic!("{name}") };
        assert!(origin.contains('-') && origin.ends_with("sa"));
        assert_eq!(name["short"], format!("{given} {family}"));
    }
    assert!(["culture", "lakkar", "ships"].iter().all(|kind| names[kind][0] != names[kind][1]));
}

#[test]
fn redaction_reaches_every_text_of_the_cell() {
    let mut scene = Scene::of(&four());
    let word = "Zyzzyva";
    let sheet = json!({"character": word, "full_name": word, "desire": word, "pole": word, "counterpole": word});
    scene.by("ann", json!({"type": "describe", "sheet": sheet}));
    scene.by("ann", json!({"type": "want", "from": "bo", "want": word, "obstacle": word}));
    scene.by("ann", json!({"type": "answer", "prompt": "relic", "text": word}));
    scene.does(json!({"type": "note", "note": word}));
    scene.calls("ann", json!({"type": "call", "mode": "procedural", "cast": ["ann"], "place": word, "text": word}));
    scene.does(json!({"type": "redact", "text": word}));
    assert!(!scene.stored().contains(word));
}

#[test]
fn a_latecomer_calls_last_and_a_seat_keeps_its_character_when_it_changes_hands() {
    let mut scene = Scene::holding([2, 0, 0, 0]);
    scene.does(join("Eve"));
    assert_eq!(scene.at("/order/5"), "p5");
    scene.by("ann", json!({"type": "describe", "sheet": {"character": "Sabeth"}}));
    let seq = scene.does(hand_over("ann", "Flo"));
    assert_eq!(scene.held_since("ann").unwrap().0, seq);
    assert_eq!((scene.at("/players/ann/called"), scene.drama()[0]), (json!("Sabeth"), 2));
}
