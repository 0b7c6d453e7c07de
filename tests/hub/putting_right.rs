//! Retitling, setting up again, copying, deleting, renaming and forgetting.

use crate::backups::{holds, restored, take};
use crate::hub::*;
use crate::redaction::files_under;

const RULESETS: [&str; 4] = ["mornington", "rhetoric", "one-night", "lakkar"];
const FIXTURES: [&str; 8] =
    ["", "effects-", "dice-", "seating-", "rhetoric-", "rhetoric-seating-", "one-night-", "lakkar-"];

pub fn named(names: &[&str]) -> Value {
    json!({"players": Vec::from_iter(names.iter().map(|name| json!({"name": name})))})
}

fn make(hub: &Hub, ruleset: &str, title: &str, setup: Value) -> String {
    let made = hub.post("/api/games", &json!({"ruleset": ruleset, "title": title, "private": false, "setup": setup}));
    made.ok()["id"].as_str().unwrap().to_owned()
}

fn table(ruleset: &str, names: [&str; 3]) -> Value {
    named(&names[..if ruleset == "one-night" { 2 } else { 3 }])
}

pub fn seated(hub: &Client, game: &str) -> Vec<(String, String)> {
    let games = hub.get("/api/games").ok()["games"].take();
    let seats = &games.as_array().unwrap().iter().find(|it| it["id"] == game).unwrap()["seats"];
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    seats.as_array().unwrap().iter().map(|seat| (text(&seat["id"]), text(&seat["name"]))).collect()
}

fn names(hub: &Hub, game: &str) -> Vec<String> {
    seated(hub, game).into_iter().map(|(_, name)| name).collect()
}

/// Everything that the hub shows of a game, now and from its past.
fn all_that_is_shown(hub: &Hub, game: &str) -> String {
    let steps = hub.get(&format!("/api/games/{game}/replay")).ok()["steps"].take();
    let steps = steps.as_array().unwrap();
    let frames = [0, steps.len() / 2, steps.len() - 1].map(|at| format!("/replay/frame?seq={}", steps[at]["seq"]));
    let pages = ["", "/log", "/story", "/replay", "/chronicle.html", "/results.csv", "/results.json"].map(String::from);
    let text = |path: &String| String::from_utf8(hub.download(&format!("/api/games/{game}{path}"), &[])).unwrap();
    pages.iter().chain(&frames).map(text).collect()
}

/// Each stored game, with its first player called Quillon, and that player's seat.
fn games_of_quillon(hub: &Hub) -> Vec<(String, String)> {
    let import = |prefix| {
        let path = format!("{}/../../tests/fixtures/{prefix}export-1.json", env!("CARGO_MANIFEST_DIR"));
        let file = std::fs::read_to_string(path).unwrap();
        let first = serde_json::from_str::<Value>(&file).unwrap()["opening"]["players"][0].take();
        let file = file.replace(&first["name"].to_string(), "\"Quillon\"");
        let game = hub.call("POST", "/api/import", file.as_bytes()).ok()["id"].take();
        (game.as_str().unwrap().to_owned(), first["id"].as_str().unwrap().to_owned())
    };
    FIXTURES.into_iter().map(import).collect()
}

#[track_caller]
pub fn is_soon_in_no_file(hub: &Hub, word: &str) {
    eventually("no file holds the word", || files_under(&hub.data()).iter().all(|file| !holds(file, word)));
}

#[test]
fn a_new_title_reaches_the_screens_and_the_chronicle_and_outlasts_a_restart() {
    let mut hub = Hub::start();
    let game = hub.started_game(setup(2));
    let retitle = |client: &Client, title: &str| {
        client.call("PATCH", &format!("/api/games/{game}"), json!({"title": title}).to_string().as_bytes())
    };
    let mut spectator = hub.listen(&game, "");
    assert_eq!(retitle(&hub.join(&game, "clerk"), "Mine").status, 403);
    assert_eq!(retitle(&hub, " ").code(), (422, "blank-text"));
    retitle(&hub, "The Quince Cup").ok();
    spectator.until(|message| message["title"] == "The Quince Cup");
    hub.restart();
    let shown = all_that_is_shown(&hub, &game);
    assert!(shown.contains("The Quince Cup") && !shown.contains("A test"));
}

