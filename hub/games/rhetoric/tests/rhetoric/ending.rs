use crate::scene::*;

/// Every verse is written, the Fool holds War, the Monk holds Money, and it is the Spy's turn.
fn ripe(mut scene: Scene) -> Scene {
    scene.open().finish_verses().all([bid("fool", "war", "1 low"), bid("monk", "money", "1 low")]);
    scene
}

#[test]
fn exile_takes_no_bids_no_currency_and_a_written_verse() {
    let mut scene = Scene::debating();
    assert_eq!(scene.all([purse("spy", 0, 0)]).of_player("spy", "exiled"), false);
    let mut scene = ripe(scene);
    scene.all([purse("fool", 0, 0), purse("monk", 0, 1)]);
    assert_eq!(COURT.map(|player| scene.of_player(player, "exiled")), [false; 3]);
    scene.does(bid("spy", "war", "1 high"));
    assert_eq!((scene.of_player("fool", "exiled"), scene.turn()), (json!(true), "monk".into()));
    scene.refuses(beseek("fool", 3), "not-your-turn");
}

#[test]
fn those_who_fall_together_go_youngest_first() {
    let players =
        [("a", 20), ("b", 50), ("c", 30), ("d", 40)].map(|(id, age)| json!({"id": id, "name": id, "age": age}));
    let mut scene = Scene::of(&json!({"players": players, "options": on_paper()}));
    assert_eq!(scene.at("/setter"), "b");
    scene.open().finish_verses().all([beseek("a", 7), purse("b", 0, 0), purse("c", 0, 0), roll(3)]);
    let falls: Vec<_> = scene.public_feed().into_iter().filter(|line| line.contains("exile")).collect();
    assert_eq!(falls, ["c has nothing left, and goes into exile.", "b has nothing left, and goes into exile."]);
    assert!(!scene.stored().contains("age"));
}

#[test]
fn if_the_whole_court_would_fall_together_the_oldest_is_left_and_wins() {
    let mut scene = Scene::debating();
    scene.finish_verses().all([beseek("fool", 7)]).all(COURT.map(|player| purse(player, 0, 0))).does(roll(3));
    assert_eq!((scene.at("/phase"), scene.at("/laurels/0/player")), (json!("reward"), json!("spy")));
}

#[test]
fn the_final_decision_waits_for_every_verse_and_an_exile() {
    let mut scene = Scene::debating();
    assert!(scene.refuses(ask_final("fool", 6), "not-final-yet").contains("verse"));
    assert!(ripe(scene).refuses(ask_final("spy", 6), "not-final-yet").contains("exile"));
}

#[test]
fn a_final_roll_wins_the_scene_for_the_holder_or_passes_the_turn() {
    let mut scene = ripe(Scene::debating());
    scene.all([purse("spy", 0, 0), ask_final("fool", 3)]);
    assert_eq!(scene.turn(), "monk");
    scene.all([ask_final("monk", 6)]).refuses(reward("monk", "nature"), "not-your-turn");
    scene.does(reward("fool", "nature"));
    assert_eq!((scene.at("/scene"), scene.points("fool"), scene.coins("fool")), (json!(2), (1, 0), (1, 0)));
}

#[test]
fn caprice_at_the_final_decision_takes_everything_and_the_last_at_court_wins() {
    let mut scene = ripe(Scene::debating());
    scene.all([purse("spy", 0, 0), bid("fool", "crime", "1 low"), ask_final("monk", 12), roll(6)]);
    assert_eq!((scene.coins("fool"), scene.at("/board/crime")), ((0, 0), Value::Null));
    assert_eq!(scene.offers("monk")["reward"], true);
}

#[test]
fn the_last_at_court_wins_only_when_their_verse_is_written() {
    let mut scene = Scene::debating();
    for _ in 0..3 {
        scene.all([write("fool", &[]), write("monk", &[]), beseek("spy", 3)]);
    }
    scene.all([purse("fool", 0, 0), purse("monk", 0, 0), write("spy", &[]), write("spy", &[])]);
    assert_eq!(scene.at("/phase"), "debate");
    assert_eq!(scene.all([write("spy", &[])]).at("/phase"), "reward");
}

#[test]
fn the_endgame_pays_both_columns_and_has_two_lines() {
    let mut scene = Scene::at_endgame(on_paper(), &["fool"]);
    assert_eq!((scene.at("/scene"), scene.coins("spy")), (json!(4), (0, 3)));
    assert_eq!(scene.all([write("spy", &["irony"])]).coins("spy"), (1, 5));
    scene.open().all(COURT.map(|player| write(player, &[]))).refuses(write("fool", &[]), "verse-written");
    assert_eq!(scene.of_player("spy", "poem").as_array().unwrap().len(), 14);
}

#[test]
fn the_endgame_makes_a_consort_and_leaves_the_rest_favoured_fled_or_executed() {
    let fates = |last: [Value; 2]| {
        let mut scene = ripe(Scene::at_endgame(on_paper(), &["fool"]));
        scene.all([purse("spy", 0, 0)]).all(last).refuses(beseek("monk", 3), "finished");
        assert_eq!((scene.at("/status"), scene.at("/winners")), (json!("finished"), json!(["monk"])));
        COURT.map(|player| scene.of_player(player, "fate"))
    };
    assert_eq!(fates([ask_final("fool", 3), ask_final("monk", 8)]), ["favoured", "consort", "fled"]);
    assert_eq!(fates([ask_final("fool", 7), roll(6)]), ["executed", "consort", "fled"]);
}
