//! A new clerk's drill.

use crate::hub::*;

#[test]
fn a_drill_is_scored_and_leaves_no_game_behind() {
    let hub = Hub::start();
    let setup = json!({"ruleset": "mornington", "setup": row("holders")});
    let real = hub.post("/api/games", &setup).ok()["id"].as_str().unwrap().to_owned();
    let (games, on_show) =
        (hub.get("/api/games").ok(), || hub.get("/api/screens/showing?name=main").ok()["drill"].take());
    assert_eq!(hub.join(&real, "p1").post(&format!("/api/games/{real}/drills"), &json!({})).status, 403);
    let pass = hub.join(&real, "clerk").post(&format!("/api/games/{real}/drills"), &json!({})).ok();
    let (clerk, own) = (hub.with_token(pass["token"].as_str()), pass["grant"]["game"].as_str().unwrap());
    let path = format!("/api/games/{own}/drill");
    let bots = clerk.get(&path).ok()["played"].as_str().unwrap().to_owned();
    assert_eq!((on_show(), hub.get("/api/games").ok()), (json!(bots), games.clone()));
    assert_eq!(clerk.send(&real, &json!({"type": "comment", "text": "Hm."})).status, 403);
    assert_eq!(clerk.put(&path, &json!({"moves_a_minute": 0, "seconds": 1})).code(), (422, "bad-option"));

    clerk.put(&path, &json!({"moves_a_minute": 120, "seconds": 1})).ok();
    eventually("the drill is scored", || !clerk.get(&path).ok()["score"].is_null());
    let score = clerk.get(&path).ok()["score"].take();
    assert_eq!(json!([score["moves"], score["caught"], score["accuracy"]]), json!([2, 0, 0]));
    assert_ne!(hub.state(&bots)["territories"], hub.state(own)["territories"]);

    hub.send(&real, &json!({"type": "start"})).ok();
    assert_eq!(on_show(), Value::Null, "a game in play keeps the big screen");
    clerk.call("DELETE", &path, b"").ok();
    assert_eq!([own, &bots].map(|id| hub.get(&format!("/api/games/{id}")).status), [404, 404]);
    for file in std::fs::read_dir(hub.data()).unwrap().filter_map(|file| std::fs::read(file.unwrap().path()).ok()) {
        assert!(!String::from_utf8_lossy(&file).contains("Baron Russet"));
    }
}
