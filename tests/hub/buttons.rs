//! From edges on simulated pins to peppers spent, and back to the expander's registers.

use crate::hub::*;

const PINS: [u8; 10] = [5, 6, 12, 13, 16, 19, 20, 21, 22, 26];

fn edge(button: usize, low: bool, after_us: usize) -> Value {
    json!({"pin": PINS[button - 1], "low": low, "after_us": after_us})
}

fn play(hub: &Hub, edges: impl IntoIterator<Item = Value>) {
    hub.post("/api/bench", &json!({"edges": Vec::from_iter(edges)})).ok();
}

fn statuses(hub: &Hub, game: &str) -> Vec<Value> {
    hub.state(game)["rules"].as_array().unwrap().iter().map(|rule| rule["status"].clone()).collect()
}

fn without_pepper(hub: &Hub, game: &str) -> Vec<String> {
    let players = hub.state(game)["players"].take();
    players.as_object().unwrap().iter().filter(|(_, player)| player["peppers"] == 0).map(|(id, _)| id.clone()).collect()
}

fn lamps(hub: &Hub) -> String {
    let buttons = hub.get("/api/devices").ok()["buttons"].take();
    buttons.as_array().unwrap().iter().take(4).map(|button| if button["lit"] == true { '*' } else { '.' }).collect()
}

#[test]
fn ten_buttons_within_a_millisecond_spend_one_pepper_the_earliest_even_with_a_second_rule_open() {
    for earliest in [10, 7, 3, 1] {
        let hub = Hub::start();
        let game = hub.started_game(setup(12));
        hub.send(&game, &propose("p11")).ok();
        hub.send(&game, &propose("p12")).ok();
        play(&hub, (1..=10).map(|button| edge(button, true, 2000 + (button + 10 - earliest) % 10 * 100)));
        eventually("a rule is vetoed", || statuses(&hub, &game)[1] == "vetoed");
        // Once every button is seen to be stuck, every press has long been decided.
        eventually("all ten are held", || hub.get("/api/devices").ok()["faults"].as_array().unwrap().len() == 10);
        assert_eq!(statuses(&hub, &game), ["open", "vetoed"]);
        assert_eq!(
            (without_pepper(&hub, &game), hub.view(&game)["seq"].clone()),
            (vec![format!("p{earliest}")], json!(4))
        );
    }
}

#[test]
fn the_earliest_press_that_can_veto_wins() {
    let hub = Hub::start();
    let game = hub.started_game(setup(4));
    hub.send(&game, &json!({"type": "correct", "player": "p2", "peppers": 0})).ok();
    hub.send(&game, &propose("p1")).ok();
    play(&hub, [edge(1, true, 2000), edge(2, true, 2100), edge(4, true, 2200), edge(3, true, 2300)]);
    eventually("p4 has vetoed", || hub.state(&game)["rules"][0]["vetoed_by"] == "p4");
}

#[test]
fn a_press_that_bounces_before_the_kernel_reads_it_beats_a_clean_one_just_after() {
    let hub = Hub::start();
    let game = hub.started_game(setup(4));
    hub.send(&game, &propose("p1")).ok();
    play(&hub, [edge(2, true, 2000), edge(2, false, 2020), edge(3, true, 2100), edge(2, true, 2300)]);
    eventually("the rule is vetoed", || statuses(&hub, &game) == ["vetoed"]);
    assert_eq!(without_pepper(&hub, &game), ["p2"]);
}

#[test]
fn a_stuck_button_is_reported_to_the_console_and_never_spends_a_pepper() {
    let hub = Hub::start();
    let game = hub.started_game(setup(3));
    let mut console = hub.attend(&game, "console");
    play(&hub, [edge(2, true, 0)]);
    console.until(|message| message["hall"]["buttons"]["p2"] == "stuck");
    hub.send(&game, &propose("p1")).ok();
    play(&hub, [edge(2, false, 0), edge(2, true, 100_000), edge(3, true, 200_000)]);
    eventually("the rule is vetoed", || statuses(&hub, &game) == ["vetoed"]);
    assert_eq!(without_pepper(&hub, &game), ["p3"]);
}

#[test]
fn lamps_show_pepper_in_hand_window_open_and_veto_won() {
    let hub = Hub::start();
    let game = hub.started_game(setup(3));
    eventually("three peppers are lit", || lamps(&hub) == "***.");
    hub.send(&game, &propose("p1")).ok();
    for blink in ["*...", "***.", "*..."] {
        eventually("those who could veto blink", || lamps(&hub) == blink);
    }
    play(&hub, [edge(2, true, 0), edge(2, false, 50_000)]);
    eventually("the winner shines alone", || lamps(&hub) == ".*..");
    eventually("the spent pepper is dark", || lamps(&hub) == "*.*.");
}

#[test]
fn the_buttons_belong_to_one_game_until_they_are_given_to_another_and_a_restart_remembers() {
    let mut hub = Hub::start();
    let [first, second] = [3, 3].map(|players| hub.started_game(setup(players)));
    assert_eq!(hub.get("/api/devices").ok()["game"], first);
    let bind =
        |seats: Value| hub.call("PUT", "/api/devices", json!({"game": second, "seats": seats}).to_string().as_bytes());
    assert_eq!(bind(json!(["p9"])).code(), (422, "unknown-player"));
    bind(json!(["p3"])).ok();
    hub.restart();
    for game in [&first, &second] {
        hub.send(game, &propose("p2")).ok();
    }
    play(&hub, [edge(1, true, 2000)]);
    eventually("button 1 has vetoed for p3", || hub.state(&second)["rules"][0]["vetoed_by"] == "p3");
    assert_eq!(statuses(&hub, &first), ["open"]);
}
