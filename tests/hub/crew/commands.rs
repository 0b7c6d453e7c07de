use super::broker::{Broker, COMMANDS, Desk};
use super::{blank, change, made, reaches};
use crate::hub::*;

fn allow(hub: &Hub) {
    change(hub, "mqtt", json!({"commands": true})).ok();
    reaches(hub, COMMANDS, "up");
}

fn allowed(broker: &Broker) -> (Hub, Desk) {
    let hub = broker.hub();
    allow(&hub);
    (hub, broker.subscribe("adjudicator/+/result"))
}

#[test]
fn a_fixed_buttons_words_run_the_game_on_now_and_each_gets_its_result() {
    let broker = Broker::start();
    let (hub, deck) = allowed(&broker);
    let game = hub.started_game(setup(3));
    let accepted = json!({"ok": true, "type": "propose", "id": null, "seq": 2, "code": "ok", "detail": "Done."});
    assert_eq!(deck.command("now", "propose 1"), accepted);
    for words in ["veto p2", "propose 2", "extend", "adopt\n", "propose 3", "strike", "blank", "unblank", "pause"] {
        assert_eq!(deck.command("now", words)["code"], "ok", "{words}");
    }
    let rules = hub.state(&game)["rules"].take();
    assert_eq!([0, 1, 2].map(|rule| &rules[rule]["status"]), ["vetoed", "adopted", "struck"]);
    assert_eq!(deck.command(&game, r#"{"type": "resume"}"#)["ok"], true);
    for (words, code) in [("adopt", "no-open-rule"), ("dance", "malformed"), ("{", "malformed"), ("a b c", "malformed")]
    {
        assert_eq!(deck.command("now", words)["code"], code, "{words}");
    }
    let refused = hub.send(&game, &propose("p9")).body;
    assert_eq!(deck.command("now", r#"{"type": "propose", "player": "p9"}"#)["detail"], refused["detail"]);

    deck.send("now", &"x".repeat(100_000), false);
    assert_eq!(deck.command("now", "pause")["ok"], true);
}

#[test]
fn no_command_is_acted_on_that_was_sent_without_leave_or_retained_or_sent_before() {
    let broker = Broker::start();
    let mut hub = broker.hub();
    let game = hub.started_game(setup(3));
    assert_eq!(hub.get("/api/crew").ok()["mqtt"]["commands_link"]["state"], "off");
    let deck = broker.subscribe("adjudicator/+/result");
    deck.send(&game, "propose 1", true);
    deck.wait_for_receipt();
    allow(&hub);
    deck.send(&game, "propose 2", true);
    assert_eq!(deck.next().1["code"], "retained");

    let once = r#"{"type": "comment", "text": "Once.", "id": "cue 7"}"#;
    let first = deck.command(&game, once);
    assert_eq!([&first["seq"], &first["id"]], [&json!(2), &json!("cue 7")]);
    hub.restart();
    reaches(&hub, COMMANDS, "up");
    assert_eq!(deck.command(&game, once), first);

    change(&hub, "mqtt", json!({"commands": false})).ok();
    let late = broker.subscribe("nothing");
    late.send(&game, "propose 3", false);
    late.wait_for_receipt();
    allow(&hub);
    assert_eq!(deck.command(&game, "pause")["seq"], 3);
}

#[test]
fn a_command_can_neither_reach_a_private_game_nor_ask_after_a_secret_nor_rewrite_the_log() {
    let broker = Broker::start();
    let (hub, deck) = allowed(&broker);
    let private = made(&hub, "lakkar", true, 3);
    let unknown = deck.command("zzzzz", "start");
    assert_eq!(unknown["code"], "not-found");
    assert_eq!([deck.command(&private, "start"), deck.command("now", "start")], [unknown.clone(), unknown]);

    for (ruleset, players) in [("rhetoric", 3), ("one-night", 2), ("lakkar", 3)] {
        let game = made(&hub, ruleset, false, players);
        assert_eq!(deck.command(&game, "start")["ok"], true);
        assert_eq!(deck.command(&game, "pass 1")["code"], "forbidden");
        assert_eq!(deck.command(&game, r#"{"type": "start"}"#)["detail"], "The rules refuse that now.");
    }
    let game = hub.started_game(setup(3));
    for barred in
        [r#"{"type": "pause", "saw": {"desk": {}}}"#, r#"{"type": "redact", "text": "Player"}"#, "anonymise 1"]
    {
        assert_eq!(deck.command(&game, barred)["code"], "forbidden", "{barred}");
    }
    blank(&hub, &game, true);
    assert_eq!(deck.command(&game, "veto 2")["detail"], "The rules refuse that now.");
}
