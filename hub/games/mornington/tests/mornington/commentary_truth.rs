//! What each of the commentator's remarks should say. It is worked out from the raw events and the public view, with
//! none of the commentator's own memory.

use std::collections::BTreeMap;

use adjudicator_engine::Viewer;
use adjudicator_engine::show::Remark;

use crate::builder::commentary::*;
use crate::scene::*;

/// Each player's territories, after each entry.
pub type Land = Vec<BTreeMap<String, u32>>;

/// A battle, whoever did its sum.
struct Fight<'a> {
    sides: [&'a Value; 2],
    winner: Option<&'a Value>,
    place: &'a Value,
    /// Null if the players did the sum.
    battle: &'a Value,
}

impl<'a> Fight<'a> {
    fn of(event: &'a Value) -> Option<Self> {
        let (battle, clash) = (&event["battle"], &event["clash"]);
        let (sides, place) = match event["type"].as_str()? {
            "fought" => {
                ([&battle["attacker"]["player"], &battle["defender"]["player"]], &battle["defender"]["territory"])
            }
            "clashed" => ([&clash["attacker"], &clash["defender"]], &clash["to"]),
            _ => return None,
        };
        let by_result = ["won", "lost"].iter().position(|result| clash["result"] == *result).map(|side| sides[side]);
        Some(Self { sides, place, battle, winner: by_result.or(Some(&battle["winner"]).filter(|it| !it.is_null())) })
    }

    fn loser(&self) -> Option<&'a Value> {
        self.sides.into_iter().find(|side| self.winner.is_some_and(|winner| winner != *side))
    }

    fn side(&self, player: &Value) -> &'a Value {
        &self.battle[if player == self.sides[0] { "attacker" } else { "defender" }]
    }

    /// What a player's parts add up to: all of them, or those from one rule.
    fn sum(&self, player: &Value, rule: Option<&Value>) -> i64 {
        let parts = self.side(player)["parts"].as_array().into_iter().flatten();
        parts
            .filter(|part| rule.is_none_or(|rule| part["rule"] == *rule))
            .map(|it| it["amount"].as_i64().unwrap())
            .sum()
    }
}

struct Record<'a> {
    state: Value,
    land: &'a Land,
    topic: &'a str,
    seat: Value,
}

fn truth<const N: usize>(facts: [String; N], extras: impl IntoIterator<Item = String>) -> Option<Truth> {
    Some(Truth(facts.into(), extras.into_iter().collect()))
}

fn only<const N: usize>(facts: [String; N]) -> Option<Truth> {
    truth(facts, [])
}

fn of_kind<'a>(events: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    events.iter().filter(move |event| event["type"] == kind)
}

pub fn truths(scene: &Scene, land: &Land, remark: &Remark, events: &[Value], first_new: usize) -> Vec<Truth> {
    let (state, topic) = (scene.game.view(&Viewer::Public), &remark.topic["azad.".len()..]);
    let record = Record { state, land, topic, seat: json!(remark.seat) };
    let of_event = |end: usize| {
        let events = &events[..=end];
        if Fight::of(&events[end]).is_some() {
            record.of_fight(events)
        } else {
            record.of_event(events).into_iter().collect()
        }
    };
    let standings = record.of_standings(events, scene.now.0 / 60_000);
    standings.into_iter().chain((first_new..events.len()).flat_map(of_event)).collect()
}

