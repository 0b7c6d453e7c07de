use adjudicator_engine::show::{Grammar, Remark};
use adjudicator_engine::{Actor, Millis, Role, Viewer};

use crate::builder::commentary::*;
use crate::scene::*;

fn remarks(scene: &Scene) -> Vec<Remark> {
    scene.game.story(None, &grammar()).remarks.into_iter().collect()
}

fn last_point(scene: &Scene) -> String {
    remarks(scene).pop().unwrap().point.to_string()
}

/// Worked out from the raw events and the public view, with none of the commentator's own memory.
fn truths(scene: &Scene, remark: &Remark, events: &[Value], first_new: usize) -> Vec<Truth> {
    let state = scene.game.view(&Viewer::Public);
    let kind_of = |kind: &'static str, end: usize| events[..end].iter().filter(move |event| event["type"] == kind);
    let label = |id: &Value| {
        let region = state["floor"]["territories"].as_array().unwrap().iter().find(|region| region["id"] == *id);
        region.unwrap()["label"].as_str().unwrap().to_owned()
    };
    let rules = state["rules"].as_array().unwrap();
    let rule = |number: &Value| rules.iter().find(|rule| rule["number"] == *number).unwrap();
    let cited = |number: &Value| rule(number)["name"].as_str().map_or(format!("rule {number}"), str::to_owned);
    let players = state["players"].as_object().unwrap();
    let seat = json!(remark.seat);
    let own = || &players[seat.as_str().unwrap()];
    let topic = &remark.topic["azad.".len()..];

    let standing = match topic {
        "expansion" => Some(Truth(vec![name_of(&seat), own()["territories"].to_string()], vec![])),
        "riches" => Some(Truth(vec![name_of(&seat), own()["grapes"].to_string()], vec![])),
        "hoard" => {
            assert!(own()["peppers"] != 0 && kind_of("vetoed", events.len()).all(|veto| veto["player"] != seat));
            let passed = rules.iter().filter(|rule| rule["status"] == "adopted" && rule["player"] != seat).count();
            Some(Truth(vec![name_of(&seat), passed.to_string()], vec![]))
        }
        "lead" => {
            let leads = leads(scene);
            let times = leads.iter().filter(|leader| **leader == seat).count();
            assert!(
                players.values().filter(|it| it["territories"].as_u64() >= own()["territories"].as_u64()).count() == 1
            );
            let former = leads.iter().rev().nth(1).map(name_of);
            Some(Truth(
                vec![name_of(&seat), nth(times), own()["territories"].to_string()],
                former.into_iter().collect(),
            ))
        }
        _ => None,
    };
    let of_event = |(index, event): (usize, &Value)| {
        let (player, battle) = (&event["player"], &event["battle"]);
        let so_far = |kind| kind_of(kind, index + 1);
        let (facts, extras) = match (topic, event["type"].as_str().unwrap()) {
            ("start", "started") => (vec![players.len().to_string()], vec![]),
            ("first-blood" | "battle" | "rout" | "banana" | "revenge" | "grudge" | "draw" | "debut", "fought") => {
                let sides =
                    |battle: &Value| [battle["attacker"]["player"].clone(), battle["defender"]["player"].clone()];
                let [attacker, defender] = sides(battle);
                let meetings: Vec<_> = so_far("fought")
                    .map(|it| &it["battle"])
                    .filter(|it| sides(it).iter().all(|side| sides(battle).contains(side)))
                    .collect();
                let [attack, defence] = ["attack", "defence"].map(|side| battle[side].as_i64().unwrap());
                let loser = if battle["winner"] == attacker { &defender } else { &attacker };
                let (place, high, low) =
                    (label(&battle["defender"]["territory"]), attack.max(defence), attack.min(defence));
                match topic {
                    "first-blood" => assert_eq!(so_far("fought").count(), 1),
                    "rout" => assert!(high >= 2 * low),
                    "revenge" => assert_eq!(meetings[meetings.len() - 2]["winner"], *loser),
                    _ => {}
                }
                let (high, low) = (high.to_string(), low.to_string());
                match topic {
                    "debut" => (
                        vec![
                            if battle["winner"] == seat {
                                "wins"
                            } else if attack == defence {
                                "draws"
                            } else {
                                "loses"
                            }
                            .into(),
                            name_of(&seat),
                            place,
                        ],
                        vec![],
                    ),
                    "draw" => (vec![name_of(&attacker), name_of(&defender), place, high], vec![]),
                    "banana" => (vec![name_of(loser), name_of(&battle["winner"]), place, low, high], vec![]),
                    "grudge" => {
                        (vec![name_of(&battle["winner"]), name_of(loser), place, nth(meetings.len())], vec![high, low])
                    }
                    _ => (vec![name_of(&battle["winner"]), name_of(loser), place, high, low], vec![]),
                }
            }
            ("adopted" | "nameless", "adopted") => {
                let author = &rule(&event["rule"])["player"];
                let times = so_far("adopted").filter(|it| rule(&it["rule"])["player"] == *author).count();
                (
                    [name_of(author), cited(&event["rule"])]
                        .into_iter()
                        .chain((topic == "adopted").then(|| nth(times)))
                        .collect(),
                    vec![],
                )
            }
            ("veto", "vetoed") => {
                let peppers: u64 = players.values().map(|player| player["peppers"].as_u64().unwrap()).sum();
                let author = name_of(&rule(&event["rule"])["player"]);
                (
                    vec![name_of(player), cited(&event["rule"]), author, peppers.to_string()],
                    vec![nth(so_far("vetoed").count())],
                )
            }
            ("struck", "struck") => (vec![cited(&event["rule"]), name_of(&rule(&event["rule"])["player"])], vec![]),
            ("manager", "appointed") => {
                (vec![event["manager"].as_str().unwrap().into(), label(&event["at"]), name_of(player)], vec![])
            }
            ("unveiling", "built") => (vec![name_of(player), cited(&event["unit"]), label(&event["at"])], vec![]),
            ("trade", "traded") => (vec![name_of(player), name_of(&event["to"])], vec![]),
            ("fall", "fall-proclaimed") => {
                let is_defeat = |it: &&Value| {
                    !it["winner"].is_null()
                        && it["winner"] != *player
                        && [&it["attacker"]["player"], &it["defender"]["player"]].contains(&player)
                };
                let victor = so_far("fought").map(|it| &it["battle"]).rfind(is_defeat).map(|it| name_of(&it["winner"]));
                (vec![name_of(player), nth(so_far("fall-proclaimed").count())], victor.into_iter().collect())
            }
            ("last-call", "last-call") => (vec![], vec![]),
            ("victory", "end-proclaimed") => {
                let counts = [so_far("fought").count(), so_far("proposed").count()].map(|count| count.to_string());
                (state["winners"].as_array().unwrap().iter().map(name_of).chain(counts).collect(), vec![])
            }
            _ => return None,
        };
        Some(Truth(facts, extras))
    };
    standing.into_iter().chain(events.iter().enumerate().skip(first_new).filter_map(of_event)).collect()
}

