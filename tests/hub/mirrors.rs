use tempfile::TempDir;

use crate::hub::*;
use crate::pictures::scan;
use crate::relay::Relay;
use crate::screen::Screen;
use crate::weekend;

fn play(hub: &Hub, game: &str, round: usize) {
    let player = format!("p{}", 1 + round % 3);
    hub.send(game, &json!({"type": "propose", "player": player, "text": format!("Rule of round {round}.")})).ok();
    hub.send(game, &json!({"type": "adopt", "rule": hub.state(game)["rules"].as_array().unwrap().len()})).ok();
    hub.send(game, &json!({"type": "correct", "player": player, "grapes": round})).ok();
    hub.send(game, &json!({"type": "trade", "player": player, "to": "p4", "grapes": 1})).ok();
    hub.send(game, &json!({"type": "undo"})).ok();
    hub.send(game, &comment(&format!("That was round {round}."))).ok();
}

fn follow(socket: &mut Socket, screen: &mut Screen, hub: &Hub, game: &str) {
    let public = hub.with_token(None).view(game);
    while public["seq"] != screen.seq {
        screen.take(&socket.next());
    }
    assert_eq!(screen.state, public["state"]);
    assert!(screen.lines.ends_with(public["feed"].as_array().unwrap()));
}

#[test]
fn each_part_is_killed_in_turn_during_a_game_and_both_mirrors_end_on_the_hubs_public_state() {
    let mut relay = Relay::start();
    let (mut hub, mut mirrors) = (relay.start_hub(), [relay.start_mirror(), relay.start_mirror()]);
    let game = hub.started_game(setup(4));
    play(&hub, &game, 1);
    mirrors.iter().for_each(|mirror| mirror.catch_up(&hub, &game));

    for which in 0..2 {
        mirrors[which].process.0.kill().unwrap();
        play(&hub, &game, 2 + which);
        mirrors[1 - which].catch_up(&hub, &game);
        mirrors[which] = relay.start_mirror();
    }
    mirrors[1].catch_up(&hub, &game);

    let (mut phone, mut screen) = (mirrors[0].listen(&game, ""), Screen::default());
    follow(&mut phone, &mut screen, &hub, &game);
    relay.process = None;
    play(&hub, &game, 4);
    eventually("the mirrors own up", || mirrors.iter().all(|mirror| mirror.is_stale()));
    assert!(phone.beat()["stale"].as_u64() >= Some(5));
    assert_eq!(mirrors[0].view(&game)["seq"], screen.seq);
    eventually("the organiser is told", || hub.check("uplink")["finding"].as_str().unwrap().contains("not reaching"));
    relay.restart();
    follow(&mut phone, &mut screen, &hub, &game);
    assert_eq!(screen.views, 1, "the gap should come as a change");

    play(&hub, &game, 5);
    hub.restart();
    assert_eq!(phone.until(|message| message["type"] == "refused")["code"], "restarted");
    play(&hub, &game, 6);
    hub.send(&game, &json!({"type": "finish", "winners": ["p2"]})).ok();
    for mirror in &mirrors {
        mirror.catch_up(&hub, &game);
        follow(&mut mirror.listen(&game, ""), &mut Screen::default(), &hub, &game);
    }
    eventually("the hub hears from both", || hub.check("uplink")["verdict"] == "good");
}

#[test]
fn a_mirrors_spectators_are_led_to_the_next_game_of_an_event() {
    let relay = Relay::start();
    let (hub, mirror) = (relay.start_hub(), relay.start_mirror());
    weekend::begin(&hub, 4);
    weekend::book(&hub, 1, json!({}), &[1, 2]);
    weekend::book(&hub, 2, json!({}), &[3, 4]);
    let first = weekend::call(&hub, 1);
    hub.send(&first, &json!({"type": "start"})).ok();
    hub.send(&first, &json!({"type": "finish"})).ok();
    mirror.catch_up(&hub, &first);
    let (mut phone, second) = (mirror.listen(&first, ""), weekend::call(&hub, 2));
    eventually("the phone hears of it", || phone.beat()["on"] == second);
    let led_to = || {
        let agent = ureq::Agent::config_builder().proxy(None).max_redirects(0).build().new_agent();
        agent.get(format!("http://{}/watch/now", mirror.address)).call().unwrap().headers().get("location").cloned()
    };
    eventually("the poster leads there", || led_to().is_some_and(|it| it == format!("/watch/{second}?follow")));
}

