use std::collections::BTreeSet;

use adjudicator_engine::Viewer;

use crate::scene::*;

#[test]
fn bots_play_the_demo_to_its_end_with_rules_vetoes_and_commentary_and_are_never_refused() {
    let mut kinds = BTreeSet::new();
    for seed in 0..games(1, 3) {
        let mut setup = (ruleset().demo)().1;
        setup["floor"] = json!({"seed": seed});
        let mut scene = Scene::unstarted(&setup);
        for turn in 0.. {
            assert!(turn < 4000, "seed {seed}: the game does not end");
            // A second veto so soon after one is the only thing that a bot cannot foresee.
            if let Some(idea) = scene.bots_move(seed << 32 | turn)
                && let Err(denial) = scene.send(&idea.actor, &idea.command)
            {
                assert!(denial.to_string().contains("has made that veto"), "{}: {denial}", idea.command);
            }
            scene.wait(1000);
            if scene.game.is_finished() {
                break;
            }
        }
        scene.wait(10_000);
        kinds.extend(scene.game.feed(&Viewer::Public, usize::MAX).iter().map(|line| line.sentence.kind.to_string()));
    }
    for kind in ["move", "buy", "battle", "proposal", "adopted", "veto", "plant", "terrain", "fall", "victory"] {
        assert!(kinds.contains(kind), "no {kind}");
    }
}
