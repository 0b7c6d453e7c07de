//! From a bid, through the real driver, to what the simulated controller decodes and records.

use tempfile::TempDir;

use crate::hub::*;
use crate::pictures::{decode, file, scan};

const PLAYERS: [&str; 3] = ["fool", "monk", "spy"];
/// It is refreshed in full sooner than the large one.
const SMALL: &str = "panel = '2in9-v2'";

fn wired(wiring: &str) -> Hub {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("wiring.toml"), wiring).unwrap();
    Hub::start_in(folder)
}

fn board(hub: &Hub, game: &str) -> Vec<u8> {
    file(hub, &format!("/api/games/{game}/board.png"))
}

fn glass(hub: &Hub) -> Vec<u8> {
    file(hub, "/api/bench/panel.png")
}

fn panel(hub: &Hub) -> Value {
    hub.get("/api/bench/panel").ok()
}

fn set_panel(hub: &Hub, condition: &str) {
    hub.call("PUT", "/api/bench/panel", json!({"condition": condition}).to_string().as_bytes()).ok();
}

/// Gives the controller's refreshes, once the glass shows the game as it is and has gone to sleep.
#[track_caller]
fn settled(hub: &Hub, game: &str) -> Vec<Value> {
    let wanted = board(hub, game);
    eventually("the panel sleeps with the game on it", || {
        panel(hub)["activity"] == "asleep" && glass(hub) == wanted && panel(hub)["activity"] == "asleep"
    });
    let panel = panel(hub);
    assert_eq!(panel["violations"], json!([]));
    panel["refreshes"].as_array().unwrap().clone()
}

/// In its first debate, with the Fool to play.
fn rhetoric(hub: &Hub) -> String {
    let setup = json!({"players": PLAYERS.map(|id| json!({"id": id, "name": format!("The {id}")})), "options": {"cards": "paper"}});
    let made = hub.post("/api/games", &json!({"ruleset": "rhetoric", "title": "A test", "setup": setup})).ok();
    let game = made["id"].as_str().unwrap();
    hub.send(game, &json!({"type": "start"})).ok();
    for player in PLAYERS {
        hub.send(game, &json!({"type": "write", "player": player})).ok();
    }
    game.into()
}

fn bid(player: &str, square: &str, currency: &str, amount: usize) -> Value {
    json!({"type": "bid", "player": player, "square": square, "currency": currency, "amount": amount})
}

#[test]
fn a_lone_bid_is_one_partial_refresh_and_the_code_on_the_glass_leads_to_the_game() {
    let hub = Hub::start();
    eventually("the panel says how to join", || panel(&hub)["full"] == 1);
    assert_eq!(scan(&glass(&hub)), format!("http://{}", hub.address));
    let game = rhetoric(&hub);
    let before = settled(&hub, &game).len();
    hub.send(&game, &bid("fool", "war", "low", 1)).ok();
    assert_eq!(settled(&hub, &game)[before..].iter().map(|it| &it["mode"]).collect::<Vec<_>>(), ["partial"]);
    assert_eq!(scan(&glass(&hub)), format!("http://{}/watch/{game}", hub.address));
}

#[test]
fn a_burst_of_a_hundred_bids_ends_with_the_last_on_the_glass_within_the_limits() {
    let hub = Hub::start();
    let game = rhetoric(&hub);
    for player in PLAYERS {
        hub.send(&game, &json!({"type": "correct", "player": player, "low": 500})).ok();
    }
    let (opening, before) = (board(&hub, &game), settled(&hub, &game).len());
    let squares = ["treason", "scandal", "crime", "war", "money", "religion", "nature", "legacy"];
    for number in 0..100 {
        let (player, amount) = (PLAYERS[number % 3], number / 8 + 1);
        hub.send(&game, &bid(player, squares[number % 8], "low", amount)).ok();
    }
    let refreshes = settled(&hub, &game);
    assert!(glass(&hub) != opening && refreshes.len() > before);
    for pair in refreshes.windows(2) {
        assert!(pair[1]["began_ms"].as_u64().unwrap() >= pair[0]["ended_ms"].as_u64().unwrap() + 2000, "{pair:?}");
    }
    assert!(refreshes.split(|it| it["mode"] == "full").all(|quick| quick.len() <= 5), "{refreshes:?}");
}

#[test]
fn a_missing_or_hung_panel_is_reported_and_retried_while_the_game_goes_on() {
    for (condition, cause) in [("unplugged", "no panel answers"), ("hung", "stays busy")] {
        let hub = wired(SMALL);
        let game = hub.started_game(setup(3));
        let mut console = hub.attend(&game, "console");
        set_panel(&hub, condition);
        console.until(|message| message["hall"]["device_faults"][0].as_str().is_some_and(|it| it.contains(cause)));
        let devices = hub.get("/api/devices").ok();
        assert!(devices["board"]["state"] == "faulty" && devices["faults"][0].as_str().unwrap().contains(cause));
        hub.send(&game, &propose("p1")).ok();
        assert_ne!(glass(&hub), board(&hub, &game));
        set_panel(&hub, "working");
        assert_eq!(settled(&hub, &game).last().unwrap()["mode"], "full");
        console.until(|message| message["hall"]["device_faults"] == json!([]));
    }
}

