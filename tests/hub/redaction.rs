//! What a redaction reaches besides its game's log.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::backups::{holds, restored, snapshots, snapshots_in, take};
use crate::hub::*;

const WORD: &str = "Codswallop";

fn redact(text: &str) -> Value {
    json!({"type": "redact", "text": text})
}

fn game_with(hub: &Hub, title: &str, house_rules: Value) -> String {
    let mut setup = setup(2);
    setup["house_rules"] = house_rules;
    let made = hub.post("/api/games", &json!({"ruleset": "mornington", "title": title, "setup": setup})).ok();
    made["id"].as_str().unwrap().to_owned()
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[track_caller]
fn becomes_clean(folder: &Path) {
    let is_clean = |file: &PathBuf| !holds(file, WORD) && !holds(file, &WORD.to_lowercase());
    eventually("no file holds the word", || files_under(folder).iter().all(is_clean));
}

#[test]
fn words_that_are_only_in_the_title_a_spectators_name_or_an_undealt_premise_are_redacted() {
    let hub = Hub::start();
    let game = game_with(&hub, "Swede Cup", json!([]));
    let path = |rest| format!("/api/games/{game}/{rest}");
    let name = json!({"type": "offer", "gift": {"kind": "name", "text": "Lord Turnip"}});
    hub.as_fan(1, &path("crowd"), name.to_string().as_bytes()).ok();
    hub.call("PUT", &path("offerings/1"), b"").ok();
    hub.call("POST", &path("premises"), b"The Cook\tParsnip is destiny").ok();
    for word in ["Swede", "Turnip", "Parsnip"] {
        let everything = || format!("{}{}", hub.view(&game), hub.get(&path("desk")).ok());
        assert!(everything().contains(word));
        hub.send(&game, &redact(word)).ok();
        assert!(!everything().contains(word));
    }
    assert_eq!(hub.send(&game, &redact("Radish")).code(), (422, "nothing-to-redact"));
}

#[test]
fn an_aired_question_is_redacted_as_the_screens_list_it() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    hub.send(&game, &json!({"type": "post", "text": "Why turnips?", "speaker": "Giddy Fig", "asks": true})).ok();
    hub.send(&game, &redact(hub.state(&game)["comments"][0].as_str().unwrap())).ok();
    assert_eq!(hub.state(&game)["comments"][0], "Giddy Fig asks: “███”");
}

#[test]
fn a_rule_is_redacted_in_the_games_that_it_was_carried_into_and_in_no_other() {
    let mut hub = Hub::start();
    let heat = game_with(&hub, "Heat 1", json!([]));
    hub.send(&heat, &json!({"type": "start"})).ok();
    hub.send(&heat, &json!({"type": "propose", "player": "p1", "text": "No Codswallop."})).ok();
    let carried = json!([{"text": "No Codswallop."}, {"text": "More Codswallop.", "origin": "Heat 2"}]);
    let last = game_with(&hub, "The Codswallop Final", carried);
    let older = take(&hub);
    let mut spectator = hub.listen(&last, "");
    spectator.next();

    hub.send(&heat, &redact(WORD)).ok();
    let texts = |view: Value| {
        json!([view["title"], view["state"]["house_rules"][0]["text"], view["state"]["house_rules"][1]["text"]])
    };
    let wanted = json!(["The Codswallop Final", "No ███.", "More Codswallop."]);
    assert_eq!(texts(hub.view(&last)), wanted);
    assert_eq!(texts(spectator.next()), wanted);
    eventually("the older snapshot is clean", || !holds(&older, "No Codswallop"));
    assert_eq!(texts(restored(&older).view(&last)), wanted);

    // As if the power had gone between the two games' writes.
    hub.kill();
    let db = rusqlite::Connection::open(hub.data().join("adjudicator.sqlite")).unwrap();
    db.execute("UPDATE games SET opening = replace(opening, '███', ?) WHERE id = ?", [WORD, &last]).unwrap();
    hub.restart();
    assert_eq!(texts(hub.view(&last)), wanted);
}

#[test]
fn older_snapshots_are_cleaned_and_kept_and_a_later_use_of_the_word_is_left_alone() {
    let hub = Hub::start();
    let game = game_with(&hub, "Codswallop Cup", json!([]));
    hub.call("POST", &format!("/api/games/{game}/premises"), b"The Cook\tAll is Codswallop").ok();
    hub.send(&game, &comment("What Codswallop!")).ok();
    let older = take(&hub);
    hub.send(&game, &comment("Later.")).ok();
    hub.send(&game, &redact(WORD)).ok();
    becomes_clean(&hub.data());
    let then = restored(&older).view(&game);
    assert_eq!((&then["title"], &then["state"]["comments"]), (&json!("███ Cup"), &json!(["What ███!"])));

    hub.send(&game, &comment("Codswallop is allowed now, but no turnips.")).ok();
    let newer = take(&hub);
    hub.send(&game, &redact("turnips")).ok();
    eventually("the newer one is cleaned", || !holds(&newer, "turnips"));
    assert!(holds(&newer, WORD) && snapshots(&hub).contains(&older));
}

