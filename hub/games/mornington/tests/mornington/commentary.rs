use std::collections::{BTreeMap, BTreeSet};

use adjudicator_engine::show::{Background, EarlierGame, EarlierResult, Grammar, Remark};
use adjudicator_engine::{Actor, BotMove, Millis, Role, Seq, Viewer};

use crate::builder::commentary::*;
use crate::commentary_truth::{Land, truths};
use crate::scene::*;

fn remarks(scene: &Scene) -> Vec<Remark> {
    scene.game.story(None, &grammar(), &Default::default()).remarks.into_iter().collect()
}

fn last_point(scene: &Scene) -> String {
    remarks(scene).pop().unwrap().point.to_string()
}

fn topics(scene: &Scene) -> Vec<&'static str> {
    remarks(scene).iter().map(|remark| remark.topic).collect()
}

/// A game, and somebody who checks each remark as it is made.
struct Listener {
    scene: Scene,
    transcript: Transcript,
    land: Land,
}

impl Listener {
    fn new(seed: u64, players: usize, tracking: &str) -> Self {
        let options = json!({"slot_minutes": 45, "tracking": tracking});
        let scene =
            Scene::unstarted(&json!({"floor": {"seed": seed}, "players": named_players(players), "options": options}));
        Self { scene, transcript: Transcript::default(), land: vec![] }
    }

    fn send(&mut self, actor: &Actor, command: &Value) -> bool {
        let Self { scene, transcript, land } = self;
        let is_accepted = scene.send(actor, command).is_ok();
        if is_accepted {
            land.push(
                scene.game.audience().scoreboard().rows.iter().map(|it| (it.seat.to_string(), it.score)).collect(),
            );
            transcript.hear(scene, |remark, events, first_new| truths(scene, land, remark, events, first_new));
        }
        is_accepted
    }

    fn wait(&mut self, time: Millis) {
        let until = self.scene.now + time;
        while let Some(timer) = self.scene.game.timers().next_timer(self.scene.attendance).filter(|it| it.due <= until)
        {
            self.scene.now = self.scene.now.max(timer.due);
            assert!(self.send(&Actor::new(Role::Hub), &timer.command));
        }
        self.scene.now = until;
    }

    /// Enters another game's command as a clerk would who follows only holders, and who writes down no rule's name.
    fn follow(&mut self, played: &Scene, actor: &Actor, mut command: Value) {
        let (official, state) = (Actor::new(Role::Organiser), played.game.view(&Viewer::Public));
        match command["type"].as_str().unwrap() {
            "battle" => {
                let winner = &state["last_battle"]["winner"];
                let has_won = *winner == json!(actor.seat);
                command["result"] =
                    json!(if winner.is_null() { "drawn" } else { ["lost", "won"][usize::from(has_won)] });
            }
            "propose" => command["name"] = Value::Null,
            _ => {}
        }
        self.send(actor, &command);
        let own = self.scene.game.view(&Viewer::Public);
        for (id, territory) in state["territories"].as_object().unwrap() {
            if own["territories"][id]["holder"] != territory["holder"] {
                self.send(&official, &json!({"type": "correct", "territory": id, "holder": territory["holder"]}));
            }
        }
    }
}

/// Bots play, with one of them acting every `pace`. Gives the game in `units` tracking, and in `holders`.
fn played(seed: u64, players: usize, pace: Millis) -> [Listener; 2] {
    let [mut units, mut holders] = ["units", "holders"].map(|tracking| Listener::new(seed, players, tracking));
    for turn in 0.. {
        assert!(turn < 8000, "seed {seed}: the game does not end");
        if let Some(BotMove { actor, command }) = units.scene.bots_move(seed << 32 | turn)
            && units.send(&actor, &command)
        {
            holders.follow(&units.scene, &actor, command);
        }
        [&mut units, &mut holders].into_iter().for_each(|game| game.wait(pace));
        if units.scene.game.is_finished() && !units.scene.game.audience().is_result_awaited() {
            break;
        }
    }
    [units, holders]
}

#[test]
fn the_commentary_of_quick_games_by_bots_is_true_to_the_log_and_uses_no_line_twice() {
    let games = games(2, 100);
    let topics = listen_to(games, |seed| {
        let [Listener { scene, transcript, .. }, _] = played(seed, 2 + seed as usize % 4, Millis(1000));
        transcript.finish(&scene)
    });
    assert_eq!(topics["azad.victory"], games as usize);
}

