use crate::scene::*;

#[test]
fn a_line_pays_one_of_each_and_a_coin_and_a_point_for_each_claim() {
    let mut scene = Scene::of(&court(on_paper()));
    scene.all([write("spy", &["pun", "irony"]), write("fool", &[]), write("monk", &["nature", "nature"])]);
    assert_eq!(COURT.map(|player| scene.coins(player)), [(1, 1), (3, 1), (2, 2)]);
    assert_eq!(COURT.map(|player| scene.points(player)), [(0, 0), (2, 0), (1, 1)]);
    assert_eq!((scene.at("/phase"), scene.turn()), (json!("debate"), "fool".into()));
}

#[test]
fn every_figure_scores_in_its_column_of_the_chart() {
    let nature = "innuendo pun cultural-allusion hyperbole cliche mixed-metaphor repetition personification nature";
    let artifice =
        "alliteration internal-rhyme literary-allusion metaphor synecdoche irony opposition metatext artifice";
    for (figures, points) in [(nature, (1, 0)), (artifice, (0, 1))] {
        for figure in figures.split(' ') {
            let mut scene = Scene::of(&court(on_paper()));
            assert_eq!(scene.all([write("fool", &[figure])]).points("fool"), points, "{figure}");
        }
    }
}

#[test]
fn a_line_claims_two_points_at_most_and_a_named_figure_counts_once() {
    let mut scene = Scene::of(&court(on_paper()));
    scene.refuses(write("fool", &["pun", "irony", "cliche"]), "too-many-claims");
    scene.refuses(write("fool", &["nature"; 3]), "too-many-claims");
    assert_eq!(scene.all([write("fool", &["pun", "pun"])]).points("fool"), (1, 0));
}

#[test]
fn a_second_line_waits_for_the_debate_and_for_ones_turn() {
    let mut scene = Scene::of(&court(on_paper()));
    scene.all([write("monk", &[])]).refuses(write("monk", &[]), "wrong-phase");
    scene.open().refuses(write("monk", &[]), "not-your-turn");
    scene.finish_verses().refuses(write("fool", &[]), "verse-written");
    assert_eq!(scene.coins("fool"), (4, 4));
}

#[test]
fn bad_metre_and_a_wrong_last_word_are_never_refused() {
    let mut scene = Scene::debating_with(json!({"cards": "deck"}));
    scene.does(write_text("fool", "Turnips."));
    assert_eq!(scene.of_player("fool", "poem/1/text"), "Turnips.");
}

#[test]
fn a_scene_opens_with_a_low_for_each_nature_and_artifice_pays_only_by_option() {
    for (artifice_income, high) in [(false, 0), (true, 2)] {
        let mut scene = Scene::of(&court(json!({"cards": "paper", "artifice_income": artifice_income})));
        scene.all([write("spy", &["pun", "irony"])]).win_scene("spy", &["monk"]).does(reward("spy", "artifice"));
        assert_eq!((scene.coins("spy"), scene.coins("fool")), ((1, high), (0, 0)));
        assert_eq!(scene.at("/board/war"), Value::Null);
    }
}

#[test]
fn the_oldest_sets_the_first_scene_and_the_first_exile_the_next() {
    let mut scene = Scene::of(&court(on_paper()));
    assert_eq!(scene.at("/setter"), "spy");
    let matter = |player| json!({"type": "set-scene", "player": player, "text": "The swans revolt."});
    scene.refuses_as(&seat("fool"), matter("fool"), "not-your-turn");
    scene.does_as(&seat("spy"), matter("spy"));
    assert_eq!(scene.at("/matter"), "The swans revolt.");
    scene.win_scene("spy", &["monk", "fool"]).does(reward("spy", "nature"));
    assert_eq!((scene.at("/setter"), scene.at("/matter")), (json!("monk"), Value::Null));
}

#[test]
fn an_exile_writes_ahead_and_is_paid_once_when_the_scene_opens() {
    let mut scene = Scene::debating();
    scene.finish_verses().all([bid("fool", "war", "1 low"), purse("spy", 0, 0)]);
    scene.does_as(&seat("spy"), json!({"type": "write", "text": "From far away", "claims": ["pun"]}));
    assert_eq!((scene.coins("spy"), scene.points("spy"), scene.turn()), ((0, 0), (0, 0), "monk".into()));
    assert!(!scene.public_feed().concat().contains("From far away"));
    scene.refuses(write("spy", &[]), "verse-written");

    scene.all([ask_final("monk", 6), reward("fool", "nature")]);
    assert_eq!((scene.coins("spy"), scene.points("spy")), ((2, 1), (1, 0)));
    assert_eq!(scene.of_player("spy", "poem/4/text"), "From far away");
    assert_eq!(scene.all([write("fool", &[]), write("monk", &[])]).at("/phase"), "debate");
}

#[test]
fn nobody_begins_the_couplet_early() {
    let mut scene = Scene::of(&court(on_paper()));
    for _ in 0..2 {
        scene.win_scene("spy", &["fool"]).does(reward("spy", "nature"));
    }
    scene.win_scene("spy", &["fool"]).refuses(write("fool", &[]), "verse-written");
}

#[test]
fn a_line_on_paper_can_be_given_its_words_later() {
    let mut scene = Scene::debating();
    let reword = |line| json!({"type": "reword", "line": line, "text": "Better late"});
    scene.refuses_as(&seat("monk"), reword(2), "unknown-line");
    scene.does_as(&seat("monk"), reword(1));
    assert_eq!((scene.of_player("monk", "poem/0/text"), scene.coins("monk")), (json!("Better late"), (1, 1)));
}
