//! What Lakkar Cell asks of the service: privacy that can be changed, and a command with no sender.

use serde_json::{Value, json};

use crate::hub::*;
use crate::paper::Pdf;
use crate::rhetoric::export;

fn cell(hub: &Hub) -> String {
    let players = ["ann", "bo", "cy"].map(|id| json!({"id": id, "name": id}));
    let made = hub.post("/api/games", &json!({"ruleset": "lakkar", "setup": {"players": players}})).ok();
    let game = made["id"].as_str().unwrap().to_owned();
    hub.send(&game, &json!({"type": "start"})).ok();
    game
}

/// Everybody but Di has voted, and the ballots have been counted.
fn counted_without_di(hub: &Hub) -> String {
    let game = cell(hub);
    hub.send(&game, &json!({"type": "join", "name": "Di"})).ok();
    hub.send(&game, &json!({"type": "open-vote"})).ok();
    for (voter, ranking) in [("ann", ["p4", "bo", "cy"]), ("bo", ["ann", "p4", "cy"]), ("cy", ["bo", "p4", "ann"])] {
        hub.send(&game, &json!({"type": "vote", "player": voter, "ranking": ranking})).ok();
    }
    hub.send(&game, &json!({"type": "vote", "ranking": ["ann", "p4", "bo", "cy"]})).ok();
    hub.send(&game, &json!({"type": "count", "overrule": true})).ok();
    game
}

#[test]
fn a_player_who_did_not_vote_loses_nothing_by_being_ranked_on_more_ballots() {
    let hub = Hub::start();
    let players = hub.state(&counted_without_di(&hub))["players"].take();
    assert_eq!(["ann", "bo", "cy", "p4"].map(|id| &players[id]["hand"]["bennies"]), [1, 0, 0, 1]);
}

#[test]
fn a_count_cannot_be_undone_for_a_late_voter() {
    let hub = Hub::start();
    let game = counted_without_di(&hub);
    assert_eq!(hub.send(&game, &json!({"type": "undo"})).code(), (422, "cannot-undo"));
}

#[test]
fn a_finished_series_is_exported_without_ballots_comes_back_the_same_and_stays_finished() {
    let (hub, other) = (Hub::start(), Hub::start());
    let game = counted_without_di(&hub);
    hub.send(&game, &json!({"type": "note", "note": "Bo is the mole"})).ok();
    hub.send(&game, &json!({"type": "finish"})).ok();
    let file = export(&hub, &game);
    assert!(!file.to_string().contains("ranking") && file.to_string().contains("mole"));
    other.post("/api/import", &file).ok();
    assert_eq!(other.view(&game), hub.view(&game));
    for (hub, refusal) in [(hub, "cannot-undo"), (other, "secrets-left-out")] {
        assert_eq!(hub.send(&game, &json!({"type": "undo"})).code(), (422, refusal));
        hub.send(&game, &json!({"type": "redact", "text": "mole"})).ok();
    }
}

#[test]
fn a_series_exported_without_its_notes_cannot_be_played_on() {
    let (hub, other) = (Hub::start(), Hub::start());
    let game = cell(&hub);
    hub.send(&game, &json!({"type": "note", "note": "Bo is the mole"})).ok();
    other.post("/api/import", &export(&hub, &game)).ok();
    assert_eq!(other.send(&game, &json!({"type": "open-vote"})).code(), (422, "secrets-left-out"));
    other.send(&game, &json!({"type": "redact", "text": "ann"})).ok();
}

#[test]
fn a_series_is_private_until_it_is_opened_and_closing_it_drops_its_spectators() {
    let mut hub = Hub::start();
    let game = cell(&hub);
    let (address, privacy) = (format!("/api/games/{game}"), format!("/api/games/{game}/privacy"));
    assert_eq!(hub.with_token(None).get(&address).code().0, 401);
    for outsider in ["ann", "clerk"] {
        assert_eq!(hub.join(&game, outsider).put(&privacy, &json!({"private": false})).code().0, 403);
    }
    hub.join(&game, "adjudicator").put(&privacy, &json!({"private": false})).ok();
    hub.send(&game, &comment("Open")).ok();
    hub.restart();

    let (mut spectator, mut player) = (hub.listen(&game, ""), hub.join(&game, "bo").attend(&game, "other"));
    assert_eq!(spectator.next()["state"]["comments"][0], "Open");
    hub.put(&privacy, &json!({"private": true})).ok();
    assert_eq!(spectator.next()["code"], "unauthorised");
    hub.send(&game, &comment("Closed")).ok();
    assert_eq!(player.next()["lines"][0]["text"], "Closed");
    assert_eq!(hub.with_token(None).get(&address).code().0, 401);
}

