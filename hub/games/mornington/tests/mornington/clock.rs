use crate::scene::*;

#[test]
fn a_slot_gives_a_last_call_and_then_offers_to_finish_on_the_standings() {
    let mut scene = Scene::with(json!({"slot_minutes": 30}));
    scene.does(march("blue", "l", "k", "A"));
    scene.wait(25 * 60_000);
    assert_eq!(scene.last_line(), "Last call: 5 minutes left.");
    scene.wait(5 * 60_000);
    assert_eq!((scene.at("/clock/time_up"), scene.at("/status")), (json!(true), json!("playing")));
    scene.does(json!({"type": "finish"}));
    assert_eq!(scene.at("/winners"), json!(["blue"]));
}

#[test]
fn a_pause_stops_the_clock_the_windows_and_the_phones() {
    let mut scene = Scene::with(json!({"slot_minutes": 1}));
    scene.does(plain("propose", "red"));
    scene.wait(3000);
    scene.does(json!({"type": "pause"}));
    scene.wait(600_000);
    scene.refuses_as(&seat("red"), march("red", "a", "b", "A"), "paused");
    scene.does_as(&clerk(1), march("red", "a", "b", "A"));
    scene.does(json!({"type": "resume"}));
    scene.wait(1999);
    assert_eq!(scene.statuses(), ["open"]);
    scene.wait(55_000);
    assert_eq!((scene.statuses(), scene.at("/clock/time_up")), (vec!["adopted".into()], json!(false)));
    scene.wait(1);
    assert_eq!(scene.at("/clock/time_up"), true);
}

#[test]
fn a_slot_that_has_run_out_can_be_lengthened() {
    let mut scene = Scene::with(json!({"slot_minutes": 1}));
    scene.wait(60_000);
    scene.does(json!({"type": "configure", "options": {"slot_minutes": 2}}));
    assert_eq!(scene.at("/clock/time_up"), false);
    scene.wait(60_000);
    assert_eq!(scene.at("/clock/time_up"), true);
}
