//! An event's people, programme, codes and site.

use std::collections::BTreeSet;
use std::io::Read;

use tempfile::TempDir;

use crate::backups::{restored, take};
use crate::hub::*;
use crate::pad_rig::{BenchPad, call as call_for_dice};
use crate::paper::Pdf;
use crate::putting_right::{is_soon_in_no_file, seated};

fn change(hub: &Hub, change: Value) -> Answer {
    hub.post("/api/weekend", &change)
}

fn event(client: &Client) -> Value {
    client.get("/api/weekend").ok()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Person N has the id N, and has checked in.
pub fn begin(hub: &Hub, people: usize) {
    change(hub, json!({"type": "configure", "title": "The Orchard Weekend"})).ok();
    let people = Vec::from_iter((1..=people).map(|number| json!({"name": format!("Person {number}")})));
    change(hub, json!({"type": "add-people", "people": people})).ok();
    change(hub, json!({"type": "check-in-all"})).ok();
}

pub fn book(hub: &Hub, booking: u32, mut fields: Value, people: &[u32]) {
    fields["ruleset"] = fields.get("ruleset").cloned().unwrap_or("mornington".into());
    change(hub, json!({"type": "book", "booking": booking, "fields": fields})).ok();
    people.iter().for_each(|id| drop(change(hub, json!({"type": "seat", "booking": booking, "newcomer": id})).ok()));
}

fn try_call(client: &Client, booking: impl std::fmt::Display) -> Answer {
    client.post(&format!("/api/weekend/bookings/{booking}/call"), &json!({}))
}

pub fn call(hub: &Hub, booking: impl std::fmt::Display) -> String {
    try_call(hub, booking).ok()["id"].as_str().unwrap().to_owned()
}

fn start(hub: &Hub, booking: impl std::fmt::Display) -> String {
    let game = call(hub, booking);
    hub.send(&game, &json!({"type": "start"})).ok();
    game
}

fn finish(hub: &Hub, game: &str, winner: &str) {
    hub.send(game, &json!({"type": "finish", "winners": [winner]})).ok();
}

/// `who` is an official's role, or a person's id.
fn card(hub: &Hub, who: &str) -> Value {
    let is_theirs = |card: &&Value| card["grant"]["seat"] == who || card["grant"]["role"] == who;
    list(&hub.get("/api/weekend/passes").ok()).iter().find(is_theirs).unwrap().clone()
}

fn phone(hub: &Hub, who: &str) -> Client {
    hub.with_token(hub.post("/api/join", &json!({"code": card(hub, who)["code"]})).ok()["token"].as_str())
}

fn entry(phone: &Client, game: &str) -> Answer {
    phone.post(&format!("/api/games/{game}/entry"), &json!({}))
}

fn enter(phone: &Client, game: &str) -> Client {
    phone.with_token(entry(phone, game).ok()["token"].as_str())
}

fn people_in(booking: &Value) -> Vec<u64> {
    list(&booking["players"]).iter().map(|player| player["person"].as_u64().unwrap()).collect()
}

/// Each file's name and text.
fn site(hub: &Hub) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(hub.download("/api/weekend/site.zip", &[]))).unwrap();
    let count = zip.len();
    let read = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), vec![]);
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), String::from_utf8_lossy(&bytes).into_owned())
    };
    (0..count).map(read).collect()
}

#[test]
fn the_draw_makes_even_heats_of_those_who_are_here_and_parts_the_prize_winners() {
    for (people, sizes) in [(2, vec![2]), (11, vec![6, 5]), (23, vec![8, 8, 7]), (30, vec![10, 10, 10])] {
        let hub = Hub::start();
        begin(&hub, people);
        let late = json!([{"name": "Absent"}, {"name": "person 1", "prize": {"grapes": 3}}, {"name": "Person 2", "prize": {"peppers": 1}}]);
        change(&hub, json!({"type": "add-people", "people": late})).ok();
        for _ in 0..3 {
            change(&hub, json!({"type": "draw"})).ok();
            let bookings = event(&hub)["bookings"].take();
            let heats = Vec::from_iter(list(&bookings).iter().filter(|it| it["kind"] == "heat").map(people_in));
            assert_eq!(Vec::from_iter(heats.iter().map(Vec::len)), sizes);
            assert_eq!(BTreeSet::from_iter(heats.concat()), BTreeSet::from_iter(1..=people as u64));
            assert_eq!(list(&bookings).len(), sizes.len() + usize::from(sizes.len() > 1));
            assert!(sizes.len() == 1 || heats.iter().all(|heat| !(heat.contains(&1) && heat.contains(&2))));
        }
    }
}

