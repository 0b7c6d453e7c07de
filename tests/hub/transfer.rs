//! Export, import, and the formats that every later release must open.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::hub::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(FIXTURES).join(name)).unwrap()
}

/// Imports into a new folder, and gives that or the complaint.
fn imported(file: &[u8]) -> Result<TempDir, String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.json");
    fs::write(&path, file).unwrap();
    let output = run(&["import", path.to_str().unwrap()], folder.path());
    if output.status.success() { Ok(folder) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

fn exported(folder: &Path) -> String {
    String::from_utf8(run(&["export"], folder).stdout).unwrap()
}

/// A hub that has imported a fixture, and that game. It must export as it came.
#[track_caller]
fn opened(name: &str) -> (Hub, String) {
    let file = fixture(name);
    let folder = imported(&file).unwrap();
    assert_eq!(exported(folder.path()).as_bytes(), file);
    let hub = Hub::start_in(folder);
    let game = hub.get("/api/games").ok()["games"][0]["id"].as_str().unwrap().to_owned();
    (hub, game)
}

/// Later releases may show more, but never less or otherwise.
#[track_caller]
pub fn assert_holds(actual: &Value, wanted: &Value, path: &str) {
    match (actual, wanted) {
        (_, Value::Object(fields)) => {
            fields.iter().for_each(|(key, field)| assert_holds(&actual[key], field, &format!("{path}/{key}")))
        }
        (Value::Array(actual), Value::Array(wanted)) if actual.len() == wanted.len() => {
            actual.iter().zip(wanted).for_each(|(actual, wanted)| assert_holds(actual, wanted, path));
        }
        _ => assert_eq!(actual, wanted, "{path}"),
    }
}

#[test]
fn a_game_exported_from_a_running_hub_comes_back_identical() {
    let hub = Hub::start();
    let game = hub.started_game(setup(3));
    hub.join(&game, "p1")
        .send(&game, &json!({"type": "propose", "name": "Ωμέγα \"Закон\"", "text": "Line one\nline two"}))
        .ok();
    for command in [json!({"type": "veto", "player": "p2"}), comment("Oh."), json!({"type": "undo", "seq": 4})] {
        hub.send(&game, &command).ok();
    }
    let file = exported(&hub.data());
    let folder = imported(file.as_bytes()).unwrap();
    assert_eq!(exported(folder.path()), file);
    assert_eq!(Hub::start_in(folder).view(&game), hub.view(&game));

    let other = Hub::start();
    assert_eq!(other.call("POST", "/api/import", file.as_bytes()).ok()["id"], game);
    assert_eq!(other.call("POST", "/api/import", file.as_bytes()).code(), (409, "game-exists"));
    assert_eq!(other.view(&game), hub.view(&game));
    other.join(&game, "p3").send(&game, &propose("p3")).ok();
}

#[test]
fn no_wording_of_a_retracted_comment_is_exported() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let first = hub.send(&game, &comment("Swede")).ok()["seq"].take();
    let edit = json!({"type": "post", "text": "Turnip", "speaker": "Parsnip", "replaces": first});
    hub.send(&game, &json!({"type": "retract", "seq": hub.send(&game, &edit).ok()["seq"]})).ok();
    let file = crate::rhetoric::export(&hub, &game).to_string();
    assert_eq!(["Swede", "Turnip", "Parsnip"].map(|word| file.contains(word)), [false; 3]);
    assert_eq!(Hub::start_in(imported(file.as_bytes()).unwrap()).view(&game), hub.view(&game));
}

#[test]
fn a_file_as_editors_and_shells_save_it_reads_like_a_clean_one() {
    let clean = String::from_utf8(fixture("export-1.json")).unwrap();
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&clean).unwrap()).unwrap();
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [format!("\u{feff}{}", pretty.replace('\n', "\r\n")).into_bytes(), utf16] {
        assert_eq!(exported(imported(&file).unwrap().path()), clean);
    }
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let clean = String::from_utf8(fixture("export-1.json")).unwrap();
    let without_entry: Vec<_> = clean.lines().filter(|line| !line.starts_with("{\"seq\":3,")).collect();
    for (file, cause) in [
        (clean[..clean.len() - 9].to_owned(), "cut short"),
        (without_entry.join("\n"), "entry 3 is missing"),
        (clean.replacen("\"version\":1", "\"version\":99", 1), "format version 99"),
        (clean.replacen("\"started\"", "\"startled\"", 1), "`startled`"),
        (clean.replacen("mornington", "chess", 1), "no ruleset `chess`"),
        (
            clean.replacen("\"opening\":{", &format!("\"opening\":{{\"a\":[{}0],", "0,".repeat(1 << 21)), 1),
            "larger than 2 MB",
        ),
        (clean.replacen("\"game\":", "\"gone\":", 1), "unknown field `gone`"),
        ("{\"players\": []}".to_owned(), "not a game exported"),
        ("name,score\n".to_owned(), "not the JSON of an exported game"),
    ] {
        let complaint = imported(file.as_bytes()).unwrap_err();
        assert!(complaint.contains(cause), "{cause}: {complaint}");
    }
}

