use std::collections::BTreeSet;

use crate::scene::*;

fn on_table(scene: &Scene) -> usize {
    scene.at("/spread").as_array().unwrap().len()
}

fn back_of(face: &str) -> String {
    face.replace("face", "back")
}

#[test]
fn twice_as_many_cards_as_players_are_dealt_and_later_picks_are_made_good() {
    let mut scene = Scene::penned(json!({}));
    assert_eq!(on_table(&scene), 6);
    COURT.into_iter().for_each(|player| drop(scene.pick(player)));
    assert_eq!(on_table(&scene), 3);
    assert_eq!(on_table(scene.open()), 3);
}

#[test]
fn picks_go_youngest_first_before_the_first_line_and_again_after_it() {
    let mut scene = Scene::penned(json!({}));
    let pick = |player| json!({"type": "pick", "player": player, "card": 1});
    scene.refuses(pick("monk"), "not-your-turn");
    scene.refuses(write("fool", &[]), "no-card");
    COURT.into_iter().for_each(|player| drop(scene.pick(player)));
    scene.refuses(pick("fool"), "wrong-phase");
    scene.all([write("spy", &[]), write("monk", &[])]).refuses(pick("monk"), "not-your-turn");
    scene.does(write("fool", &[]));
    for player in COURT {
        assert_eq!((scene.at("/phase"), scene.at("/awaited")), (json!("opening"), json!([player])));
        scene.pick(player);
    }
    assert_eq!(scene.at("/phase"), "debate");
}

#[test]
fn lines_end_on_both_faces_and_then_on_both_backs() {
    let mut scene = Scene::penned(json!({}));
    let [first, ..] = COURT.map(|player| scene.pick(player));
    assert_eq!(scene.word_for("fool"), first);
    scene.all(COURT.map(|player| write(player, &[])));
    let [second, ..] = COURT.map(|player| scene.pick(player));
    assert_eq!(scene.of_player("fool", "endings/2"), json!({"rhymes_with": second}));
    for word in [second.clone(), back_of(&first), back_of(&second)] {
        assert_eq!(scene.word_for("fool"), word);
        scene.all(COURT.map(|player| write(player, &[])));
    }
}

#[test]
fn a_player_is_offered_the_cards_of_others_while_there_are_any() {
    let mut scene = Scene::penned(json!({}));
    let mut own_cards_refused = 0;
    for seed in 0.. {
        let has_cards = on_table(&scene) > 0;
        let may_pick = |player: &&str| has_cards && scene.offers(player)["pick"] != json!([]);
        for player in COURT.into_iter().filter(may_pick).collect::<Vec<_>>() {
            let spread = scene.at("/spread").as_array().unwrap().clone();
            let (own, others): (Vec<_>, Vec<_>) =
                spread.iter().partition(|card| card["face"].as_str().unwrap().starts_with(player));
            let expected = if others.is_empty() { &own } else { &others };
            assert_eq!(scene.offers(player)["pick"], expected.iter().map(|card| card["id"].clone()).collect::<Value>());
            if let Some(own) = own.first().filter(|_| !others.is_empty()) {
                scene.refuses(json!({"type": "pick", "player": player, "card": own["id"]}), "own-card");
                own_cards_refused += 1;
            }
        }
        let state = scene.state();
        if state["scene"] == 4 && state["phase"] == "debate" {
            break;
        }
        scene.bot_plays(seed);
    }
    assert!(own_cards_refused > 0);
    assert_eq!(on_table(&scene), 0);
}

#[test]
fn the_built_in_deck_makes_up_what_was_not_written_and_repeats_no_word() {
    let mut scene = Scene::unstarted(&json!({"players": numbered_players(8)}));
    scene.does(json!({"type": "pen", "player": "p1", "pairs": [{"face": "wound (harm)", "back": "swooned"}]}));
    scene.play_out(0);
    let poems =
        scene.at("/players").as_object().unwrap().values().map(|player| player["poem"].clone()).collect::<Vec<_>>();
    let lines = poems.iter().flat_map(|poem| poem.as_array().unwrap());
    let words: BTreeSet<_> = lines.map(|line| line["text"].as_str().unwrap().rsplit(' ').next().unwrap()).collect();
    assert_eq!(words.len(), 8 * 14);
    assert!(words.contains("swooned"));
}

const WITHDRAWN: [(&str, &str); 4] = [("slave", "ave"), ("thrall", "all"), ("lust", "ust"), ("hell", "ell")];

