use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use tempfile::TempDir;

use crate::hub::*;

pub fn snapshots_in(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut snapshots: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "sqlite")).collect();
    snapshots.sort();
    snapshots
}

pub fn snapshots(hub: &Hub) -> Vec<PathBuf> {
    snapshots_in(&hub.data().join("backups"))
}

pub fn take(hub: &Hub) -> PathBuf {
    hub.post("/api/backups", &json!({})).ok();
    snapshots(hub).pop().unwrap()
}

pub fn holds(file: &Path, words: &str) -> bool {
    fs::read(file).is_ok_and(|bytes| bytes.windows(words.len()).any(|window| window == words.as_bytes()))
}

pub fn restored(file: &Path) -> Hub {
    let folder = TempDir::new().unwrap();
    assert!(run(&["restore", file.to_str().unwrap()], folder.path()).status.success());
    Hub::start_in(folder)
}

fn complaint(arguments: &[&str], data: &Path) -> String {
    let output = run(arguments, data);
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_game_moved_to_a_second_hub_goes_on_with_its_tokens() {
    let first = Hub::start();
    let game = first.started_game(setup(3));
    let phone = first.join(&game, "p1");
    first.join(&game, "p2").send(&game, &json!({"type": "trade", "to": "p3", "grapes": 2})).ok();
    let second = restored(&take(&first));
    assert_eq!(second.view(&game), first.view(&game));

    second.with_token(phone.token.as_deref()).send(&game, &propose("p1")).ok();
}

#[test]
fn a_snapshot_taken_under_load_holds_every_command_acknowledged_before_it() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let (acknowledged, snapshot) = std::thread::scope(|scope| {
        let writer = hub.with_token(hub.token.as_deref());
        let game = &game;
        scope.spawn(move || (0..200).for_each(|_| drop(writer.send(game, &comment("Busy.")).ok())));
        eventually("the writer is under way", || hub.view(game)["seq"].as_u64() > Some(20));
        (hub.send(game, &comment("Mark.")).ok()["seq"].as_u64(), take(&hub))
    });
    assert!(restored(&snapshot).view(&game)["seq"].as_u64() >= acknowledged);
}

#[test]
fn the_end_of_a_game_is_saved_at_once() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    hub.send(&game, &json!({"type": "finish"})).ok();
    eventually("the ending is saved", || !snapshots(&hub).is_empty());
    assert_eq!(restored(&snapshots(&hub)[0]).state(&game)["status"], "finished");
}

#[test]
fn no_snapshot_holds_an_organisers_code_and_a_phone_that_had_joined_keeps_its_token() {
    let media = TempDir::new().unwrap();
    let hub = Hub::start_with(TempDir::new().unwrap(), vec!["--backup-to".into(), media.path().display().to_string()]);
    let [used, unused] = [(); 2].map(|()| hub.post("/api/passes", &json!({"role": "organiser"})).ok()["code"].take());
    let phone = hub.post("/api/join", &json!({"code": used, "device": "the organiser’s phone"})).ok()["token"].take();
    let codes = hub.get("/api/passes").ok();
    let download = media.path().join("download.sqlite");
    fs::write(&download, hub.download("/api/backup.sqlite", &[])).unwrap();
    let places = hub.post("/api/backups", &json!({})).ok()["places"].take();
    let shelved = [0, 1].map(|place| snapshots_in(Path::new(places[place]["folder"].as_str().unwrap())).remove(0));

    for file in shelved.iter().chain([&download]) {
        for card in codes.as_array().unwrap() {
            assert!(!holds(file, &card["code"].as_str().unwrap().replace('-', "")), "{card}");
        }
    }
    let second = restored(&download);
    second.with_token(phone.as_str()).get("/api/backups").ok();
    let listed = second.get("/api/passes").ok()[0]["code"].take();
    assert_eq!(second.post("/api/join", &json!({"code": listed})).code(), (409, "code-taken"));
    for code in [used, unused, "withheld-2".into()] {
        assert_eq!(
            second.post("/api/join", &json!({"code": code, "device": "the organiser’s phone"})).code(),
            (404, "unknown-code")
        );
    }
    let printed = second.printed.split("/join#").nth(1).unwrap().split(' ').next();
    assert_eq!(second.post("/api/join", &json!({"code": printed})).ok()["grant"]["role"], "organiser");
}

