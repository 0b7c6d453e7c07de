//! From a slap on a simulated pad to the log, and back to its screen.

use crate::hub::*;
use crate::pad_rig::*;

#[test]
fn sixteen_pads_roll_at_once_and_each_shows_its_own_dice_in_the_log() {
    let hub = Hub::start();
    let game = hub.started_game(setup(16));
    let seats: Vec<_> = (1..=16).map(|seat| format!("p{seat}")).collect();
    let pads: Vec<_> = seats.iter().map(|seat| BenchPad::add(&hub).pair(seat)).collect();
    seats.iter().for_each(|seat| drop(hub.send(&game, &call(seat, 3, 20)).ok()));
    pads.iter().for_each(|pad| pad.until_shown("slap to roll 3d20"));
    std::thread::scope(|scope| pads.iter().for_each(|pad| drop(scope.spawn(|| pad.press("roll")))));
    eventually("every roll is in the log", || pad_rolls(&hub, &game).len() == 16);
    let rolls = pad_rolls(&hub, &game);
    for (pad, seat) in pads.iter().zip(&seats) {
        let roll = rolls.iter().find(|roll| roll["roll"]["pad"]["id"] == pad.id).unwrap();
        assert_eq!(roll["by"]["seat"], *seat);
        pad.until_shown(&sum(roll));
    }
}

#[test]
fn a_silent_pad_is_flagged_and_the_battle_that_waited_for_it_is_rolled_by_the_hub() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let pad = BenchPad::add(&hub).pair("p1");
    let mut console = hub.attend(&game, "console");
    console.until(|message| message["hall"]["pads"]["p1"] == "ready");
    let die = json!({"kind": "die", "count": 2, "sides": 6, "when": {"is": "always"}});
    let territories = hub.state(&game)["territories"].take();
    let [from, to] = [0, 1].map(|number| territories.as_object().unwrap().keys().nth(number).unwrap());
    let place = |at, holder| json!({"type": "correct", "territory": at, "holder": holder, "units": {"infantry": 3}});
    for command in [
        json!({"type": "propose", "player": "p1", "effect": die}),
        json!({"type": "adopt", "rule": 1}),
        place(from, "p1"),
        place(to, "p2"),
        json!({"type": "battle", "player": "p1", "from": from, "to": to, "overrule": true}),
    ] {
        hub.send(&game, &command).ok();
    }
    pad.until_shown("Battle: slap to roll");
    let until = hub.state(&game)["calls"][0]["until"].as_u64().unwrap();
    pad.set_cable("silent");
    let hall = console.until(|message| message["hall"]["device_faults"][0] == "Player 1's pad has gone silent.");
    assert_eq!(hub.check("pads")["finding"], "Player 1’s pad has gone silent.");
    assert_eq!((&hall["hall"]["pads"]["p1"], &report(&hub, &pad.id)["state"]), (&json!("offline"), &json!("silent")));
    eventually("the battle is fought", || hub.state(&game)["calls"] == json!([]));
    let export = hub.get(&format!("/api/games/{game}/export")).ok();
    let last = export["entries"].as_array().unwrap().last().unwrap();
    assert!(last["by"]["role"] == "hub" && last["at"].as_u64().unwrap() < until, "{last}");
    assert!(last["events"].to_string().contains("fought") && pad_rolls(&hub, &game).is_empty(), "{last}");
    pad.set_cable("working");
    console.until(|message| message["hall"]["pads"]["p1"] == "ready" && message["hall"]["device_faults"] == json!([]));
}

#[test]
fn a_roll_out_of_turn_is_refused_on_the_pad_and_changes_nothing() {
    let hub = Hub::start();
    let game = hub.started_game(setup(3));
    let [own, other] = ["p1", "p2"].map(|seat| BenchPad::add(&hub).pair(seat));
    hub.send(&game, &call("p1", 2, 6)).ok();
    own.until_shown("slap to roll");
    let before = hub.view(&game)["seq"].take();
    other.press("knock");
    other.until_shown("Refused: Not your turn.");
    assert_eq!(hub.view(&game)["seq"], before);
}

