use adjudicator_engine::{Actor, Denial, Role, Viewer};

use crate::scene::*;

#[test]
fn a_setup_that_cannot_be_played_is_refused_with_its_cause() {
    let named =
        |names: [&str; 3]| names.map(|name| json!({"id": name.trim().chars().next().unwrap_or('x'), "name": name}));
    for (players, cause) in [
        (numbered_players(2), "3 to 8 players"),
        (numbered_players(9), "this has 9"),
        (json!(named(["Ann", "Bo", " "])), "no name"),
        (json!(named(["Ann", "Bo", "Al"])), "Two players have the id A"),
        (json!([{"name": "Ann", "age": 9}, {"name": "Bo"}, {"name": "Cy"}]), "an age, or none"),
    ] {
        let denial = (ruleset().create)(&json!({"players": players}), 1).err().unwrap();
        assert!(denial.to_string().contains(cause), "{denial}");
    }
}

#[test]
fn the_queens_title_name_and_pronouns_are_the_organisers() {
    for (queen, line) in [
        (json!({}), "The Queen takes her throne."),
        (json!({"title": "King", "name": "Oberon", "pronouns": "He/Him"}), "King Oberon takes his throne."),
        (json!({"title": "Chair", "pronouns": "they"}), "The Chair takes their throne."),
        (json!({"name": "Ix", "title": "", "pronouns": "xe/xem/xyr"}), "Queen Ix takes xyr throne."),
    ] {
        assert_eq!(Scene::of(&court(json!({"queen": queen}))).public_feed()[0], line);
    }
}

#[test]
fn the_form_and_the_cards_are_settled_at_the_start() {
    let change = json!({"type": "configure", "options": {"form": "sestina"}});
    Scene::debating().refuses(change.clone(), "cannot-change");
    assert_eq!(Scene::unstarted(&court(json!({}))).all([change]).at("/verses"), json!([6, 6, 6, 6, 6, 6, 3]));
}

#[test]
fn a_player_gives_only_a_players_commands_and_sees_only_their_own_offers() {
    let mut scene = Scene::debating();
    for command in ["start", "correct", "finish", "expire", "resume"] {
        assert!(matches!(scene.send(&seat("fool"), &json!({"type": command})), Err(Denial::Forbidden(_))), "{command}");
    }
    let commentator = Actor::new(Role::Commentator);
    assert!(matches!(scene.send(&commentator, &write("fool", &[])), Err(Denial::Forbidden(_))));
    assert_eq!(scene.game.view(&seat("spy").viewer())["desk"]["offers"].as_object().unwrap().len(), 1);
    assert_eq!(scene.game.view(&Viewer::Public)["desk"], Value::Null);
}

#[test]
fn a_player_takes_back_a_bid_until_the_next_player_has_acted() {
    let mut scene = Scene::debating();
    let undo = json!({"type": "undo"});
    scene.does_as(&seat("fool"), bid("fool", "war", "1 low"));
    scene.does_as(&seat("fool"), undo.clone());
    assert_eq!((scene.coins("fool"), scene.turn()), ((1, 1), "fool".into()));
    scene.does_as(&seat("fool"), bid("fool", "money", "1 low"));
    scene.all([beseek("monk", 3)]).refuses_as(&seat("fool"), undo, "undo-conflict");
}

#[test]
fn an_official_may_overrule_the_turn_and_play_goes_on_from_there() {
    let mut scene = Scene::debating();
    scene.does_as(&clerk(1), overruled(bid("monk", "war", "1 low")));
    assert_eq!(scene.turn(), "spy");
    assert_eq!(scene.game.log(None, 1)[0].overruled, ["not-your-turn"]);
}

#[test]
fn the_adjudicator_may_end_a_game_early_with_or_without_a_consort() {
    assert_eq!(Scene::debating().all([plain("finish", "monk")]).at("/winners"), json!(["monk"]));
    let mut scene = Scene::debating();
    scene.does(json!({"type": "finish"}));
    assert_eq!((scene.at("/winners"), scene.of_player("spy", "fate")), (json!([]), json!("favoured")));
}

#[test]
fn redaction_reaches_lines_cards_and_the_queens_name() {
    let mut scene = Scene::penned(json!({"queen": {"name": "Rude"}}));
    let face = scene.pick("fool");
    scene.does(write_text("fool", &format!("A rude {face}")));
    scene.all(["rude", &face].map(|text| json!({"type": "redact", "text": text})));
    assert!(!scene.stored().to_lowercase().contains("rude") && !scene.stored().contains(&face));
    assert_eq!(scene.replayed().view(&Viewer::Official), scene.state());
}
