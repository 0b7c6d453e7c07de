//! What is worth remarking on. Only what the hall has been told is noticed.

mod battles;
mod standings;

use adjudicator_engine::show::{Memory, TalkingPoint, Topic, ordinal, spoken_tally, tally};
use adjudicator_engine::{Commentary, Millis, SeatId, listed};

use super::invention::RuleNumber;
use super::units::Piece;
use super::{Event, Mornington};

/// How long a game with no slot is taken to last.
const USUAL_MINUTES: u32 = 45;
/// A battle that the players summed themselves has neither, and its `sums` is empty.
const SUMS: &[&str] = &["high", "low"];

fn land(territories: u64) -> String {
    tally(territories, "territory", "territories")
}

impl Commentary for Mornington {
    const GRAMMAR: &str = include_str!("../grammar.txt");
    const TOPICS: &[Topic] = &[
        Topic::new("azad.start", 3, "The game begins, with {players}."),
        Topic::new("azad.expansion", 1, "{player} has reached {land}."),
        Topic::new("azad.lead", 2, "{player} takes the lead for the {nth} time, with {land}.").also(&["rival"]),
        Topic::new("azad.riches", 1, "{player} is sitting on {grapes}."),
        Topic::new("azad.hoard", 2, "{player} has let {rules} pass, and still holds a pepper."),
        Topic::new("azad.slump", 2, "{player} has sunk from {most} to {count}.").also(&["land"]),
        Topic::new("azad.comeback", 3, "A comeback: {player} was down to {least}, and now has {count}.")
            .also(&["land"]),
        Topic::new("azad.comeback-lead", 3, "{player} was down to {least}, and now leads with {land}."),
        Topic::new("azad.comeback-win", 3, "{player} has won, after being down to {least}."),
        Topic::new("azad.first-blood", 3, "First blood: {winner} beats {loser} at {place}{sums}.").also(SUMS),
        Topic::new("azad.battle", 1, "{winner} beats {loser} at {place}, {high} to {low}."),
        Topic::new("azad.rout", 1, "{winner} routs {loser} at {place}, {high} to {low}."),
        Topic::new(
            "azad.banana",
            2,
            "{loser} lost to {winner} at {place}, {low} to {high}. Another banana would have won it.",
        ),
        Topic::new("azad.technicality", 2, "{winner} beats {loser} at {place} by a rule, and not by strength."),
        Topic::new("azad.revenge", 2, "Revenge: {winner} beats {loser} at {place}{sums}.").also(SUMS),
        Topic::new("azad.grudge", 2, "A grudge: {winner} beats {loser} at {place}, in their {nth} battle.")
            .also(&["high", "low", "record"]),
        Topic::new("azad.level", 2, "{winner} beats {loser} at {place}, and draws level at {wins} each."),
        Topic::new("azad.nemesis", 2, "{winner} beats {loser} at {place}, and has {wins} over them with no defeat."),
        Topic::new("azad.grudge-ends", 3, "{player} is out, last beaten by {rival}, after {battles} between them."),
        Topic::new("azad.bitten", 3, "{loser} loses to {winner} at {place}, and their own {rule} told against them."),
        Topic::new("azad.served", 2, "{winner} beats {loser} at {place}, helped by their own {rule}."),
        Topic::new("azad.taxed", 2, "{player} owes {price} under their own {rule}."),
        Topic::new("azad.draw", 2, "{player} and {rival} destroy each other at {place}, at {strength} each."),
        Topic::new("azad.clash", 1, "{winner} beats {loser} at {place}."),
        Topic::new("azad.ruin", 2, "{player} and {rival} destroy each other at {place}."),
        Topic::new("azad.debut", 3, "{Unit} {fate} its first battle, for {player}, at {place}.").also(&["manager"]),
        Topic::new("azad.adopted", 2, "{player} gets {rule} through: their {nth}."),
        Topic::new("azad.nameless", 2, "{player} gets {rule} through, and it has no name yet."),
        Topic::new("azad.design", 1, "{player} may now build {rule}."),
        Topic::new("azad.veto", 3, "{player} vetoes {rule}, by {author}. That leaves {peppers}.").also(&["nth"]),
        Topic::new("azad.veto-back", 3, "{player} vetoes {rule}, by {author}, who had vetoed one of theirs."),
        Topic::new("azad.struck", 2, "The Adjudicator strikes down {rule}, by {author}."),
        Topic::new("azad.manager", 2, "{manager} now manages the plant at {place}, for {player}."),
        Topic::new("azad.unveiling", 3, "{player} unveils {unit} at {place}.").also(&["manager"]),
        Topic::new("azad.trade", 1, "{player} makes a gift or a deal with {rival}."),
        Topic::new("azad.sanction", 2, "{player} is sanctioned for the {nth} time."),
        Topic::new("azad.fall", 3, "{player} is the {nth} to fall.").also(&["rival"]),
        Topic::new("azad.duel", 3, "Only {player} and {rival} are left."),
        Topic::new("azad.last-call", 2, "It is last call."),
        Topic::new("azad.victory", 3, "Victory goes to {winners}.").also(&["battles", "rules"]),
        Topic::new("azad.no-winner", 3, "Nobody wins."),
        Topic::filler("azad.clock", "{Minutes} gone, with {players} still in."),
        Topic::filler("azad.ahead", "{player} leads {rival} by {margin}."),
        Topic::filler("azad.behind", "{player} has least, with {land}."),
        Topic::filler("azad.lawbook", "{Rules} have been adopted."),
        Topic::filler("azad.peppers", "The players hold {peppers}."),
        Topic::filler("azad.warlord", "{player} has won most, with {battles}."),
        Topic::filler("azad.pacifist", "{player} has yet to fight."),
    ];

