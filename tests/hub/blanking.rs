//! A blanked game gives nothing to anybody with no role in it, on the hub or on a mirror.

use std::collections::BTreeSet;

use crate::crowd::Crowd;
use crate::hub::*;
use crate::relay::Relay;
use crate::screen::Screen;

/// It is in the title, every name and a comment.
const WORD: &str = "Xyzzy";
/// The files that are still given: a link, and a board that `board.rs` looks at.
const HARMLESS: [&str; 2] = ["/api/games/{id}/qr.png", "/api/games/{id}/board.png"];

fn create(hub: &Hub, ruleset: &str) -> String {
    let seats = if ruleset == "one-night" { 2 } else { 3 };
    let players: Vec<_> = (1..=seats).map(|seat| json!({"name": format!("{WORD} {seat}")})).collect();
    let mut setup = if ruleset == "mornington" { setup(3) } else { json!({}) };
    setup["players"] = players.into();
    let made = hub.post("/api/games", &json!({"ruleset": ruleset, "title": WORD, "private": false, "setup": setup}));
    let game = made.ok()["id"].as_str().unwrap().to_owned();
    [json!({"type": "start"}), comment(WORD)].iter().for_each(|command| drop(hub.send(&game, command).ok()));
    game
}

fn blank(hub: &Hub, game: &str, blanked: bool) {
    hub.send(game, &json!({"type": "blank", "blanked": blanked})).ok();
}

/// Of all the GET routes in the hub's description, those that give the `client` the word, or a file that could hold it.
fn leaks(description: &Value, client: &Client, game: &str) -> BTreeSet<String> {
    let leaks = |(route, methods): (&String, &Value)| {
        let mut path = route.replace("{id}", game) + "?";
        for parameter in methods.get("get")?["parameters"].as_array().into_iter().flatten() {
            let name = parameter["name"].as_str().unwrap();
            path = path.replace(&format!("{{{name}}}"), if name == "seat" { "p1" } else { "1" });
            if parameter["in"] == "query" && parameter["required"] == true {
                path += &format!("{name}=1&");
            }
        }
        let Answer { status, body } = client.try_call("GET", &path, &[("Fan", &fan_key(1))], b"").unwrap();
        let is_file = status == 200 && body.is_string() && !HARMLESS.contains(&route.as_str());
        let is_show = status == 200 && ["/show", "/story", "/crowd"].iter().any(|end| route.ends_with(end));
        (is_file || is_show || body.to_string().contains(WORD)).then(|| route.clone())
    };
    description["paths"].as_object().unwrap().iter().filter_map(leaks).collect()
}

#[test]
fn no_route_of_the_hub_or_a_mirror_gives_a_blanked_game_away_and_nats_keeps_none_of_it() {
    let relay = Relay::start();
    let (hub, mirror) = (relay.start_hub(), relay.start_mirror());
    let (description, stranger) =
        (hub.get("/api/openapi.json").ok(), hub.join(&hub.started_game(setup(2)), "commentator"));
    let games = ["mornington", "rhetoric", "one-night", "lakkar"].map(|ruleset| create(&hub, ruleset));
    let crowd = Crowd { hub, game: games[0].clone() };
    let (hub, photo) = (&crowd.hub, crowd.show_photo(40));
    eventually("the mirror has the photo", || mirror.get(&photo).status == 200);
    let outsiders = [hub.with_token(None), stranger, mirror.client.clone()];
    let before = outsiders.each_ref().map(|client| leaks(&description, client, &games[0]));
    for route in ["", "/{id}", "/{id}/show", "/{id}/story", "/{id}/photos/{number}"] {
        assert!(before.iter().all(|routes| routes.contains(&format!("/api/games{route}"))), "{route}");
    }

    games.iter().for_each(|game| blank(hub, game, true));
    games.iter().for_each(|game| mirror.catch_up(hub, game));
    let late = relay.start_mirror();
    for game in &games {
        late.catch_up(hub, game);
        for client in outsiders.iter().chain([&late.client]) {
            assert_eq!(leaks(&description, client, game), BTreeSet::new());
            assert_eq!(client.state(game), json!({"blanked": true}));
        }
        for insider in ["p1", "commentator"].map(|who| hub.join(game, who)) {
            assert_eq!((&insider.view(game)["title"], &insider.state(game)["blanked"]), (&json!(WORD), &json!(true)));
            insider.get(&format!("/api/games/{game}/story")).ok();
        }
    }
    let kept = relay.everything();
    assert!(!kept.contains(WORD) && !kept.contains(".photo."));

    games.iter().for_each(|game| blank(hub, game, false));
    eventually("the mirror has the photo again", || mirror.get(&photo).status == 200);
    assert_eq!(outsiders.each_ref().map(|client| leaks(&description, client, &games[0])), before);
}

/// Reads until the view is the one at `seq`, and gives all that came.
fn read_to(socket: &mut Socket, screen: &mut Screen, seq: &Value) -> String {
    let mut heard = String::new();
    while *seq != screen.seq {
        let message = socket.next();
        screen.take(&message);
        heard += &message.to_string();
    }
    heard
}

#[test]
fn a_socket_stays_open_through_a_blanking_hears_nothing_of_it_and_gets_the_game_back() {
    let relay = Relay::start();
    let (hub, mirror) = (relay.start_hub(), relay.start_mirror());
    let (game, public) = (create(&hub, "mornington"), hub.with_token(None));
    let stranger = hub.join(&hub.started_game(setup(2)), "p1");
    let mut desk = hub.join(&game, "commentator").attend(&game, "other");
    let follow = |client: &Client, query: &str| {
        let mut socket = client.listen(&game, &format!("greet=true&{query}"));
        socket.say(&json!({"token": client.token, "show": true}).to_string());
        socket
    };
    for (round, client) in [&public, &stranger, &*mirror].into_iter().enumerate() {
        mirror.catch_up(&hub, &game);
        let (mut socket, mut screen) = (follow(client, ""), Screen::default());
        read_to(&mut socket, &mut screen, &hub.view(&game)["seq"]);
        let resumption = format!("since={}&run={}", screen.seq, socket.beat()["run"].as_str().unwrap());
        hub.send(&game, &comment(WORD)).ok();
        blank(&hub, &game, true);
        read_to(&mut socket, &mut screen, &hub.view(&game)["seq"]);

        let told = format!("Plugh {round}");
        hub.send(&game, &json!({"type": "propose", "player": format!("p{}", round + 1), "name": told})).ok();
        let seq = hub.send(&game, &comment(&told)).ok()["seq"].take();
        desk.until(|message| message.to_string().contains(&told));
        let mut heard = read_to(&mut socket, &mut screen, &seq);
        let mut resumed = follow(client, &resumption);
        let firsts = [resumed.next(), resumed.next()];
        assert!(["view", "show"].iter().all(|kind| firsts.iter().any(|message| message["type"] == *kind)));
        heard += &json!(firsts).to_string();
        assert!(!heard.contains(WORD) && !heard.contains("Plugh"), "{heard}");
        assert_eq!((&screen.state, screen.lines.len()), (&json!({"blanked": true}), 0));

        blank(&hub, &game, false);
        read_to(&mut socket, &mut screen, &hub.view(&game)["seq"]);
        assert_eq!(screen.state, public.state(&game));
        resumed.until(|message| message["type"] == "show" && message.to_string().contains(WORD));
    }
}
