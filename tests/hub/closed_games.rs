//! A hub opens only the games that are wanted, and checks the rest while it runs.

use std::fs;
use std::process::{Command, Stdio};

use rusqlite::Connection;

use crate::backups::{holds, take};
use crate::hub::*;
use crate::redaction::files_under;

fn database(hub: &Hub) -> Connection {
    Connection::open(hub.data().join("adjudicator.sqlite")).unwrap()
}

fn unstarted(hub: &Hub, setup: Value) -> String {
    let made = hub.post("/api/games", &json!({"ruleset": "mornington", "title": "Later", "setup": setup})).ok();
    made["id"].as_str().unwrap().into()
}

/// Adds a game that makes the database a large one, and that closes every idle game when it is opened. Stops the hub.
pub fn add_large_game(hub: &mut Hub) -> String {
    let game = unstarted(hub, setup(2));
    hub.send(&game, &comment("Heavy.")).ok();
    hub.kill();
    let swell = "UPDATE entries SET entry = json_set(entry, '$.date', hex(zeroblob(9000000))) WHERE game = ?";
    database(hub).execute(swell, [&game]).unwrap();
    game
}

/// Stops the hub, spoils a part of its large database that no start reads, and gives the file's bytes.
pub fn damage_a_large_database(hub: &mut Hub, large_game: &str) -> Vec<u8> {
    hub.call("DELETE", &format!("/api/games/{large_game}"), b"").ok();
    hub.kill();
    database(hub).execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    let file = hub.data().join("adjudicator.sqlite");
    let mut bytes = fs::read(&file).unwrap();
    bytes[8 << 20..9 << 20].fill(7);
    fs::write(&file, &bytes).unwrap();
    bytes
}