/// Every other game is a slow one. With `READ` set, it prints every remark.
#[test]
fn a_game_of_45_minutes_has_over_60_remarks_to_its_end_with_true_arcs_and_no_line_twice() {
    let topics = listen_to(games(1, 12), |game| {
        // Not every game has a comeback. The first of these has every arc.
        let seed = game + 2;
        let mut topics = BTreeMap::new();
        for Listener { scene, transcript, .. } in played(seed, 10, Millis::seconds(if seed % 2 == 0 { 4 } else { 12 }))
        {
            let (remarks, length) = (remarks(&scene), scene.game.latest_time());
            let fifths: Vec<_> =
                (0..5).map(|n| remarks.iter().filter(|it| it.at.0 * 5 / (length.0 + 1) == n).count()).collect();
            let (tracking, minutes) = (scene.at("/options/tracking"), length.0 / 60_000);
            println!(
                "{seed} {tracking}: {minutes} min, {} remarks, {} lines, {fifths:?}",
                remarks.len(),
                count_patterns(&remarks)
            );
            for Remark { at, topic, text, .. } in remarks.iter().filter(|_| std::env::var_os("READ").is_some()) {
                println!("{}:{:02} {topic}: {text}", at.0 / 60_000, at.0 / 1000 % 60);
            }
            assert!(remarks.len() >= 60 && fifths.iter().all(|count| *count >= 8));
            transcript.finish(&scene);
            remarks.iter().for_each(|remark| *topics.entry(remark.topic).or_default() += 1);
        }
        topics
    });
    for topic in ["lead", "hoard", "veto", "fall", "revenge", "grudge", "grudge-ends", "slump", "comeback", "bitten"] {
        assert!(topics.contains_key(&*format!("azad.{topic}")), "no {topic}");
    }
}

#[test]
fn a_rule_bites_its_author_only_if_it_helped_the_winner_whoever_did_the_sum() {
    for tracking in ["units", "holders"] {
        for (stance, bites) in [("attacking", true), ("defending", false)] {
            let mut scene = Scene::with(json!({"tracking": tracking}));
            let fight = |scene: &mut Scene, loser: &str| {
                scene.place(loser, "b", "A");
                let mut attack = battle("red", "a", "b");
                attack["result"] = json!((tracking == "holders").then_some("won"));
                scene.does(attack);
            };
            fight(&mut scene, "blue");
            scene.enact(json!({"kind": "bonus", "amount": 2, "when": [{"is": stance}]}));
            fight(&mut scene, "blue");
            assert!(!topics(&scene).contains(&"azad.bitten"));
            fight(&mut scene, "gold");
            assert_eq!(topics(&scene).contains(&"azad.bitten"), bites, "{tracking} {stance}");
        }
    }
}

#[test]
fn an_author_who_pays_under_their_own_rule_is_remarked_on_once() {
    let mut scene = Scene::new();
    scene.enact(json!({"kind": "payment", "on": "attack", "amount": -1, "goods": "grapes", "with": "bank"}));
    for _ in 0..2 {
        scene.place("blue", "c", "A").does(battle("gold", "d", "c"));
    }
    let taxed: Vec<_> = remarks(&scene).into_iter().filter(|it| it.topic == "azad.taxed").map(|it| it.point).collect();
    assert_eq!(taxed, ["Gold owes 1 grape under their own rule 1.".into()]);
}

#[test]
fn a_game_with_no_battle_no_rule_or_no_winner_ends_without_a_count_of_nothing() {
    for (winners, topic) in [(json!(["red"]), "azad.victory"), (json!([]), "azad.no-winner")] {
        for wait in 0..12 {
            let mut scene = Scene::unstarted(&grid_setup());
            scene.wait(wait);
            scene.does(json!({"type": "start"}));
            scene.does(json!({"type": "finish", "winners": winners}));
            let last = remarks(&scene).pop().unwrap();
            assert!(last.topic == topic && !last.text.contains('0'), "{last:?}");
        }
    }
}

#[test]
fn when_a_topic_has_no_line_left_the_commentator_is_silent_and_the_desk_keeps_the_point() {
    let mut scene = Scene::new();
    scene.wait(45 * 60_000);
    for rule in 1..=10 {
        scene.does(plain("propose", "red"));
        scene.does(json!({"type": "strike", "rule": rule}));
    }
    let story = scene.game.story(None, &grammar(), &Default::default());
    let counts = [&story.remarks, &story.points].map(|all| all.iter().filter(|it| it.topic == "azad.struck").count());
    assert_eq!(counts, [6, 10]);
    count_patterns(&story.remarks);
}

#[test]
fn an_undone_event_takes_its_commentary_with_it_and_what_follows_is_told_again() {
    let mut scene = Scene::new();
    scene.place("blue", "b", "A").place("gold", "h", "AAA").place("blue", "g", "A");
    let first = scene.does(battle("red", "a", "b"));
    scene.wait(15_000);
    scene.does(battle("gold", "h", "g"));
    let before = scene.game.story(None, &grammar(), &Default::default());
    assert!(!last_point(&scene).starts_with("First blood"));

    scene.does(undo(first));
    let after = scene.game.story(Some(&before), &grammar(), &Default::default());
    assert!(after.remarks.iter().all(|remark| remark.seq.0 != first));
    assert!(after.remarks.last().unwrap().point.starts_with("First blood: Gold beats Blue"));
}