/// Each new sole holder of the most land, from three territories up, by following the log's moves and battles.
fn leads(scene: &Scene) -> Vec<Value> {
    let homes =
        scene.game.opening()["players"].as_array().unwrap().iter().map(|it| (it["home"].clone(), it["id"].clone()));
    let units = |force: &Value| {
        ["infantry", "cavalry", "artillery"].iter().map(|kind| force[kind].as_i64().unwrap_or(0)).sum::<i64>()
            + force["invented"].as_array().map_or(0, |it| it.len() as i64)
    };
    let start = scene.game.opening()["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| units(&it["start"]["units"]).max(units(&it["start"])));
    let mut armies: std::collections::HashMap<_, _> =
        homes.zip(start).map(|((home, id), size)| (home, (id, size))).collect();
    let mut leads: Vec<Value> = vec![];
    for entry in scene.game.entries() {
        for event in serde_json::from_str::<Vec<Value>>(entry.events.get()).unwrap() {
            let mut add = |at: &Value, player: &Value, count: i64| {
                let army = armies.entry(at.clone()).or_insert((player.clone(), 0));
                *army = (player.clone(), army.1 + count);
                armies.retain(|_, army| army.1 > 0);
            };
            match event["type"].as_str().unwrap() {
                "moved" => {
                    add(&event["from"], &event["player"], -units(&event["units"]));
                    add(&event["to"], &event["player"], units(&event["units"]));
                }
                "reinforced" | "built" => add(&event["at"], &event["player"], 1),
                "fought" => {
                    for side in [&event["battle"]["attacker"], &event["battle"]["defender"]] {
                        let has_won = side["player"] == event["battle"]["winner"];
                        let lost = if has_won {
                            i64::from(!event["battle"]["casualty"].is_null())
                        } else {
                            units(&side["units"])
                        };
                        add(&side["territory"], &side["player"], -lost);
                    }
                }
                _ => {}
            }
        }
        let mut land = std::collections::HashMap::<_, usize>::new();
        armies.values().for_each(|(player, _)| *land.entry(player).or_default() += 1);
        let most = land.values().copied().max().unwrap_or(0);
        if let [(leader, _)] = land.iter().filter(|(_, held)| **held == most && most >= 3).collect::<Vec<_>>()[..]
            && leads.last() != Some(leader)
        {
            leads.push((*leader).clone());
        }
    }
    leads
}

#[test]
fn the_commentary_of_games_by_bots_is_true_to_the_log_and_never_says_a_sentence_twice() {
    let games = games(6, 100);
    let topics = listen_to(games, |seed| {
        let mut setup = (ruleset().demo)().1;
        setup["floor"] = json!({"seed": seed});
        setup["players"] = named_players(if seed % 25 == 24 { 10 } else { 2 + seed as usize % 4 });
        setup.as_object_mut().unwrap().retain(|key, _| ["floor", "players", "options"].contains(&key.as_str()));
        let (mut scene, mut transcript) = (Scene::unstarted(&setup), Transcript::default());
        for turn in 0.. {
            assert!(turn < 8000, "seed {seed}: the game does not end");
            scene.now = scene.now + Millis(1000);
            let (actor, command) = match scene.game.timers().next_timer(scene.attendance) {
                Some(timer) if timer.due <= scene.now => (Actor::new(Role::Hub), timer.command),
                None if scene.game.is_finished() => break,
                _ => match scene.bots_move(seed << 32 | turn) {
                    Some(idea) => (idea.actor, idea.command),
                    None => continue,
                },
            };
            if scene.send(&actor, &command).is_ok() {
                transcript.hear(&scene, |remark, events, first_new| truths(&scene, remark, events, first_new));
            }
        }
        transcript.finish(&scene)
    });
    for topic in ["lead", "first-blood", "grudge", "hoard", "banana", "revenge", "debut", "veto", "fall"] {
        assert!(topics.contains_key(&*format!("azad.{topic}")), "no {topic}");
    }
    assert_eq!(topics["azad.victory"], games as usize);
}

#[test]
fn an_undone_event_takes_its_commentary_with_it_and_what_follows_is_told_again() {
    let mut scene = Scene::new();
    scene.place("blue", "b", "A").place("gold", "h", "AAA").place("blue", "g", "A");
    let first = scene.does(battle("red", "a", "b"));
    scene.wait(15_000);
    scene.does(battle("gold", "h", "g"));
    let before = scene.game.story(None, &grammar());
    assert!(!last_point(&scene).starts_with("First blood"));

    scene.does(undo(first));
    let after = scene.game.story(Some(&before), &grammar());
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
    assert_eq!(&*Scene::new().game.story(None, &own).remarks[0].text, "Huzzah, 3 players!");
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
