use adjudicator_engine::{Seq, Viewer};

use crate::scene::*;

#[test]
fn a_latecomer_before_the_start_writes_cards_like_anybody() {
    let mut scene = Scene::unstarted(&court(json!({})));
    scene.all([join("Page"), pen("p4"), json!({"type": "start"})]);
    assert_eq!((scene.at("/spread").as_array().unwrap().len(), scene.at("/awaited")), (8, json!(["p4"])));
}

#[test]
fn a_latecomer_enters_an_opening_at_once_and_the_debate_waits_for_their_line() {
    let mut scene = Scene::of(&court(on_paper()));
    scene.all([write("fool", &[]), join("Page"), write("monk", &[]), write("spy", &[])]);
    assert_eq!((scene.at("/phase"), scene.at("/awaited")), (json!("opening"), json!(["p4"])));
    scene.does_as(&seat("p4"), write("p4", &[]));
    scene.all(COURT.map(|player| write(player, &[])));
    assert_eq!(scene.turn(), "p4");
}

#[test]
fn one_who_comes_in_debate_holds_nothing_up_and_enters_with_the_lowest_scores() {
    let mut scene = Scene::debating();
    scene.all([write("fool", &["pun", "irony"]), write("monk", &["pun", "cliche"]), write("spy", &["pun"])]);
    scene.does(join("Page"));
    assert_eq!((scene.at("/wings/p4"), scene.at("/players/p4")), (json!({"seat": 3, "name": "Page"}), Value::Null));
    assert_eq!(scene.refuses_as(&seat("p4"), write("p4", &[]), "wrong-phase"), "Page enters with the next scene.");
    scene.does(json!({"type": "rename", "player": "p4", "name": "Squire"}));
    scene.win_scene("spy", &["fool"]).does(reward("spy", "artifice"));
    assert_eq!((scene.points("p4"), scene.coins("p4"), scene.at("/wings")), ((1, 0), (1, 0), json!({})));
    assert!(scene.public_feed().contains(&"Squire is presented to the Queen.".into()));
}

#[test]
fn a_latecomer_is_refused_at_a_full_table_and_once_the_last_debate_is_open() {
    let mut scene = Scene::debating();
    scene.refuses(join("spy"), "name-taken");
    scene.all((4..=8).map(|number| join(&format!("Page {number}"))));
    scene.refuses(join("Page 9"), "too-many-players");

    let mut scene = Scene::at_endgame(on_paper(), &["fool"]);
    scene.does(join("Page"));
    scene.open().refuses(join("Squire"), "too-late");
    scene.does(hand_over("monk", "Squire"));
}

#[test]
fn a_late_sestina_takes_the_first_seats_words() {
    let mut scene = Scene::debating_with(json!({"form": "sestina", "cards": "deck"}));
    scene.does(join("Page"));
    scene.win_scene("spy", &["monk"]).does(reward("spy", "nature"));
    assert_eq!(scene.word_for("p4"), scene.word_for("fool"));
}

#[test]
fn a_hand_over_keeps_the_seat_and_its_early_line() {
    let mut scene = Scene::debating();
    scene.finish_verses().all([purse("fool", 0, 0), write_text("fool", "A line kept back")]);
    let mut expected = scene.state();
    let seq = scene.does(hand_over("fool", "Page"));
    expected["players"]["fool"]["name"] = "Page".into();
    expected["undo"] = scene.at("/undo");
    assert_eq!((scene.state(), scene.held_since("fool")), (expected, Some(Seq(seq))));
    assert!(scene.public_feed().iter().any(|line| line.starts_with("Fool writes")));
    assert_eq!(scene.last_line(), "Fool hands their seat to Page.");
    scene.does(undo(seq));
    assert_eq!((scene.of_player("fool", "name"), scene.held_since("fool")), (json!("Fool"), Some(Seq(0))));
}

#[test]
fn a_latecomer_is_undone_from_the_wings_but_not_from_under_a_scene() {
    let mut scene = Scene::debating();
    let page = scene.does(join("Page"));
    scene.win_scene("spy", &["fool"]);
    let opened = scene.does(reward("spy", "nature"));
    scene.refuses(undo(page), "undo-conflict");
    scene.all([undo(opened), undo(page)]);
    assert_eq!((scene.game.seats().len(), scene.at("/phase")), (3, json!("reward")));
}

#[test]
fn bots_finish_games_that_people_join_at_any_moment() {
    for seed in (0..24).step_by(scale(11, 1)) {
        let (form, cards) = (if seed % 4 == 0 { "sestina" } else { "sonnet" }, ["deck", "written", "paper"]);
        let mut scene = Scene::of(&court(json!({"form": form, "cards": cards[seed as usize % 3]})));
        scene.luck = seed;
        for step in 0..5 * (seed + 1) {
            if step % (seed + 1) == seed && scene.at("/scene") != 4 && !scene.game.is_finished() {
                scene.does(join(&format!("Page {step}")));
            }
            if !scene.game.is_finished() {
                scene.bot_plays(seed << 32 | step);
            }
        }
        scene.play_out(seed);
        assert!(scene.game.seats().len() > 3 && scene.at("/wings") == json!({}), "seed {seed}");
        assert_eq!(scene.replayed().view(&Viewer::Official), scene.state());
    }
}
