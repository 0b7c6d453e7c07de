use serde_json::{Value, json};

use crate::hub::*;

fn court(hub: &Hub) -> String {
    let made = hub.post("/api/games", &json!({"ruleset": "rhetoric", "setup": {"players": setup(3)["players"]}})).ok();
    made["id"].as_str().unwrap().to_owned()
}

/// By the route and by the command line, which must agree.
pub fn export(hub: &Hub, game: &str) -> Value {
    let written = serde_json::from_slice(&run(&["export", game], &hub.data()).stdout).unwrap();
    assert_eq!(hub.get(&format!("/api/games/{game}/export")).ok(), written);
    written
}

fn with_written_cards(hub: &Hub) -> String {
    let game = court(hub);
    for player in ["p1", "p2", "p3"] {
        let pairs = vec![json!({"face": "swan", "back": "thereupon"}); 7];
        hub.send(&game, &json!({"type": "pen", "player": player, "pairs": pairs})).ok();
    }
    hub.send(&game, &json!({"type": "start"})).ok();
    game
}

#[test]
fn no_export_holds_an_unshown_rhyme_and_a_finished_game_comes_back_the_same() {
    let (hub, other) = (Hub::start(), Hub::start());
    let game = with_written_cards(&hub);
    hub.send(&game, &json!({"type": "finish", "player": "p2"})).ok();
    let file = export(&hub, &game);
    assert!(file.to_string().contains("swan") && !file.to_string().contains("thereupon"));
    other.post("/api/import", &file).ok();
    let mut without_undo = hub.view(&game);
    without_undo["state"].as_object_mut().unwrap().remove("undo").unwrap();
    assert_eq!(other.view(&game), without_undo);
    assert_eq!(other.send(&game, &json!({"type": "undo"})).code(), (422, "secrets-left-out"));
    hub.send(&game, &json!({"type": "undo"})).ok();
}

#[test]
fn a_game_exported_in_play_can_be_looked_at_and_redacted_but_not_played() {
    let (hub, other) = (Hub::start(), Hub::start());
    let game = with_written_cards(&hub);
    other.post("/api/import", &export(&hub, &game)).ok();
    assert_eq!(other.state(&game)["spread"], hub.state(&game)["spread"]);
    let pick = json!({"type": "pick", "player": "p1", "card": 1, "overrule": true});
    assert_eq!(other.send(&game, &pick).code(), (422, "secrets-left-out"));
    other.send(&game, &json!({"type": "redact", "text": "swan"})).ok();
    assert_eq!(other.state(&game)["spread"][0]["face"], "███");
}

#[test]
fn a_deal_of_written_cards_cannot_be_undone() {
    let hub = Hub::start();
    let game = with_written_cards(&hub);
    assert_eq!(hub.send(&game, &json!({"type": "undo"})).code(), (422, "cannot-undo"));
}

#[test]
fn redaction_reaches_a_hidden_card_and_tells_nothing_of_it() {
    let hub = Hub::start();
    let game = with_written_cards(&hub);
    let desk = hub.join(&game, "commentator");
    desk.send(&game, &comment("Is it anon, or thereupon?")).ok();
    assert_eq!(desk.send(&game, &json!({"type": "redact", "seq": 1})).code(), (422, "secret-text"));
    assert_eq!(hub.state(&game)["comments"][0], "Is it anon, or thereupon?");
    for guess in ["whereupon", "thereupon"] {
        desk.send(&game, &json!({"type": "redact", "text": guess})).ok();
    }
    assert!(!String::from_utf8_lossy(&hub.download("/api/backup.sqlite", &[])).contains("thereupon"));
}

#[test]
fn a_restart_pauses_the_wait_for_forswearing() {
    let mut hub = Hub::start();
    let game = court(&hub);
    hub.send(&game, &json!({"type": "configure", "options": {"cards": "paper"}})).ok();
    hub.send(&game, &json!({"type": "start"})).ok();
    for player in ["p1", "p2", "p3"] {
        hub.send(&game, &json!({"type": "write", "player": player})).ok();
    }
    hub.send(&game, &json!({"type": "bid", "player": "p1", "square": "war", "currency": "low", "amount": 1})).ok();
    hub.send(&game, &json!({"type": "beseek", "player": "p2", "dice": [3, 4]})).ok();
    hub.restart();
    assert_eq!(hub.state(&game)["caprice"]["paused"], true);
    let asker = hub.join(&game, "p2");
    assert_eq!(asker.send(&game, &json!({"type": "roll"})).code(), (422, "too-soon"));
    hub.join(&game, "p1").send(&game, &json!({"type": "hold"})).ok();
    asker.send(&game, &json!({"type": "roll"})).ok();
}
