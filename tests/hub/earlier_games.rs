//! What the automatic commentator says of an event's earlier games.

use crate::hub::*;
use crate::weekend::{begin, book, call};

fn play(hub: &Hub, booking: u32, winner: &str) -> String {
    let game = call(hub, booking);
    hub.send(&game, &json!({"type": "start"})).ok();
    hub.send(&game, &json!({"type": "finish", "winners": [winner]})).ok();
    game
}

fn remarks(hub: &Hub, game: &str) -> Value {
    hub.get(&format!("/api/games/{game}/story")).ok()["remarks"].take()
}

fn recalled(hub: &Hub, game: &str) -> Vec<String> {
    let remarks = remarks(hub, game);
    let of_the_event =
        remarks.as_array().unwrap().iter().filter(|it| it["topic"].as_str().unwrap().starts_with("event."));
    of_the_event.map(|remark| remark["point"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_winner_is_remembered_through_a_restart_but_not_from_a_later_or_private_game_nor_once_forgotten() {
    let mut hub = Hub::start();
    begin(&hub, 3);
    book(&hub, 1, json!({"kind": "heat", "title": "Dawn"}), &[1, 2, 3]);
    book(&hub, 2, json!({"kind": "other", "title": "Hushed", "private": true}), &[1, 2]);
    book(&hub, 3, json!({"kind": "other", "title": "Noon"}), &[1, 2]);
    book(&hub, 4, json!({"kind": "final", "title": "Dusk"}), &[1, 2]);
    let [dawn, _, noon, dusk] = [(1, "p1"), (2, "p2"), (3, "p2"), (4, "p1")].map(|(id, winner)| play(&hub, id, winner));
    assert_eq!(recalled(&hub, &dawn), [""; 0]);
    assert_eq!(recalled(&hub, &noon), ["Person 2 has won, after coming second in “Dawn”."]);
    assert_eq!(recalled(&hub, &dusk), ["Person 1 has won again, after “Dawn”."]);

    let told = remarks(&hub, &dusk);
    hub.restart();
    assert_eq!(remarks(&hub, &dusk), told);

    hub.send(&dawn, &json!({"type": "blank", "blanked": true})).ok();
    assert_eq!(recalled(&hub, &dusk), ["Person 1 has won, after coming second in “Noon”."]);
    hub.post("/api/forget", &json!({"name": "Person 1"})).ok();
    assert_eq!(recalled(&hub, &dusk), [""; 0]);
    assert!(!remarks(&hub, &dusk).to_string().contains("Person 1"));
}