#[test]
fn the_final_is_filled_from_the_heats_results_and_the_awards_come_from_the_logs() {
    let hub = Hub::start();
    begin(&hub, 6);
    book(&hub, 1, json!({"kind": "heat"}), &[1, 2, 3]);
    book(&hub, 2, json!({"kind": "heat"}), &[4, 5, 6]);
    book(&hub, 3, json!({"kind": "final", "size": 2}), &[]);
    let first = start(&hub, 1);
    assert_eq!(try_call(&hub, 2).code(), (422, "room-in-use"));
    for vetoer in ["p2", "p3"] {
        hub.send(&first, &propose("p1")).ok();
        hub.send(&first, &json!({"type": "veto", "player": vetoer})).ok();
    }
    finish(&hub, &first, "p2");
    assert_eq!(try_call(&hub, 3).code(), (422, "no-players"));
    finish(&hub, &start(&hub, 2), "p3");
    assert_eq!(BTreeSet::from_iter(people_in(&event(&hub)["bookings"][2])), [2, 6].into());

    let last = start(&hub, 3);
    assert_eq!(event(&hub)["awards"], json!([]));
    finish(&hub, &last, &seated(&hub, &last).into_iter().find(|(_, name)| name == "Person 6").unwrap().0);
    let public = event(&hub.with_token(None));
    let awards = list(&public["awards"]);
    assert_eq!(
        awards[0],
        json!({"title": "The most vetoed legislator", "winners": ["Person 1"], "reason": "2 rules vetoed"})
    );
    assert_eq!([&awards.last().unwrap()["winners"][0], &public["standings"][0]["name"]], ["Person 6"; 2]);
    assert_eq!(public["organising"], Value::Null);
}

#[test]
fn a_prize_won_on_the_hub_or_off_it_arrives_once_in_the_next_purse() {
    let hub = Hub::start();
    begin(&hub, 4);
    book(&hub, 1, json!({"kind": "pre-game", "ruleset": "", "prizes": [{"grapes": 3}, {"peppers": 1}]}), &[]);
    book(&hub, 2, json!({"kind": "pre-game", "ruleset": "rhetoric", "prizes": [{"grapes": 10}]}), &[1, 2, 3]);
    change(&hub, json!({"type": "results", "booking": 1, "placings": [1, 4]})).ok();
    let court = call(&hub, 2);
    hub.send(&court, &json!({"type": "start"})).ok();
    hub.send(&court, &json!({"type": "finish", "player": "p1"})).ok();
    let purses = |game: &str| {
        let players = hub.state(game)["players"].take();
        ["p1", "p2"].map(|seat| json!([players[seat]["grapes"], players[seat]["peppers"]]))
    };

    book(&hub, 3, json!({"kind": "heat"}), &[1, 2]);
    let heat = call(&hub, 3);
    assert_eq!(purses(&heat), [json!([18, 1]), json!([5, 1])]);
    change(&hub, json!({"type": "seat", "booking": 3, "leaver": "Person 1", "newcomer": 4})).ok();
    assert_eq!(purses(&heat), [json!([5, 2]), json!([5, 1])]);
    hub.send(&heat, &json!({"type": "start"})).ok();
    finish(&hub, &heat, "p1");
    book(&hub, 4, json!({"kind": "heat"}), &[1, 4]);
    assert_eq!(purses(&call(&hub, 4)), [json!([18, 1]), json!([5, 1])]);
}

