//! What every game must do once its log is long.

use adjudicator_engine::{Actor, AnyGame, Denial, Role, Viewer};

use super::{Scene, Value, json, undo};
use crate::scene::ruleset;

fn comment(text: &str) -> Value {
    json!({"type": "comment", "text": text})
}

fn play_on(scene: &mut Scene, moves: u64) {
    for _ in 0..moves {
        scene.wait(1500);
        if let Some(idea) = scene.bots_move(scene.game.seq().0.into()) {
            scene.send(&idea.actor, &idea.command).ok();
        }
        scene.does(comment("Swede again."));
    }
}

fn demo_game(moves: u64) -> Scene {
    let mut scene = Scene::unstarted(&(ruleset().demo)().1);
    scene.does(comment("Swede first."));
    play_on(&mut scene, moves);
    scene.send(&Actor::new(Role::Organiser), &json!({"type": "start"})).ok();
    scene
}

fn all_of(game: &dyn AnyGame) -> Value {
    let entries = Vec::from_iter(game.entries());
    json!([game.opening(), entries, game.view(&Viewer::Official), game.feed(&Viewer::Official, 999), game.holders()])
}

#[test]
fn a_command_that_was_prepared_while_play_went_on_comes_out_as_if_it_had_not_been() {
    let (mut scene, organiser) = (demo_game(20), Actor::new(Role::Organiser));
    let seat = scene.game.seats().swap_remove(0).id;
    let renaming = scene.does(json!({"type": "rename", "player": seat, "name": "Parsnip"}));
    play_on(&mut scene, 4);
    let commands = [
        json!({"type": "redact", "text": "swede"}),
        json!({"type": "anonymise", "player": seat}),
        json!({"type": "rename", "player": seat, "name": "Turnip"}),
        json!({"type": "retract", "seq": 1}),
        json!({"type": "post", "text": "Kale first.", "replaces": 1}),
        undo(renaming),
    ];
    let prepare = |command: Value| {
        let mut checked = scene.game.check(&organiser, &command).unwrap();
        assert!(checked.changes_the_past && scene.game.is_slow(&organiser, &checked), "{command}");
        scene.game.prepare(&organiser, &mut checked, &scene.world());
        (command, checked)
    };
    let prepared = Vec::from_iter(commands.into_iter().chain((2..8).map(undo)).map(prepare));
    // The second time, an undo has spoilt what was prepared.
    for _ in 0..2 {
        play_on(&mut scene, 3);
        for (place, (command, checked)) in prepared.iter().enumerate() {
            let (mut ahead, mut plain) = (scene.game.fork(), scene.game.fork());
            let results =
                [ahead.play(&organiser, checked, &scene.world()), plain.submit(&organiser, command, &scene.world())];
            let [first, second] = results.map(|result| result.map(|it| json!([it.rewritten, it.lines, it.retracted])));
            assert!(first.is_ok() || place > 4, "{command}: {first:?}");
            assert_eq!((first, all_of(&*ahead)), (second, all_of(&*plain)), "{command}");
        }
        scene.does(undo(scene.game.seq().0));
    }
}

#[test]
fn a_full_log_still_takes_a_blanking_a_redaction_and_the_end() {
    let mut scene = demo_game(12);
    let mut entries = Vec::from_iter(scene.game.entries().cloned());
    entries[1].date = "9".repeat(40 << 20);
    scene.game = (ruleset().replay)(scene.game.opening().clone(), entries).unwrap();
    let more = scene.send(&Actor::new(Role::Organiser), &comment("More."));
    assert!(matches!(more, Err(Denial::Refused(refusal)) if refusal.code == "log-full"));
    scene.does(json!({"type": "blank", "blanked": true}));
    scene.does(json!({"type": "redact", "text": "swede"}));
    scene.does(json!({"type": "anonymise", "player": scene.game.seats()[0].id}));
    scene.does(json!({"type": "finish"}));
    assert!(scene.game.is_finished() && scene.game.is_blanked() && !scene.public_feed().concat().contains("Swede"));
}