#[test]
fn a_banana_would_have_turned_a_battle_only_if_the_whole_sum_says_so() {
    // One more completes a set, for three points; or adds one, for a draw; or costs the advantage that it had.
    for (winner, loser, would) in [("AAAA", "AO", true), ("AAA", "AA", false), ("OOOOO", "AA", false)] {
        let mut scene = Scene::new();
        scene.place("blue", "b", "A").does(battle("red", "a", "b"));
        scene.place("gold", "c", winner).place("blue", "g", loser).clear("d").clear("l").wait(15_000);
        scene.does(battle("gold", "c", "g"));
        let said = remarks(&scene).iter().any(|remark| remark.topic == "azad.banana");
        assert_eq!(said, would, "{winner} against {loser}");
    }
}

#[test]
fn an_organisers_lines_are_added_and_a_bad_one_is_refused_by_its_number() {
    let own = "\u{feff}# Ours\r\n[Azad.Start]\r\n<Cry>, {players}!\r\n\r\n[cry]\r\nhuzzah\r\n";
    let mut empty = Grammar::default();
    empty.headings = grammar().headings.clone();
    let own = std::sync::Arc::new(empty.extended(own).unwrap());
    assert_eq!(&*Scene::new().game.story(None, &own, &Default::default()).remarks[0].text, "Huzzah, 3 players!");
    assert!(grammar().extended(&grammar().built_in_source).is_ok());
    for (bad, cause) in [
        ("Hello.", "line 1, there is no [heading]"),
        ("[azad.vetoe]\nNo.", "line 2, [azad.vetoe] is not a heading"),
        ("[azad.veto]\n\n{winner} wins.", "line 3, [azad.veto] has no {winner}"),
        ("[aside]\n<nothing>", "<nothing> has no lines"),
        ("[aside]\n{player", "a { has no }"),
        ("[aside]\n<a>\n[a]\n<b>\n[b]\n<a>", "hold themselves"),
    ] {
        let fault = grammar().extended(bad).unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_players_premises_turn_up_in_the_commentary_once_each_and_can_be_redacted() {
    let mut scene = Scene::new();
    let card = json!({"player": "red", "character": "The Gardener", "text": "All things ripen."});
    scene.does(json!({"type": "deal-premises", "cards": [card]}));
    assert_eq!(scene.game.view(&seat("red").viewer())["premises"], json!([card]));
    for rule in 1..=12 {
        scene.does(plain("propose", "red"));
        scene.does(json!({"type": "adopt", "rule": rule}));
    }
    let quoting = |scene: &Scene| {
        remarks(scene)
            .iter()
            .filter(|it| it.text.contains("The Gardener") && it.text.contains("“All things ripen”"))
            .count()
    };
    assert_eq!(quoting(&scene), 1);
    scene.does(json!({"type": "redact", "text": "Gardener"}));
    assert!(quoting(&scene) == 0 && !scene.stored().contains("Gardener"));
    scene.refuses(json!({"type": "deal-premises", "cards": vec![card; 4]}), "too-many-cards");
}

#[test]
fn earlier_games_are_brought_up_once_each_and_a_newcomer_to_a_seat_inherits_none() {
    let entrant = |seat: &str| (seat.parse().unwrap(), Seq(0));
    let result = |seat, place| EarlierResult { entrant: entrant(seat), place, won: place == 1, is_last: place == 9 };
    let heat = EarlierGame { title: "Dawn".parse().unwrap(), results: vec![result("red", 1), result("blue", 9)] };
    let background =
        Background { is_first: false, is_final: true, newcomers: vec![entrant("gold")], games: vec![heat] };
    let recalled = |is_handed_over: bool| {
        let mut scene = Scene::new();
        if is_handed_over {
            scene.does(hand_over("blue", "Teal"));
        }
        scene.place("blue", "b", "A").does(battle("red", "a", "b"));
        for grapes in 0..8 {
            scene.wait(60_000);
            scene.grapes("red", grapes);
        }
        let story = scene.game.story(None, &grammar(), &background);
        count_patterns(&story.remarks);
        let recalled = story.remarks.into_iter().filter(|remark| remark.topic.starts_with("event."));
        recalled.map(|remark| remark.point.to_string()).collect::<BTreeSet<_>>()
    };
    let mut expected = BTreeSet::from(
        ["This is a final.", "Red won “Dawn”.", "This is the first public game of the event for Gold."]
            .map(String::from),
    );
    assert_eq!(recalled(true), expected);
    expected.extend(["Blue came last in “Dawn”.", "Red finished ahead of Blue in “Dawn”."].map(String::from));
    assert_eq!(recalled(false), expected);
}
