use adjudicator_engine::Millis;
use adjudicator_engine::show::Remark;

use crate::builder::commentary::*;
use crate::scene::*;

fn name(side: &Value) -> String {
    NAMES[usize::from(side == "north")].into()
}

/// Who a remark may be about, and the numbers that it may give, from the log and the public view alone.
fn truths(scene: &Scene, remark: &Remark, events: &[Value], first_new: usize) -> Vec<Truth> {
    let digits = |card: &Value| {
        card.as_str().unwrap().trim_end_matches(['H', 'S', 'C', 'D']).parse::<u8>().ok().map(|it| it.to_string())
    };
    let of_event = |(index, event): (usize, &Value)| {
        let earlier = || events[..=index].iter().rev();
        let latest = |kind: &str| earlier().find(|it| it["type"] == kind).unwrap();
        let own = |kind: &str| nth(earlier().filter(|it| it["type"] == kind && it["side"] == event["side"]).count());
        let of_unit = |id: &Value, key: &str| {
            let names_it = |it: &&Value| it["units"].as_array().is_some_and(|units| units.contains(id));
            let mut history = earlier().filter(names_it);
            history
                .find_map(|it| if key == "side" { it.get("side") } else { it.get("to").or(it.get("province")) })
                .unwrap()
        };
        let player = name(&event["side"]);
        let facts = match (&remark.topic["night.".len()..], event["type"].as_str().unwrap()) {
            ("start", "led") | ("last", "turn-began") => vec![player],
            ("blood" | "combat" | "rout" | "repulse", "fought") => {
                let mut totals = ["attack", "defence"].map(|sum| event[sum]["total"].as_u64().unwrap());
                totals.sort();
                let winner = NAMES[usize::from(event["loser"] == "south")].into();
                vec![winner, latest("attacked")["province"].to_string(), totals[1].to_string(), totals[0].to_string()]
            }
            ("stash", "stashed") => vec![player, own("stashed")],
            ("bonus", "bonus-turn-won") => vec![player, own("bonus-turn-won")],
            ("trap", "played") => [player].into_iter().chain(digits(&event["card"])).collect(),
            ("cancel", "cancelled") => {
                let mut played = earlier().filter(|it| it["type"] == "played");
                [name(&played.next()?["side"])].into_iter().chain(digits(&played.next()?["card"])).collect()
            }
            ("transform", "transformed") => {
                vec![name(of_unit(&event["unit"], "side")), of_unit(&event["unit"], "province").to_string()]
            }
            ("defect", "turned-over") => {
                let counts = remark.point.split(' ').filter_map(|word| word.parse::<usize>().ok());
                let counts =
                    counts.filter(|count| *count <= event["units"].as_array().unwrap().len()).map(|it| it.to_string());
                [player]
                    .into_iter()
                    .chain(counts)
                    .chain([of_unit(&event["units"][0], "province").to_string()])
                    .collect()
            }
            ("build", "built") => vec![name(&event["resource"]["side"]), event["resource"]["province"].to_string()],
            ("lead", "turn-ended") => {
                let before = scene.game.as_of(adjudicator_engine::Seq(remark.seq.0 - 1))?.view_in_hindsight();
                let mut counts =
                    [0, 1].map(|side| (before[["south", "north"][side]]["provinces"].as_array().unwrap().len(), side));
                counts.sort();
                vec![
                    NAMES[counts[1].1].into(),
                    latest("turn-began")["round"].to_string(),
                    counts[1].0.to_string(),
                    counts[0].0.to_string(),
                ]
            }
            ("victory", "ended") => {
                let mut counts =
                    ["/south/provinces", "/north/provinces"].map(|it| scene.at(it).as_array().unwrap().len());
                counts.sort();
                let is_counted = event["cause"] == "rounds" && counts[0] != counts[1];
                [name(&event["winner"])]
                    .into_iter()
                    .chain(counts.iter().rev().filter(|_| is_counted).map(usize::to_string))
                    .collect()
            }
            ("draw", "ended") => vec![],
            _ => return None,
        };
        Some(Truth(facts, NAMES[..2].iter().map(ToString::to_string).collect()))
    };
    events.iter().enumerate().skip(first_new).filter_map(of_event).collect()
}

#[test]
fn the_commentary_is_true_to_the_log_and_never_says_a_sentence_twice() {
    let games = games(2, 10);
    let topics = listen_to(games, |seed| {
        let (mut scene, mut transcript) =
            (Scene { luck: seed, ..Scene::unstarted(&two_players()) }, Transcript::default());
        while !scene.game.is_finished() {
            scene.now = scene.now + Millis(5000);
            scene.bot_plays(seed << 32 | u64::from(scene.game.seq().0));
            transcript.hear(&scene, |remark, events, first_new| truths(&scene, remark, events, first_new));
        }
        transcript.finish(&scene)
    });
    assert_eq!(topics["night.start"], games as usize);
    assert!(topics.len() >= 10, "{topics:?}");
}
