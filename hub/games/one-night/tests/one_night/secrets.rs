//! Twins: games that differ only in what North hides, and in the cores that nobody knows.

use adjudicator_engine::ledger::Entry;
use adjudicator_engine::{Actor, AnyGame, Denial, Role, Seq, Viewer};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::chance::{choose, colours, workshop};
use crate::scene::*;

fn deck() -> Vec<Value> {
    let ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
    let suited = ranks.into_iter().flat_map(|rank| "HSCD".chars().map(move |suit| json!(format!("{rank}{suit}"))));
    suited.chain([json!("X1"), json!("X2")]).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn of_log(scene: &Scene, log: &Value) -> Scene {
    let game =
        (ruleset().replay)(scene.game.opening().clone(), serde_json::from_str(&log.to_string()).unwrap()).unwrap();
    Scene { game, luck: scene.luck, ..Scene::unstarted(&two_players()) }
}

/// The same game, had North drawn other cards, written other notes and built other cores.
fn twin_of(scene: &Scene, rng: &mut ChaCha8Rng) -> Scene {
    let all = scene.game.view_in_hindsight();
    let stashed = |side: &str| {
        list(&all[side]["stash"]).iter().map(|slot| (slot["stashed"]["card"].clone(), slot["is_face_up"] == true))
    };
    let mut known = [list(&all["south"]["hand"]), list(&all["discards"])].concat();
    known.extend(list(&all["pile"]).iter().map(|played| played["card"].clone()));
    known.extend(stashed("south").chain(stashed("north").filter(|(_, is_face_up)| *is_face_up)).map(|(card, _)| card));
    let mut unseen = deck();
    unseen.retain(|card| !known.contains(card));
    unseen.shuffle(rng);
    let hidden = stashed("north").filter(|(_, is_face_up)| !is_face_up).map(|(card, _)| card);
    let mut swaps: Vec<_> = list(&all["north"]["hand"]).iter().cloned().chain(hidden).zip(unseen).collect();

    let mut log = serde_json::from_str::<Value>(&scene.stored()).unwrap()[1].take();
    // Backwards, so that a card is changed only as far back as its latest draw.
    for entry in log.as_array_mut().unwrap().iter_mut().rev() {
        entry["draws"] = json!([rng.random::<u32>()]);
        let mut command = entry["command"].take();
        for event in entry["events"].as_array_mut().unwrap().iter_mut().rev() {
            let (kind, is_norths) = (event["type"].as_str().unwrap().to_owned(), event["side"] == "north");
            let (is_recruited, is_grunt) = (event["is_recruited"] == true, event["size"] == "grunt");
            let Some(hidden) = event.get_mut("hidden") else { continue };
            let key = match kind.as_str() {
                "assembled" if is_norths => Some(("pieces", workshop(rng))),
                "placed" if is_norths && all["stage"] == "placing" => {
                    Some(("places", json!([0; 6].map(|_| rng.random_range(1..=3)))))
                }
                "raised" if !is_grunt && (is_norths || !is_recruited) => {
                    Some(("cores", json!(colours(list(hidden).len() as u64, rng))))
                }
                "stashed" if is_norths => swaps
                    .iter()
                    .find(|(old, _)| *old == hidden["card"])
                    .map(|(_, card)| ("face_down", json!({"card": card}))),
                "drew" if is_norths => {
                    for card in hidden.as_array_mut().unwrap() {
                        if let Some(place) = swaps.iter().position(|(old, _)| old == card) {
                            *card = swaps.remove(place).1;
                        }
                    }
                    None
                }
                _ => None,
            };
            if let Some((key, secret)) = key {
                command.get_mut(key).into_iter().for_each(|field| *field = secret.clone());
                *hidden = secret;
            }
        }
        entry["command"] = command;
    }
    of_log(scene, &log)
}

fn exported(game: &dyn AnyGame) -> Vec<Entry> {
    (ruleset().sensitive_fields)().export(game.entries(), false).collect()
}

fn outsiders() -> [Viewer; 3] {
    [Viewer::Public, Viewer::Official, Viewer::Seat(SOUTH.parse().unwrap())]
}

/// What the hub makes its feed's messages from.
fn shown(game: &dyn AnyGame, lines: usize) -> Value {
    json!(outsiders().map(|viewer| json!([game.seq(), game.view(&viewer), game.feed(&viewer, lines)])))
}

fn everything_else(game: &dyn AnyGame) -> String {
    let story = game.story(None, &grammar(), &Default::default()).points;
    let papers = (
        game.placard(),
        game.chronicle(),
        game.audience().scoreboard(),
        game.audience().forecasts(),
        game.seats(),
        game.paper().stationery(),
    );
    format!("{} {story:?} {papers:?}", json!([game.log(None, usize::MAX), exported(game)]))
}

/// Whatever South or an official might try, hoping to learn from the answer.
fn probes(scene: &Scene, rng: &mut ChaCha8Rng) -> Vec<(Actor, Value)> {
    let (south, organiser, view) = (seat(SOUTH), Actor::new(Role::Organiser), scene.seen_by(SOUTH));
    let mut tries: Vec<_> =
        (0..4).filter(|_| view["south"]["is_awaited"] == true).map(|_| choose(&view, rng)).collect();
    for card in deck().iter().filter(|_| rng.random_ratio(1, 3)) {
        tries.extend([json!({"type": "play", "card": card}), json!({"type": "stash", "face_down": {"card": card}})]);
    }
    tries.extend(["undo", "pass", "redraw"].map(simply));
    tries.extend((0..3).map(|_| undo(scene.game.seq().0.saturating_sub(rng.random_range(0..8)))));
    tries.extend((1..4).map(|slot| json!({"type": "discard", "slot": slot})));
    let for_north = |mut command: Value| {
        command["player"] = NORTH.into();
        command
    };
    tries.into_iter().flat_map(|it| [(south.clone(), it.clone()), (organiser.clone(), for_north(it))]).collect()
}

/// Whether an entry turned something face up, after which twins may rightly differ.
fn reveals(entry: &Entry) -> bool {
    let is_a_reveal = |event: &Value| {
        let kind = event["type"].as_str().unwrap();
        ["transformed", "hand-shown", "stash-shown", "stash-lost", "discarded", "led", "ended"].contains(&kind)
            || kind == "drew" && event["side"] == "south"
            || kind == "played" && event["side"] == "north"
    };
    // A twin's past is rewritten only where it is still secret, so it cannot be gone back to.
    !entry.undoes.is_empty() || serde_json::from_str::<Vec<Value>>(entry.events.get()).unwrap().iter().any(is_a_reveal)
}

#[test]
fn games_that_differ_only_in_secrets_look_the_same_in_every_view_line_refusal_and_export() {
    let (mut pairs, mut refusals, mut moves) = (0, 0, 0);
    for seed in 0..games(1, 4) {
        let (mut scene, mut rng) = (Scene { luck: seed, ..Scene::of(&two_players()) }, ChaCha8Rng::seed_from_u64(seed));
        while !scene.game.is_finished() && scene.game.seq().0 < scale(100, 240) {
            let odds = if scene.question().is_empty() && scene.game.seq().0 > 4 { 30 } else { 5 };
            if scene.game.seq().0 > 2 && rng.random_ratio(1, odds) {
                let twin = twin_of(&scene, &mut rng);
                let games = [&scene, &twin].map(|it| it.game.as_ref());
                assert_ne!(games[0].view_in_hindsight(), games[1].view_in_hindsight());
                assert_eq!(shown(games[0], usize::MAX), shown(games[1], usize::MAX), "seed {seed}");
                assert_eq!(everything_else(games[0]), everything_else(games[1]), "seed {seed}");
                let then = Seq(rng.random_range(0..games[0].seq().0));
                assert_eq!(shown(&*games[0].as_of(then).unwrap(), 5), shown(&*games[1].as_of(then).unwrap(), 5));
                pairs += 1;
                for (actor, command) in probes(&scene, &mut rng) {
                    let [a, b] = games.map(|game| game.preview(&actor, &command, &scene.world()));
                    assert_eq!(a, b, "{command}");
                    let mut forks = games.map(AnyGame::fork);
                    match forks.each_mut().map(|fork| fork.submit(&actor, &command, &scene.world())) {
                        [Ok(a), Ok(b)] if reveals(&a.entry) || reveals(&b.entry) => {}
                        [Ok(_), Ok(_)] => {
                            assert_eq!(shown(&*forks[0], 5), shown(&*forks[1], 5), "seed {seed}: {command}");
                            moves += 1;
                        }
                        [a, b] => {
                            assert_eq!(a.err(), b.err(), "seed {seed}: {command}");
                            refusals += 1;
                        }
                    }
                }
            }
            scene.gamble(&mut rng);
        }
    }
    println!("{pairs} pairs of twins, {refusals} refusals and {moves} moves");
    assert!(pairs > scale(2, 20) && moves > scale(2, 20));
}

#[test]
fn a_player_is_asked_the_same_whether_or_not_they_hold_an_answer() {
    let [armed, bluffing] = [("QS", "9C"), ("2D", "3D")].map(|(stashed, held)| {
        let mut scene = board(&format!("21:Q,Pb {stashed} {held}"), "15:Pk,Pk 2C");
        scene.south(bluff(stashed)).end_turn().north(charge(21, &[101, 102], "2C")).settle();
        let asked = exported(&*scene.game).iter().map(|entry| entry.events.get().to_owned()).collect::<String>();
        (asked, scene.game.view(&Viewer::Public))
    });
    assert_eq!(armed, bluffing);
    assert!(
        ["cancel", "defend", "losses", "rescue"]
            .iter()
            .all(|matter| armed.0.contains(&format!("\"matter\":\"{matter}\"")))
    );
}

#[test]
fn a_player_can_undo_a_recruit_and_nothing_that_a_stash_or_the_deck_has_answered() {
    let mut scene = board("21:Q,g,g 2H X1", "15:g");
    scene.south(json!({"type": "recruit", "province": 21})).south(simply("undo"));
    assert_eq!((scene.at("/turn/points"), scene.what_is(200)), (json!(3), "gone".into()));
    for command in
        [play_on("X1", "transform", &[1]), attack(15, &[2]), march(&[2], 16), bluff("2H"), simply("end-turn")]
    {
        let seq = scene.does_as(&seat(SOUTH), command);
        for attempt in [simply("undo"), undo(seq), undo(seq - 1)] {
            assert!(scene.send(&seat(SOUTH), &attempt).is_err());
            assert!(matches!(scene.send(&seat(NORTH), &undo(seq)), Err(Denial::Forbidden(_))));
        }
    }
}

#[test]
fn officials_undo_in_the_open_from_the_latest_back_and_never_once_the_secrets_are_out() {
    let mut scene = board("21:g,g,g", "");
    scene.south(march(&[1], 15)).south(march(&[2], 16));
    scene.refuses(undo(2), "undo-conflict");
    let first = scene.does(simply("undo"));
    scene.does(undo(2));
    assert_eq!(
        (scene.at("/south/provinces"), scene.last_line()),
        (json!([21, 30]), "Undone by the organiser: Abelard moves a grunt into West Mirror (15).".into())
    );
    scene.refuses(undo(first), "undo-conflict");
    scene.does(simply("finish"));
    assert!(scene.at("/north/hand").is_array());
    scene.refuses(simply("undo"), "cannot-undo");
}

#[test]
fn no_official_undoes_a_draw_a_card_that_was_shown_or_a_move_that_tried_a_stash() {
    let tries = [simply("end-turn"), play_on("X1", "transform", &[1]), march(&[2], 16), attack(15, &[2])];
    for command in tries {
        let mut scene = board("21:Q,g,g X1", "15:g 2C");
        scene.end_turn().north(bluff("2C")).end_turn();
        let recruited = scene.does_as(&seat(SOUTH), json!({"type": "recruit", "province": 21}));
        let seq = scene.does_as(&seat(SOUTH), command);
        for attempt in [simply("undo"), undo(seq), undo(recruited)] {
            scene.refuses(attempt, "cannot-undo");
        }
    }
}

#[test]
fn nobody_can_see_or_play_the_hubs_side_and_an_undo_takes_its_replies_along() {
    let mut scene = Scene::of(&json!({"players": numbered_players(1)}));
    scene.let_the_hub_play();
    assert_eq!(scene.seen_by("hub"), scene.game.view(&Viewer::Public));
    scene.refuses(plain("concede", "hub"), "hubs-seat");
    let before = scene.state();
    scene.gamble(&mut ChaCha8Rng::seed_from_u64(1));
    scene.let_the_hub_play();
    scene.does(simply("undo"));
    assert_eq!(scene.state(), before);
}

#[test]
fn an_export_before_the_end_can_be_looked_at_and_not_played() {
    let mut scene = Scene::of(&two_players());
    (0..120).for_each(|seed| scene.bot_plays(seed));
    let mut copy = Scene { game: scene.imported(), ..Scene::unstarted(&two_players()) };
    let mut expected = scene.state();
    expected["lacks_secrets"] = true.into();
    assert_eq!((copy.state(), copy.public_feed()), (expected, scene.public_feed()));
    copy.refuses_as(&seat(copy.awaited()), simply("end-turn"), "secrets-left-out");
}

#[test]
fn the_fields_of_words_and_secrets_are_found_by_their_types() {
    let texts = "character label name speaker text title";
    // In an event, a `label` is a term of a combat's sum, in the game's own words.
    assert!(!(ruleset().sensitive_fields)().entry_texts.contains("label"));
    assert_eq!(sensitive_keys(), [texts, "cores draws face_down hidden pieces places", ""]);
}