#[test]
fn the_export_and_the_database_of_format_1_open_whole() {
    let from_database = TempDir::new().unwrap();
    fs::write(from_database.path().join("adjudicator.sqlite"), fixture("database-1.sqlite")).unwrap();
    let state: Value = serde_json::from_slice(&fixture("state-1.json")).unwrap();
    for folder in [from_database, imported(&fixture("export-1.json")).unwrap()] {
        let hub = Hub::start_in(folder);
        let game = hub.get("/api/games").ok()["games"][0]["id"].as_str().unwrap().to_owned();
        assert_holds(&hub.state(&game), &state, "state");
        hub.send(&game, &json!({"type": "undo"})).ok();
        assert_eq!(hub.state(&game)["status"], "playing");
    }
}

#[test]
fn a_stored_game_of_rhetoric_opens_whole() {
    let file = fixture("rhetoric-export-1.json");
    let folder = imported(&file).unwrap();
    let (old, new) = (String::from_utf8(file).unwrap(), exported(folder.path()));
    let changed: Vec<_> = old.lines().zip(new.lines()).filter(|(old, new)| old != new).collect();
    assert!(matches!(changed[..], [(old, new)] if old.contains("pairs") && !new.contains("pairs")), "{changed:?}");
    let hub = Hub::start_in(folder);
    let game = hub.get("/api/games").ok()["games"][0]["id"].as_str().unwrap().to_owned();
    assert_holds(&hub.state(&game), &serde_json::from_slice(&fixture("rhetoric-state-1.json")).unwrap(), "state");
    hub.send(&game, &json!({"type": "undo"})).ok();
    assert_eq!(hub.state(&game)["status"], "playing");
}

#[test]
fn stored_latecomers_and_hand_overs_open_whole() {
    let teal = json!({"name": "Teal", "seat": 3, "grapes": 7, "territories": 1});
    let page = json!({"name": "Page", "seat": 3, "nature": 1});
    for (name, state) in [
        ("seating-export-1.json", json!({"players": {"p1": {"name": "Rust"}, "p4": teal}})),
        (
            "rhetoric-seating-export-1.json",
            json!({"players": {"p1": {"name": "Squire"}, "p4": page}, "wings": {"p5": {"name": "Herald"}}}),
        ),
    ] {
        let (hub, game) = opened(name);
        assert_holds(&hub.join(&game, "p4").state(&game), &state, name);
    }
}

#[test]
fn stored_rolls_open_whole_and_still_verify() {
    let file = fixture("dice-export-1.json");
    assert_eq!(exported(imported(&file).unwrap().path()).as_bytes(), file);
    let mut verify = std::process::Command::new(env!("CARGO_BIN_EXE_adjudicator"));
    let output = verify.arg("verify").arg(Path::new(FIXTURES).join("dice-export-1.json")).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && ["2 on a pad", "1 by the hub", "1 with real"].iter().all(|it| report.contains(it)),
        "{report}"
    );
}

#[test]
fn stored_effects_and_heard_rules_open_whole() {
    let (hub, game) = opened("effects-export-1.json");
    assert_holds(&hub.state(&game), &serde_json::from_slice(&fixture("effects-state-1.json")).unwrap(), "state");
}

#[test]
fn stored_strokes_results_and_flags_open_whole() {
    let (hub, game) = opened("floor-export-1.json");
    let holders = json!({"a": {"holder": "p1"}, "b": {"holder": "p1"}, "c": {"holder": null}, "d": {"holder": "p2"}, "e": {"holder": "p2"}});
    let desk = json!({"clashes": [{"clash": {"result": "drawn"}}], "doubtful_territories": ["c"]});
    assert_holds(&hub.state(&game), &json!({"territories": holders, "desk": desk}), "state");
}

#[test]
fn stored_house_rules_open_whole() {
    let (hub, game) = opened("house-rules-export-1.json");
    let house_rules = json!([
        {"name": "The Glut", "status": "adopted", "provenance": "House rule, by Teal, from Heat 1"},
        {"text": "The far shore is near.", "effect": null, "status": "struck"},
    ]);
    let state = json!({"house_rules": house_rules, "prices": {"cavalry": 1}, "rules": [{"number": 3}]});
    assert_holds(&hub.state(&game), &state, "state");
}