#[test]
fn one_code_leads_to_its_own_seat_in_each_game_and_to_nothing_else() {
    let mut hub = Hub::start();
    begin(&hub, 4);
    book(&hub, 1, json!({}), &[1, 2]);
    book(&hub, 2, json!({}), &[3, 1]);
    let [own, other, clerk, adjudicator] = ["1", "3", "clerk", "adjudicator"].map(|who| phone(&hub, who));
    assert_eq!([&own, &clerk].map(|phone| try_call(phone, 1).status), [403; 2]);
    assert_eq!(adjudicator.post("/api/weekend", &json!({"type": "end"})).status, 403);
    assert_eq!(try_call(&adjudicator, 1).ok(), try_call(&adjudicator, 1).ok());
    let first = start(&hub, 1);
    let outside = hub.started_game(setup(2));
    assert_eq!([entry(&other, &first).status, entry(&adjudicator, &outside).status], [403, 404]);
    assert_eq!([&own, &adjudicator].map(|phone| phone.send(&first, &propose("p1")).status), [403; 2]);
    let seat = enter(&own, &first);
    seat.send(&first, &propose("p1")).ok();
    assert_eq!((seat.send(&first, &propose("p2")).status, entry(&seat, &first).status), (403, 403));
    finish(&hub, &first, "p1");

    hub.restart();
    let [own, clerk] = [own, clerk].map(|phone| hub.with_token(phone.token.as_deref()));
    let second = start(&hub, 2);
    assert_eq!(entry(&own, &second).ok()["grant"], json!({"role": "player", "game": second, "seat": "p2"}));
    assert_eq!(entry(&clerk, &second).ok()["grant"]["role"], "clerk");
    assert_eq!(enter(&own, &first).token, seat.token);
}

#[test]
fn a_seat_is_lost_with_a_replacement_a_reissue_a_removal_or_the_end_of_the_event() {
    let hub = Hub::start();
    begin(&hub, 6);
    book(&hub, 1, json!({}), &[1, 2, 3, 4, 5]);
    let game = call(&hub, 1);
    let phones = ["1", "2", "3", "4", "5", "6"].map(|who| phone(&hub, who));
    let seats = Vec::from_iter(phones[..5].iter().map(|phone| enter(phone, &game)));
    let are_in = || {
        String::from_iter(
            seats.iter().map(|it| if it.get(&format!("/api/games/{game}")).status == 200 { '*' } else { '.' }),
        )
    };
    let replace =
        |leaver, newcomer| change(&hub, json!({"type": "seat", "booking": 1, "leaver": leaver, "newcomer": newcomer}));

    replace("Person 1", 6).ok();
    assert_eq!((are_in(), entry(&phones[0], &game).status), (".****".into(), 403));
    assert_eq!(entry(&phones[5], &game).ok()["grant"]["seat"], "p1");
    hub.send(&game, &json!({"type": "start"})).ok();
    replace("Person 2", 1).ok();
    assert_eq!((are_in(), entry(&phones[0], &game).ok()["grant"]["seat"].take()), ("..***".into(), json!("p2")));
    hub.post(&format!("/api/passes/{}/reissue", card(&hub, "3")["number"]), &json!({})).ok();
    assert_eq!(are_in(), "...**");
    enter(&phone(&hub, "3"), &game).send(&game, &propose("p3")).ok();
    change(&hub, json!({"type": "remove-person", "person": 4})).ok();
    assert_eq!(are_in(), "....*");
    change(&hub, json!({"type": "end"})).ok();
    assert_eq!(
        (are_in(), event(&hub), hub.state(&game)["status"].take()),
        (".....".into(), Value::Null, json!("playing"))
    );
}

#[test]
fn the_events_adjudicator_cannot_let_a_stranger_take_the_organisers_code() {
    let hub = Hub::start();
    begin(&hub, 2);
    let (adjudicator, own) = (phone(&hub, "adjudicator"), hub.get("/api/passes").ok()[0].take());
    let ask = |path, device: &str| hub.post(path, &json!({"code": own["code"], "device": device.repeat(16)})).ok();
    ask("/api/join", "a");
    let answer = json!({"mark": ask("/api/takeovers", "b")["mark"], "allow": true});
    assert_eq!(adjudicator.put(&format!("/api/takeovers/{}", own["number"]), &answer).status, 404);
}

