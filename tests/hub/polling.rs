//! The live feed by plain requests.

use std::io::Write;

use crate::hub::*;

pub struct Polled {
    client: Client,
    key: String,
}

impl Polled {
    pub fn open(client: &Client, game: &str, query: &str, greeting: Value) -> Self {
        let client = client.with_token(None);
        let opened = client.post(&format!("/api/games/{game}/feed?{query}"), &greeting).ok();
        Self { client, key: opened["key"].as_str().unwrap().into() }
    }

    fn call(&self, method: &str, body: &str) -> Answer {
        self.client.try_call(method, "/api/feed", &[("Feed", &self.key)], body.as_bytes()).unwrap()
    }

    /// Every message up to one that is wanted, and any that came with it.
    pub fn until(&self, wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
        let mut heard = vec![];
        eventually("the message came", || {
            heard.extend(self.call("GET", "").ok().as_array().unwrap().clone());
            heard.iter().any(&wanted)
        });
        heard
    }
}

#[test]
fn a_spectator_gets_the_view_every_line_the_show_and_only_the_gap_on_returning() {
    let hub = Hub::start();
    let game = hub.started_game(setup(16));
    let feed = Polled::open(&hub, &game, "", json!({}));
    assert_eq!(feed.until(|_| true)[0]["state"], hub.with_token(None).state(&game));
    (0..40).for_each(|_| drop(hub.send(&game, &comment(&"Long. ".repeat(300))).ok()));
    let changes = feed.until(|message| message["seq"] == 41);
    assert_eq!(changes.iter().map(|change| change["lines"].as_array().unwrap().len()).sum::<usize>(), 40);
    assert!(changes.len() < 40, "what is not collected is merged");

    feed.call("POST", r#"{"show": true}"#).ok();
    feed.until(|message| message["type"] == "show");
    feed.call("POST", "{}").ok();
    let beat = feed.until(|message| message["type"] == "beat").into_iter().find(|it| it["type"] == "beat").unwrap();
    assert_eq!(beat["watching"], 1);
    let back = Polled::open(&hub, &game, &format!("since=40&run={}", beat["run"].as_str().unwrap()), json!({}));
    assert_eq!(back.until(|_| true)[0]["from"], 40);
}

#[test]
fn a_player_is_present_while_their_feed_is_open_and_is_told_when_their_code_ends() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let (mut console, player) = (hub.attend(&game, "console"), hub.join(&game, "p1"));
    let feed = Polled::open(&hub, &game, "", json!({"token": player.token}));
    assert_eq!(feed.until(|_| true)[0]["state"], player.state(&game));
    console.until(|message| message["hall"]["phones"]["p1"] == 1);
    feed.call("DELETE", "").ok();
    console.until(|message| message["hall"]["phones"]["p1"] == 0);
    assert_eq!(feed.call("GET", "").status, 404);

    let feed = Polled::open(&hub, &game, "", json!({"token": player.token}));
    hub.call("DELETE", &format!("/api/passes/{}", hub.card(&game, "p1")["number"]), b"").ok();
    feed.until(|message| message["code"] == "unauthorised");
    eventually("the feed has ended", || feed.call("GET", "").status == 404);
}

#[test]
fn a_feed_ends_when_its_page_is_closed_in_the_middle_of_a_poll() {
    let hub = Hub::start();
    let feed = Polled::open(&hub, &hub.started_game(setup(2)), "", json!({}));
    feed.until(|_| true);
    eventually("the feed has ended", || {
        let mut page = std::net::TcpStream::connect(&hub.address).unwrap();
        write!(page, "GET /api/feed HTTP/1.1\r\nHost: a\r\nFeed: {}\r\n\r\n", feed.key).unwrap();
        // Slower than the limit on messages, which would end it too.
        std::thread::sleep(std::time::Duration::from_millis(300));
        drop(page);
        feed.call("POST", r#"{"show": false}"#).status == 404
    });
}

#[test]
fn a_private_game_and_bad_requests_are_refused() {
    let hub = Hub::start();
    let made = hub.post("/api/games", &json!({"ruleset": "mornington", "private": true, "setup": setup(2)})).ok();
    let game = made["id"].as_str().unwrap();
    for greeting in [json!({}), json!({"token": "a guess"})] {
        assert_eq!(Polled::open(&hub, game, "", greeting).until(|_| true)[0]["type"], "refused");
    }
    let feed = Polled::open(&hub, game, "", json!({"token": hub.token}));
    assert_eq!(feed.call("POST", r#"{"show": 3}"#).status, 400);
    assert_eq!(feed.call("POST", &json!({"fan": "x".repeat(2000)}).to_string()).status, 413);
    assert_eq!(hub.get("/api/feed").status, 400);
}

#[test]
#[cfg(target_os = "linux")]
fn a_mirror_behind_a_proxy_has_the_same_feed_blanked_or_not_and_its_link_is_https() {
    let relay = crate::relay::Relay::start();
    let (hub, mirror) = (relay.start_hub(), relay.start_mirror());
    let game = hub.started_game(setup(2));
    mirror.catch_up(&hub, &game);
    for feed in [&hub.client, &mirror.client].map(|client| Polled::open(client, &game, "", json!({}))) {
        let seq = hub.send(&game, &comment("Seen afar.")).ok()["seq"].take();
        assert!(json!(feed.until(|message| message["seq"] == seq)).to_string().contains("Seen afar."));
    }
    let proxied = [("X-Forwarded-Proto", "https"), ("X-Forwarded-Host", "azad.test")];
    let invitation = mirror.try_call("GET", &format!("/api/games/{game}/invitation"), &proxied, b"").unwrap().ok();
    assert_eq!(invitation["link"], format!("https://azad.test/watch/{game}"));

    hub.send(&game, &json!({"type": "blank", "blanked": true})).ok();
    mirror.catch_up(&hub, &game);
    for client in [&hub.client, &mirror.client] {
        assert_eq!(Polled::open(client, &game, "", json!({})).until(|_| true)[0]["state"], json!({"blanked": true}));
    }
}
