//! Battles, the rivalries that grow from them, and rules that turn on their authors.

use std::collections::BTreeMap;

use adjudicator_engine::SeatId;
use adjudicator_engine::show::{Memory, TalkingPoint, ordinal, spoken_tally, tally};

use crate::Mornington;
use crate::battle::Battle;
use crate::clash::Clash;
use crate::effect::Outcome;
use crate::invention::RuleNumber;
use crate::strength::{Army, Side, Source, Stance};
use crate::units::{Force, Kind};

/// Two players have a grudge after this many battles, and it is brought up again after as many more.
const GRUDGE: u64 = 3;
const NEMESIS: u64 = 4;

/// A battle that somebody won, whoever did its sum.
struct Victory<'a> {
    winner: &'a SeatId,
    loser: &'a SeatId,
    /// How far each rule favoured the winner.
    help: BTreeMap<RuleNumber, i32>,
    /// What it is, if it belongs to no longer story.
    plain_topic: &'static str,
    /// Set if its sum is news in itself.
    odd_topic: Option<&'static str>,
}

fn meetings<'a>(one: &'a SeatId, other: &'a SeatId) -> [&'a str; 3] {
    ["meetings", one.min(other).as_str(), one.max(other).as_str()]
}

/// Gives how many times they have now met.
fn note_meeting(one: &SeatId, other: &SeatId, memory: &mut Memory) -> u64 {
    for key in [&["battles"][..], &["battles", one.as_str()], &["battles", other.as_str()]] {
        memory.count(key);
    }
    memory.count(&meetings(one, other))
}

fn net_help(winner: Vec<(RuleNumber, i32)>, loser: Vec<(RuleNumber, i32)>) -> BTreeMap<RuleNumber, i32> {
    let mut help = BTreeMap::<_, i32>::new();
    for (rule, amount) in winner.into_iter().chain(loser.into_iter().map(|(rule, it)| (rule, it.saturating_neg()))) {
        let sum = help.entry(rule).or_default();
        *sum = sum.saturating_add(amount);
    }
    help
}

impl Side {
    fn amounts_by_rule(&self) -> Vec<(RuleNumber, i32)> {
        let by_rule = self.parts.iter().filter_map(|part| match part.source {
            Source::Rule { rule } | Source::Die { rule, .. } => Some((rule, part.amount)),
            _ => None,
        });
        by_rule.collect()
    }
}

impl Mornington {
    pub(super) fn points_in_clash(&self, clash: &Clash, memory: &mut Memory) -> Vec<TalkingPoint> {
        let points = match clash.sides() {
            None => vec![self.point_in_draw("azad.ruin", &clash.attacker, &clash.defender, memory)],
            Some([winner, loser]) => {
                let [attack, defence] = clash.situations().map(|side| self.in_force().certain_bonuses(side));
                let help =
                    if *winner == clash.attacker { net_help(attack, defence) } else { net_help(defence, attack) };
                let victory = Victory { winner, loser, help, plain_topic: "azad.clash", odd_topic: None };
                self.points_in_victory(&victory, memory)
            }
        };
        points.into_iter().map(|point| point.with("place", self.label(&clash.to))).collect()
    }

    pub(super) fn points_in_battle(&self, battle: &Battle, memory: &mut Memory) -> Vec<TalkingPoint> {
        let Battle { attacker, defender, attack, defence, .. } = battle;
        let mut points = vec![];
        for side in [attacker, defender] {
            let fate = battle.winner.as_ref().map_or("draws", |it| if *it == side.player { "wins" } else { "loses" });
            let novices = side.units.invented.iter().filter(|unit| memory.is_first(&["fought", &unit.to_string()]));
            let debuts = novices.filter_map(|unit| self.unit_point("azad.debut", &side.player, *unit));
            points.extend(debuts.map(|point| point.with("fate", fate)));
        }
        let sides = [(attacker, *attack), (defender, *defence)];
        match (sides, &battle.winner) {
            (_, None) => points.push(
                self.point_in_draw("azad.draw", &attacker.player, &defender.player, memory).with("strength", attack),
            ),
            ([(winner, high), (loser, low)], Some(id)) | ([(loser, low), (winner, high)], Some(id))
                if winner.player == *id =>
            {
                let mut help = net_help(winner.amounts_by_rule(), loser.amounts_by_rule());
                // A rule can give the battle to the weaker side.
                let is_by_strength = high > low;
                let deciding = battle.deciding_rules().first().copied();
                help.extend(deciding.filter(|_| !is_by_strength).map(|rule| (rule, 1)));
                let is_close = winner.favour(Outcome::Wins).is_none() && self.would_a_banana_turn(battle, loser);
                let victory = Victory {
                    winner: id,
                    loser: &loser.player,
                    help,
                    plain_topic: if winner.routs(loser) { "azad.rout" } else { "azad.battle" },
                    odd_topic: if is_by_strength {
                        is_close.then_some("azad.banana")
                    } else {
                        Some("azad.technicality")
                    },
                };
                let summed = |point: TalkingPoint| match is_by_strength {
                    true => point.with("high", high).with("low", low).with("sums", format!(", {high} to {low}")),
                    false => point,
                };
                points.extend(self.points_in_victory(&victory, memory).into_iter().map(summed));
            }
            _ => {}
        }
        points.into_iter().map(|point| point.with("place", self.label(&defender.territory))).collect()
    }

