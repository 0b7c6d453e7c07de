//! What is worth remarking on. Only what the hall has been told is noticed.

use adjudicator_engine::show::{Memory, TalkingPoint, Topic, ordinal, tally};
use adjudicator_engine::{Commentary, Millis, SeatId, Status, listed};

use super::battle::Battle;
use super::clash::Clash;
use super::invention::{RuleNumber, RuleStatus};
use super::options::Tracking;
use super::strength::{Army, Side, Stance};
use super::units::{Force, Kind, Piece};
use super::{Event, Mornington};

/// In the opening scramble the lead changes with every step.
const BETWEEN_LEADS: Millis = Millis::seconds(20);
const LEAD_WORTH_HAVING: u32 = 3;
const LAND_MILESTONE: u32 = 5;
const RICHES: u16 = 15;
const GRUDGE: u64 = 3;
const GRUDGE_AGAIN: u64 = 7;

fn land(territories: u32) -> String {
    tally(territories, "territory", "territories")
}

impl Commentary for Mornington {
    const GRAMMAR: &str = include_str!("grammar.txt");
    const TOPICS: &[Topic] = &[
        Topic::new("azad.start", 3, "The game begins, with {players}."),
        Topic::new("azad.expansion", 1, "{player} has reached {land}."),
        Topic::new("azad.lead", 2, "{player} takes the lead for the {nth} time, with {land}.").also(&["rival"]),
        Topic::new("azad.riches", 1, "{player} is sitting on {grapes}."),
        Topic::new("azad.hoard", 2, "{player} has let {rules} pass, and still holds a pepper."),
        Topic::new("azad.first-blood", 3, "First blood: {winner} beats {loser} at {place}, {high} to {low}."),
        Topic::new("azad.battle", 1, "{winner} beats {loser} at {place}, {high} to {low}."),
        Topic::new("azad.rout", 1, "{winner} routs {loser} at {place}, {high} to {low}."),
        Topic::new(
            "azad.banana",
            2,
            "{loser} lost to {winner} at {place}, {low} to {high}. Another banana would have won it.",
        ),
        Topic::new("azad.revenge", 2, "Revenge: {winner} beats {loser} at {place}, {high} to {low}."),
        Topic::new("azad.grudge", 2, "A grudge: {winner} beats {loser} at {place}, in their {nth} battle.")
            .also(&["high", "low"]),
        Topic::new("azad.draw", 2, "{player} and {rival} destroy each other at {place}, at {strength} each."),
        Topic::new("azad.clash", 1, "{winner} beats {loser} at {place}."),
        Topic::new("azad.ruin", 2, "{player} and {rival} destroy each other at {place}."),
        Topic::new("azad.debut", 3, "{Unit} {fate} its first battle, for {player}, at {place}.").also(&["manager"]),
        Topic::new("azad.adopted", 2, "{player} gets {rule} through: their {nth}."),
        Topic::new("azad.nameless", 2, "{player} gets {rule} through, and it has no name yet."),
        Topic::new("azad.veto", 3, "{player} vetoes {rule}, by {author}. That leaves {peppers}.").also(&["nth"]),
        Topic::new("azad.struck", 2, "The Adjudicator strikes down {rule}, by {author}."),
        Topic::new("azad.manager", 2, "{manager} now manages the plant at {place}, for {player}."),
        Topic::new("azad.unveiling", 3, "{player} unveils {unit} at {place}.").also(&["manager"]),
        Topic::new("azad.trade", 1, "{player} makes a gift or a deal with {rival}."),
        Topic::new("azad.sanction", 2, "{player} is sanctioned for the {nth} time."),
        Topic::new("azad.fall", 3, "{player} is the {nth} to fall.").also(&["rival"]),
        Topic::new("azad.last-call", 2, "It is last call."),
        Topic::new("azad.victory", 3, "Victory goes to {winners}, after {battles} and {rules}."),
    ];

    fn notice(&self, event: &Event, memory: &mut Memory) -> impl IntoIterator<Item = TalkingPoint> {
        match event {
            Event::Fought { battle } => self.points_in_battle(battle, memory),
            _ => self.point_in(event, memory).into_iter().collect(),
        }
    }