#[test]
fn a_game_that_is_closed_to_make_room_comes_back_whole_and_one_in_use_stays_open() {
    let mut hub = Hub::start();
    let [_with_the_buttons, idle, watched] = [2, 3, 4].map(|players| unstarted(&hub, setup(players)));
    let large = add_large_game(&mut hub);
    hub.restart();
    let path = |game: &str, rest| format!("/api/games/{game}/{rest}");
    let mut sockets = [&idle, &watched].map(|game| hub.listen(game, "")).into_iter();
    let (mut leaver, mut stayer) = (sockets.next().unwrap(), sockets.next().unwrap());
    leaver.cheer(1, "p1");
    leaver.beat();
    drop(leaver);
    hub.as_fan(1, &path(&idle, "crowd"), br#"{"type": "follow", "seat": "p2"}"#).ok();
    hub.send(&idle, &json!({"type": "rename", "player": "p1", "name": "Parsnip"})).ok();
    let everything = || {
        [
            hub.get("/api/games").ok(),
            hub.get("/api/event").ok(),
            hub.view(&idle),
            hub.as_fan(1, &path(&idle, "crowd"), b"").ok(),
        ]
    };
    let before = everything();
    // Cheers are the one thing that is not stored.
    eventually("the idle game has been closed", || {
        hub.view(&large);
        hub.get(&path(&idle, "show")).ok()["cheers"] == json!({})
    });
    hub.view(&large);
    assert_eq!(everything(), before);
    hub.send(&watched, &comment("Still here.")).ok();
    stayer.until(|message| message["lines"][0]["text"] == "Still here.");
}

#[test]
fn a_list_is_right_after_a_crash_though_its_games_are_closed() {
    let mut hub = Hub::start();
    let [_with_the_buttons, over, hidden, renamed] = [2; 4].map(|players| hub.started_game(setup(players)));
    hub.send(&over, &json!({"type": "finish"})).ok();
    hub.send(&renamed, &json!({"type": "rename", "player": "p1", "name": "Parsnip"})).ok();
    hub.restart();
    hub.put(&format!("/api/games/{hidden}/privacy"), &json!({"private": true})).ok();
    let lists = |hub: &Hub| ["/api/games", "/api/event"].map(|path| hub.with_token(None).get(path).ok());
    let before = lists(&hub);
    assert_eq!(before[0]["games"].as_array().unwrap().len(), 3);
    hub.restart();
    assert_eq!(lists(&hub), before);
    hub.kill();
    database(&hub).execute("UPDATE settings SET value = '{' WHERE name GLOB 'summary/*'", []).unwrap();
    hub.restart();
    assert_eq!(lists(&hub), before);
}

#[test]
fn redacting_and_forgetting_reach_closed_games_and_their_summaries() {
    let mut hub = Hub::start();
    let (heat, mut later) = (hub.started_game(setup(2)), setup(2));
    hub.send(&heat, &comment("No Codswallop.")).ok();
    later["house_rules"] = json!([{"text": "No Codswallop.", "author": "Parsnip"}]);
    later["players"][0]["name"] = "Parsnip".into();
    let [_, binned] = [0; 2].map(|_| unstarted(&hub, later.clone()));
    take(&hub);
    hub.restart();
    assert_eq!(hub.post("/api/traces", &json!({"name": "parsnip"})).ok()["games"].as_array().unwrap().len(), 2);
    hub.restart();
    hub.send(&heat, &json!({"type": "redact", "text": "codswallop"})).ok();
    hub.call("DELETE", &format!("/api/games/{binned}"), b"").ok();
    hub.restart();
    hub.post("/api/forget", &json!({"name": "Parsnip"})).ok();
    let is_clean = |file: &std::path::PathBuf| !holds(file, "Codswallop") && !holds(file, "Parsnip");
    eventually("no file holds either word", || files_under(&hub.data()).iter().all(is_clean));
}

#[test]
fn a_damaged_game_is_found_before_anybody_wants_it() {
    let mut hub = Hub::start();
    let [_with_the_buttons, damaged] = [2; 2].map(|players| hub.started_game(setup(players)));
    hub.send(&damaged, &json!({"type": "finish"})).ok();
    hub.kill();
    let spoil = "UPDATE entries SET entry = replace(entry, 'started', 'startled') WHERE game = ?";
    database(&hub).execute(spoil, [&damaged]).unwrap();
    hub.restart();
    eventually("it leaves the list", || hub.get("/api/games").ok()["games"].as_array().unwrap().len() == 1);
    assert_eq!(hub.get(&format!("/api/games/{damaged}")).code(), (500, "damaged-log"));
}

#[test]
fn a_large_database_is_checked_while_the_hub_runs_and_is_untouched_if_it_is_damaged() {
    let mut hub = Hub::start();
    let game = hub.started_game(setup(2));
    let good = take(&hub);
    let large = add_large_game(&mut hub);
    hub.restart();
    hub.send(&game, &comment("Codswallop.")).ok();
    // This empties the write-ahead log, so it waits for the check.
    hub.send(&game, &json!({"type": "redact", "text": "codswallop"})).ok();
    let bytes = damage_a_large_database(&mut hub, &large);

    let (data, file) = (hub.data(), hub.data().join("adjudicator.sqlite"));
    crate::backups::snapshots(&hub).iter().filter(|it| **it != good).for_each(|it| fs::remove_file(it).unwrap());
    for is_found_while_running in [true, false] {
        let mut serve = Command::new(BINARY);
        let ended = serve.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(&data).stdin(Stdio::null()).output();
        let [printed, said] = ended.map(|it| [it.stdout, it.stderr]).unwrap().map(|it| String::from_utf8(it).unwrap());
        assert!(said.contains("is damaged") && said.contains(good.to_str().unwrap()), "{said}");
        assert_eq!(printed.contains("Adjudicator is at"), is_found_while_running);
        assert!(fs::read(&file).unwrap() == bytes);
    }
    assert!(run(&["restore"], &data).status.success());
    hub.restart();
    assert!(hub.state(&game)["status"] == "playing" && !data.join("damage.found").exists());
}