#[test]
fn snapshots_go_to_a_stick_at_intervals_and_one_that_is_pulled_out_is_reported_and_taken_back() {
    let media = TempDir::new().unwrap();
    let stick = media.path().join("my stick");
    let flags = ["--backup-every", "1", "--backup-to", stick.to_str().unwrap()].map(String::from);
    let hub = Hub::start_with(TempDir::new().unwrap(), flags.into());
    let game = hub.started_game(setup(2));
    let place = |index: usize| hub.get("/api/backups").ok()["places"][index].clone();
    eventually("the stick is missed", || place(1)["fault"].as_str().is_some_and(|it| it.contains("no folder")));
    assert!(place(0)["fault"].is_null() && !stick.exists());

    fs::create_dir(&stick).unwrap();
    eventually("the stick is written", || place(1)["fault"].is_null());
    let newest = snapshots_in(Path::new(place(1)["folder"].as_str().unwrap())).pop().unwrap();
    assert_eq!(restored(&newest).view(&game), hub.view(&game));
}

#[test]
fn the_newest_twelve_are_kept_and_only_the_organiser_may_have_one() {
    let hub = Hub::start();
    let taken: Vec<_> = (0..14).map(|_| take(&hub)).collect();
    assert_eq!(snapshots(&hub), taken[2..]);
    let adjudicator = hub.join(&hub.started_game(setup(2)), "adjudicator");
    for path in ["/api/backup.sqlite", "/api/backups"] {
        assert_eq!((adjudicator.get(path).status, hub.with_token(None).get(path).status), (403, 401));
    }
}

#[test]
fn a_damaged_database_is_named_and_untouched_and_the_newest_good_snapshot_is_offered() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        |file| file.clear(),
        |file| file[..100].fill(7),
        |file| file[4096..].fill(7),
        |file| file.truncate(file.len() / 2),
    ];
    for damage in damages {
        let mut hub = Hub::start();
        let game = hub.started_game(setup(2));
        let (good, view) = (take(&hub), hub.view(&game));
        fs::write(take(&hub), "The newest snapshot is damaged too.").unwrap();
        hub.kill();
        let (data, database) = (hub.data(), hub.data().join("adjudicator.sqlite"));
        fs::remove_file(data.join("adjudicator.sqlite-wal")).unwrap();
        let mut bytes = fs::read(&good).unwrap();
        damage(&mut bytes);
        fs::write(&database, &bytes).unwrap();

        let said = complaint(&["serve", "--listen", "127.0.0.1:0"], &data);
        assert!(said.contains("is damaged") && said.contains(good.to_str().unwrap()), "{said}");
        assert_eq!(fs::read(&database).unwrap(), bytes);
        let report = String::from_utf8(run(&["restore"], &data).stdout).unwrap();
        let aside = Path::new(report.trim_end().rsplit(" in ").next().unwrap());
        assert_eq!(fs::read(aside.join("adjudicator.sqlite")).unwrap(), bytes);
        hub.restart();
        assert_eq!(hub.view(&game), view);
    }
}

#[test]
fn a_restore_of_anything_but_a_backup_or_under_a_running_hub_changes_nothing() {
    let mut hub = Hub::start();
    let game = hub.started_game(setup(2));
    let (data, good) = (hub.data(), take(&hub));
    assert!(complaint(&["restore", good.to_str().unwrap()], &data).contains("already running"));
    hub.kill();
    let file = data.join("file");
    for (bytes, cause) in [(&b"{\"format\": \"adjudicator-game\"}"[..], "not a backup"), (b"", "not a backup")] {
        fs::write(&file, bytes).unwrap();
        assert!(complaint(&["restore", file.to_str().unwrap()], &data).contains(cause));
    }
    assert!(complaint(&["restore", "nowhere.sqlite"], &data).contains("no such file"));
    hub.restart();
    assert_eq!(hub.state(&game)["status"], "playing");
}

#[test]
fn damage_that_sqlite_cannot_see_is_named_and_costs_no_more_than_it_must() {
    let hub = Hub::start();
    let (spoilt, whole) = (hub.started_game(setup(2)), hub.started_game(setup(2)));
    let (snapshot, folder) = (take(&hub), TempDir::new().unwrap());
    let damage = |how: &str| rusqlite::Connection::open(&snapshot).unwrap().execute_batch(how).unwrap();
    let restore = ["restore", snapshot.to_str().unwrap()];

    damage("ALTER TABLE passes RENAME seat TO meat");
    assert!(complaint(&restore, folder.path()).contains("no column passes.seat"));
    damage("ALTER TABLE passes RENAME meat TO seat; REPLACE INTO settings VALUES ('screens', '[')");
    damage(&format!("UPDATE entries SET entry = '{{' WHERE game = '{spoilt}'"));
    let said = String::from_utf8(run(&restore, folder.path()).stdout).unwrap();
    assert!(said.contains(&format!("Game {spoilt} is damaged")) && said.matches("is damaged").count() == 1, "{said}");
    assert_eq!(Hub::start_in(folder).view(&whole), hub.view(&whole));
}
