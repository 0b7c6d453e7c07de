//! Spectators who enter one player's moves.

use crate::hub::*;

fn offer(hub: &Hub, game: &str, fan: usize, willing: bool) -> Value {
    let tap = json!({"type": "scribe", "willing": willing});
    hub.as_fan(fan, &format!("/api/games/{game}/crowd"), tap.to_string().as_bytes()).ok()["number"].take()
}

fn scribing(hub: &Hub, game: &str, fan: usize) -> Value {
    hub.as_fan(fan, &format!("/api/games/{game}/crowd"), b"").ok()["scribing"].take()
}

fn join(hub: &Hub, game: &str, fan: usize) -> Client {
    hub.with_token(hub.post("/api/join", &json!({"code": scribing(hub, game, fan)["code"]})).ok()["token"].as_str())
}

#[test]
fn an_official_gives_a_volunteer_a_player_and_sees_how_they_are_doing() {
    let mut hub = Hub::start();
    let game = hub.started_game(row("holders"));
    let (path, clerk) = (format!("/api/games/{game}/scribes"), hub.join(&game, "clerk"));
    let state = || clerk.get(&path).ok()["scribes"][0]["state"].take();
    let [first, second] = [1, 2].map(|fan| offer(&hub, &game, fan, true));
    assert_eq!(scribing(&hub, &game, 1), Value::Null);
    clerk.put(&path, &json!({"seat": "p1", "fan": first})).ok();
    assert_eq!(clerk.put(&path, &json!({"seat": "p2", "fan": first})).code(), (422, "no-volunteer"));
    assert_eq!(json!([state(), clerk.get(&path).ok()["volunteers"][0]["fan"]]), json!(["called", second]));

    let scribe = join(&hub, &game, 1);
    assert_eq!(state(), "offline");
    let _screen = scribe.attend(&game, "other");
    eventually("the scribe is there", || state() == "quiet");
    scribe.send(&game, &claim("p1", "b")).ok();
    assert_eq!(state(), "entering");
    assert_eq!([scribe.send(&game, &claim("p2", "e")).status, scribe.get(&path).status], [403, 403]);
    assert_eq!(scribe.get(&format!("/api/games/{game}/log")).status, 403);

    hub.restart();
    let scribe = hub.with_token(scribe.token.as_deref());
    scribe.send(&game, &claim("p1", "c")).ok();
    hub.put(&path, &json!({"seat": "p1", "fan": second})).ok();
    assert_eq!((scribe.send(&game, &claim("p1", "d")).status, scribing(&hub, &game, 1)), (401, Value::Null));
    let successor = join(&hub, &game, 2);
    offer(&hub, &game, 2, false);
    assert_eq!(
        (successor.send(&game, &claim("p1", "d")).status, hub.get(&path).ok()["scribes"].take()),
        (401, json!([]))
    );
}

#[test]
fn a_scribes_code_is_never_taken_for_the_players() {
    let hub = Hub::start();
    let game = hub.started_game(row("holders"));
    let code = hub.card(&game, "p1")["code"].take();
    hub.put(&format!("/api/games/{game}/scribes"), &json!({"seat": "p1", "fan": offer(&hub, &game, 1, true)})).ok();
    assert_eq!(hub.get(&format!("/api/games/{game}/code?seat=p1")).ok()["code"], code);
    assert!(!hub.get(&format!("/api/passes?game={game}")).ok().to_string().contains("scribe"));
    for role in ["scribe", "camera"] {
        assert_eq!(hub.post("/api/passes", &json!({"role": role, "game": game, "seat": "p1"})).status, 422);
    }
}

#[test]
fn a_game_with_secrets_takes_no_scribe() {
    let hub = Hub::start();
    let mut made =
        hub.post("/api/games", &json!({"ruleset": "one-night", "setup": {"players": setup(2)["players"]}})).ok();
    let game = made["id"].take().as_str().unwrap().to_owned();
    let choice = json!({"seat": "p1", "fan": offer(&hub, &game, 1, true)});
    assert_eq!(hub.put(&format!("/api/games/{game}/scribes"), &choice).code(), (422, "no-scribes"));
}
