use adjudicator_engine::Viewer;

use crate::scene::*;

#[test]
fn a_redacted_text_leaves_every_view_the_log_and_what_was_undone() {
    let mut setup = grid_setup();
    setup["players"][0]["name"] = "Baron Turnip".into();
    let mut scene = Scene::of(&setup);
    let undone = scene.does(json!({"type": "comment", "text": "What a TURNIP."}));
    scene.does(json!({"type": "undo", "seq": undone}));
    let before = scene.does(march("blue", "l", "k", "A"));
    scene.does(json!({"type": "propose", "player": "red", "name": "Turnip\tLaw", "text": "A turnip, and no turnips."}));
    scene.does(json!({"type": "redact", "text": "turnip"}));

    assert_eq!([scene.at("/players/red/name"), scene.at("/rules/0/text")], ["Baron ███", "A ███, and no turnips."]);
    let everything = [scene.stored(), scene.state().to_string(), scene.public_feed().concat()].concat();
    assert!(!everything.to_lowercase().replace("turnips", "").contains("turnip"), "{everything}");
    assert_eq!(scene.replayed().view(&Viewer::Official), scene.game.view(&Viewer::Official));
    scene.does(json!({"type": "undo", "seq": before}));
}

#[test]
fn redaction_touches_words_and_never_ids_and_cannot_be_undone() {
    let mut scene = Scene::new();
    let redaction = scene.does(json!({"type": "redact", "text": "red"}));
    assert_eq!([scene.at("/players/red/name"), scene.at("/territories/a/holder")], ["███", "red"]);
    scene.refuses(json!({"type": "undo", "seq": redaction}), "cannot-undo");
    scene.refuses(json!({"type": "redact", "text": "infantry"}), "nothing-to-redact");
}

#[test]
fn every_text_of_one_entry_can_be_redacted_at_once() {
    let mut scene = Scene::new();
    let seq = scene.does(json!({"type": "propose", "player": "red", "name": "Rude", "text": "Rude (very)."}));
    scene.does(json!({"type": "redact", "seq": seq}));
    assert_eq!([scene.at("/rules/0/name"), scene.at("/rules/0/text")], ["███", "███"]);
}

#[test]
fn a_text_is_found_in_any_case_and_beside_a_longer_word_that_holds_it() {
    let mut scene = Scene::new();
    scene.does(json!({"type": "comment", "text": "ΟΔΟΣ οδος, aha ha ha, 王伟来了"}));
    for text in ["Οδος", "ha ha", "王伟"] {
        scene.does(json!({"type": "redact", "text": text}));
    }
    assert_eq!(scene.at("/comments/0"), "███ ███, aha ███, ██来了");
}

#[test]
fn a_text_is_found_however_its_accents_and_spaces_were_typed() {
    let mut scene = Scene::new();
    scene.does(json!({"type": "comment", "text": "Pe\u{302}che\u{a0}Mel\u{202e}ba!"}));
    scene.does(json!({"type": "redact", "text": "PÊCHE MELBA"}));
    assert_eq!(scene.at("/comments/0"), "███!");
}

#[test]
fn the_fields_of_words_and_secrets_are_found_by_their_types() {
    let texts = "author character label manager name origin reason speaker text title";
    assert_eq!(sensitive_keys(), [texts, "", ""]);
}
