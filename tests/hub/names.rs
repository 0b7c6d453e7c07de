//! Right-to-left names in sentences, and dates in the hall's time.

use tempfile::TempDir;

use crate::hub::*;

const NAMES: [&str; 3] = ["ليلى", "דוד", "Blue"];

fn strings(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(strings).collect(),
        Value::Object(fields) => fields.values().flat_map(strings).collect(),
        _ => vec![],
    }
}

fn chronicle(hub: &Hub, game: &str) -> String {
    String::from_utf8(hub.download(&format!("/api/games/{game}/chronicle.html"), &[])).unwrap()
}

#[test]
fn a_right_to_left_name_is_isolated_in_every_sentence_of_every_game_and_bare_as_a_name() {
    let hub = Hub::start();
    for fixture in ["export-1", "rhetoric-export-1", "one-night-export-1", "lakkar-export-1"] {
        let path = format!("{}/../../tests/fixtures/{fixture}.json", env!("CARGO_MANIFEST_DIR"));
        let import =
            |file: &str| hub.call("POST", "/api/import", file.as_bytes()).ok()["id"].as_str().unwrap().to_owned();
        let mut file: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        for (player, name) in file["opening"]["players"].as_array_mut().unwrap().iter_mut().zip(NAMES) {
            player["name"] = name.into();
        }
        // Lakkar's sentences name the characters.
        let game = import(&file.to_string().replace("\"Sabeth Oum\"", "\"ليلى\""));
        let view = hub.view(&game);
        let results = hub.get(&format!("/api/games/{game}/results.json")).ok();
        let all = json!([view, results, hub.get(&format!("/api/games/{game}/story")).ok()]);
        let all = strings(&all);
        assert!(strings(&view).contains(&NAMES[0]), "{fixture}");
        let sentences: Vec<_> = all.iter().filter(|text| !NAMES.contains(text)).collect();
        assert!(sentences.iter().any(|text| text.contains("\u{2067}ليلى\u{2069} ")), "{fixture}");
        let page = chronicle(&hub, &game);
        for text in sentences.into_iter().copied().chain([page.as_str()]) {
            for name in &NAMES[..2] {
                let rest = text.replace(&format!("\u{2067}{name}\u{2069}"), "").replace(&format!(">{name}</"), "");
                assert!(!rest.contains(name), "{fixture}: {rest}");
            }
            assert!(!text.contains("\u{2066}Blue"));
        }
    }
}

#[test]
fn a_refusal_isolates_a_name_and_marks_that_are_sent_back_are_dropped() {
    let hub = Hub::start();
    let game = hub.started_game(json!({"players": NAMES.map(|name| json!({"name": name})), "floor": {"seed": 1}}));
    hub.send(&game, &propose("p1")).ok();
    assert!(hub.send(&game, &propose("p1")).body["detail"].as_str().unwrap().contains("\u{2067}ليلى\u{2069}"));
    hub.send(&game, &json!({"type": "rename", "player": "p3", "name": "\u{2067}שרה\u{2069}"})).ok();
    assert_eq!(hub.state(&game)["players"]["p3"]["name"], "שרה");
}

#[test]
fn a_game_is_dated_by_the_organisers_time_zone_and_keeps_that_date_when_the_hub_moves() {
    let mut hub = Hub::start();
    hub.put("/api/hub/clock", &json!({"now": "2026-08-16T02:30:00Z", "zone": "America/Los_Angeles"})).ok();
    let game = hub.started_game(setup(2));
    assert!(hub.check("clock")["finding"].as_str().unwrap().contains("2026-08-15 at 19:3"));
    hub.put("/api/hub/clock", &json!({"now": "2026-08-20T12:00:00Z", "zone": "Asia/Calcutta"})).ok();
    hub.restart();
    assert!(chronicle(&hub, &game).contains("15 August 2026"));
    assert!(hub.get("/api/event").ok()["games"][0]["hall_time"].as_str().unwrap().starts_with("2026-08-15T19:3"));
    for bad in [json!({"zone": "Azad/Palace"}), json!({})] {
        assert_eq!(hub.put("/api/hub/clock", &bad).code(), (400, "malformed"));
    }
}

#[test]
fn a_time_zone_that_the_hub_was_started_with_overrules_the_organisers() {
    let hub = Hub::start_under(vec![("TZ", "Pacific/Auckland".into())], TempDir::new().unwrap(), vec![]);
    hub.put("/api/hub/clock", &json!({"now": "2026-08-16T20:00:00Z"})).ok();
    let game = hub.started_game(setup(2));
    assert!(chronicle(&hub, &game).contains("17 August 2026"));
    hub.put("/api/hub/clock", &json!({"zone": "UTC"})).ok();
    assert!(chronicle(&hub, &game).contains("17 August 2026"));
}