#[test]
fn the_built_in_deck_has_no_word_that_a_code_of_conduct_would_bar() {
    let deck: BTreeSet<_> = include_str!("../../src/rhymes.txt").split_whitespace().collect();
    let withheld = include_str!("../../../../verse/data/withheld.txt").lines().filter(|line| !line.starts_with('#'));
    let barred = withheld.flat_map(str::split_whitespace).chain(WITHDRAWN.map(|(word, _)| word));
    assert_eq!(barred.filter(|word| deck.contains(word)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_withdrawn_word_that_a_stored_game_has_dealt_stays_and_still_turns_to_a_rhyme() {
    for (word, ending) in WITHDRAWN {
        let mut scene = Scene::of(&court(json!({})));
        let mut entries = json!(scene.game.entries().collect::<Vec<_>>());
        let events = entries[0]["events"].as_array_mut().unwrap().iter_mut();
        events.filter(|event| event["type"] == "dealt").for_each(|event| event["face"] = word.into());
        let entries = serde_json::from_str(&entries.to_string()).unwrap();
        scene.game = (ruleset().replay)(scene.game.opening().clone(), entries).unwrap();
        assert_eq!(scene.at("/spread/0/face"), word);
        scene.open();
        let entries = json!(scene.game.entries().collect::<Vec<_>>());
        let mut events = entries.as_array().unwrap().iter().flat_map(|entry| entry["events"].as_array().unwrap());
        let back = events.find(|event| event["type"] == "turned").unwrap()["back"].as_str().unwrap();
        assert!(back != word && back.ends_with(ending), "{word}, {back}");
    }
}

#[test]
fn the_couplet_takes_one_card_in_order_of_exile_and_then_of_age() {
    let mut scene = Scene::at_endgame(json!({"cards": "deck"}), &["monk"]);
    for player in ["monk", "fool", "spy"] {
        assert_eq!(COURT.map(|other| scene.offers(other)["pick"] != json!([])), COURT.map(|other| other == player));
        scene.pick(player);
    }
    let face = scene.word_for("fool");
    scene.all(COURT.map(|player| write(player, &[])));
    assert_eq!(scene.at("/phase"), "debate");
    assert_ne!(scene.word_for("fool"), face);
}

#[test]
fn an_exile_picks_early_and_keeps_the_card_for_the_next_scene() {
    let mut scene = Scene::penned(json!({}));
    scene.open().finish_verses().all([bid("fool", "war", "1 low"), purse("spy", 0, 0)]);
    let face = scene.pick("spy");
    scene.does(write("spy", &[]));
    assert_eq!(scene.offers("spy")["pick"], json!([]));
    scene.all([ask_final("monk", 6), reward("fool", "nature")]).open();
    assert_eq!(scene.of_player("spy", "endings/1/word"), back_of(&face));
}

#[test]
fn with_paper_cards_the_hub_deals_none_and_hints_from_the_poem() {
    let mut scene = Scene::of(&court(on_paper()));
    scene.all([write_text("fool", "I sing of ‘turnips’!")]).open();
    assert_eq!(on_table(&scene), 0);
    assert_eq!(scene.of_player("fool", "endings"), json!([{}, {"rhymes_with": "turnips"}, {}]));
}

#[test]
fn a_hand_of_cards_is_checked_and_can_be_handed_in_again() {
    let mut scene = Scene::unstarted(&court(json!({})));
    let hand = |count, back: &str| json!({"type": "pen", "player": "spy", "pairs": vec![json!({"face": "a", "back": back}); count]});
    scene.refuses(hand(8, "b"), "too-many-cards");
    scene.refuses(hand(1, " "), "bad-card");
    scene.refuses(hand(1, &"b".repeat(41)), "bad-card");
    assert_eq!(scene.all([hand(7, "b"), hand(2, "b")]).of_player("spy", "penned"), 2);
    scene.all([json!({"type": "start"})]).refuses(hand(1, "b"), "wrong-phase");
}

#[test]
fn one_card_is_changed_without_naming_the_others_and_no_undo_tries_a_guess_against_them() {
    let pen = |words: &[&str], keep: &[usize]| {
        let pairs = Vec::from_iter(words.iter().map(|word| json!({"face": word, "back": word})));
        json!({"type": "pen", "player": "fool", "pairs": pairs, "keep": keep})
    };
    let mut scene = Scene::unstarted(&json!({"players": [{"id": "fool", "name": "F"}, {"name": "M"}, {"name": "S"}]}));
    scene.does(pen(&["one", "two", "three"], &[]));
    let wrong_guess = scene.does(pen(&["four"], &[]));
    scene.does(pen(&[], &[0]));
    scene.does(undo(wrong_guess));
    scene.refuses(pen(&[], &[1]), "bad-card");
    scene.refuses(pen(&["a"; 7], &[0]), "too-many-cards");
    scene.does(pen(&["five"], &[0]));
    assert_eq!(scene.replayed().view(&adjudicator_engine::Viewer::Public)["players"]["fool"]["penned"], 2);
}
