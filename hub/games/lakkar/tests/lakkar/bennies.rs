use crate::scene::*;

/// The sums of ranks are 4, 7, 10 and 13, before drama tokens.
fn voted(drama: [u16; 4]) -> Scene {
    let mut scene = Scene::holding(drama);
    scene.does(bare("open-vote"));
    for voter in ["ann", "bo", "cy", "di", MODERATOR] {
        let ranking: Vec<_> = ["ann", "bo", "cy", "di"].into_iter().filter(|it| *it != voter).collect();
        scene.by(voter, vote(&ranking));
    }
    scene.does(bare("count"));
    scene
}

fn rich() -> Scene {
    let mut scene = Scene::holding([0, 1, 0, 0]);
    scene.does(json!({"type": "correct", "player": "ann", "bennies": 2, "procedural": ["red"]}));
    scene
}

fn benny(boon: Value) -> Value {
    json!({"type": "benny", "boon": boon})
}

#[test]
fn a_tally_is_the_sum_of_ranks_less_drama_tokens_and_the_two_lowest_gain_a_benny() {
    let scene = voted([0, 0, 0, 8]);
    let tallies = scene.at("/episodes/0/tallies");
    let tallies =
        tallies.as_array().unwrap().iter().map(|it| (it["player"].as_str().unwrap(), it["tally"].as_i64().unwrap()));
    assert_eq!(Vec::from_iter(tallies), [("ann", 4), ("di", 5), ("bo", 7), ("cy", 10)]);
    assert_eq!(scene.bennies(), [1, 0, 0, 1]);
}

#[test]
fn with_a_ballot_missing_each_sum_is_scaled_to_a_full_vote_before_drama_tokens_come_off() {
    let mut scene = Scene::holding([0, 0, 4, 1]);
    scene.does(bare("open-vote"));
    scene.by("ann", vote(&["di", "bo", "cy"]));
    scene.by("bo", vote(&["ann", "di", "cy"]));
    scene.by("cy", vote(&["bo", "di", "ann"]));
    scene.by(MODERATOR, vote(&["ann", "di", "cy", "bo"]));
    scene.does(overruled(bare("count")));
    let tallies = scene.replayed().view(&Viewer::Public)["episodes"][0]["tallies"].take();
    let rows = tallies.as_array().unwrap().iter().map(|it| json!([it["player"], it["ranks"], it["tally"]]));
    assert_eq!(Value::from_iter(rows), json!([["di", 7, 6], ["ann", 6.67, 6.67], ["cy", 12, 8], ["bo", 9.33, 9.33]]));
}

#[test]
fn two_tied_for_first_take_both() {
    assert_eq!(voted([0, 3, 5, 0]).bennies(), [1, 1, 0, 0]);
}

#[test]
fn three_tied_for_first_all_gain_one() {
    assert_eq!(voted([0, 3, 6, 8]).bennies(), [1, 1, 1, 0]);
}

#[test]
fn any_tied_for_second_all_gain_one() {
    assert_eq!(voted([0, 0, 3, 6]).bennies(), [1; 4]);
}

#[test]
fn a_ballot_ranks_every_other_player_once_and_the_count_waits_for_the_moderators_too() {
    let mut scene = Scene::holding([0; 4]);
    scene.does(bare("open-vote"));
    for ranking in [&["bo", "cy"][..], &["ann", "bo", "cy"], &["bo", "bo", "cy"], &["bo", "cy", "di", MODERATOR]] {
        scene.refuses_as(&seat("ann"), vote(ranking), "bad-ballot");
    }
    scene.by("ann", vote(&["bo", "cy", "di"]));
    scene.refuses(overruled(bare("count")), "too-few-ballots");
    scene.by("bo", vote(&["ann", "cy", "di"]));
    scene.by("cy", vote(&["ann", "bo", "di"]));
    scene.does(json!({"type": "attend", "player": "di", "present": false}));
    assert_eq!(scene.refuses(bare("count"), "waiting"), "A ballot is still to come from the moderator.");
}

#[test]
fn bennies_and_procedural_tokens_carry_over_and_drama_tokens_do_not() {
    let mut scene = voted([2, 0, 0, 0]);
    scene.does(json!({"type": "correct", "player": "cy", "procedural": ["red"]}));
    scene.game = scene.replayed();
    scene.does(json!({"type": "open-episode", "theme": "Going Native"}));
    assert_eq!((scene.drama(), scene.bennies(), scene.tokens("cy")), ([0; 4], [1, 1, 0, 0], json!(["red"])));
}

#[test]
fn a_player_spends_one_benny_a_scene_at_most() {
    let mut scene = rich();
    scene.calls("ann", dramatic(&["ann", "bo"]));
    scene.by("ann", benny(json!({"for": "drama"})));
    scene.refuses_as(&seat("ann"), benny(json!({"for": "drama"})), "one-benny");
    scene.refuses_as(&seat("bo"), benny(json!({"for": "drama"})), "no-benny");
    scene.does(bare("end-scene"));
    scene.by("ann", benny(json!({"for": "procedural", "token": "green"})));
    assert_eq!((scene.drama()[0], scene.bennies()[0], scene.tokens("ann")), (1, 0, json!(["green", "red"])));
}

#[test]
fn a_benny_burns_a_token_of_either_kind() {
    let (mut first, mut second) = (rich(), rich());
    first.by("ann", benny(json!({"for": "burn-drama", "whose": "bo"})));
    second.by("ann", benny(json!({"for": "burn-procedural", "whose": "bo", "token": "green"})));
    assert_eq!((first.drama(), second.tokens("bo")), ([0; 4], json!(["yellow", "red"])));
}

#[test]
fn a_benny_buys_another_card() {
    let mut scene = rich();
    scene.calls("ann", procedural(&["ann"]));
    scene.does(oppose("green"));
    scene.by("ann", benny(json!({"for": "card"})));
    assert_eq!(scene.at("/scene/procedure/draws").as_array().unwrap().len(), 1);
}

#[test]
fn a_benny_buys_the_next_call_in_place_of_ones_next_turn() {
    let mut scene = rich();
    scene.pass_to("bo");
    scene.by("ann", benny(json!({"for": "next-call"})));
    let mut callers = vec![];
    for _ in 0..10 {
        callers.push(scene.caller());
        scene.by(&scene.caller(), bare("pass"));
    }
    assert_eq!([&callers[0], &callers[1], &callers[5]], ["ann", "bo", "bo"]);
    assert_eq!(callers.iter().filter(|it| *it == "ann").count(), 2);
}