    fn point_in_draw(&self, topic: &'static str, one: &SeatId, other: &SeatId, memory: &mut Memory) -> TalkingPoint {
        note_meeting(one, other, memory);
        self.point_on(topic, one).against(other).with("rival", self.name(other))
    }

    /// The best story in it, and the plain result in case there are no words left for that.
    fn points_in_victory(&self, victory: &Victory, memory: &mut Memory) -> Vec<TalkingPoint> {
        let Victory { winner, loser, .. } = *victory;
        let (own, theirs) = (winner.as_str(), loser.as_str());
        let meeting = note_meeting(winner, loser, memory);
        let (wins, defeats) = (memory.count(&["wins", own, theirs]), memory.counted(&["wins", theirs, own]));
        let lost_the_last = defeats > 0 && memory.counted(&["latest win", theirs, own]) + 1 == meeting;
        memory.note(&["latest win", own, theirs], meeting);
        memory.succeed(&["last beaten by", theirs], winner);

        let mut untold_rule = |topic: &'static str, author: &SeatId| {
            let helping = victory.help.iter().filter(|(_, amount)| **amount > 0).map(|(rule, _)| *rule);
            let mut authored = helping.filter(|rule| self.rule(*rule).is_some_and(|rule| rule.player == *author));
            authored.find(|rule| memory.is_first(&[topic, &rule.to_string()])).map(|rule| (topic, rule))
        };
        let by_rule = untold_rule("azad.bitten", loser).or_else(|| untold_rule("azad.served", winner));
        let story = match by_rule {
            _ if memory.counted(&["battles"]) == 1 => Some("azad.first-blood"),
            Some((topic, _)) => Some(topic),
            None if victory.odd_topic.is_some() => victory.odd_topic,
            None if wins == defeats && wins > 1 => Some("azad.level"),
            None if lost_the_last && memory.is_first(&["revenge", own, theirs]) => Some("azad.revenge"),
            None if wins == NEMESIS && defeats == 0 => Some("azad.nemesis"),
            None => meeting.is_multiple_of(GRUDGE).then_some("azad.grudge"),
        };
        let wins = tally(wins, "win", "wins");
        let point = |topic| {
            TalkingPoint::on(topic)
                .about(winner)
                .against(loser)
                .with("winner", self.name(winner))
                .with("loser", self.name(loser))
                .with("nth", ordinal(meeting))
                .with("wins", &wins)
                .with("sums", "")
                .with("record", format!("{wins} and {}", spoken_tally(defeats, "defeat", "defeats")))
                .perhaps("rule", by_rule.map(|(_, rule)| self.rule_in_words(rule)))
        };
        story.into_iter().chain([victory.plain_topic]).map(point).collect()
    }

    pub(super) fn points_in_fall(&self, player: &SeatId, memory: &Memory) -> Vec<TalkingPoint> {
        let fallen = self.players.values().filter(|other| other.has_fallen()).count() as u64;
        let victor = memory.seat(&["last beaten by", player.as_str()]);
        let point = |topic| self.point_on(topic, player).perhaps("rival", victor.map(|victor| self.name(victor)));
        let battles = victor.map(|victor| memory.counted(&meetings(player, victor))).filter(|count| *count >= GRUDGE);
        let grudge = battles.map(|count| point("azad.grudge-ends").with("battles", format!("{count} battles")));
        [point("azad.fall").with("nth", ordinal(fallen + 1))].into_iter().chain(grudge).collect()
    }

    /// Works the sums again, since a banana can complete a set, or spoil either side's advantage.
    fn would_a_banana_turn(&self, battle: &Battle, loser: &Side) -> bool {
        let margin = |bananas: Force| {
            let army = |side: &Side, stance| Army {
                stance,
                player: side.player.clone(),
                territory: side.territory.clone(),
                units: if side.player == loser.player { side.units.plus(&bananas) } else { side.units.clone() },
                support: 0,
            };
            let (attacker, defender) =
                (army(&battle.attacker, Stance::Attacker), army(&battle.defender, Stance::Defender));
            let sum =
                |own, enemy| self.side(own, enemy, None).parts.iter().map(|part| i64::from(part.amount)).sum::<i64>();
            sum(&attacker, &defender) - sum(&defender, &attacker)
        };
        let fought = i64::from(battle.attack) - i64::from(battle.defence);
        let with_banana = fought + margin(Force::one(Kind::Artillery)) - margin(Force::default());
        with_banana.signum() == -fought.signum()
    }
}