#[test]
fn a_new_setup_keeps_the_codes_of_those_who_stay_in_every_game() {
    let mut hub = Hub::start();
    for ruleset in RULESETS {
        let game = make(&hub, ruleset, "Heat", table(ruleset, ["Quince", "Medlar", "Sloe"]));
        let [leaver, stayer] = ["p1", "p2"].map(|seat| hub.join(&game, seat));
        let again = json!({"type": "set-up", "setup": table(ruleset, ["Medlar", "Damson", "Sloe"])});
        assert_eq!(stayer.send(&game, &again).status, 403);
        let twins = json!({"type": "set-up", "setup": table(ruleset, ["Fig", " fig", "Sloe"])});
        assert_eq!(hub.send(&game, &twins).code(), (422, "bad-setup"), "{ruleset}");
        hub.send(&game, &again).ok();
        hub.restart();
        let status = |phone: &Client| hub.with_token(phone.token.as_deref()).get(&format!("/api/games/{game}")).status;
        assert_eq!([status(&leaver), status(&stayer)], [401, 200], "{ruleset}");
        assert_eq!(seated(&hub, &game)[..2], [("p2".into(), "Medlar".into()), ("p1".into(), "Damson".into())]);
        hub.join(&game, "p1").view(&game);
        assert!(!all_that_is_shown(&hub, &game).contains("Quince"), "{ruleset}");
    }
}

#[test]
fn a_floor_can_be_changed_until_the_start_and_not_after() {
    let hub = Hub::start();
    let game = make(&hub, "mornington", "Heat", setup(2));
    hub.send(&game, &comment("Soon.")).ok();
    let again = json!({"type": "set-up", "setup": row("holders")});
    hub.send(&game, &again).ok();
    let state = hub.state(&game);
    assert_eq!((state["territories"].as_object().unwrap().len(), &state["comments"]), (6, &json!(["Soon."])));
    hub.send(&game, &json!({"type": "start"})).ok();
    assert_eq!(hub.send(&game, &again).code(), (422, "started"));
}

#[test]
fn a_copy_begins_as_its_original_did_in_every_game() {
    let hub = Hub::start();
    for ruleset in RULESETS {
        let mut setup = table(ruleset, ["Quince", "Medlar", "Sloe"]);
        if ruleset == "mornington" {
            (setup["players"][1]["prize"], setup["options"]) = (json!({"grapes": 4}), json!({"tracking": "holders"}));
        }
        let game = make(&hub, ruleset, "Heat", setup);
        let original = hub.get(&format!("/api/games/{game}/setup")).ok();
        let copy = hub.post("/api/games", &original).ok()["id"].as_str().unwrap().to_owned();
        assert_eq!(hub.get(&format!("/api/games/{copy}/setup")).ok(), original);
        let [first, second] = [&game, &copy].map(|game| hub.state(game));
        for part in ["players", "territories", "options", "bank"] {
            assert_eq!(first[part], second[part], "{ruleset}: {part}");
        }
    }
}

#[test]
fn a_deleted_game_is_gone_until_it_is_brought_back_whole() {
    let mut hub = Hub::start();
    let game = hub.started_game(setup(2));
    let (path, phone) = (format!("/api/games/{game}"), hub.join(&game, "p1"));
    let (before, file) = (hub.view(&game), hub.download(&format!("{path}/export"), &[]));
    let mut sockets = [hub.listen(&game, ""), phone.attend(&game, "other")];
    assert_eq!(hub.join(&game, "adjudicator").call("DELETE", &path, b"").status, 403);
    hub.call("DELETE", &path, b"").ok();
    for socket in &mut sockets {
        assert_eq!(socket.until(|message| message["type"] == "refused")["code"], "not-found");
    }
    for _ in 0..2 {
        let statuses = [hub.get(&path), hub.send(&game, &comment("Hm.")), hub.call("DELETE", &path, b"")];
        assert_eq!(statuses.map(|answer| answer.status), [404; 3]);
        assert_eq!(
            (hub.get("/api/games").ok()["games"].take(), &hub.get("/api/bin").ok()[0]["id"]),
            (json!([]), &json!(game))
        );
        assert!(hub.call("POST", "/api/import", &file).body["detail"].as_str().unwrap().contains("in its bin"));
        hub.restart();
    }
    hub.post(&format!("/api/bin/{game}/restore"), &json!({})).ok();
    assert_eq!(hub.view(&game)["state"], before["state"]);
    hub.with_token(phone.token.as_deref()).send(&game, &propose("p1")).ok();
}

