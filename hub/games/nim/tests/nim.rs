//! A game that implements only its rules still gets a feed, undo, redaction and an export.
#![cfg(test)]

use adjudicator_engine::{Actor, Circumstances, Denial, Role, SensitiveFields, Seq, Viewer};
use adjudicator_nim::RULESET;
use serde_json::{Value, json};

#[test]
fn nim_is_played_undone_redacted_and_exported() {
    let mut game = (RULESET.create)(&json!({"players": [{"name": "North"}, {"name": "South"}]}), 1).unwrap();
    let mut send = |command: Value| {
        game.submit(&Actor::new(Role::Organiser), &command, &Circumstances::default())?;
        Ok::<_, Denial>(game.view(&Viewer::Official))
    };
    let take = |player, count| json!({"type": "take", "player": player, "count": count});
    assert_eq!(send(take("p2", 1)).unwrap_err().to_string(), "It is North’s turn.");
    assert_eq!(send(take("p1", 4)).unwrap_err().to_string(), "Take from 1 to 3.");
    assert_eq!(send(take("p1", 1)).unwrap()["counters"], 11);
    let mut state = send(json!({"type": "undo"})).unwrap();
    for _ in 0..4 {
        state = send(state["moves"][2]["command"].clone()).unwrap();
    }
    assert_eq!((&state["counters"], &state["moves"]), (&json!(0), &json!([])));
    send(json!({"type": "redact", "text": "South"})).unwrap();

    let entries = SensitiveFields::of(Some(&RULESET)).export(game.entries(), true).collect();
    let imported = (RULESET.replay)(game.opening().clone(), entries).unwrap();
    assert!(imported.is_finished());
    assert_eq!(&*imported.feed(&Viewer::Public, 1)[0].sentence.text, "███ takes 3, and wins.");
}

#[test]
fn an_entry_whose_checkpoint_has_been_dropped_can_still_be_seen_and_undone() {
    let mut game = (RULESET.create)(&json!({"players": [{"name": "North"}, {"name": "South"}]}), 1).unwrap();
    let (organiser, world) = (Actor::new(Role::Organiser), Circumstances::default());
    let comment = game.check(&organiser, &json!({"type": "comment", "text": "Hm."})).unwrap();
    let take = game.check(&organiser, &json!({"type": "take", "player": "p1", "count": 1})).unwrap();
    for seq in 1..=17_000 {
        game.play(&organiser, if seq == 300 { &take } else { &comment }, &world).unwrap();
    }
    let counters = |seq| game.as_of(Seq(seq)).unwrap().view(&Viewer::Public)["counters"].take();
    assert_eq!([299, 300, 600].map(counters), [12, 11, 11]);
    game.submit(&organiser, &json!({"type": "undo"}), &world).unwrap();
    assert_eq!(game.view(&Viewer::Public)["counters"], 12);
}
