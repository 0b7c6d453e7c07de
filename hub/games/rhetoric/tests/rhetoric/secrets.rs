use std::collections::BTreeSet;

use adjudicator_engine::Viewer;

use crate::scene::*;

/// Every view, and so much of the end of each feed, the log and the export.
fn lately_shown(scene: &Scene, limit: usize) -> String {
    let (game, viewers) = (&scene.game, COURT.map(|player| seat(player).viewer()));
    let viewers = viewers.into_iter().chain([Viewer::Public, Viewer::Official]);
    let shown: Vec<_> = viewers.map(|viewer| json!([game.view(&viewer), game.feed(&viewer, limit)])).collect();
    let entries = game.entries().skip((game.seq().0 as usize).saturating_sub(limit));
    let export: Vec<_> = (ruleset().sensitive_fields)().export(entries, game.is_finished()).collect();
    json!([shown, game.log(None, limit), export, game.opening()]).to_string()
}

fn all_that_is_shown(scene: &Scene) -> String {
    lately_shown(scene, usize::MAX)
}

fn words_in(text: &str, side: &str) -> BTreeSet<String> {
    let words = COURT.into_iter().flat_map(|player| (1..=7).map(move |card| format!("{player}{side}{card}")));
    words.filter(|word| text.contains(word)).collect()
}

#[test]
fn no_far_side_is_shown_before_its_face_has_ended_a_line() {
    let mut scene = Scene::penned(json!({}));
    let (mut backs, mut seeds, mut limit) = (BTreeSet::new(), 0.., usize::MAX);
    while !scene.game.is_finished() {
        let players = scene.at("/players");
        let poems: String = players.as_object().unwrap().values().map(|player| player["poem"].to_string()).collect();
        backs.extend(words_in(&lately_shown(&scene, limit), "back"));
        for back in &backs {
            assert!(poems.contains(&back.replace("back", "face")), "{back} is shown early");
        }
        // The usual run looks after every eighth command, at what has come since. The long run looks at all, each time.
        limit = scale(8, usize::MAX);
        for seed in seeds.by_ref().take(scale(8, 1)) {
            if !scene.game.is_finished() {
                scene.bot_plays(seed);
            }
        }
    }
    assert_eq!(backs.len(), 21);
}

#[test]
fn nothing_of_a_card_is_shown_while_it_is_in_the_deck() {
    let mut scene = Scene::unstarted(&court(json!({})));
    scene.all(COURT.map(pen)).all([json!({"type": "undo"}), pen("spy")]);
    assert_eq!(words_in(&all_that_is_shown(&scene), "face").len(), 0);
    scene.does(json!({"type": "start"}));
    assert_eq!(words_in(&all_that_is_shown(&scene), "face").len(), 6);
}

#[test]
fn a_sestinas_cards_are_never_turned() {
    let mut scene = Scene::penned(json!({"form": "sestina"}));
    scene.play_out(1);
    assert_eq!(words_in(&all_that_is_shown(&scene), "back").len(), 0);
}

#[test]
fn a_player_cannot_peek_by_undo_or_preview() {
    let mut scene = Scene::penned(json!({}));
    scene.open().does_as(&seat("fool"), json!({"type": "write"}));
    assert!(scene.send(&seat("fool"), &json!({"type": "undo"})).is_err());
    assert!(scene.game.preview(&seat("monk"), &json!({"type": "write"}), &scene.world()).is_err());
    scene.does_as(&seat("monk"), json!({"type": "beseek"}));
    assert!(scene.send(&seat("monk"), &json!({"type": "undo"})).is_err());
}

#[test]
fn an_official_cannot_undo_the_showing_of_a_written_card_and_can_that_of_a_built_in_one() {
    for (mut scene, is_written) in [(Scene::penned(json!({})), true), (Scene::of(&court(json!({}))), false)] {
        let is_refused = |scene: &Scene, seq| {
            let verdict = scene.game.fork().submit(&clerk(1), &undo(seq), &scene.world());
            verdict.is_err_and(|denial| denial.to_string().contains("a secret"))
        };
        assert_eq!(is_refused(&scene, scene.game.seq().0), is_written, "the deal");
        assert_eq!(is_refused(&scene, 1), is_written, "the first entry");
        let turned = scene.open().does(write("fool", &[]));
        assert_eq!(is_refused(&scene, turned), is_written, "the turn");
        let finished = scene.does(json!({"type": "finish"}));
        assert!(!is_refused(&scene, finished));
    }
}

#[test]
fn a_game_exported_without_its_written_cards_looks_the_same_and_cannot_be_played_on() {
    let mut scene = Scene::penned(json!({}));
    let mut expected = scene.open().game.view(&Viewer::Public);
    expected["lacks_secrets"] = true.into();
    scene.game = scene.imported();
    assert_eq!(scene.game.view(&Viewer::Public), expected);
    assert_eq!(scene.offers("fool")["write"], false);
    scene.refuses(write("fool", &[]), "secrets-left-out");
}

#[test]
fn a_game_with_no_written_card_is_exported_whole() {
    let mut scene = Scene::of(&court(json!({})));
    scene.game = scene.open().imported();
    scene.play_out(2);
}

#[test]
fn the_fields_of_words_and_secrets_are_found_by_their_types() {
    let texts = "back character face name pronouns speaker text title";
    assert_eq!(sensitive_keys(), [texts, "pairs", "pairs"]);
}