#[test]
fn a_relay_that_hangs_delays_no_command_and_a_long_game_reaches_a_late_mirror() {
    use rustix::process::{Pid, Signal, kill_process};
    let relay = Relay::start();
    let (hub, early) = (relay.start_hub(), relay.start_mirror());
    let game = hub.started_game(setup(4));
    early.catch_up(&hub, &game);
    let server = Pid::from_child(&relay.process.as_ref().unwrap().0);
    kill_process(server, Signal::STOP).unwrap();
    (0..scale(40, 300)).for_each(|count| drop(hub.send(&game, &comment(&count.to_string())).ok()));
    kill_process(server, Signal::CONT).unwrap();
    [early, relay.start_mirror()].iter().for_each(|mirror| mirror.catch_up(&hub, &game));
}

#[test]
fn cheers_and_choices_come_back_and_nothing_else_does() {
    let relay = Relay::start();
    let (hub, mirrors) = (relay.start_hub(), [relay.start_mirror(), relay.start_mirror()]);
    let game = hub.started_game(setup(3));
    let crowd = format!("/api/games/{game}/crowd");
    let tap = |client: &Client, fan: usize, tap: Value| client.as_fan(fan, &crowd, tap.to_string().as_bytes());
    let predict = |choice: &str| json!({"type": "predict", "forecast": "winner", "choice": choice});
    mirrors.iter().for_each(|mirror| mirror.catch_up(&hub, &game));
    let mut sockets = vec![];
    for (fan, place) in [&*hub, &*mirrors[0], &*mirrors[0], &*mirrors[1]].into_iter().enumerate() {
        tap(place, fan, predict("p2")).ok();
        tap(place, fan, json!({"type": "follow", "seat": "p3"})).ok();
        sockets.extend(place.crowd(&game, 1));
        sockets[fan].cheer(fan, "p1");
        sockets[fan].cheer(fan, "nobody");
    }
    for place in [&*hub, &*mirrors[1]] {
        eventually("all four are counted", || {
            let show = place.get(&format!("/api/games/{game}/show")).ok();
            let figures =
                json!([show["cheers"], show["followers"], show["forecasts"]["winner"]["choices"][1]["votes"]]);
            figures == json!([{"p1": 4}, {"p3": 4}, 4])
        });
    }
    assert_eq!(tap(&mirrors[0], 1, predict("nobody")).code().1, "unknown-choice");
    assert_eq!(tap(&mirrors[0], 1, json!({"type": "volunteer", "willing": true})).code().1, "not-in-the-hall");
    assert_eq!(mirrors[0].with_token(hub.token.as_deref()).send(&game, &propose("p1")).status, 404);
    sockets[1].say(hub.token.as_ref().unwrap());
    assert_eq!(sockets[1].until(|message| message["type"] == "refused")["code"], "forbidden");

    hub.send(&game, &json!({"type": "finish", "winners": ["p2"]})).ok();
    eventually("a mirror's spectator scores", || mirrors[1].as_fan(3, &crowd, b"").ok()["points"] == 2);
    assert_eq!(hub.get(&format!("/api/games/{game}/show")).ok()["cheers"], json!({"p1": 4}));
}

#[test]
fn a_mirror_acknowledges_only_what_is_on_the_hubs_disk() {
    let mut relay = Relay::start();
    let (mut hub, mirror) = (relay.start_hub(), relay.start_mirror());
    let game = hub.started_game(setup(3));
    let crowd = format!("/api/games/{game}/crowd");
    let predict = |mirror: &Client, fan: usize, choice: &str| {
        let tap = json!({"type": "predict", "forecast": "winner", "choice": choice});
        mirror.as_fan(fan, &crowd, tap.to_string().as_bytes())
    };
    mirror.catch_up(&hub, &game);
    std::thread::scope(|scope| {
        let (predict, mirror) = (&predict, &mirror.client);
        (0..40).for_each(|fan| drop(scope.spawn(move || predict(mirror, fan, "p2").ok())));
    });
    drop(mirror);
    hub.restart();
    assert_eq!(hub.get(&format!("/api/games/{game}/show")).ok()["forecasts"]["winner"]["choices"][1]["votes"], 40);
    let mirror = relay.start_mirror();
    mirror.catch_up(&hub, &game);
    assert_eq!(mirror.as_fan(7, &crowd, b"").ok()["predictions"], json!({"winner": "p2"}));
    assert_eq!(hub.as_fan(7, &crowd, b"").ok()["number"], 0, "a mirror cannot speak for a device in the hall");

    relay.process = None;
    assert_eq!(predict(&mirror, 7, "p3").status, 503);
}

