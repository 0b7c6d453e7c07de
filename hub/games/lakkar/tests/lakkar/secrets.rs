use adjudicator_engine::DeviceId;

use crate::scene::*;

/// All that anybody but the moderator can get, and the export.
fn seen_by_others(scene: &Scene) -> String {
    let viewers = [Viewer::Public, Viewer::Official, seat("ann").viewer(), seat("bo").viewer()];
    let views = viewers.map(|it| (scene.game.view(&it), scene.game.feed(&it, usize::MAX)));
    let story = scene.game.story(None, &grammar(), &Default::default()).points;
    let table = &scene.game;
    let printed = (table.chronicle(), table.paper().stationery(), table.placard(), table.seats(), story);
    format!("{}{printed:?}", json!([views, table.log(None, 100), scene.exported()]))
}

fn with_secrets(note: &str, token: &str) -> Scene {
    let mut scene = Scene::of(&four());
    scene.does(json!({"type": "note", "note": note}));
    scene.calls("ann", procedural(&["ann"]));
    scene.does(oppose(token));
    scene.by("ann", spend("red"));
    scene
}

#[test]
fn games_that_differ_only_in_a_note_and_the_moderators_token_look_the_same_to_everybody_else() {
    let (one, other) = (with_secrets("Bo is the mole", "green"), with_secrets("The ship lies", "red"));
    assert_eq!(seen_by_others(&one), seen_by_others(&other));
    let own = one.ask(&actor(MODERATOR), "consult").unwrap();
    assert_eq!(own, json!({"difficulty": "green", "notes": [{"number": 1, "note": "Bo is the mole", "revision": 2}]}));
    for outsider in [seat("ann"), clerk(1), Actor::new(Role::Commentator)] {
        assert!(matches!(one.ask(&outsider, "consult"), Err(Denial::Forbidden(_))));
    }
}

#[test]
fn games_that_differ_only_in_a_ballot_look_the_same_to_everybody_even_once_they_are_over() {
    let [one, other] = [["bo", "cy", "di"], ["di", "bo", "cy"]].map(|ranking| {
        let mut scene = Scene::of(&four());
        scene.does(bare("open-vote"));
        scene.by("ann", vote(&ranking));
        let during = seen_by_others(&scene);
        scene.does(bare("finish"));
        (during, seen_by_others(&scene))
    });
    assert_eq!(one, other);
}

#[test]
fn no_undo_tells_whether_a_guess_at_a_ballot_was_right() {
    let [right, wrong] = [["bo", "cy", "di"], ["di", "bo", "cy"]].map(|ranking| {
        let mut scene = Scene::of(&four());
        scene.does(bare("open-vote"));
        scene.by("ann", vote(&ranking));
        scene.by("bo", vote(&["ann", "cy", "di"]));
        scene.by(MODERATOR, vote(&["ann", "bo", "cy", "di"]));
        let guess = json!({"type": "vote", "player": "ann", "ranking": ["bo", "cy", "di"]});
        let taken_back = scene.does(guess.clone());
        let undoing = scene.does(undo(taken_back));
        let standing = scene.does(guess);
        scene.does(overruled(bare("count")));
        [standing, undoing].map(|seq| scene.refuses(undo(seq), "cannot-undo"))
    });
    assert_eq!(right, wrong);
}

#[test]
fn no_undo_tells_a_clerk_which_token_the_moderator_spent() {
    for token in ["green", "red"] {
        let mut scene = Scene::of(&four());
        scene.does(json!({"type": "correct", "procedural": ["red"]}));
        scene.does(json!({"type": "correct", "procedural": ["green", "red"]}));
        let correction = scene.game.seq().0;
        scene.calls("ann", procedural(&["ann"]));
        scene.does(oppose(token));
        scene.does_as(&clerk(1), undo(correction));
    }
}