#[test]
fn emptying_the_bin_reaches_the_snapshots_and_spares_the_other_games() {
    let hub = Hub::start();
    let [doomed, kept] = ["Codswallop Cup", "Quince Cup"].map(|title| make(&hub, "mornington", title, setup(2)));
    hub.send(&doomed, &comment("More Codswallop.")).ok();
    hub.call("POST", &format!("/api/games/{doomed}/premises"), b"The Cook\tAll is Codswallop").ok();
    let (older, file) = (take(&hub), hub.download(&format!("/api/games/{doomed}/export"), &[]));
    hub.call("DELETE", &format!("/api/games/{doomed}"), b"").ok();
    hub.call("DELETE", "/api/bin", b"").ok();
    is_soon_in_no_file(&hub, "Codswallop");
    assert_eq!(hub.post(&format!("/api/bin/{doomed}/restore"), &json!({})).status, 404);
    let then = restored(&older);
    assert_eq!([&doomed, &kept].map(|game| then.get(&format!("/api/games/{game}")).status), [404, 200]);

    // Its owner may bring it back from their own file, and then it stays.
    hub.call("POST", "/api/import", &file).ok();
    assert_eq!(restored(&take(&hub)).view(&doomed)["title"], "Codswallop Cup");
}

#[test]
fn a_rename_shows_everywhere_in_every_game_until_it_is_undone() {
    let mut hub = Hub::start();
    let games = games_of_quillon(&hub);
    let mut renames = vec![];
    for (game, _) in &games {
        // In some, the seat has been handed on.
        let Some((seat, _)) = seated(&hub, game).into_iter().find(|(_, name)| name == "Quillon") else { continue };
        all_that_is_shown(&hub, game);
        let mut screen = hub.attend(game, "other");
        let seq = hub.send(game, &json!({"type": "rename", "player": seat, "name": "Zebedee"})).ok()["seq"].take();
        assert!(!screen.until(|message| message["seq"] == seq).to_string().contains("Quillon"));
        let shown = all_that_is_shown(&hub, game);
        assert!(shown.contains("Zebedee") && !shown.contains("Quillon"), "{}", hub.view(game)["ruleset"]);
        renames.push((game, seq));
    }
    assert!(renames.len() >= 6);
    hub.restart();
    for (game, seq) in renames {
        assert!(!all_that_is_shown(&hub, game).contains("Quillon"));
        if hub.state(game)["lacks_secrets"] == true {
            continue;
        }
        hub.send(game, &json!({"type": "undo", "seq": seq})).ok();
        assert!(!all_that_is_shown(&hub, game).contains("Zebedee") && names(&hub, game)[0] == "Quillon");
    }
}

#[test]
fn a_rename_leaves_the_seats_earlier_holder_their_own_name_and_takes_nobody_elses() {
    let hub = Hub::start();
    let game = hub.started_game(named(&["Quince", "Medlar"]));
    hub.send(&game, &propose("p1")).ok();
    hub.send(&game, &json!({"type": "hand-over", "player": "p1", "name": "Damsn"})).ok();
    let rename = |name| hub.send(&game, &json!({"type": "rename", "player": "p1", "name": name}));
    assert_eq!(rename("medlar").code(), (422, "name-taken"));
    rename("Damson").ok();
    let shown = all_that_is_shown(&hub, &game);
    assert_eq!(["Quince", "Damson", "Damsn"].map(|name| shown.contains(name)), [true, true, false]);
}

#[test]
fn a_forgotten_person_is_in_no_game_export_or_snapshot_and_the_play_stands() {
    let mut hub = Hub::start();
    let games = games_of_quillon(&hub);
    let binned = make(&hub, "mornington", "Binned", named(&["Quillon", "Sloe"]));
    hub.call("DELETE", &format!("/api/games/{binned}"), b"").ok();
    let scores = |hub: &Hub| {
        let scores = |game: &String| hub.get(&format!("/api/games/{game}/results.json")).ok()["players"].take();
        let without_name = |row: &Value| (row["id"].clone(), row["place"].clone(), row["score"].clone());
        Vec::from_iter(
            games.iter().map(|(game, _)| Vec::from_iter(scores(game).as_array().unwrap().iter().map(without_name))),
        )
    };
    let (before, older) = (scores(&hub), take(&hub));
    let traces = hub.post("/api/traces", &json!({"name": "quillon"})).ok();
    assert_eq!(traces["games"].as_array().unwrap().len(), games.len());
    hub.post("/api/forget", &json!({"name": "quillon"})).ok();
    is_soon_in_no_file(&hub, "Quillon");
    hub.restart();
    for hub in [restored(&older), hub] {
        assert_eq!(scores(&hub), before);
        assert!(games.iter().all(|(game, _)| !all_that_is_shown(&hub, game).contains("Quillon")));
    }
}