#[test]
fn a_code_lets_a_public_screen_into_a_private_series_and_shows_it_only_what_a_spectator_would_see() {
    let hub = Hub::start();
    let (game, other) = (cell(&hub), cell(&hub));
    let address = format!("/api/games/{game}?public=true");
    let watch = |client: &Client| {
        let mut socket = hub.listen(&game, "greet=true");
        socket.say(&json!({"token": client.token, "public": true, "station": "console"}).to_string());
        socket
    };
    for (stranger, status) in [(hub.with_token(None), 401), (hub.join(&other, "ann"), 403)] {
        assert_eq!((stranger.get(&address).status, &watch(&stranger).next()["type"]), (status, &json!("refused")));
    }
    let members = ["adjudicator", "ann"].map(|who| hub.join(&game, who));
    let mut sockets = members.each_ref().map(watch);
    let views = members.each_ref().map(|member| member.get(&address).ok()["state"].take());
    let firsts = sockets.each_mut().map(|socket| socket.next()["state"].take());

    hub.put(&format!("/api/games/{game}/privacy"), &json!({"private": false})).ok();
    let public = hub.with_token(None).state(&game);
    assert_ne!(public, members[0].state(&game));
    assert!(views.iter().chain(&firsts).all(|state| *state == public));
    hub.send(&game, &json!({"type": "blank", "blanked": true})).ok();
    assert!(members[0].get(&address).ok()["state"]["players"].is_null());
}

#[test]
fn an_organiser_may_ask_for_an_open_series() {
    let hub = Hub::start();
    let request = json!({"ruleset": "lakkar", "private": false, "setup": {"players": setup(3)["players"]}});
    let made = hub.post("/api/games", &request).ok();
    assert_eq!(hub.with_token(None).state(made["id"].as_str().unwrap())["status"], "setup");
}

#[test]
fn who_paused_is_in_neither_the_database_nor_the_officials_socket() {
    let mut hub = Hub::start();
    let game = cell(&hub);
    let (phone, checks) = (hub.join(&game, "bo"), hub.check("buttons"));
    let mut console = hub.attend(&game, "console");
    let hall = console.until(|message| message["hall"]["consoles"] == 1)["hall"].take();
    let mut heard = vec![];
    let mut hear_until = |wanted: &dyn Fn(&Value) -> bool| {
        while heard.last().is_none_or(|last| !wanted(last)) {
            heard.push(console.next());
        }
    };

    let pause = json!({"type": "pause", "player": "bo"});
    let first = phone.send_keyed(&game, &pause, "bo-1").ok();
    hear_until(&|message| message["patch"]["paused"] == true);
    hub.send(&game, &json!({"type": "resume"})).ok();
    assert_eq!(phone.send_keyed(&game, &pause, "bo-1").ok(), first);
    hear_until(&|message| message["patch"]["paused"] == false);

    // Bo's button, pressed and then held.
    hub.post("/api/bench", &json!({"edges": [{"pin": 6, "low": true, "after_us": 0}]})).ok();
    hear_until(&|message| message["patch"]["paused"] == true);
    hear_until(&|message| message["hall"]["device_faults"][0] == "A button is stuck down, and counts for nothing.");
    for message in &heard {
        assert!(message["hall"].is_null() || message["hall"]["buttons"] == hall["buttons"], "{message}");
        assert!(message["lines"][0]["seat"].is_null(), "{message}");
    }
    let buttons = hub.get("/api/devices").ok()["buttons"].take();
    for field in ["latest_press", "state", "lit"] {
        assert_eq!(buttons[1][field], buttons[0][field], "{field}");
    }
    assert_eq!(hub.check("buttons"), checks);

    hub.kill();
    let db = rusqlite::Connection::open(hub.data().join("adjudicator.sqlite")).unwrap();
    let rows = |query: &str| -> Vec<String> {
        db.prepare(query).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    };
    let pauses = rows("SELECT json_remove(entry, '$.seq', '$.at', '$.date') FROM entries WHERE entry LIKE '%pause%'");
    assert_eq!(pauses, [r#"{"by":{"role":"hub"},"command":{"type":"pause"},"events":[{"type":"paused"}]}"#; 2]);
    let answers = rows("SELECT pass || ' ' || key FROM answers");
    assert!(matches!(&answers[..], [row] if row.starts_with("0 ") && !row.contains("bo-1")), "{answers:?}");
}

#[test]
fn a_stored_series_opens_whole_and_prints_its_characters() {
    let file: Value = serde_json::from_str(include_str!("../fixtures/lakkar-export-1.json")).unwrap();
    let hub = Hub::start();
    let game = hub.post("/api/import", &file).ok()["id"].as_str().unwrap().to_owned();
    assert_eq!(hub.get(&format!("/api/games/{game}/export")).ok(), file);
    let state = hub.state(&game);
    assert_eq!((&state["episodes"][0]["scenes"], &state["episodes"][1]["theme"]), (&json!(14), &json!("Archaeotech")));
    assert_eq!(
        (&state["players"]["p1"]["called"], &state["players"]["p1"]["gaps"]),
        (&json!("Sabeth Oum"), &json!([]))
    );

    let sheets = Pdf::from(&hub.download(&format!("/api/games/{game}/paper.pdf?sheet=characters&seat=p1"), &[]));
    let printed = sheets.texts().concat();
    assert!(printed.contains("Candour or Charm") && !printed.contains("Soldier or Penitent"), "{printed}");
}
