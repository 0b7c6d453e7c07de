//! The show on a socket, and the files that feed it.

use tempfile::TempDir;

use crate::hub::*;

#[test]
fn only_a_socket_that_asks_gets_the_show_and_an_undo_takes_its_remark_away() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let (mut plain, mut follower) = (hub.listen(&game, ""), hub.crowd(&game, 1).remove(0));
    hub.send(&game, &propose("p1")).ok();
    hub.send(&game, &json!({"type": "veto", "player": "p2"})).ok();
    follower.until(|message| message["type"] == "show" && message.to_string().contains("Player 2 vetoes rule 1"));
    let seq = hub.send(&game, &json!({"type": "undo"})).ok()["seq"].take();
    follower
        .until(|message| message["patch"]["remarks"]["2"] == json!([]) || message["patch"][0]["remarks"].is_object());
    assert!(!hub.get(&format!("/api/games/{game}/story")).ok().to_string().contains("veto"));
    plain.until(|message| {
        assert_ne!(message["type"], "show");
        message["seq"] == seq
    });
}

#[test]
fn a_cue_follows_its_comment_through_edits_while_play_goes_on_and_ends_with_its_retraction() {
    let hub = Hub::start();
    let duel = json!({"ruleset": "one-night", "setup": {"players": [{"name": "North"}, {"name": "South"}]}});
    let game = hub.post("/api/games", &duel).ok()["id"].as_str().unwrap().to_owned();
    let path = |rest: &str| format!("/api/games/{game}/{rest}");
    let edit = |seq: &Value, text: &str| hub.send(&game, &json!({"type": "post", "text": text, "replaces": seq}));
    let cue = || hub.get(&path("show")).ok()["cue"].take();
    // Long enough to stay up for the whole test.
    let [one, two, three] = ["One. ", "Two. ", "Six. "].map(|word| word.repeat(400).trim().to_owned());
    let first = hub.send(&game, &comment(&one)).ok()["seq"].take();
    hub.put(&path("cue"), &json!({"kind": "words", "seq": first})).ok();
    assert!(cue()["until"].as_u64() > Some(100_000));
    let second = edit(&first, &two).ok()["seq"].take();
    assert_eq!(cue()["card"]["text"], two);
    assert!(edit(&first, "Late.").body["detail"].as_str().unwrap().contains("Somebody has edited"));

    hub.send(&game, &json!({"type": "start"})).ok();
    let third = edit(&second, &three).ok()["seq"].take();
    assert_eq!(hub.get(&path(&format!("comments/{first}"))).ok(), json!({"seq": third, "text": three}));
    hub.send(&game, &json!({"type": "retract", "seq": third})).ok();
    assert_eq!((cue(), hub.get(&path(&format!("comments/{first}"))).status), (json!(null), 404));
}

#[test]
fn an_organisers_grammar_is_kept_and_a_bad_one_changes_nothing() {
    let mut hub = Hub::start();
    let game = hub.started_game(setup(2));
    let names: String = (0..300).map(|number| format!("Edict {number} of {{player}}\r\n")).collect();
    hub.call("PUT", "/api/commentary", format!("[rule-name]\r\n{names}").as_bytes()).ok();
    assert_eq!(hub.call("PUT", "/api/commentary", b"[rule-name]\n{nobody}").code(), (422, "bad-grammar"));
    hub.restart();
    let offered = hub.get(&format!("/api/games/{game}/rule-names?player=p2")).ok().to_string();
    assert!(offered.contains("Edict") && offered.contains("of Player 2"), "{offered}");
}

#[test]
fn premises_read_alike_however_they_were_saved_and_are_dealt_evenly_once() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let add = |file: &str| hub.call("POST", &format!("/api/games/{game}/premises"), file.as_bytes());
    assert_eq!(add("The Drone: haste, then tea\nZoë – why: not?").ok(), json!({"read": 2, "added": 2}));
    for same in [
        "The Drone\thaste, then tea\r\nZoë\twhy: not?\r\n",
        "\u{feff}The Drone,\"haste, then tea\"\nZoë,why: not?",
        "When;Premise;Character\n1 May;haste, then tea;The Drone\n\n2 May;why: not?;Zoë",
    ] {
        assert_eq!(add(same).ok(), json!({"read": 2, "added": 0}), "{same}");
    }
    assert!(add("The Ship: onward\nJust a name").body["detail"].as_str().unwrap().contains("in row 2"));

    let deal = || hub.call("POST", &format!("/api/games/{game}/deal"), b"");
    let seq = deal().ok()["seq"].take();
    let dealt = hub.get(&format!("/api/games/{game}/story")).ok()["premises"].take();
    assert!(dealt[1].is_object() && dealt[0]["player"] != dealt[1]["player"]);
    assert_eq!(deal().code().1, "nothing-to-deal");
    assert!(hub.get(&format!("/api/games/{game}/chronicle.html")).ok().as_str().unwrap().contains("haste, then tea"));
    hub.send(&game, &json!({"type": "undo", "seq": seq})).ok();
    deal().ok();
}

#[test]
fn a_database_of_format_2_opens_with_its_desk_and_its_crowd() {
    let folder = TempDir::new().unwrap();
    let stored = include_bytes!("../fixtures/database-2.sqlite");
    std::fs::write(folder.path().join("adjudicator.sqlite"), stored).unwrap();
    let hub = Hub::start_in(folder);
    let game = hub.get("/api/games").ok()["games"][0]["id"].as_str().unwrap().to_owned();
    let path = |rest| format!("/api/games/{game}/{rest}");
    assert_eq!(hub.state(&game)["pinned"]["text"], "Red: “Twice.”");
    assert_eq!(hub.get(&path("story")).ok()["premises"][0]["character"], "The Gardener");
    let (show, fan) = (hub.get(&path("show")).ok(), hub.as_fan(1, &path("crowd"), b"").ok());
    let commission = show["commissions"].as_object().unwrap().values().next().unwrap();
    assert_eq!((&commission["manager"], &commission["work"]), (&json!("Lady Loquat"), &json!("The Siege Teapot")));
    assert_eq!(hub.get(&format!("/api/games/{game}/photos/{}", commission["photo"])).status, 200);
    assert_eq!((&fan["follows"], &fan["predictions"]), (&json!("p1"), &json!({"winner": "p2"})));
    assert_eq!(fan["offerings"].as_array().unwrap().len(), 5);
}