    fn notice(&self, event: &Event, memory: &mut Memory) -> impl IntoIterator<Item = TalkingPoint> {
        match event {
            Event::Fought { battle } => self.points_in_battle(battle, memory),
            Event::Clashed { clash } => self.points_in_clash(clash, memory),
            Event::FallProclaimed { player } => self.points_in_fall(player, memory),
            Event::EndProclaimed => self.points_in_ending(memory),
            _ => self.point_in(event, memory).into_iter().collect(),
        }
    }

    fn survey(&self, now: Millis, memory: &mut Memory) -> Vec<TalkingPoint> {
        self.points_in_standings(now, memory)
    }

    /// By the clock, or by how many have fallen if that is further on.
    fn share_played(&self, now: Millis) -> f32 {
        let minutes = Some(self.options.slot_minutes).filter(|minutes| *minutes > 0).unwrap_or(USUAL_MINUTES);
        let by_clock = self.clock.reading(now).0 as f32 / Millis::minutes(minutes).0 as f32;
        let fallen = self.players.values().filter(|player| player.has_fallen()).count();
        by_clock.max(fallen as f32 / self.players.len().saturating_sub(1).max(1) as f32)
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
                let topic = match (&adopted.design, &adopted.name) {
                    (Some(_), _) => "azad.design",
                    (None, Some(_)) => "azad.adopted",
                    (None, None) => "azad.nameless",
                };
                on_rule(topic, *rule)?.with("nth", nth)
            }
            Event::Struck { rule } => on_rule("azad.struck", *rule)?,
            Event::Vetoed { rule, player, pepper, pepper_to, .. } => {
                let author = self.rule(*rule)?.player.as_str();
                memory.count(&["vetoes", player.as_str()]);
                let is_repaid = memory.is_first(&["vetoed", player.as_str(), author])
                    && author != player.as_str()
                    && memory.counted(&["vetoed", author, player.as_str()]) > 0;
                let left = self.peppers_held().saturating_sub((*pepper && pepper_to.is_none()).into());
                on_rule(if is_repaid { "azad.veto-back" } else { "azad.veto" }, *rule)?
                    .about(player)
                    .with("player", self.name(player))
                    .with("peppers", spoken_tally(left, "pepper", "peppers"))
                    .with("nth", ordinal(memory.count(&["vetoes"])))
            }
            Event::Paid { rule, goods, changes, .. } => {
                let paid = changes.get(&self.rule(*rule)?.player).filter(|change| **change < 0)?.unsigned_abs();
                let point = on_rule("azad.taxed", *rule).filter(|_| memory.is_first(&["taxed", &rule.to_string()]))?;
                point.with("price", tally(paid, goods.noun(), &format!("{}s", goods.noun())))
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
            Event::LastCall => TalkingPoint::on("azad.last-call"),
            _ => return None,
        })
    }

    fn peppers_held(&self) -> u32 {
        self.players.values().map(|player| u32::from(player.purse.peppers)).sum()
    }

    fn points_in_ending(&self, memory: &Memory) -> Vec<TalkingPoint> {
        let winners = self.ending.as_ref().map(|ending| &ending.winners[..]).unwrap_or_default();
        let Some(first) = winners.first() else { return vec![TalkingPoint::on("azad.no-winner")] };
        let any = |count: u64, one, many| (count > 0).then(|| tally(count, one, many));
        let victory = TalkingPoint::on("azad.victory")
            .about(first)
            .with("winners", listed(winners.iter().map(|winner| self.name(winner).to_owned()), ""))
            .perhaps("battles", any(memory.counted(&["battles"]), "battle", "battles"))
            .perhaps("rules", any(self.rules.count() as u64, "invented rule", "invented rules"));
        let comeback = winners.iter().find_map(|winner| self.comeback_point("azad.comeback-win", winner, memory));
        [victory].into_iter().chain(comeback).collect()
    }
}