#[test]
fn a_sign_up_is_hidden_until_it_is_accepted_and_a_name_alone_takes_nobodys_code() {
    let hub = Hub::start();
    begin(&hub, 2);
    let stranger = hub.with_token(None);
    let sign_up = |name: &str, device: &str| {
        stranger
            .post("/api/weekend/sign-ups", &json!({"name": name, "pronouns": "ze/zir", "device": device.repeat(16)}))
    };
    for name in ["Quince", "Person 1"] {
        assert_eq!(sign_up(name, "a").code(), (422, "sign-ups-closed"));
    }
    change(&hub, json!({"type": "configure", "takes_sign_ups": true})).ok();
    let joined = sign_up("Quince", "a").ok();
    assert_eq!(sign_up("Quince", "a").ok(), joined);
    for name in ["quince", "Person 1"] {
        assert_eq!(sign_up(name, "b").code(), (422, "name-taken"));
    }
    let own = hub.with_token(joined["token"].as_str());
    assert_eq!(own.put("/api/weekend/me", &json!({"here": true})).status, 403);
    change(&hub, json!({"type": "draw"})).ok();
    assert!(!event(&stranger).to_string().contains("Quince"));

    change(&hub, json!({"type": "edit-person", "person": 3, "arrival": "expected"})).ok();
    own.put("/api/weekend/me", &json!({"here": true})).ok();
    change(&hub, json!({"type": "draw"})).ok();
    assert!(list(&event(&stranger)["bookings"][0]["players"]).iter().any(|it| it["pronouns"] == "ze/zir"));
    let statuses = Vec::from_iter((0..30).map(|number| sign_up(&format!("Flood {number}"), "c").status));
    assert_eq!((statuses[0], statuses[29]), (200, 429));
}

#[test]
fn the_next_game_gets_the_buttons_and_pads_seat_for_seat_and_another_room_takes_nothing() {
    let hub = Hub::start();
    begin(&hub, 7);
    book(&hub, 1, json!({}), &[1, 2]);
    book(&hub, 2, json!({}), &[3, 4, 5]);
    book(&hub, 3, json!({"room": "The annexe"}), &[6, 7]);
    let first = start(&hub, 1);
    hub.put("/api/devices", &json!({"game": first, "seats": ["p2", "p1", null]})).ok();
    let (pad, mut spectator) = (BenchPad::add(&hub).pair("p2"), hub.listen(&first, ""));
    finish(&hub, &first, "p1");
    let elsewhere = start(&hub, 3);
    assert_eq!(spectator.beat()["on"], first);

    let second = start(&hub, 2);
    assert_eq!(
        (spectator.beat()["on"].take(), hub.listen(&elsewhere, "").beat()["on"].take()),
        (json!(second), Value::Null)
    );
    hub.send(&second, &propose("p1")).ok();
    hub.press(5, 0);
    eventually("the first button vetoes", || hub.state(&second)["rules"][0]["vetoed_by"] == "p2");
    hub.send(&second, &call_for_dice("p2", 2, 6)).ok();
    pad.until_shown("slap to roll");
    let [floor, other_floor] = [&first, &second].map(|game| hub.state(game)["floor"].take());
    assert!(floor == other_floor && floor.is_object());
}

#[test]
fn a_name_is_put_right_once_for_every_game_and_no_two_people_share_one() {
    let hub = Hub::start();
    begin(&hub, 3);
    book(&hub, 1, json!({"kind": "heat"}), &[1, 2]);
    let game = start(&hub, 1);
    finish(&hub, &game, "p1");
    let rename = |name| change(&hub, json!({"type": "edit-person", "person": 1, "name": name}));
    assert_eq!(rename("person  3").code(), (422, "name-taken"));
    rename("Zebedee").ok();
    assert_eq!(
        (seated(&hub, &game)[0].1.as_str(), &event(&hub)["standings"][0]["name"]),
        ("Zebedee", &json!("Zebedee"))
    );
    assert!(site(&hub).iter().all(|(_, text)| !text.contains("Person 1")));
}