    fn survey(&self, now: Millis, memory: &mut Memory) -> Vec<TalkingPoint> {
        let mut points = vec![];
        if self.status != Status::Playing {
            return points;
        }
        let standings = self.standings();
        if let [(leader, first), (_, second), ..] = standings[..]
            && first.territories > second.territories
            && first.territories >= LEAD_WORTH_HAVING
        {
            let former = memory.succeed(&["leader"], leader);
            if former.as_ref() != Some(leader) {
                let nth = ordinal(memory.count(&["leads", leader.as_str()]));
                if memory.has_rested("lead", BETWEEN_LEADS, now) {
                    let point =
                        self.point_on("azad.lead", leader).with("land", land(first.territories)).with("nth", nth);
                    points.push(point.perhaps("rival", former.as_ref().map(|former| self.name(former))));
                }
            }
        }
        for (id, fortune) in standings.into_iter().filter(|(_, fortune)| fortune.is_in) {
            let (purse, held) = (&self.players[id].purse, fortune.territories);
            if held > 0
                && held.is_multiple_of(LAND_MILESTONE)
                && memory.is_first(&["land", id.as_str(), &held.to_string()])
            {
                points.push(self.point_on("azad.expansion", id).with("land", land(held)));
            }
            if self.options.tracking == Tracking::Units
                && purse.grapes >= RICHES
                && memory.is_first(&["rich", id.as_str()])
            {
                points.push(self.point_on("azad.riches", id).with("grapes", tally(purse.grapes, "grape", "grapes")));
            }
            if purse.peppers > 0
                && memory.counted(&["vetoes", id.as_str()]) + memory.counted(&["hoard", id.as_str()]) == 0
            {
                let passed = self.rules.iter().filter(|rule| rule.status == RuleStatus::Adopted && rule.player != *id);
                let passed = passed.count() as u64;
                // Each further hoarder must have been more patient, so that they are not all named at once.
                if passed >= 4 + 3 * memory.counted(&["hoarders"]) {
                    memory.count(&["hoarders"]);
                    memory.count(&["hoard", id.as_str()]);
                    points.push(self.point_on("azad.hoard", id).with("rules", tally(passed, "rule", "rules")));
                }
            }
        }
        points
    }
}

impl Mornington {
    fn point_on(&self, topic: &'static str, player: &SeatId) -> TalkingPoint {
        TalkingPoint::on(topic).about(player).with("player", self.name(player))
    }

    fn rule_in_words(&self, number: RuleNumber) -> String {
        let name = self.rule(number).and_then(|rule| rule.name.as_ref());
        name.map_or_else(|| format!("rule {number}"), |name| format!("“{name}”"))
    }

    fn unit_point(&self, topic: &'static str, player: &SeatId, unit: RuleNumber) -> Option<TalkingPoint> {
        let at = &self.design(unit)?.at;
        let name = self.rule(unit)?.name.as_ref()?;
        let point = self.point_on(topic, player).with("unit", format!("“{name}”"));
        let manager = self.plant(at).and_then(|plant| plant.manager.as_ref());
        Some(TalkingPoint { commission: Some(at.to_string()), ..point.perhaps("manager", manager) })
    }

    fn point_in(&self, event: &Event, memory: &mut Memory) -> Option<TalkingPoint> {
        let on_rule = |topic, number: RuleNumber| {
            let author = &self.rule(number)?.player;
            Some(
                self.point_on(topic, author).with("author", self.name(author)).with("rule", self.rule_in_words(number)),
            )
        };
        Some(match event {
            Event::Started => TalkingPoint::on("azad.start").with("players", format!("{} players", self.players.len())),
            Event::Adopted { rule } => {
                let adopted = self.rule(*rule)?;
                let nth = ordinal(memory.count(&["adopted", adopted.player.as_str()]));
                on_rule(if adopted.name.is_some() { "azad.adopted" } else { "azad.nameless" }, *rule)?.with("nth", nth)
            }
            Event::Clashed { clash } => self.point_in_clash(clash, memory).with("place", self.label(&clash.to)),
            Event::Struck { rule } => on_rule("azad.struck", *rule)?,
            Event::Vetoed { rule, player, pepper, pepper_to, .. } => {
                memory.count(&["vetoes", player.as_str()]);
                let held: u32 = self.players.values().map(|player| u32::from(player.purse.peppers)).sum();
                let left = held.saturating_sub((*pepper && pepper_to.is_none()).into());
                let point = on_rule("azad.veto", *rule)?.about(player).with("player", self.name(player));
                point.with("peppers", tally(left, "pepper", "peppers")).with("nth", ordinal(memory.count(&["vetoes"])))
            }
            Event::Appointed { player, at, manager } => {
                self.point_on("azad.manager", player).with("manager", manager).with("place", self.label(at))
            }
            Event::Built { player, at, unit: Piece::Invented(unit) } => {
                self.unit_point("azad.unveiling", player, *unit)?.with("place", self.label(at))
            }
            Event::Traded { player, to, .. } => self.point_on("azad.trade", player).with("rival", self.name(to)),
            Event::Warned { player, .. } | Event::Fined { player, .. } | Event::Excluded { player, .. } => self
                .point_on("azad.sanction", player)
                .with("nth", ordinal(memory.count(&["sanctions", player.as_str()]))),
            Event::FallProclaimed { player } => {
                let fallen = self.players.values().filter(|other| other.has_fallen());
                let victor =
                    memory.succeed(&["last beaten by", player.as_str()], player).filter(|victor| victor != player);
                let point = self.point_on("azad.fall", player).with("nth", ordinal(fallen.count() as u64 + 1));
                point.perhaps("rival", victor.as_ref().map(|victor| self.name(victor)))
            }
            Event::LastCall => TalkingPoint::on("azad.last-call"),
            Event::EndProclaimed => {
                let winners = &self.ending.as_ref()?.winners;
                TalkingPoint { seat: winners.first().cloned(), ..TalkingPoint::on("azad.victory") }
                    .with("winners", listed(winners.iter().map(|winner| self.name(winner).to_owned()), "nobody"))
                    .with("battles", tally(memory.counted(&["battles"]), "battle", "battles"))
                    .with("rules", tally(self.rules.len() as u64, "invented rule", "invented rules"))
            }
            _ => return None,
        })
    }

