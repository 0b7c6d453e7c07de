//! The stage crew's links, against a real Mosquitto, a stand-in for OBS and, on demand, a real OBS.

mod broker;
mod commands;
mod moments;
mod obs;
mod scenes;

use crate::hub::*;

fn change(hub: &Hub, part: &str, change: Value) -> Answer {
    hub.call("PATCH", &format!("/api/crew/{part}"), change.to_string().as_bytes())
}

/// Waits until the link at that place in the report is in a state, and gives its status.
#[track_caller]
fn reaches(hub: &Hub, link: &str, state: &str) -> Value {
    let mut status = Value::Null;
    eventually(&format!("{link} is {state}"), || {
        status = hub.get("/api/crew").ok().pointer(link).unwrap().clone();
        status["state"] == state
    });
    status
}

fn veto(hub: &Hub, game: &str, player: &str) {
    hub.send(game, &propose("p1")).ok();
    hub.send(game, &json!({"type": "veto", "player": player})).ok();
}

fn blank(hub: &Hub, game: &str, blanked: bool) {
    hub.send(game, &json!({"type": "blank", "blanked": blanked})).ok();
}

fn made(hub: &Hub, ruleset: &str, private: bool, players: usize) -> String {
    let request = json!({"ruleset": ruleset, "private": private, "setup": {"players": setup(players)["players"]}});
    hub.post("/api/games", &request).ok()["id"].as_str().unwrap().to_owned()
}

#[test]
fn only_the_organiser_reaches_the_settings_and_a_bad_one_names_its_fault_and_changes_nothing() {
    let hub = Hub::start();
    let adjudicator = hub.join(&hub.started_game(setup(2)), "adjudicator");
    assert_eq!(adjudicator.get("/api/crew").status, 403);
    for part in ["mqtt", "obs"] {
        assert_eq!(adjudicator.call("PATCH", &format!("/api/crew/{part}"), b"{}").status, 403);
        assert_eq!(adjudicator.post(&format!("/api/crew/{part}/test"), &json!({"kind": "veto"})).status, 403);
    }
    let before = hub.get("/api/crew").ok();
    let tie = |kind, scene, seconds| json!({"tie": {"kind": kind, "scene": scene, "seconds": seconds}});
    for (part, bad, fault) in [
        ("mqtt", json!({"on": false, "address": "mqtts://127.0.0.1"}), "without TLS"),
        ("mqtt", json!({"on": false, "address": "127.0.0.1:70000"}), "should be like"),
        ("mqtt", json!({"on": false, "address": "127.0.0.1", "password": "x"}), "goes with a user name"),
        ("obs", json!({"on": false, "address": "127.0.0.1", "password": "x".repeat(300)}), "256 bytes"),
        ("obs", tie("Veto!", "Veto", 5), "small letters"),
        ("obs", tie("veto", "", 5), "A scene's name"),
        ("obs", tie("veto", "Veto", 0), "1 to 3600 seconds"),
    ] {
        let answer = change(&hub, part, bad);
        assert!(answer.status == 400 && answer.body["detail"].as_str().unwrap().contains(fault), "{answer:?}");
    }
    assert_eq!(hub.get("/api/crew").ok(), before);
    assert_eq!(hub.post("/api/crew/mqtt/test", &json!({"kind": "veto"})).code(), (422, "not-connected"));
    assert_eq!([&hub.check("mqtt")["verdict"], &hub.check("obs")["verdict"]], ["absent", "absent"]);
}
