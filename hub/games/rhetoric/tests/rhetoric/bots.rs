use std::collections::BTreeSet;

use adjudicator_engine::Viewer;

use crate::scene::*;

/// Shared among the six sizes of table.
fn play_games(form: &str, games: u64, lines: usize) {
    let play = |seed: u64| {
        let cards = ["written", "deck", "paper"][(seed + seed / 6) as usize % 3];
        let options = json!({"form": form, "cards": cards, "claim_veto": (seed + seed / 18).is_multiple_of(2), "artifice_income": seed.is_multiple_of(5)});
        let mut scene =
            Scene::unstarted(&json!({"players": numbered_players(3 + seed as usize % 6), "options": options}));
        scene.luck = seed;
        if cards == "written" {
            scene.all(["p1", "p3"].map(pen));
        }
        let length = scene.play_out(seed);

        let end = scene.game.view(&Viewer::Public);
        let players = end["players"].as_object().unwrap().values();
        assert_eq!(players.clone().filter(|player| player["fate"] == "consort").count(), 1, "seed {seed}");
        for player in players {
            assert!(player["fate"].is_string() && player["poem"].as_array().unwrap().len() == lines, "seed {seed}");
        }
        length
    };
    let lengths: Vec<_> = (0..games).map(play).collect();
    let (commands, longest) = (lengths.iter().sum::<u64>(), lengths.iter().max().unwrap());
    println!("{games} games of the {form}: {commands} commands, and {longest} in the longest");
}

#[test]
fn bots_finish_sonnet_games_at_every_size_of_table_and_are_never_refused() {
    play_games("sonnet", games(6, 180), 14);
}

#[test]
fn bots_finish_sestina_games_and_are_never_refused() {
    play_games("sestina", games(2, 36), 39);
}

#[test]
fn the_demo_shows_every_side_of_the_game() {
    let mut kinds = BTreeSet::new();
    for seed in 0..3 {
        let mut scene = Scene::unstarted(&(ruleset().demo)().1);
        scene.play_out(seed);
        kinds.extend(scene.game.feed(&Viewer::Public, usize::MAX).iter().map(|line| line.sentence.kind.to_string()));
    }
    for kind in ["matter", "line", "bid", "favour", "caprice", "forswear", "struck", "fall", "veto", "victory"] {
        assert!(kinds.contains(kind), "no {kind}");
    }
}
