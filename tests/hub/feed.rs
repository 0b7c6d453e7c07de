use crate::hub::*;

/// A move for the player that the hub says is legal: into empty land, from where there are units to spare.
fn expansion(hub: &Hub, game: &str, player: &str) -> Option<Value> {
    let state = hub.state(game);
    let (from, sortie) = state["legal"][player]["from"]
        .as_object()?
        .iter()
        .max_by_key(|(_, sortie)| sortie["takes"]["artillery"].as_u64())?;
    let to = sortie["expansions"].get(0)?;
    Some(json!({"type": "move", "player": player, "from": from, "to": to}))
}

fn resumption(socket: &mut Socket) -> String {
    let beat = socket.beat();
    format!("since={}&run={}", beat["seq"], beat["run"].as_str().unwrap())
}

#[test]
fn a_socket_gets_the_view_and_then_changes_with_their_lines() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let mut socket = hub.listen(&game, "");
    assert_eq!(socket.next(), hub.with_token(None).view(&game));
    hub.send(&game, &json!({"type": "trade", "player": "p1", "to": "p2", "peppers": 1})).ok();
    let change = socket.next();
    assert_eq!([&change["from"], &change["seq"]], [1, 2]);
    assert_eq!(change["patch"], json!({"players": {"p1": {"peppers": 0}, "p2": {"peppers": 2}}}));
    assert_eq!(change["lines"][0]["text"], "Player 1 gives Player 2 1 pepper.");
    hub.send(&game, &json!({"type": "undo"})).ok();
    assert_eq!(socket.next()["retracted"], json!([2]));
}

#[test]
fn a_spectators_handshake_takes_the_shortcut_whether_it_is_early_or_late() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let connect = |query: &str| {
        let (mut socket, answer) =
            tungstenite::connect(format!("ws://{}/api/games/{game}/live?{query}", hub.address)).unwrap();
        socket.send("{}".into()).unwrap();
        assert!(socket.read().unwrap().to_text().unwrap().contains(r#""type":"view""#));
        // Only the HTTP server dates its answers.
        !answer.headers().contains_key("date")
    };
    assert!(connect("greet=false") && !connect("greet=true"));
    std::thread::scope(|threads| (0..64).for_each(|_| _ = threads.spawn(|| assert!(connect("")))));
}

#[test]
fn a_socket_that_sends_a_token_gets_that_viewers_view() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let (player, mut socket) = (hub.join(&game, "p2"), hub.listen(&game, ""));
    socket.next();
    socket.say(player.token.as_ref().unwrap());
    assert_eq!(socket.next(), player.view(&game));
}

#[test]
fn a_returning_phone_gets_the_whole_gap_as_one_message_or_else_a_fresh_view() {
    let mut hub = Hub::start();
    let game = hub.started_game(setup(2));
    let place = resumption(&mut hub.listen(&game, ""));
    for count in 0..60 {
        hub.send(&game, &comment(&count.to_string())).ok();
    }
    hub.send(&game, &json!({"type": "undo", "seq": 61})).ok();
    let gap = hub.listen(&game, &place).next();
    assert_eq!([&gap["from"], &gap["seq"]], [1, 62]);
    assert_eq!(gap["patch"], json!({"comments": {"0": "56", "1": "57", "2": "58"}}));
    let seqs: Vec<_> = gap["lines"].as_array().unwrap().iter().map(|line| line["seq"].as_u64().unwrap()).collect();
    assert_eq!(seqs, Vec::from_iter((2..=62).filter(|&seq| seq != 61)));
    hub.restart();
    assert_eq!(hub.listen(&game, &place).next()["type"], "view");
}

#[test]
fn an_ordinary_move_costs_a_spectator_under_500_bytes() {
    let hub = Hub::start();
    let game = hub.started_game(setup(10));
    let mut socket = hub.listen(&game, "");
    socket.next();
    let mut sizes = vec![];
    for command in (0..40).filter_map(|turn| expansion(&hub, &game, &format!("p{}", 1 + turn * 7 % 10))) {
        hub.send(&game, &command).ok();
        sizes.push(socket.next().to_string().len());
    }
    sizes.sort_unstable();
    println!("{} moves: median {} bytes, most {:?}", sizes.len(), sizes[sizes.len() / 2], sizes.last());
    assert!(sizes.len() > 20 && sizes[sizes.len() / 2] < 500, "{sizes:?}");
}

#[test]
fn the_console_is_told_whose_phone_is_there_and_a_phones_battle_waits_for_it() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let mut console = hub.join(&game, "adjudicator").attend(&game, "console");
    let player = hub.join(&game, "p1");
    let phone = player.attend(&game, "other");
    console.until(|message| message["hall"]["phones"]["p1"] == 1);

    let step = expansion(&hub, &game, "p1").unwrap();
    hub.send(&game, &json!({"type": "correct", "territory": step["to"], "holder": "p2", "units": {"infantry": 1}}))
        .ok();
    player.send(&game, &json!({"type": "battle", "from": step["from"], "to": step["to"]})).ok();
    drop(phone);
    console.until(|message| message["hall"]["phones"]["p1"] == 0);
    assert!(hub.state(&game)["last_battle"].is_null());
    drop(console);
    eventually("the battle resolves without its official", || hub.state(&game)["last_battle"]["winner"] == "p1");
}

#[test]
fn a_socket_that_says_too_much_is_told_why_it_is_closed() {
    let hub = Hub::start();
    let mut socket = hub.listen(&hub.started_game(setup(2)), "");
    socket.say(&"x".repeat(2000));
    assert!(socket.until(|message| message["type"] == "refused")["detail"].as_str().unwrap().contains("1024"));
}
