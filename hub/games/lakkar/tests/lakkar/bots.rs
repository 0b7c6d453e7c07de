use std::collections::BTreeSet;

use adjudicator_engine::Millis;

use crate::builder::commentary::count_patterns;
use crate::scene::*;

fn series(setup: &Value, luck: u64) -> Scene {
    let mut scene = Scene { luck, ..Scene::unstarted(setup) };
    while !scene.game.is_finished() {
        assert!(scene.game.seq().0 < 2000, "seed {luck}: the series does not end");
        scene.now = scene.now + Millis(5000);
        scene.bot_plays(luck << 32 | u64::from(scene.game.seq().0));
    }
    scene
}

#[test]
fn bots_play_three_episodes_at_every_size_of_table_and_the_commentary_never_says_a_sentence_twice() {
    let (mut kinds, mut topics) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..games(6, 24) {
        let scene = series(&json!({"players": numbered_players(3 + seed as usize % 6)}), seed);
        let state = scene.state();
        assert_eq!(scene.replayed().view(&Viewer::Official), state);
        assert!(
            state["episodes"]
                .as_array()
                .unwrap()
                .iter()
                .all(|it| it["scenes"] == 14 && it["tallies"][1]["benny"] == true)
        );
        assert!(state["players"].as_object().unwrap().values().all(|it| it["gaps"] == json!([])));
        kinds.extend(scene.game.feed(&Viewer::Public, usize::MAX).iter().map(|line| line.sentence.kind.to_string()));

        let story = scene.game.story(None, &grammar(), &Default::default());
        topics.extend(story.points.iter().map(|point| point.topic));
        count_patterns(&story.remarks);
    }
    // A block is so rare that only the long run is sure to meet one.
    let expected = |kind: &&str| scale(!kind.ends_with("blocked"), true);
    let all = ["granted", "refused", "forced", "blocked", "crash", "success", "failure", "benny", "complication"];
    all.into_iter().filter(expected).for_each(|kind| assert!(kinds.contains(kind), "no {kind}"));
    let all = ruleset().topics.iter().map(|topic| topic.name);
    all.filter(expected).for_each(|topic| assert!(topics.contains(topic), "no {topic}"));
}

#[test]
fn the_chronicle_has_the_cell_and_every_scene() {
    let chronicle = series(&(ruleset().demo)().1, 1).game.chronicle();
    let sections: Vec<_> = chronicle.sections.iter().map(|it| (it.title.as_str(), it.deeds.len())).collect();
    assert_eq!(
        (sections[0], sections[1], sections[5]),
        (("The cell", 5), ("The Empire", 9), ("Episode 2: Archaeotech", 14))
    );
}