#[test]
fn no_secret_leaves_the_hub_and_what_is_redacted_or_closed_is_taken_back() {
    let relay = Relay::start();
    let (hub, mirror) = (relay.start_hub(), relay.start_mirror());
    let create = |game: Value| hub.post("/api/games", &game).ok()["id"].as_str().unwrap().to_owned();
    create(json!({"ruleset": "mornington", "title": "Behind closed doors", "private": true, "setup": setup(2)}));
    let duel = create(
        json!({"ruleset": "one-night", "title": "The duel", "setup": {"players": [{"name": "North"}, {"name": "South"}]}}),
    );
    hub.send(&duel, &json!({"type": "start"})).ok();
    let game = hub.started_game(setup(2));
    hub.put("/api/network/wifi", &json!({"name": "The hall", "password": "orchard-key"})).ok();
    let question = json!({"type": "offer", "gift": {"kind": "question", "text": "An unapproved question?"}});
    hub.as_fan(1, &format!("/api/games/{game}/crowd"), question.to_string().as_bytes()).ok();
    mirror.catch_up(&hub, &game);
    hub.send(&game, &json!({"type": "propose", "player": "p1", "name": "Xyzzy’s Law", "text": "Xyzzy is rude."})).ok();
    [&game, &duel].into_iter().for_each(|game| mirror.catch_up(&hub, game));
    assert_ne!(hub.join(&duel, "p1").state(&duel), mirror.state(&duel));

    let published = relay.everything();
    assert!(published.contains("Xyzzy") && published.contains("The duel"));
    let code = hub.card(&game, "adjudicator")["code"].as_str().unwrap().to_owned();
    for secret in
        ["closed doors", "orchard-key", "unapproved", "\"legal\"", "\"desk\"", &code, hub.token.as_ref().unwrap()]
    {
        assert!(!published.contains(secret), "{secret}");
    }

    let mut watcher = mirror.listen(&duel, "");
    hub.send(&game, &json!({"type": "redact", "text": "Xyzzy"})).ok();
    hub.put(&format!("/api/games/{duel}/privacy"), &json!({"private": true})).ok();
    assert_eq!(watcher.until(|message| message["type"] == "refused")["code"], "unauthorised");
    eventually("both are gone from the stream", || {
        let published = relay.everything();
        !published.contains("Xyzzy") && !published.contains("The duel")
    });
    eventually("both are gone from the mirror", || {
        let says = |route: &str| mirror.get(&format!("/api/games{route}")).body.to_string();
        let said = ["".into(), format!("/{game}"), format!("/{game}/show"), format!("/{game}/story")]
            .map(|it| says(&it))
            .concat();
        !said.contains("Xyzzy") && !said.contains("The duel")
    });
}

#[test]
fn a_wrong_password_an_unknown_authority_and_a_mirrors_credentials_publish_nothing_and_stop_no_game() {
    let relay = Relay::start();
    for (flags, cause) in [
        (relay.flags("stranger"), "authorization"),
        (relay.flags("hub")[..2].to_vec(), "certificate"),
        (relay.flags("mirror"), "not reaching"),
    ] {
        let hub = Hub::start_with(TempDir::new().unwrap(), flags);
        hub.started_game(setup(2));
        eventually(cause, || hub.check("uplink")["finding"].as_str().unwrap().contains(cause));
        assert!(!hub.check("uplink").to_string().contains("secret"));
    }
}

#[test]
fn the_spectators_code_leads_to_the_mirror_unless_the_game_is_private() {
    let flags = ["--uplink", "nats://127.0.0.1:1", "--mirror-url", "https://azad.example"].map(String::from);
    let hub = Hub::start_with(TempDir::new().unwrap(), flags.into());
    let game = hub.started_game(setup(2));
    hub.put("/api/network/wifi", &json!({"name": "The hall", "password": "orchard-key"})).ok();
    let (link, path) = (format!("https://azad.example/watch/{game}"), format!("/api/games/{game}"));
    assert_eq!(hub.get(&format!("{path}/invitation")).ok(), json!({"link": link}));
    assert_eq!(scan(&hub.download(&format!("{path}/qr.png"), &[])), link);
    hub.put(&format!("{path}/privacy"), &json!({"private": true})).ok();
    assert!(!hub.get(&format!("{path}/invitation")).ok().to_string().contains("azad.example"));
}