#[test]
fn forgetting_will_harms_no_other_will_and_lists_the_comments_that_may_be_about_him() {
    let hub = Hub::start();
    let [game, namesakes] = [(); 2].map(|()| hub.started_game(named(&["Will", "Willow", "Sloe"])));
    let texts = ["Will has a plan.", "It will rain.", "Goodwill to Willow."];
    texts.iter().for_each(|text| drop(hub.send(&game, &comment(text)).ok()));
    hub.send(&game, &json!({"type": "propose", "player": "p1", "text": "All will bow."})).ok();
    let traces = hub.post("/api/traces", &json!({"name": "Will"})).ok()["games"].take();
    assert_eq!(traces[1]["mentions"], json!(["All will bow.", texts[1], texts[0]]));

    assert_eq!(hub.join(&game, "adjudicator").post("/api/forget", &json!({"name": "Will"})).status, 403);
    hub.post("/api/forget", &json!({"name": "Will", "spare": [namesakes]})).ok();
    assert_eq!(
        (names(&hub, &game), &names(&hub, &namesakes)[0]),
        (["Anonymous 1", "Willow", "Sloe"].map(String::from).into(), &"Will".into())
    );
    let state = hub.state(&game);
    assert_eq!((&state["comments"], &state["rules"][0]["text"]), (&json!(texts), &json!("All will bow.")));
}

#[test]
fn anonymise_takes_every_name_that_a_player_has_had_for_good() {
    let hub = Hub::start();
    for ruleset in RULESETS {
        let game = make(&hub, ruleset, "Heat", table(ruleset, ["Quillon", "Medlar", "Sloe"]));
        hub.send(&game, &json!({"type": "rename", "player": "p1", "name": "Quillonette"})).ok();
        let (anonymise, phone) = (json!({"type": "anonymise", "player": "p1"}), hub.join(&game, "p1"));
        assert_eq!(hub.join(&game, "p2").send(&game, &anonymise).status, 403);
        assert_eq!(hub.send(&game, &json!({"type": "anonymise", "player": "p9"})).code(), (422, "unknown-player"));
        let seq = hub.send(&game, &anonymise).ok()["seq"].take();
        assert_eq!(hub.send(&game, &json!({"type": "undo", "seq": seq})).code(), (422, "cannot-undo"));
        assert_eq!(names(&hub, &game)[..2], ["Anonymous 1", "Medlar"]);
        phone.view(&game);
    }
    is_soon_in_no_file(&hub, "Quillon");
}

#[test]
fn a_game_that_is_made_again_takes_the_buttons_as_it_starts_and_one_beside_a_game_in_play_says_that_it_lacks_them() {
    let hub = Hub::start();
    let holder = || hub.get("/api/devices").ok()["game"].take();
    let abandoned = make(&hub, "mornington", "Wrong", setup(3));
    assert_eq!(holder(), abandoned);
    let game = hub.started_game(setup(3));
    hub.send(&game, &propose("p2")).ok();
    hub.press(5, 0);
    eventually("the button vetoes", || hub.state(&game)["rules"][0]["vetoed_by"] == "p1");

    let other = hub.started_game(setup(3));
    let console = hub.join(&other, "adjudicator");
    let mut socket = console.attend(&other, "console");
    socket.until(|message| message["hall"]["lacks_devices"] == true);
    let fetch = || console.post(&format!("/api/games/{other}/devices"), &json!({}));
    assert_eq!((fetch().status, holder()), (403, json!(game)));
    hub.send(&game, &json!({"type": "finish"})).ok();
    fetch().ok();
    socket.until(|message| message["hall"]["lacks_devices"] == false);
}