#[test]
fn the_site_and_the_public_have_nothing_of_a_private_game_or_a_forgotten_person() {
    let hub = Hub::start();
    begin(&hub, 2);
    let people = ["Quillon", "Hermit", "Recluse"].map(|name| json!({"name": name}));
    change(&hub, json!({"type": "add-people", "people": people})).ok();
    book(&hub, 1, json!({"kind": "heat", "title": "<b>Open</b> & shut"}), &[1, 2, 3]);
    book(&hub, 2, json!({"kind": "heat", "title": "Hushed", "private": true}), &[4, 5]);
    let games = [1, 2].map(|booking| {
        let game = start(&hub, booking);
        hub.send(&game, &propose("p2")).ok();
        finish(&hub, &game, if booking == 1 { "p3" } else { "p1" });
        game
    });
    let older = take(&hub);
    assert!(site(&hub).iter().any(|(_, text)| text.contains("Quillon")));
    hub.post("/api/forget", &json!({"name": "Quillon"})).ok();

    let files = site(&hub);
    let public = hub.with_token(None);
    let all = format!("{files:?}{}{}", event(&public), public.get("/api/screens/showing?name=main").ok());
    for secret in
        ["Quillon", "Hermit", "Recluse", "Hushed", &format!("site/{}", games[1]), &format!("\"{}\"", games[1])]
    {
        assert!(!all.contains(secret), "{secret}");
    }
    assert!(files.iter().all(|(name, text)| !name.ends_with(".html") || !text.contains("<b>Open")));
    assert!(
        files
            .iter()
            .any(|(name, text)| *name == format!("site/{}-chronicle.html", games[0]) && text.contains("Anonymous 3"))
    );
    assert!(event(&phone(&hub, "4")).to_string().contains("Hushed"));
    is_soon_in_no_file(&hub, "Quillon");
    assert_eq!(list(&event(&restored(&older))["organising"]["people"]).len(), 4);
}

#[test]
fn one_pack_has_every_persons_card_and_addresses_that_name_no_game() {
    let hub = Hub::start();
    begin(&hub, 3);
    change(&hub, json!({"type": "draw"})).ok();
    let codes = |sheet| Pdf::from(&hub.download(&format!("/api/weekend/paper.pdf?sheet={sheet}"), &[])).codes();
    let codes = Vec::from_iter(["poster", "cards"].into_iter().flat_map(codes).map(|(code, _)| code));
    assert!(codes.contains(&format!("http://{}/watch/now", hub.address)), "{codes:?}");
    for who in ["1", "2", "3"] {
        assert!(codes.contains(&card(&hub, who)["link"].as_str().unwrap().to_owned()), "{codes:?}");
    }
}

#[test]
fn a_bad_change_names_its_cause_and_changes_nothing() {
    let hub = Hub::start();
    assert_eq!(change(&hub, json!({"type": "draw"})).code(), (422, "no-event"));
    begin(&hub, 3);
    book(&hub, 1, json!({"ruleset": "one-night"}), &[1, 2]);
    let (before, crowd) =
        (event(&hub), Vec::from_iter((0..498).map(|number| json!({"name": format!("Extra {number}")}))));
    for (bad, code) in [
        (json!({"type": "add-people", "people": crowd}), "too-many-people"),
        (
            json!({"type": "add-people", "people": [{"name": "Fig"}, {"name": "Sloe", "prize": {"gold": 1}}]}),
            "bad-prize",
        ),
        (json!({"type": "edit-person", "person": 1, "name": " "}), "blank-text"),
        (json!({"type": "book", "booking": 1, "fields": {"time": "Saturday"}}), "malformed"),
        (json!({"type": "book", "booking": 2, "fields": {"ruleset": "chess"}}), "unknown-ruleset"),
        (json!({"type": "seat", "booking": 1, "newcomer": 3}), "too-many-players"),
        (json!({"type": "seat", "booking": 1, "leaver": "Person 1", "newcomer": 2}), "seated"),
        (json!({"type": "results", "booking": 1, "placings": [1]}), "on-the-hub"),
    ] {
        assert_eq!((change(&hub, bad).code().1, &event(&hub)), (code, &before));
    }
}

#[test]
fn a_stored_event_opens_whole() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("adjudicator.sqlite"), include_bytes!("../fixtures/database-3-event.sqlite"))
        .unwrap();
    let hub = Hub::start_in(folder);
    crate::transfer::assert_holds(
        &event(&hub),
        &serde_json::from_str(include_str!("../fixtures/event-1.json")).unwrap(),
        "event",
    );
    assert_eq!(hub.get("/api/bin").ok()[0]["title"], "A false start");
    let last = call(&hub, 4);
    assert_eq!(enter(&phone(&hub, "1"), &last).view(&last)["title"], "The Final");
}
