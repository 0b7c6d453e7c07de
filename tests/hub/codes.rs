//! Codes when a device is changed or lost, and when a backup is restored.

use std::path::PathBuf;

use tempfile::TempDir;

use crate::backups::{holds, restored};
use crate::hub::*;

fn from_device(hub: &Hub, route: &str, code: &Value, device: &str) -> Answer {
    hub.with_token(None).post(route, &json!({"code": code, "device": format!("{device:_<16}")}))
}

fn join(hub: &Hub, code: &Value, device: &str) -> Answer {
    from_device(hub, "/api/join", code, device)
}

fn joined(hub: &Hub, code: &Value, device: &str) -> Client {
    hub.with_token(join(hub, code, device).ok()["token"].as_str())
}

fn ask(hub: &Hub, code: &Value, device: &str) -> Answer {
    from_device(hub, "/api/takeovers", code, device)
}

fn answer(client: &Client, card: &Value, mark: &Value, allow: bool) -> Answer {
    client.put(&format!("/api/takeovers/{}", card["number"]), &json!({"mark": mark, "allow": allow}))
}

fn is_in(hub: &Hub, client: &Client) -> bool {
    hub.with_token(client.token.as_deref()).get("/api/takeovers").status == 200
}

fn backup(hub: &Hub) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("backup.sqlite");
    std::fs::write(&file, hub.download("/api/backup.sqlite", &[])).unwrap();
    (folder, file)
}

fn to_review(hub: &Hub) -> Vec<Value> {
    let review = hub.get("/api/code-review").ok();
    review["restored"].as_array().unwrap().iter().map(|card| card["number"].clone()).collect()
}

#[test]
fn joining_again_from_a_second_tab_signs_nobody_out() {
    let hub = Hub::start();
    let code = hub.card(&hub.started_game(setup(2)), "p1")["code"].take();
    let [first, second] = [(); 2].map(|()| joined(&hub, &code, "phone"));
    assert!(is_in(&hub, &first) && is_in(&hub, &second));
}

#[test]
fn a_taken_code_moves_by_leave_of_its_device_its_adjudicator_or_an_organiser_and_of_nobody_else() {
    let hub = Hub::start();
    let [game, other_game] = [2, 2].map(|players| hub.started_game(setup(players)));
    let (card, adjudicator) = (hub.card(&game, "p1"), hub.join(&game, "adjudicator"));
    let outsiders = [hub.join(&game, "p2"), hub.join(&game, "clerk"), hub.join(&other_game, "adjudicator")];
    let mut holder = joined(&hub, &card["code"], "first");
    for (device, judge) in [("second", holder.clone()), ("third", adjudicator), ("fourth", hub.client.clone())] {
        let mark = ask(&hub, &card["code"], device).ok()["mark"].take();
        assert_eq!(join(&hub, &card["code"], device).code(), (409, "code-taken"));
        assert_eq!(ask(&hub, &card["code"], "onlooker").code(), (409, "takeover-waiting"));
        for outsider in &outsiders {
            assert_eq!(outsider.get("/api/takeovers").ok(), json!([]));
            assert_eq!(answer(outsider, &card, &mark, true).status, 404);
        }
        let listed = judge.get("/api/takeovers").ok();
        assert_eq!([&listed[0]["player"], &listed[0]["mark"]], [&json!("Player 1"), &mark]);
        assert_eq!(answer(&judge, &card, &json!("AAA"), true).status, 404);

        answer(&judge, &card, &mark, true).ok();
        assert!(!is_in(&hub, &holder));
        assert_eq!(ask(&hub, &card["code"], device).ok()["mark"], Value::Null);
        holder = joined(&hub, &card["code"], device);
        holder.send(&game, &json!({"type": "trade", "to": "p2", "grapes": 1})).ok();
    }
}

#[test]
fn a_refusal_stands_an_adjudicator_makes_no_organiser_and_asking_is_no_way_to_guess() {
    let hub = Hub::start();
    let adjudicator = hub.join(&hub.started_game(setup(2)), "adjudicator");
    let card = hub.get("/api/passes").ok()[0].take();
    let organiser = joined(&hub, &card["code"], "phone");
    let mark = ask(&hub, &card["code"], "onlooker").ok()["mark"].take();
    assert_eq!(answer(&adjudicator, &card, &mark, true).status, 404);
    answer(&organiser, &card, &mark, false).ok();
    for device in ["onlooker", "onlooker in a hat"] {
        assert_eq!(ask(&hub, &card["code"], device).code(), (409, "takeover-refused"));
    }
    assert_eq!(organiser.get("/api/takeovers").ok(), json!([]));
    let guesses: Vec<_> = (0..11).map(|_| ask(&hub, &json!("AAA-AAA"), "onlooker").status).collect();
    assert_eq!(guesses[9..], [404, 429]);
}

