use rustix::process::Signal;
use tempfile::TempDir;

use super::broker::{Broker, MOMENTS, PASSWORD};
use super::{blank, change, made, reaches, veto};
use crate::hub::*;

fn kinds(moments: &[Value]) -> Vec<&str> {
    moments.iter().map(|moment| moment["kind"].as_str().unwrap()).collect()
}

#[test]
fn with_the_variable_set_a_buttons_veto_reaches_the_games_topic_and_the_password_is_kept_nowhere() {
    let broker = Broker::start();
    let url = format!("mqtt://crew:xyzzy%20%231%2F%40%25@{}", broker.address());
    let hub = Hub::start_under(vec![("ADJUDICATOR_MQTT", url)], TempDir::new().unwrap(), vec![]);
    reaches(&hub, MOMENTS, "up");
    let lights = broker.subscribe("#");
    let game = hub.started_game(setup(3));
    hub.send(&game, &propose("p1")).ok();
    hub.press(6, 0);
    assert_eq!(kinds(&[(); 3].map(|()| lights.next().1)), ["begin", "clock", "proposal"]);
    let moment = json!({
        "kind": "veto", "game": game, "ruleset": "mornington", "on_now": true, "seq": 3,
        "text": "Player 2 vetoes rule 1.", "seat": "p2", "place": 2, "name": "Player 2",
    });
    assert_eq!(lights.next(), (format!("adjudicator/{game}/moment"), moment));

    assert_eq!(change(&hub, "mqtt", json!({"on": false, "address": "127.0.0.1:1"})).code(), (422, "fixed"));
    let report = change(&hub, "mqtt", json!({"commands": true})).ok();
    assert_eq!([&report["mqtt"]["fixed"], &report["mqtt"]["commands"]], [true, true]);
    let files = std::fs::read_dir(hub.data()).unwrap().filter_map(|file| std::fs::read(file.unwrap().path()).ok());
    let stored = String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>()).into_owned();
    assert!(stored.contains(r#""commands":true"#) && !format!("{stored}{report}{}", hub.printed).contains("xyzzy"));
}

#[test]
fn a_wrong_password_is_named_and_the_right_one_is_kept_over_a_restart_for_its_address_alone() {
    let (broker, other, mut hub) = (Broker::start(), Broker::start(), Hub::start());
    change(&hub, "mqtt", json!({"address": broker.address(), "user": "crew", "password": "wrong"})).ok();
    assert_eq!(reaches(&hub, MOMENTS, "down")["why"], "the broker refuses that user name and password");
    assert_eq!(hub.check("mqtt")["verdict"], "warning");
    assert!(!change(&hub, "mqtt", json!({"password": PASSWORD, "commands": true})).ok().to_string().contains("xyzzy"));
    hub.restart();
    reaches(&hub, MOMENTS, "up");
    let lights = broker.subscribe("adjudicator/test/moment");
    hub.post("/api/crew/mqtt/test", &json!({"kind": "battle"})).ok();
    assert_eq!(lights.next().1["kind"], "battle");

    let moved = change(&hub, "mqtt", json!({"address": other.address()})).ok();
    assert_eq!([&moved["mqtt"]["has_password"], &moved["mqtt"]["commands"]], [false, false]);
}

#[test]
fn a_broker_that_stalls_or_dies_holds_up_no_command_and_is_sent_nothing_that_it_missed() {
    let mut broker = Broker::start();
    let hub = broker.hub();
    let lights = broker.subscribe("#");
    let game = hub.started_game(setup(3));
    hub.send(&game, &comment("Before.")).ok();
    lights.before("Before.");

    broker.signal(Signal::STOP);
    veto(&hub, &game, "p2");
    (0..300).for_each(|_| drop(hub.send(&game, &comment(&"Stalled. ".repeat(20))).ok()));
    assert_eq!(reaches(&hub, MOMENTS, "down")["why"], "it does not answer");
    broker.signal(Signal::CONT);
    reaches(&hub, MOMENTS, "up");
    hub.send(&game, &comment("Woken.")).ok();
    assert_eq!(lights.next().1["text"], "Woken.");

    broker.process = None;
    reaches(&hub, MOMENTS, "down");
    veto(&hub, &game, "p3");
    broker.restart();
    let lights = broker.subscribe("#");
    reaches(&hub, MOMENTS, "up");
    hub.send(&game, &comment("Restarted.")).ok();
    assert_eq!(lights.next().1["text"], "Restarted.");
}

#[test]
fn a_private_game_says_nothing_a_blanked_one_only_that_it_is_and_an_undo_repeats_nothing() {
    let broker = Broker::start();
    let hub = broker.hub();
    let lights = broker.subscribe("#");
    let private = made(&hub, "lakkar", true, 3);
    hub.send(&private, &json!({"type": "start"})).ok();
    hub.send(&private, &comment("In private.")).ok();
    blank(&hub, &private, true);
    let game = hub.started_game(setup(3));
    blank(&hub, &game, true);
    veto(&hub, &game, "p2");
    blank(&hub, &game, false);
    veto(&hub, &game, "p3");
    hub.send(&game, &json!({"type": "undo"})).ok();
    hub.send(&game, &comment("The end.")).ok();
    let heard = lights.before("The end.");
    assert_eq!(kinds(&heard), ["begin", "clock", "blank", "unblank", "proposal", "veto", "undo"]);
    assert!(heard.iter().all(|moment| moment["game"] == game && moment["seat"] != "p2"));
}

#[test]
fn in_each_game_the_moments_are_the_spectators_feed_and_hold_no_secret() {
    let broker = Broker::start();
    let hub = broker.hub();
    let lights = broker.subscribe("#");
    let start = json!({"type": "start"});
    let pen = json!({"type": "pen", "player": "p1", "pairs": [{"face": "swan", "back": "xyzzy"}]});
    let note = json!({"type": "note", "note": "xyzzy"});
    let options = json!({"type": "configure", "options": {"veto_seconds": 30}});
    let azad = hub.post("/api/games", &json!({"ruleset": "mornington", "setup": setup(3)})).ok()["id"].take();
    for (game, commands) in [
        (azad.as_str().unwrap().into(), vec![start.clone(), options]),
        (made(&hub, "rhetoric", false, 3), vec![pen, start.clone()]),
        (made(&hub, "one-night", false, 2), vec![start.clone()]),
        (made(&hub, "lakkar", false, 3), vec![start.clone(), note]),
    ] {
        for command in commands.iter().chain([&json!({"type": "caption", "on": true}), &comment("The end.")]) {
            hub.send(&game, command).ok();
        }
        let texts =
            |lines: &[Value]| Vec::from_iter(lines.iter().filter_map(|it| it["text"].as_str().map(String::from)));
        let feed = |viewer: &Client| texts(viewer.view(&game)["feed"].as_array().unwrap());
        let (heard, public) = (lights.before("The end."), feed(&hub.with_token(None)));
        assert!(feed(&hub).len() > public.len() && !json!(heard).to_string().contains("xyzzy"));
        assert_eq!([texts(&heard), vec!["The end.".into()]].concat(), public);
    }
}
