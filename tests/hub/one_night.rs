use serde_json::{Value, json};

use crate::hub::*;

const STORED: &str = include_str!("../fixtures/one-night-export-1.json");

/// A game under way, in which North has a card in hand, a card stashed and a major piece.
fn under_way(held: &str, stashed: Value, cores: [&str; 2]) -> Value {
    let mut file: Value = serde_json::from_str(STORED).unwrap();
    let raised = |side, province, size, unit, cores: &[&str]| json!({"type": "raised", "side": side, "province": province, "size": size, "units": [unit], "is_recruited": false, "hidden": cores});
    file["entries"] = json!([{
        "seq": 1, "at": 0, "date": "", "by": {"role": "organiser"}, "command": {"type": "start"}, "draws": [held.len()],
        "events": [
            raised("south", 21, "queen", 1, &[cores[1], cores[0]]),
            raised("north", 15, "queen", 2, &cores),
            {"type": "drew", "side": "south", "count": 1, "hidden": ["5H"]},
            {"type": "drew", "side": "north", "count": 2, "hidden": [held, stashed["card"]]},
            {"type": "stashed", "side": "north", "slot": 1, "hidden": stashed},
            {"type": "turn-began", "side": "south", "round": 1, "is_bonus": false, "points": 3},
        ],
    }]);
    file
}

fn timeless(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| key != "at" && key != "date" && key != "device");
            fields.values_mut().for_each(timeless);
        }
        Value::Array(items) => items.iter_mut().for_each(timeless),
        _ => {}
    }
}

#[test]
fn two_hubs_whose_games_differ_only_in_secrets_send_the_same_to_everybody_but_their_holder() {
    let trap = json!({"card": "9C", "note": {"province": 16, "trigger": "i-defend", "effect": "add"}});
    let twins = [under_way("10S", json!({"card": "QS"}), ["red", "red"]), under_way("2D", trap, ["blue", "green"])];
    let [first, second] = twins.map(|file| {
        let hub = Hub::start();
        let game = hub.post("/api/import", &file).ok()["id"].as_str().unwrap().to_owned();
        let (south, north) = (hub.join(&game, "p1"), hub.join(&game, "p2"));
        let mut sockets = [hub.listen(&game, ""), hub.attend(&game, "console"), south.attend(&game, "other")];
        let mut heard = vec![sockets[0].next()];
        for (player, command) in [
            (&south, json!({"type": "play", "card": "5H", "effect": "recruit"})),
            (&north, json!({"type": "pass"})),
            (&south, json!({"type": "attack", "province": 15, "units": [1]})),
        ] {
            let seq = player.send(&game, &command).ok()["seq"].take();
            heard
                .extend(sockets.iter_mut().map(|socket| socket.until(|it| it["type"] == "change" && it["seq"] == seq)));
        }
        let guess = hub.send(&game, &json!({"type": "play", "player": "p2", "card": "QS"}));
        assert_eq!(guess.code(), (422, "not-your-hand"));
        heard.extend(
            ["", "/log", "/export", "/replay/frame?seq=2"]
                .map(|route| hub.get(&format!("/api/games/{game}{route}")).ok()),
        );
        heard.push(south.view(&game));
        heard.iter_mut().for_each(timeless);

        let own = north.state(&game)["north"].take();
        north.send(&game, &json!({"type": "concede"})).ok();
        let replayed =
            hub.with_token(None).get(&format!("/api/games/{game}/replay/frame?seq=1")).ok()["view"]["state"].take();
        assert_eq!([&replayed["north"]["hand"], &replayed["north"]["stash"]], [&own["hand"], &own["stash"]]);
        (heard, own, replayed["units"]["2"]["cores"].clone())
    });
    assert_eq!(first.0, second.0);
    assert_ne!(first.1, second.1);
    assert_eq!([first.2, second.2], [json!(["red", "red"]), json!(["blue", "green"])]);
}

#[test]
fn an_attack_that_tried_a_stash_cannot_be_undone() {
    let hub = Hub::start();
    let file = under_way("10S", json!({"card": "QS"}), ["red", "red"]);
    let game = hub.post("/api/import", &file).ok()["id"].as_str().unwrap().to_owned();
    hub.send(&game, &json!({"type": "attack", "player": "p1", "units": [1], "province": 15})).ok();
    assert_eq!(hub.send(&game, &json!({"type": "undo"})).code(), (422, "cannot-undo"));
}

#[test]
fn the_hub_plays_its_side_by_itself_and_goes_on_after_a_restart() {
    let mut hub = Hub::start();
    let made = hub.post("/api/games", &json!({"ruleset": "one-night", "setup": {"players": [{"name": "Rust"}]}})).ok();
    let game = made["id"].as_str().unwrap();
    let player = hub.join(game, "p1");
    player.send(game, &json!({"type": "start"})).ok();
    let pieces = json!({"majors": vec![["red"; 2]; 3], "minors": vec!["green"; 3]});
    player.send(game, &json!({"type": "assemble", "pieces": pieces})).ok();
    hub.restart();
    eventually("the hub has built and placed", || {
        let state = hub.state(game);
        state["stage"] == "placing" && state["north"]["is_awaited"] == false
    });
}

#[test]
fn a_stored_game_opens_whole_and_leaves_a_chronicle() {
    let hub = Hub::start();
    let file: Value = serde_json::from_str(STORED).unwrap();
    let game = hub.post("/api/import", &file).ok()["id"].as_str().unwrap().to_owned();
    assert_eq!(hub.get(&format!("/api/games/{game}/export")).ok(), file);
    let state = hub.state(&game);
    let end = json!([
        state["ending"],
        state["south"]["strength"],
        state["north"]["strength"],
        state["south"]["hand"],
        state["deck"]
    ]);
    assert_eq!(end, json!([{"winner": "north", "cause": "rounds"}, 3, 38, ["9C"], 17]));
    let chronicle = String::from_utf8(hub.download(&format!("/api/games/{game}/chronicle.html"), &[])).unwrap();
    assert!(chronicle.contains("The combats") && chronicle.contains("The traps"));
}
