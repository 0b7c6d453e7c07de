//! Whole games.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::scene::*;

/// Follows every card and unit through the log by itself, and holds the game's last position to its count. Gives the
/// events.
fn audit(scene: &Scene) -> Vec<Value> {
    let events: Vec<Value> =
        scene.game.entries().flat_map(|it| serde_json::from_str::<Vec<Value>>(it.events.get()).unwrap()).collect();
    let (mut cards, mut pile, mut units) = (BTreeMap::<String, String>::new(), vec![], BTreeMap::new());
    for event in &events {
        let of = |place: &str| format!("{}/{place}", event["side"].as_str().unwrap());
        let mut shift = |card: &Value, from: &str, to: &str| {
            let was = cards.insert(card.to_string(), to.into());
            assert_eq!(was.as_deref().unwrap_or("deck"), from, "{card} in {event}");
        };
        let ids = || event["units"].as_array().unwrap().iter().map(Value::to_string);
        match event["type"].as_str().unwrap() {
            "drew" => event["hidden"].as_array().unwrap().iter().for_each(|card| shift(card, "deck", &of("hand"))),
            "discarded" => shift(&event["card"], &of("hand"), "discards"),
            "stashed" => shift(&event["hidden"]["card"], &of("hand"), &of("stash")),
            "stash-lost" => shift(&event["card"], &of("stash"), "discards"),
            "played" => {
                shift(&event["card"], &of(if event["source"]["from"] == "stash" { "stash" } else { "hand" }), "pile");
                pile.push(&event["card"]);
            }
            "cancelled" => shift(pile.remove(pile.len() - 2), "pile", "discards"),
            "resolved" => shift(pile.pop().unwrap(), "pile", "discards"),
            "reshuffled" => cards.retain(|_, place| place != "discards"),
            "raised" => ids().for_each(|id| assert!(units.insert(id, &event["side"]).is_none())),
            "turned-over" => ids().for_each(|id| assert_ne!(units.insert(id, &event["side"]).unwrap(), &event["side"])),
            "destroyed" => ids().for_each(|id| assert!(units.remove(&id).is_some(), "{event}")),
            _ => {}
        }
    }
    let end = scene.state();
    let mut shown = BTreeMap::new();
    for place in ["south/hand", "north/hand", "south/stash", "north/stash", "discards"] {
        for held in end.pointer(&format!("/{place}")).unwrap().as_array().unwrap() {
            assert!(
                shown.insert(held.pointer("/stashed/card").unwrap_or(held).to_string(), place.to_owned()).is_none()
            );
        }
    }
    assert_eq!((&shown, end["deck"].as_u64().unwrap()), (&cards, 54 - cards.len() as u64));
    let board = end["units"].as_object().unwrap();
    assert_eq!(board.iter().map(|(id, unit)| (id.clone(), &unit["side"])).collect::<BTreeMap<_, _>>(), units);
    for side in ["south", "north"] {
        assert!(board.values().filter(|unit| unit["side"] == side && unit["size"] == "grunt").count() <= 30);
    }
    events
}

fn lucky(setup: &Value, seed: u64) -> (Scene, ChaCha8Rng) {
    (Scene { luck: seed, ..Scene::of(setup) }, ChaCha8Rng::seed_from_u64(seed))
}

#[test]
fn bots_finish_every_game_with_no_card_or_piece_gained_or_lost() {
    let played = Vec::from_iter((0..games(2, 24)).map(|seed| {
        let (mut scene, _) = lucky(&two_players(), seed);
        while !scene.game.is_finished() {
            scene.bot_plays(seed << 32 | u64::from(scene.game.seq().0));
        }
        let (events, end) = (audit(&scene), scene.state());
        let first = &events.iter().find(|event| event["type"] == "led").unwrap()["side"];
        let winner = &end["ending"]["winner"];
        let facts = [winner == first, winner == "south", winner.is_null(), end["ending"]["cause"] == "conquest"];
        (facts, end["turn"]["round"].as_u64().unwrap(), u64::from(scene.game.seq().0))
    }));
    let [first, south, drawn, conquests] = [0, 1, 2, 3].map(|fact| played.iter().filter(|game| game.0[fact]).count());
    let (rounds, commands) = played.iter().fold((0, 0), |sum, game| (sum.0 + game.1, sum.1 + game.2));
    let count = played.len();
    println!(
        "{count} games, {rounds} rounds, {commands} commands. First player won {first}, South {south}; {drawn} drawn, {conquests} conquests"
    );
    if count >= 1000 {
        assert!((400..=600).contains(&(1000 * first / count)));
    }
}

#[test]
fn random_play_is_never_refused_what_it_is_offered_and_loses_nothing() {
    let effects = Vec::from_iter((0..games(2, 8)).map(|seed| {
        let floor = (seed % 4 == 1).then(|| json!({"pattern": "voronoi", "seed": seed}));
        let (mut scene, mut rng) = lucky(&json!({"players": numbered_players(2), "floor": floor}), seed);
        while !scene.game.is_finished() {
            scene.gamble(&mut rng);
        }
        assert_eq!(scene.replayed().view_in_hindsight(), scene.state());
        audit(&scene).iter().filter_map(|event| Some(event["effect"].as_str()?.to_owned())).collect::<Vec<_>>()
    }));
    let tried: BTreeSet<_> = effects.concat().into_iter().collect();
    println!("{} games tried {} of the 19 effects", effects.len(), tried.len());
    assert!(tried.len() >= scale(8, 12), "{tried:?}");
}

#[test]
fn the_hubs_opponent_beats_random_play_nine_times_in_ten() {
    let results = Vec::from_iter((0..games(2, 20)).map(|seed| {
        let (mut scene, mut rng) = lucky(&json!({"players": numbered_players(1)}), seed);
        scene.let_the_hub_play();
        while !scene.game.is_finished() {
            scene.gamble(&mut rng);
            scene.let_the_hub_play();
        }
        audit(&scene);
        scene.at("/ending/winner") == "north"
    }));
    let wins = results.iter().filter(|has_won| **has_won).count();
    println!("The hub won {wins} of {}", results.len());
    assert!(10 * wins >= 9 * results.len());
}