#[test]
fn a_reveal_stands_and_what_has_no_bearing_on_it_can_still_be_undone() {
    let mut scene = Scene::of(&four());
    let named = scene.does(json!({"type": "name-ship", "name": "A Slip"}));
    scene.calls("ann", procedural(&["ann"]));
    let opposed = scene.does(oppose("green"));
    let revealed = scene.does(overruled(bare("reveal")));
    for attempt in [bare("undo"), undo(revealed), undo(opposed)] {
        scene.refuses(attempt, "cannot-undo");
    }
    let permanent = scene.game.log(None, 100).into_iter().filter(|row| row.undoable_by.is_empty()).map(|row| row.seq.0);
    assert_eq!(Vec::from_iter(permanent.filter(|&seq| seq >= opposed)), [revealed, opposed]);
    scene.does(undo(named));
}

#[test]
fn a_series_exported_without_any_one_secret_cannot_be_played_on() {
    let secrets: [fn(&mut Scene) -> u32; 3] = [
        |scene| scene.does(json!({"type": "note", "note": "A note"})),
        |scene| scene.calls("ann", procedural(&["ann"])).max(scene.does(oppose("green"))),
        |scene| scene.does(bare("open-vote")).max(scene.by("ann", vote(&["bo", "cy", "di"]))),
    ];
    for keep_a_secret in secrets {
        let mut scene = Scene::of(&four());
        scene.game = scene.imported();
        keep_a_secret(&mut scene);
        scene.game = scene.imported();
        assert_eq!(scene.at("/lacks_secrets"), true);
        for command in [oppose("red"), bare("open-vote"), overruled(bare("count")), bare("undo")] {
            scene.refuses(command, "secrets-left-out");
        }
        scene.does(bare("finish"));
    }
}

#[test]
fn a_pause_is_stored_the_same_whoever_pressed() {
    let phone = Actor { device: Some(DeviceId(7)), ..seat("ann") };
    let presses =
        [(phone, bare("pause")), (seat("bo"), plain("pause", "bo")), (clerk(3), overruled(plain("pause", "cy")))];
    let stored = presses.map(|(actor, command)| {
        let mut scene = Scene::of(&four());
        scene.does_as(&actor, command);
        (scene.stored(), seen_by_others(&scene))
    });
    assert!(stored[0] == stored[1] && stored[1] == stored[2]);
}

#[test]
fn a_pause_stops_play_until_an_official_resumes_and_no_undo_tells_whose_it_was() {
    let mut scene = Scene::holding([0; 4]);
    scene.calls("ann", dramatic(&["ann", "bo"]));
    let pause = scene.by("cy", bare("pause"));
    scene.by("di", scene.game.devices().button());
    scene.refuses(overruled(settle(true)), "paused");
    let [presser, bystander] = ["cy", "bo"].map(|who| scene.send(&seat(who), &undo(pause)));
    assert!(presser.is_err() && presser == bystander);
    assert!(matches!(scene.send(&seat("cy"), &bare("resume")), Err(Denial::Forbidden(_))));
    scene.does(bare("undo"));
    assert_eq!((scene.at("/paused"), scene.at("/scene")), (json!(true), Value::Null));
    scene.does(bare("resume"));
    scene.by("ann", dramatic(&["ann", "di"]));
}

#[test]
fn a_resume_that_comes_late_does_not_end_a_later_pause() {
    let mut scene = Scene::of(&four());
    scene.by("ann", bare("pause"));
    let resume = json!({"type": "resume", "saw": {"pauses": scene.at("/pauses")}});
    scene.by("bo", bare("pause"));
    scene.does(resume.clone());
    scene.by("cy", bare("pause"));
    scene.refuses(resume, "changed");
}

#[test]
fn the_fields_of_words_and_secrets_are_found_by_their_types() {
    let texts = "character counterpole desire full_name name note obstacle place pole speaker text theme title want";
    assert_eq!(sensitive_keys(), [texts, "difficulty note ranking", "ranking"]);
}