#[test]
fn the_spare_key_replaces_a_lost_phone_even_after_a_restore_and_is_in_no_backup() {
    let hub = Hub::start();
    let adjudicator = hub.join(&hub.started_game(setup(2)), "adjudicator");
    assert_eq!(adjudicator.post("/api/spare-key", &json!({})).status, 403);
    assert_eq!(hub.get("/api/code-review").ok()["has_spare_key"], false);
    let [old, key] = [(); 2].map(|()| hub.post("/api/spare-key", &json!({})).ok()["code"].take());
    assert_eq!(hub.get("/api/code-review").ok()["has_spare_key"], true);
    assert_eq!(join(&hub, &old, "thief").status, 404);
    joined(&hub, &json!(key.as_str().unwrap().to_lowercase()), "new phone").get("/api/passes").ok();

    let (_folder, file) = backup(&hub);
    let stored = String::from_utf8_lossy(&std::fs::read(&file).unwrap()).replace('-', "");
    assert!(!stored.contains(&key.as_str().unwrap().replace('-', "")));
    assert_eq!(join(&restored(&file), &key, "laptop").ok()["grant"], json!({"role": "organiser"}));
}

#[test]
fn on_a_second_hub_codes_are_as_they_were_the_organiser_is_asked_about_them_and_one_call_reissues_a_games() {
    let first = Hub::start();
    let [game, other_game] = [2, 2].map(|players| first.started_game(setup(players)));
    let (used, unused) = (first.card(&game, "p1"), first.card(&game, "p2"));
    let organisers = first.get("/api/passes").ok()[0]["code"].take();
    let [phone, organiser] = [&used["code"], &organisers].map(|code| joined(&first, code, "phone"));
    let elsewhere = first.join(&other_game, "p1");

    let second = restored(&backup(&first).1);
    assert!(is_in(&second, &phone) && is_in(&second, &organiser));
    assert_eq!(join(&second, &used["code"], "onlooker").code(), (409, "code-taken"));
    assert_ne!(join(&second, &organisers, "onlooker").status, 200);
    join(&second, &unused["code"], "latecomer").ok();
    assert!(to_review(&first).is_empty() && to_review(&second).contains(&used["number"]));

    let fresh = second.post(&format!("/api/games/{game}/passes/reissue"), &json!({})).ok();
    assert_eq!(fresh.as_array().unwrap().len(), 5);
    assert!(!is_in(&second, &phone) && is_in(&second, &elsewhere) && is_in(&second, &organiser));
    assert_eq!(join(&second, &used["code"], "phone").status, 404);
    second.join(&game, "p1").send(&game, &propose("p1")).ok();
    assert_eq!(to_review(&second).len(), 6, "the other game's, and the organiser's");
    second.call("DELETE", "/api/code-review", b"").ok();
    assert!(to_review(&second).is_empty());
}

#[test]
fn a_restore_over_a_database_that_can_be_read_keeps_what_has_been_revoked_and_used_since() {
    let mut hub = Hub::start();
    let game = hub.started_game(setup(2));
    let (stolen, late) = (hub.card(&game, "p1"), hub.card(&game, "p2"));
    let thief = joined(&hub, &stolen["code"], "thief");
    let spare_key = || hub.post("/api/spare-key", &json!({})).ok()["code"].take();
    let (stolen_key, (_folder, file), key) = (spare_key(), backup(&hub), spare_key());
    hub.call("DELETE", &format!("/api/passes/{}", stolen["number"]), b"").ok();
    let latecomer = joined(&hub, &late["code"], "latecomer");
    hub.kill();
    assert!(run(&["restore", file.to_str().unwrap()], &hub.data()).status.success());
    hub.restart();
    assert!(!is_in(&hub, &thief) && is_in(&hub, &latecomer));
    assert_eq!([&late["code"], &stolen_key, &key].map(|code| join(&hub, code, "other").status), [409, 404, 200]);
}

#[test]
fn no_organisers_code_that_an_earlier_formats_snapshots_hold_works_and_no_used_code_stays_open() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("adjudicator.sqlite");
    std::fs::write(&file, include_bytes!("../fixtures/database-2.sqlite")).unwrap();
    let plant = "INSERT INTO passes (role, code) VALUES ('organiser', 'BBBBBB');
        INSERT INTO passes (role, code, token_hash) VALUES ('organiser', 'CCCCCC', 'opened by a restore')";
    rusqlite::Connection::open(&file).unwrap().execute_batch(plant).unwrap();
    let hub = Hub::start_in(folder);
    assert_eq!(["BBB-BBB", "CCC-CCC"].map(|code| join(&hub, &json!(code), "finder").status), [404, 409]);
}

#[test]
fn a_database_of_format_3_opens_with_its_spare_key_its_phones_and_its_redaction() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("adjudicator.sqlite"), include_bytes!("../fixtures/database-3.sqlite")).unwrap();
    let mut hub = Hub::start_in(folder);
    joined(&hub, &json!("VHXS-D5QG-8DHX-HZVR"), "new phone").get("/api/passes").ok();
    assert!(is_in(&hub, &hub.with_token(Some("5669c4946f0a399742c9819cd67105fbc7ca8b97f836b4ac"))));
    let game = hub.get("/api/games").ok()["games"][0]["id"].as_str().unwrap().to_owned();
    assert_eq!(hub.logged_comments(&game).pop().unwrap().1, "Utter ███.");

    // The stored redaction still finds its word in an older snapshot.
    let older = hub.data().join("backups/snapshot-000001-older.sqlite");
    std::fs::create_dir_all(hub.data().join("backups")).unwrap();
    hub.kill();
    std::fs::write(&older, include_bytes!("../fixtures/database-2.sqlite")).unwrap();
    rusqlite::Connection::open(&older).unwrap().execute_batch("UPDATE games SET title = 'Codswallop'").unwrap();
    hub.restart();
    eventually("it is cleaned", || !holds(&older, "Codswallop"));
}