impl Record<'_> {
    fn label(&self, id: &Value) -> String {
        let region = self.state["floor"]["territories"].as_array().unwrap().iter().find(|region| region["id"] == *id);
        region.unwrap()["label"].as_str().unwrap().to_owned()
    }

    fn rules(&self) -> impl Iterator<Item = &Value> {
        self.state["rules"].as_array().unwrap().iter()
    }

    fn rule(&self, number: &Value) -> &Value {
        self.rules().find(|rule| rule["number"] == *number).unwrap()
    }

    fn cited(&self, number: &Value) -> String {
        self.rule(number)["name"].as_str().map_or(format!("rule {number}"), str::to_owned)
    }

    fn players(&self) -> impl Iterator<Item = (Value, &Value)> {
        self.state["players"].as_object().unwrap().iter().map(|(id, player)| (json!(id), player))
    }

    fn peppers(&self) -> u64 {
        self.players().map(|(_, player)| player["peppers"].as_u64().unwrap()).sum()
    }

    /// The territories that the remark's player has had, entry by entry.
    fn course(&self) -> Vec<u32> {
        self.land.iter().map(|land| land[self.seat.as_str().unwrap()]).collect()
    }

    /// Each low point that was at most half of an earlier empire, and that they have since at least doubled.
    fn troughs(&self) -> Vec<u32> {
        let course = self.course();
        let has_double = |span: &[u32], low: u32| span.iter().any(|held| *held >= (2 * low).max(4));
        let is_trough = |at: &usize| has_double(&course[..*at], course[*at]) && has_double(&course[*at..], course[*at]);
        (1..course.len()).filter(|at| course[*at] < course[at - 1]).filter(is_trough).map(|at| course[at]).collect()
    }

    /// Each new sole holder of the most land, from three territories up.
    fn leaders(&self) -> Vec<Value> {
        let leader = |land: &BTreeMap<String, u32>| {
            let leads = |(id, held): &(&String, &u32)| land.iter().all(|(other, its)| other == *id || its < *held);
            land.iter().filter(|(_, held)| **held >= 3).find(leads).map(|(id, _)| json!(id))
        };
        let mut leaders: Vec<_> = self.land.iter().filter_map(leader).collect();
        leaders.dedup();
        leaders
    }

    fn of_standings(&self, events: &[Value], minutes: u64) -> Vec<Truth> {
        let mut left: Vec<_> = self.players().filter(|(_, player)| player["fallen"] != true).collect();
        left.sort_by_key(|(_, player)| std::cmp::Reverse(player["territories"].as_u64()));
        let adopted = || self.rules().filter(|rule| rule["status"] == "adopted");
        let Some(own) = self.seat.as_str().map(|id| &self.state["players"][id]) else {
            return Vec::from_iter(match self.topic {
                "clock" => only([minutes.to_string(), left.len().to_string()]),
                "lawbook" => only([adopted().count().to_string()]),
                "peppers" => only([self.peppers().to_string()]),
                _ => None,
            });
        };
        let (name, held) = (|| name_of(&self.seat), own["territories"].as_u64().unwrap());
        let others = || left.iter().filter(|(id, _)| *id != self.seat);
        let land_of = |player: &Value| player["territories"].as_u64().unwrap();
        let leads = others().all(|(_, other)| land_of(other) < held);
        let fights = || events.iter().filter_map(Fight::of);
        let wins = |id: &Value| fights().filter(|fight| fight.winner == Some(id)).count();
        let after_troughs = |rest: Option<String>| {
            let facts = |low: u32| [name(), low.to_string()].into_iter().chain(rest.clone()).collect();
            self.troughs().into_iter().map(|low| Truth(facts(low), vec![])).collect()
        };
        Vec::from_iter(match self.topic {
            "comeback" => return after_troughs(Some(held.to_string())),
            "comeback-lead" if leads => return after_troughs(Some(held.to_string())),
            "comeback-win" if self.state["winners"].as_array().unwrap().contains(&self.seat) => {
                return after_troughs(None);
            }
            "slump" => {
                let peaks = self.course().into_iter().filter(|peak| u64::from(*peak) >= 2 * held);
                return peaks.filter_map(|peak| only([name(), peak.to_string(), held.to_string()])).collect();
            }
            "ahead" if leads => {
                let next = others().map(|(_, other)| land_of(other)).max().unwrap();
                let rivals = others().filter(|(_, other)| land_of(other) == next);
                return rivals.filter_map(|(id, _)| only([name(), name_of(id), (held - next).to_string()])).collect();
            }
            "expansion" => only([name(), held.to_string()]),
            "behind" if others().all(|(_, other)| land_of(other) > held) => only([name(), held.to_string()]),
            "riches" => only([name(), own["grapes"].to_string()]),
            "duel" if left.len() == 2 => only([name(), name_of(&others().next().unwrap().0)]),
            "pacifist" if fights().all(|fight| !fight.sides.contains(&&self.seat)) => only([name()]),
            "warlord" if self.players().all(|(id, _)| id == self.seat || wins(&id) < wins(&self.seat)) => {
                only([name(), wins(&self.seat).to_string()])
            }
            "hoard" if own["peppers"] != 0 && of_kind(events, "vetoed").all(|veto| veto["player"] != self.seat) => {
                only([name(), adopted().filter(|rule| rule["player"] != self.seat).count().to_string()])
            }
            "lead" if leads => {
                let leaders = self.leaders();
                let times = leaders.iter().filter(|leader| **leader == self.seat).count();
                truth([name(), nth(times), held.to_string()], leaders.iter().rev().nth(1).map(name_of))
            }
            _ => None,
        })
    }

    /// `events` ends with the fight.
    fn of_fight(&self, events: &[Value]) -> Vec<Truth> {
        let fights: Vec<_> = events.iter().filter_map(Fight::of).collect();
        let fight = fights.last().unwrap();
        let place = self.label(fight.place);
        if self.topic == "debut" {
            let fate = fight.winner.map_or("draws", |winner| if *winner == self.seat { "wins" } else { "loses" });
            return Vec::from_iter(only([fate.into(), name_of(&self.seat), place]));
        }
        let Some((winner, loser)) = fight.winner.zip(fight.loser()) else {
            let [one, other] = fight.sides.map(name_of);
            return Vec::from_iter(match self.topic {
                "draw" => only([one, other, place, fight.battle["attack"].to_string()]),
                "ruin" => only([one, other, place]),
                _ => None,
            });
        };
        let meetings: Vec<_> = fights.iter().filter(|it| it.sides.iter().all(|it| fight.sides.contains(it))).collect();
        let [wins, defeats] = [winner, loser].map(|id| meetings.iter().filter(|it| it.winner == Some(id)).count());
        let [high, low] = [winner, loser].map(|player| fight.sum(player, None).max(0));
        let sums = [high, low].map(|sum| sum.to_string());
        let [won, lost] = [winner, loser].map(name_of);
        let with_any_sums = || {
            let known = sums.iter().filter(|_| !fight.battle.is_null());
            Some(Truth([&won, &lost, &place].into_iter().chain(known).cloned().collect(), vec![]))
        };
        let by_rule = |author: &Value, facts: [&String; 3]| {
            // With the players' own sum, the log has no parts. A scene tests who was helped.
            let may_bear = |rule: &Value| fight.battle.is_null() && self.rule(rule)["effect_text"].is_string();
            let helped = |rule: &&Value| fight.sum(winner, Some(rule)) > fight.sum(loser, Some(rule)) || may_bear(rule);
            let own = self.rules().filter(|rule| rule["player"] == *author).map(|rule| &rule["number"]).filter(helped);
            own.map(|rule| Truth(facts.into_iter().cloned().chain([self.cited(rule)]).collect(), vec![])).collect()
        };
        Vec::from_iter(match self.topic {
            "bitten" => return by_rule(loser, [&lost, &won, &place]),
            "served" => return by_rule(winner, [&won, &lost, &place]),
            "first-blood" if fights.len() == 1 => with_any_sums(),
            "revenge" if meetings.iter().nth_back(1).is_some_and(|last| last.winner == Some(loser)) => with_any_sums(),
            "clash" => only([won, lost, place]),
            "battle" if high > low => only([won, lost, place, high.to_string(), low.to_string()]),
            "rout" if high >= 2 * low => only([won, lost, place, high.to_string(), low.to_string()]),
            "banana" => only([lost, won, place, low.to_string(), high.to_string()]),
            "level" if wins == defeats => only([won, lost, place, wins.to_string()]),
            "nemesis" if defeats == 0 => only([won, lost, place, wins.to_string()]),
            "grudge" => {
                let record = [wins, defeats].map(|count| count.to_string());
                truth([won, lost, place, nth(meetings.len())], sums.into_iter().chain(record))
            }
            _ => None,
        })
    }

    /// `events` ends with the one in question.
    fn of_event(&self, events: &[Value]) -> Option<Truth> {
        let event = events.last()?;
        let (player, count) = (&event["player"], |kind| of_kind(events, kind).count());
        let (author, rule) = (|event: &Value| &self.rule(&event["rule"])["player"], || self.cited(&event["rule"]));
        let fights = || events.iter().filter_map(Fight::of);
        let victor = || fights().rfind(|fight| fight.loser() == Some(player))?.winner;
        match (self.topic, event["type"].as_str()?) {
            ("start", "started") => only([self.players().count().to_string()]),
            ("nameless" | "design", "adopted") => only([name_of(author(event)), rule()]),
            ("adopted", "adopted") => {
                let times = of_kind(events, "adopted").filter(|other| author(other) == author(event)).count();
                only([name_of(author(event)), rule(), nth(times)])
            }
            ("veto", "vetoed") => {
                let left = if self.peppers() == 0 { "no".into() } else { self.peppers().to_string() };
                truth([name_of(player), rule(), name_of(author(event)), left], [nth(count("vetoed"))])
            }
            ("veto-back", "vetoed") => {
                of_kind(events, "vetoed").find(|veto| veto["player"] == *author(event) && author(veto) == player)?;
                only([name_of(player), rule(), name_of(author(event))])
            }
            ("manager", "appointed") => {
                only([event["manager"].as_str()?.into(), self.label(&event["at"]), name_of(player)])
            }
            ("unveiling", "built") => only([name_of(player), self.cited(&event["unit"]), self.label(&event["at"])]),
            ("fall", "fall-proclaimed") => {
                truth([name_of(player), nth(count("fall-proclaimed"))], victor().map(name_of))
            }
            ("grudge-ends", "fall-proclaimed") => {
                let meetings =
                    fights().filter(|it| it.sides.contains(&player) && it.sides.contains(&victor().unwrap()));
                only([name_of(player), name_of(victor()?), meetings.count().to_string()])
            }
            ("last-call", "last-call") => only([]),
            ("victory", "end-proclaimed") => {
                let winners = self.state["winners"].as_array()?.iter().map(name_of).collect();
                Some(Truth(winners, vec![fights().count().to_string(), count("proposed").to_string()]))
            }
            _ => None,
        }
    }
}
