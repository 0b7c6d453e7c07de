//! Phones that misbehave, and too many of them.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;

use tempfile::TempDir;

use super::assert_officials_are_served;
use crate::hub::*;
use crate::keep_alive::KeepAlive;
use crate::screen::Screen;

fn is_closed(stream: &mut TcpStream) -> bool {
    stream.set_nonblocking(true).unwrap();
    stream.read_to_end(&mut vec![]).err().is_none_or(|error| error.kind() != ErrorKind::WouldBlock)
}

#[test]
fn phones_that_stop_reading_hold_nobody_up_and_one_that_wakes_misses_no_line() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let (sleepers, comments) = (scale(10, 500), 40);
    let mut phones: Vec<_> = (0..sleepers).map(|_| hub.listen(&game, "")).collect();
    let mut console = hub.attend(&game, "other");
    // Each is as many bytes as a comment can be, so that the buffers fill long before the hub gives up on a phone.
    for count in 0..comments {
        let seq = hub.send(&game, &comment(&format!("{count}{}", "🍌".repeat(1990)))).ok()["seq"].take();
        console.until(|message| message["seq"] == seq);
    }
    let (mut screen, mut messages) = (Screen::default(), 0);
    while screen.seq <= comments {
        screen.take(&phones[0].next());
        messages += 1;
    }
    assert_eq!(screen.state, hub.with_token(None).state(&game));
    assert_eq!(
        Vec::from_iter(screen.lines.iter().map(|line| line["seq"].as_u64().unwrap())),
        Vec::from_iter(1..=comments + 1)
    );
    assert!(messages < comments, "the phone's buffers never filled");
    eventually("the others are dropped", || hub.attend(&game, "other").beat()["watching"] == 1);
    println!(
        "Sleepers: {} were dropped; the one that woke got {comments} changes in {messages} messages",
        sleepers - 1
    );
}

#[test]
fn phones_that_stop_part_way_through_a_request_hold_nobody_up_and_are_hung_up_on() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let token = hub.token.as_ref().unwrap();
    let beginnings = [
        String::new(),
        "GET /api/hea".into(),
        format!(
            "POST /api/games/{game}/commands HTTP/1.1\r\nAuthorization: Bearer {token}\r\nContent-Length: 40\r\n\r\n{{"
        ),
        format!(
            "GET /api/games/{game}/live?greet=true HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n\x01"
        ),
    ];
    let begin = |words: &String| {
        let mut phone = TcpStream::connect(&hub.address).unwrap();
        phone.write_all(words.as_bytes()).map(|()| phone).unwrap()
    };
    let mut phones: Vec<_> = beginnings.iter().cycle().take(scale(40, 1000)).map(begin).collect();
    let mut console = hub.attend(&game, "other");
    hub.send(&game, &propose("p1")).ok();
    assert_officials_are_served(&hub, &game, &mut console);
    eventually("all are hung up on", || phones.iter_mut().all(is_closed));
    assert_eq!(hub.view(&game)["seq"], 2);
    println!("Tricklers: all {} were hung up on", phones.len());
}

#[test]
fn a_flood_of_large_bodies_is_held_only_in_part_and_takes_no_officials_room() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let large = |body: Value| format!("{body}{}", " ".repeat(120_000));
    let (stranger, guess) = (hub.with_token(None), large(json!({"code": "AAAA"})));
    let flood = hub.stalled_requests(200, "");
    eventually("there is no room", || stranger.call("POST", "/api/join", guess.as_bytes()).body["code"] == "no-room");
    assert_eq!(stranger.post("/api/join", &json!({})).status, 400);
    hub.call("POST", &format!("/api/games/{game}/commands"), large(comment("Still heard.")).as_bytes()).ok();
    drop(flood);
    eventually("there is room", || stranger.call("POST", "/api/join", guess.as_bytes()).body["code"] != "no-room");
}

#[test]
fn a_flood_of_connections_pushes_out_its_own_and_no_official() {
    allow_many_files();
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let (mut console, mut tablet, mut spectator) =
        (hub.attend(&game, "other"), KeepAlive::to(&hub), hub.listen(&game, ""));
    let command = format!("/api/games/{game}/commands");
    spectator.next();
    let (size, mut flood) = (scale(4500, 15_000), vec![]);
    for count in 0..size {
        if count % 250 == 0 {
            tablet.get("/api/checks").ok();
        }
        flood.push(TcpStream::connect(&hub.address).unwrap());
    }
    eventually("the oldest are closed", || flood[..size - 4096].iter_mut().all(is_closed));
    let seq = tablet.post(&command, &propose("p1").to_string()).ok()["seq"].take();
    spectator.until(|message| message["seq"] == seq);
    assert_officials_are_served(&hub, &game, &mut console);
    assert_eq!(hub.listen(&game, "").next()["seq"], seq);
    assert!(hub.check("crowd")["finding"].as_str().unwrap().contains("flooding"));
    println!("Flood: {size} idle connections; officials and spectators, old and new, were served");
}

#[test]
fn a_hub_at_its_limit_of_spectators_turns_them_away_but_not_players() {
    let hub = Hub::start_with(TempDir::new().unwrap(), vec!["--spectators".into(), "3".into()]);
    let game = hub.started_game(setup(2));
    let mut crowd = hub.crowd(&game, 3);
    assert_eq!(hub.listen(&game, "").next()["code"], "full");
    assert_eq!(hub.check("crowd")["verdict"], "warning");
    hub.join(&game, "p1").attend(&game, "other");
    crowd.pop();
    eventually("there is a place again", || hub.listen(&game, "").next()["type"] == "view");
}

#[test]
fn a_socket_that_chatters_is_told_why_it_is_closed_and_a_ping_gets_its_pong() {
    let hub = Hub::start();
    let mut socket = hub.listen(&hub.started_game(setup(2)), "");
    socket.next();
    assert_eq!(socket.ping(b"anybody?"), b"anybody?");
    socket.say_at_once(&["{}"; 45]);
    assert_eq!(socket.until(|message| message["type"] == "refused")["code"], "too-fast");
    // This fails if the hub has reset the connection, which on some systems wipes what the phone has yet to read.
    socket.say("{}");
}

#[test]
fn an_upload_that_is_refused_before_it_is_read_still_gets_its_answer() {
    let hub = Hub::start();
    let (stranger, file) = (hub.with_token(None), vec![b'a'; 8 << 20]);
    for _ in 0..5 {
        assert_eq!(stranger.call("POST", "/api/roster", &file).status, 401);
        assert_eq!(stranger.call("POST", "/api/nowhere", &file).status, 404);
    }
}
