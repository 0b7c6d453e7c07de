use adjudicator_engine::{Actor, Denial, Role, Viewer};

use crate::scene::*;

fn edit(seq: u32, text: &str) -> Value {
    json!({"type": "post", "text": text, "speaker": "Blue", "replaces": seq})
}

#[test]
fn an_edit_replaces_a_comment_and_a_retraction_takes_every_wording_away() {
    let (mut scene, desk) = (Scene::new(), Actor::new(Role::Commentator));
    let first = scene.does_as(&desk, json!({"type": "comment", "text": "One."}));
    let second = scene.does_as(&desk, edit(first, "Two."));
    let third = scene.does_as(&desk, edit(second, "Three."));
    assert_eq!(scene.public_feed()[1..], ["Blue: “Three.”"]);
    scene.refuses_as(&desk, edit(first, "Four."), "unknown-comment");

    let retraction = scene.does_as(&desk, json!({"type": "retract", "seq": third}));
    assert_eq!((scene.public_feed().len(), scene.at("/comments")), (1, json!([])));
    assert_eq!(scene.replayed().view(&Viewer::Official), scene.game.view(&Viewer::Official));
    scene.does_as(&desk, undo(retraction));
    assert_eq!(scene.at("/comments"), json!(["Blue: “Three.”"]));
}

#[test]
fn an_export_holds_only_the_wordings_that_stand_and_comes_back_the_same() {
    let mut scene = Scene::new();
    let [edited, retracted, undone] =
        ["Gone", "Gone", "Gone"].map(|text| scene.does(json!({"type": "comment", "text": text})));
    scene.does(json!({"type": "post", "text": "Kept", "replaces": edited}));
    let retracted = scene.does(json!({"type": "post", "text": "Gone", "speaker": "Gone", "replaces": retracted}));
    scene.does(json!({"type": "retract", "seq": retracted}));
    scene.does(undo(undone));
    assert!(!json!(scene.exported()).to_string().contains("Gone"));
    assert_eq!(scene.imported().view(&Viewer::Official), scene.game.view(&Viewer::Official));
}

#[test]
fn a_pin_goes_with_its_comment_and_the_desk_can_touch_nothing_but_comments() {
    let (mut scene, desk) = (Scene::new(), Actor::new(Role::Commentator));
    let moved = scene.does(march("red", "a", "b", "A"));
    let said = scene.does_as(&desk, json!({"type": "post", "text": "Tea at four."}));
    scene.does_as(&desk, json!({"type": "pin", "seq": said}));
    assert_eq!(scene.at("/pinned"), json!({"seq": said, "text": "Tea at four."}));
    for command in [json!({"type": "retract", "seq": moved}), json!({"type": "pin", "seq": moved}), edit(moved, "No.")]
    {
        scene.refuses_as(&desk, command, "unknown-comment");
    }
    assert!(matches!(scene.send(&seat("red"), &edit(said, "Mine.")), Err(Denial::Forbidden(_))));
    scene.does_as(&desk, json!({"type": "retract", "seq": said}));
    assert_eq!(scene.at("/pinned"), json!(null));
    scene.does(json!({"type": "undo"}));
    assert_eq!(scene.at("/territories/b/holder"), json!(null));
}