#[test]
fn the_board_goes_with_the_buttons_and_with_no_game_says_how_to_join() {
    let hub = wired(SMALL);
    eventually("the panel says how to join", || panel(&hub)["full"] == 1);
    let welcome = glass(&hub);
    let [_, second] = [2, 3].map(|players| hub.started_game(setup(players)));
    let bind = |game: Value| hub.call("PUT", "/api/devices", json!({"game": game}).to_string().as_bytes()).ok();
    bind(json!(second));
    settled(&hub, &second);
    assert_ne!(glass(&hub), welcome);
    bind(Value::Null);
    eventually("it says so again", || glass(&hub) == welcome);
}

#[test]
fn a_private_game_is_on_the_board_only_while_the_organiser_has_put_it_there() {
    let hub = wired(SMALL);
    eventually("the panel says how to join", || panel(&hub)["full"] == 1);
    let welcome = glass(&hub);
    let made = hub.post("/api/games", &json!({"ruleset": "mornington", "private": true, "setup": setup(2)})).ok();
    let game = made["id"].as_str().unwrap();
    let devices = hub.get("/api/devices").ok();
    assert_eq!([&devices["game"], &devices["show_private"]], [&json!(game), &json!(false)]);
    let set_private = |private| hub.put(&format!("/api/games/{game}/privacy"), &json!({"private": private})).ok();

    set_private(false);
    settled(&hub, game);
    hub.put("/api/devices", &json!({"game": game})).ok();
    set_private(true);
    eventually("it is taken off", || glass(&hub) == welcome);
    hub.put("/api/devices", &json!({"game": game})).ok();
    settled(&hub, game);
    hub.put("/api/devices", &json!({"game": game, "show_private": false})).ok();
    eventually("it is taken off again", || glass(&hub) == welcome);
}

#[test]
fn a_blanked_board_shows_no_word_of_a_users() {
    let hub = wired("panel = 'none'");
    // All but the code and the address, which hold the game's id.
    let words = |game: &str| {
        decode(&board(&hub, game)).2.chunks(100).take(380).flat_map(|row| row[..55].to_vec()).collect::<Vec<_>>()
    };
    let games = [("Rude", 2), ("Ruder", 3)].map(|(title, players)| {
        let made = hub.post("/api/games", &json!({"ruleset": "mornington", "title": title, "setup": setup(players)}));
        made.ok()["id"].as_str().unwrap().to_owned()
    });
    assert!(words(&games[0]) != words(&games[1]));
    games.iter().for_each(|game| drop(hub.send(game, &json!({"type": "blank", "blanked": true})).ok()));
    assert!(words(&games[0]) == words(&games[1]));
}

#[test]
fn the_picture_comes_in_either_size_to_whoever_may_see_the_game() {
    let hub = wired("buttons = [5, 17]");
    let (open, public) = (hub.started_game(setup(2)), hub.with_token(None));
    let made = hub.post("/api/games", &json!({"ruleset": "mornington", "private": true, "setup": setup(2)})).ok();
    let private = made["id"].as_str().unwrap();
    let status = |client: &Client, game: &str| client.get(&format!("/api/games/{game}/board.png")).status;
    assert_eq!([status(&public, &open), status(&public, private), status(&public, "none")], [200, 401, 404]);
    assert_eq!([status(&hub.join(private, "p1"), private), status(&hub.join(&open, "p1"), private)], [200, 403]);
    let sizes = ["", "?panel=2in9-v2"].map(|query| decode(&file(&hub, &format!("/api/games/{open}/board.png{query}"))));
    assert_eq!(sizes.map(|(width, height, _)| (width, height)), [(800, 480), (296, 128)]);
    assert_eq!(hub.get(&format!("/api/games/{open}/board.png?panel=big")).code(), (400, "malformed"));

    let devices = hub.get("/api/devices").ok();
    assert_eq!([&devices["board"]["state"], &devices["faults"]], [&json!("off"), &json!([])]);
    assert_eq!(hub.get("/api/bench/panel").status, 404);
}

#[test]
fn the_benchs_panel_is_for_those_who_may_use_its_buttons() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    for (client, status) in
        [(hub.with_token(None), 401), (hub.join(&game, "p1"), 403), (hub.join(&game, "adjudicator"), 200)]
    {
        let set = client.call("PUT", "/api/bench/panel", br#"{"condition": "working"}"#);
        assert_eq!(
            [client.get("/api/bench/panel").status, client.get("/api/bench/panel.png").status, set.status],
            [status; 3]
        );
    }
}
