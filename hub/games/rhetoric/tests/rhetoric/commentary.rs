use adjudicator_engine::Millis;
use adjudicator_engine::show::Remark;

use crate::builder::commentary::*;
use crate::scene::*;

fn truths(players: usize, remark: &Remark, events: &[Value], first_new: usize) -> Vec<Truth> {
    let of_event = |(index, event): (usize, &Value)| {
        let so_far = |kind: &'static str| events[..=index].iter().filter(move |it| it["type"] == kind);
        let own = |kind| nth(so_far(kind).filter(|it| it["player"] == event["player"]).count());
        let player = || name_of(&event["player"]);
        let facts = match (&remark.topic["court.".len()..], event["type"].as_str().unwrap()) {
            ("start", "started") => vec![players.to_string()],
            ("scene", "scene-opened") => vec![name_of(&event["setter"]), event["scene"].to_string()],
            ("endgame", "scene-opened") => vec![name_of(&event["setter"])],
            ("flourish", "wrote")
            | ("flight" | "execution", "exiled")
            | ("veto", "claim-vetoed")
            | ("forswear", "forswore") => vec![player()],
            (topic @ ("outbid" | "feud"), "bid") => {
                let ousted = |index: usize| {
                    let clears = |it: &&Value| it["type"] == "scene-opened" || it["square"] == events[index]["square"];
                    let made =
                        events[..index].iter().rposition(|it| clears(&it)).filter(|at| events[*at]["type"] == "bid")?;
                    let owner = &events[made]["player"];
                    events[made..index]
                        .iter()
                        .all(|it| it["type"] != "exiled" || it["player"] != *owner)
                        .then_some(owner)
                };
                let rival = ousted(index)?;
                let is_same = |at: &usize| {
                    events[*at]["type"] == "bid"
                        && events[*at]["player"] == event["player"]
                        && ousted(*at) == Some(rival)
                };
                let figure = if topic == "feud" {
                    nth((0..=index).filter(is_same).count())
                } else {
                    event["amount"].to_string()
                };
                vec![player(), name_of(rival), figure]
            }
            ("favour", "favoured") => {
                let coins = ["low", "high"].map(|currency| event["coins"][currency].to_string());
                [player()].into_iter().chain(coins.into_iter().filter(|count| count != "0")).collect()
            }
            ("caprice", "angered") => vec![player(), nth(so_far("angered").count())],
            ("exile", "exiled") => vec![player(), own("exiled")],
            ("laurel", "scene-won") => {
                vec![player(), so_far("scene-opened").next_back()?["scene"].to_string(), own("scene-won")]
            }
            ("consort", "ended") => vec![name_of(&event["consort"])],
            _ => return None,
        };
        Some(Truth(facts, vec![]))
    };
    events.iter().enumerate().skip(first_new).filter_map(of_event).collect()
}

#[test]
fn the_commentary_of_games_by_bots_is_true_to_the_log_and_never_says_a_sentence_twice() {
    let games = games(2, 100);
    let topics = listen_to(games, |seed| {
        let players = 3 + seed as usize % 4;
        let mut scene = Scene::unstarted(&json!({"players": named_players(players), "options": {"cards": "deck"}}));
        let mut transcript = Transcript::default();
        scene.luck = seed;
        while !scene.game.is_finished() {
            scene.now = scene.now + Millis(3000);
            scene.bot_plays(seed << 32 | u64::from(scene.game.seq().0));
            transcript.hear(&scene, |remark, events, first_new| truths(players, remark, events, first_new));
        }
        transcript.finish(&scene)
    });
    assert_eq!(topics["court.consort"], games as usize);
}