#[test]
fn a_pads_veto_button_is_its_players_veto() {
    let hub = Hub::start();
    let game = hub.started_game(setup(3));
    let pad = BenchPad::add(&hub).pair("p3");
    hub.send(&game, &propose("p1")).ok();
    pad.press("veto");
    eventually("p3 has vetoed", || hub.state(&game)["rules"][0]["vetoed_by"] == "p3");
    assert_eq!(hub.state(&game)["players"]["p3"]["peppers"], 0);
}

#[test]
fn pairs_go_on_to_a_new_game_and_survive_a_restart_until_they_are_undone() {
    let mut hub = Hub::start();
    let [first, second] = [3, 3].map(|players| hub.started_game(setup(players)));
    let id = BenchPad::add(&hub).pair("p2").id;
    hub.restart();
    let remembered = report(&hub, &id);
    assert_eq!((&remembered["state"], &remembered["seat"]), (&json!("absent"), &json!("p2")));
    let pad = BenchPad::add(&hub);
    hub.send(&second, &json!({"type": "rename", "player": "p2", "name": "Medlar"})).ok();
    for (game, words) in [(&first, "Player 2 has"), (&second, "Medlar has"), (&first, "Player 2 has")] {
        hub.call("PUT", "/api/devices", json!({"game": game}).to_string().as_bytes()).ok();
        pad.until_shown(words);
    }
    hub.call("DELETE", &format!("/api/pads/{id}/seat"), b"").ok();
    pad.until_shown("Not paired");
    hub.restart();
    assert_eq!(hub.get("/api/pads").ok()["pads"], json!([]));
}

#[test]
fn pairing_is_for_those_who_have_the_buttons_and_names_a_real_seat() {
    let hub = Hub::start();
    let pair = |client: &Client, seat: &str| client.post("/api/pads/pairing", &json!({"seat": seat}));
    assert_eq!(pair(&hub, "p1").code(), (422, "no-game"));
    let [game, other] = [3, 3].map(|players| hub.started_game(setup(players)));
    assert_eq!(pair(&hub, "p9").code(), (422, "unknown-player"));
    for (client, status) in
        [(hub.with_token(None), 401), (hub.join(&game, "p1"), 403), (hub.join(&other, "adjudicator"), 403)]
    {
        let answers = [pair(&client, "p1"), client.get("/api/pads"), client.call("POST", "/api/bench/pads", b"")];
        assert_eq!(answers.map(|answer| answer.status), [status; 3]);
    }
    assert_eq!(pair(&hub.join(&game, "adjudicator"), "p1").ok()["pairing"]["seat"], "p1");
    assert_eq!(hub.call("DELETE", "/api/pads/pairing", b"").ok()["pairing"], Value::Null);
    for unknown in ["0123456789ABCDEF", "nonsense"] {
        assert_eq!(hub.call("DELETE", &format!("/api/pads/{unknown}/seat"), b"").code(), (404, "not-found"));
    }
}

#[test]
fn verify_passes_an_export_with_a_pads_roll_and_catches_an_altered_die() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let pad = BenchPad::add(&hub).pair("p1");
    hub.send(&game, &call("p1", 2, 6)).ok();
    pad.until_shown("slap to roll");
    pad.press("roll");
    pad.until_shown(" = ");
    let mut export = hub.get(&format!("/api/games/{game}/export")).ok();
    let passes = |export: &Value| {
        let file = hub.data().join("export.json");
        std::fs::write(&file, export.to_string()).unwrap();
        std::process::Command::new(BINARY).arg("verify").arg(file).output().unwrap().status.success()
    };
    assert!(passes(&export));
    let entry = export["entries"].as_array_mut().unwrap().last_mut().unwrap();
    let altered = json!(entry["roll"]["dice"][0]["face"].as_u64().unwrap() % 6 + 1);
    // Wherever the log has the die, so that only the shares can tell.
    for place in ["/roll/dice/0/face", "/events/0/dice/0/face", "/draws/0"] {
        *entry.pointer_mut(place).unwrap() = altered.clone();
    }
    assert!(!passes(&export));
}