/// A hub that has redacted the word while a stick that holds it was out. Gives the stick's snapshot.
fn with_a_stick_out(media: &Path) -> (Hub, String, PathBuf) {
    let stick = media.join("stick");
    fs::create_dir(&stick).unwrap();
    let flags = ["--backup-every", "1", "--backup-to", stick.to_str().unwrap()].map(String::from);
    let hub = Hub::start_with(TempDir::new().unwrap(), flags.into());
    let game = hub.started_game(setup(2));
    hub.send(&game, &comment(WORD)).ok();
    let shelf = hub.post("/api/backups", &json!({})).ok()["places"][1]["folder"].take();
    let snapshot = snapshots_in(Path::new(shelf.as_str().unwrap())).pop().unwrap();
    fs::rename(&stick, media.join("pocket")).unwrap();
    hub.send(&game, &redact(WORD)).ok();
    (hub, game, snapshot.strip_prefix(stick).unwrap().to_owned())
}

#[test]
fn a_stick_that_was_out_over_a_restart_is_cleaned_when_it_comes_back() {
    let media = TempDir::new().unwrap();
    let (mut hub, game, snapshot) = with_a_stick_out(media.path());
    hub.restart();
    let stick = media.path().join("stick");
    fs::rename(media.path().join("pocket"), &stick).unwrap();
    becomes_clean(&stick);
    assert_eq!(restored(&stick.join(snapshot)).state(&game)["comments"], json!(["███"]));
}

#[test]
fn restoring_a_copy_that_was_out_of_reach_does_not_bring_the_words_back() {
    let media = TempDir::new().unwrap();
    let (hub, game, snapshot) = with_a_stick_out(media.path());
    let folder = TempDir::new().unwrap();
    let newer = media.path().join("download.sqlite");
    fs::write(&newer, hub.download("/api/backup.sqlite", &[])).unwrap();
    for file in [newer, media.path().join("pocket").join(snapshot)] {
        assert!(run(&["restore", file.to_str().unwrap()], folder.path()).status.success());
    }
    assert_eq!(Hub::start_in(folder).state(&game)["comments"], json!(["███"]));
}

#[test]
fn a_set_aside_database_is_cleaned_and_keeps_the_moves_that_only_it_has_even_if_it_is_damaged() {
    for is_damaged in [false, true] {
        let mut hub = Hub::start();
        let game = game_with(&hub, WORD, json!([]));
        let (data, snapshot) = (hub.data(), take(&hub));
        hub.send(&game, &comment("Only here: Codswallop.")).ok();
        let files = ["adjudicator.sqlite", "adjudicator.sqlite-wal"];
        hub.kill();
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|file| _ = fs::copy(data.join(file), folder.path().join(file)).unwrap());
        if is_damaged {
            for file in files.map(|file| folder.path().join(file)) {
                fs::write(&file, [&[7; 100], &fs::read(&file).unwrap()[100..]].concat()).unwrap();
            }
        }
        let report = String::from_utf8(run(&["restore", snapshot.to_str().unwrap()], folder.path()).stdout).unwrap();
        let aside = PathBuf::from(report.trim_end().rsplit(" in ").next().unwrap());
        let hub = Hub::start_in(folder);
        hub.send(&game, &redact(WORD)).ok();
        becomes_clean(&hub.data());
        if is_damaged {
            assert!(files_under(&aside).iter().any(|file| holds(file, "Only here: ##########.")));
        } else {
            assert_eq!(restored(&aside.join(files[0])).state(&game)["comments"], json!(["Only here: ███."]));
        }
    }
}

#[test]
fn a_snapshot_of_the_first_format_is_cleaned_too() {
    let folder = TempDir::new().unwrap();
    let old = folder.path().join("backups/snapshot-000001-old.sqlite");
    fs::create_dir(folder.path().join("backups")).unwrap();
    for copy in [&old, &folder.path().join("adjudicator.sqlite")] {
        fs::write(copy, include_bytes!("../fixtures/database-1.sqlite")).unwrap();
    }
    let hub = Hub::start_in(folder);
    let listing = hub.get("/api/games").ok()["games"][0].take();
    let (game, title) = (listing["id"].as_str().unwrap(), listing["title"].as_str().unwrap());
    hub.send(game, &redact(title)).ok();
    eventually("it is cleaned", || !holds(&old, title));
    assert_eq!(restored(&old).state(game), hub.state(game));
}

#[test]
fn right_to_left_words_are_redacted_as_typed_and_as_a_screen_shows_them() {
    let hub = Hub::start();
    let game = game_with(&hub, "גביע הלפת", json!([]));
    hub.send(&game, &json!({"type": "rename", "player": "p1", "name": "ليلى"})).ok();
    hub.send(&game, &json!({"type": "post", "speaker": "דוד", "text": "שטויות"})).ok();
    let shown = hub.view(&game)["feed"].as_array().unwrap().last().unwrap()["text"].clone();
    for (typed, gone) in [("הלפת", "הלפת"), ("ليلى", "ليلى"), (shown.as_str().unwrap(), "שטויות")]
    {
        assert!(hub.view(&game).to_string().contains(gone));
        hub.send(&game, &redact(typed)).ok();
        assert!(!format!("{}{}", hub.view(&game), hub.get(&format!("/api/games/{game}/export")).ok()).contains(gone));
    }
}

#[test]
fn words_leave_no_trace_in_pages_that_an_earlier_redaction_rearranged() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    for number in 0..120 {
        let text = if number % 5 == 0 { format!("{WORD} {number}") } else { "Oh ".repeat(20 + number) };
        hub.send(&game, &comment(&text)).ok();
    }
    hub.send(&game, &redact("oh")).ok();
    hub.send(&game, &redact(WORD)).ok();
    becomes_clean(&hub.data());
}