    fn point_in_clash(&self, clash: &Clash, memory: &mut Memory) -> TalkingPoint {
        let [first, second] =
            [(&clash.attacker).min(&clash.defender), (&clash.attacker).max(&clash.defender)].map(SeatId::as_str);
        memory.count(&["battles"]);
        let meeting = memory.count(&["meetings", first, second]);
        let Some([winner, loser]) = clash.sides() else {
            memory.count(&["draw at meeting", first, second, &meeting.to_string()]);
            return self.point_on("azad.ruin", &clash.attacker).with("rival", self.name(&clash.defender));
        };
        memory.succeed(&["last beaten by", loser.as_str()], winner);
        memory.succeed(&["victor", first, second], winner);
        TalkingPoint::on("azad.clash").about(winner).with("winner", self.name(winner)).with("loser", self.name(loser))
    }

    fn points_in_battle(&self, battle: &Battle, memory: &mut Memory) -> Vec<TalkingPoint> {
        let Battle { attacker, defender, attack, defence, .. } = battle;
        let place = self.label(&defender.territory);
        let mut pair = [attacker.player.as_str(), defender.player.as_str()];
        pair.sort_unstable();
        let (is_first, meeting) = (memory.is_first(&["battles"]), memory.count(&["meetings", pair[0], pair[1]]));

        let mut points = vec![];
        for side in [attacker, defender] {
            let fate = battle.winner.as_ref().map_or("draws", |it| if *it == side.player { "wins" } else { "loses" });
            let novices = side.units.invented.iter().filter(|unit| memory.is_first(&["fought", &unit.to_string()]));
            let debuts = novices.filter_map(|unit| self.unit_point("azad.debut", &side.player, *unit));
            points.extend(debuts.map(|point| point.with("fate", fate).with("place", place)));
        }
        let point = match &battle.winner {
            None => {
                // After a draw, neither has a defeat to avenge.
                memory.count(&["draw at meeting", pair[0], pair[1], &meeting.to_string()]);
                self.point_on("azad.draw", &attacker.player)
                    .with("rival", self.name(&defender.player))
                    .with("strength", attack)
            }
            Some(victor) => {
                let (winner, loser) =
                    if *victor == attacker.player { (attacker, defender) } else { (defender, attacker) };
                let (high, low) = (*attack.max(defence), *attack.min(defence));
                memory.succeed(&["last beaten by", loser.player.as_str()], victor);
                let was_drawn = memory.counted(&["draw at meeting", pair[0], pair[1], &(meeting - 1).to_string()]) > 0;
                let former = memory.succeed(&["victor", pair[0], pair[1]], victor).filter(|_| !was_drawn);
                let topic = match () {
                    () if is_first => "azad.first-blood",
                    () if self.would_a_banana_turn(battle, loser) => "azad.banana",
                    () if former.as_ref() == Some(&loser.player)
                        && memory.is_first(&["revenge", victor.as_str(), loser.player.as_str()]) =>
                    {
                        "azad.revenge"
                    }
                    () if meeting % GRUDGE_AGAIN == GRUDGE => "azad.grudge",
                    () if high >= low.saturating_mul(2) => "azad.rout",
                    () => "azad.battle",
                };
                TalkingPoint::on(topic)
                    .about(victor)
                    .with("winner", self.name(&winner.player))
                    .with("loser", self.name(&loser.player))
                    .with("high", high)
                    .with("low", low)
                    .with("nth", ordinal(meeting))
            }
        };
        points.push(point.with("place", place));
        points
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
