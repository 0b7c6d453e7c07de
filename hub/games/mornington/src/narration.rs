//! A plain sentence for each event.

use std::collections::BTreeMap;

use adjudicator_engine::{Name, Narration, Prose, SeatId, Sentence, TerritoryId, listed};

use super::battle::Battle;
use super::clash::Clash;
use super::dice::notation;
use super::double::Double;
use super::effect::Goods;
use super::event::Event;
use super::invention::{RuleNumber, RuleStatus};
use super::options::Tracking;
use super::state::{Mornington, Purse};
use super::units::{Force, Kind, Piece};

const STOPS: [char; 11] = ['.', '!', '?', '…', ':', ';', '。', '！', '？', '؟', '।'];

pub fn counted(count: u16, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

/// A user's words, with a full stop if they have none, so that they do not run into what follows.
pub fn with_stop(text: &Prose) -> String {
    let words = text.as_str().trim_end_matches(['"', '\'', '”', '’', '»', ')']);
    if words.ends_with(STOPS) { text.to_string() } else { format!("{text}.") }
}

fn because(reason: &Option<Prose>) -> String {
    reason.as_ref().map_or(".".into(), |reason| format!(": {}", with_stop(reason)))
}

impl Narration for Mornington {
    fn narrate(&self, event: &Event) -> Option<Sentence> {
        let say = |kind, text: String| Sentence::new(kind, text);
        let of = |player: &SeatId, kind, deed: String| say(kind, format!("{} {deed}", self.name(player))).about(player);
        let label = |territory| self.label(territory);
        Some(match event {
            Event::Started => Sentence::new("clock", "The game begins."),
            Event::Paused => Sentence::new("clock", "The Adjudicator pauses the game."),
            Event::Resumed => Sentence::new("clock", "Play resumes."),
            Event::LastCall => say(
                "last-call",
                format!("Last call: {} left.", counted(self.options.last_call_minutes as u16, "minute")),
            ),
            Event::TimeUp => Sentence::new("time-up", "Time is up."),
            Event::Configured { .. } => Sentence::new("options", "The game's options are changed.").for_officials(),
            Event::Renamed { .. } => return None,
            Event::Joined { player, name, home, .. } => {
                say("seat", format!("{name} joins the game, at home in {}.", self.place(home))).about(player)
            }
            Event::HandedOver { player, name } => of(player, "seat", format!("hands their seat to {name}.")),

            Event::Moved { player, from, to, units, .. } => of(
                player,
                "move",
                match self.holder(to) {
                    None => format!("takes {} from {}.", self.place(to), label(from)),
                    Some(_) => format!("moves {} from {} to {}.", self.roll_call(units), label(from), label(to)),
                },
            ),
            Event::Amended { player, to, after, .. } => {
                of(player, "move", format!("in fact moved {} to {}.", self.roll_call(after), label(to)))
            }
            Event::Claimed { player, territory } => of(player, "move", format!("takes {}.", self.place(territory))),
            Event::Left { territory } => of(self.holder(territory)?, "move", format!("leaves {}.", label(territory))),
            Event::BattleAsked { player, from, to, .. } => {
                of(player, "request", format!("declares battle on {} from {}.", label(to), label(from)))
            }
            Event::BattleDeclined { to, .. } => say("request", format!("The battle for {} is called off.", label(to))),
            Event::Fought { battle } => say("battle", self.report(battle)).about(&battle.attacker.player),
            Event::Clashed { clash } => {
                let seat = clash.sides().map_or(&clash.attacker, |[winner, _]| winner);
                say("clash", format!("{} in {}.", self.outcome(clash, ["beats", "destroy"]), label(&clash.to)))
                    .about(seat)
            }
            Event::ForcesAdded { battle, forces } => {
                let clash = self.open_clash(*battle)?;
                say(
                    "census",
                    format!("In the battle for {}, {}", label(&clash.to), self.forces_in_words(clash, forces)),
                )
            }
            Event::DiceCalled { owed, battle, reason, .. } => {
                let rolls =
                    owed.iter().map(|owed| format!("{} to roll {}", self.name(&owed.player), notation(&owed.sides)));
                let occasion = match (battle, reason) {
                    (Some(battle), _) => format!("The battle for {} calls on", label(&battle.to)),
                    (None, Some(reason)) => format!("“{reason}” calls on"),
                    (None, None) => "Fate calls on".into(),
                };
                say("request", format!("{occasion} {}.", listed(rolls, "nobody")))
            }
            Event::DiceCast { player, dice, .. } => {
                let faces = listed(dice.iter().map(|die| die.face.to_string()), "nothing");
                let total: u64 = dice.iter().map(|die| u64::from(die.face)).sum();
                of(
                    player,
                    "dice",
                    if dice.len() > 1 { format!("rolls {faces}, for {total}.") } else { format!("rolls {faces}.") },
                )
            }
            Event::CallRenewed { .. } | Event::CallClosed { .. } => return None,
            Event::CasualtyChanged { player, at, lost, .. } => {
                of(player, "move", format!("chooses to lose {} in {}.", self.piece(*lost), label(at)))
            }
            Event::Reinforced { player, at, unit, paid } => {
                of(player, "buy", format!("buys {unit} in {} for {}.", label(at), counted(*paid, "grape")))
            }
            Event::Transformed { player, at, rule, from, to, .. } => {
                of(player, "move", format!("turns {from} into {to} in {}, under {}.", label(at), self.cite(*rule)))
            }
            Event::Traded { player, to, goods } => {
                of(player, "trade", format!("gives {} {}.", self.name(to), self.goods(goods)))
            }

            Event::Proposed { rule, player, design: None, .. } => {
                of(player, "proposal", format!("proposes rule {rule}."))
            }
            Event::Proposed { rule, player, design: Some(design), .. } => {
                let (strength, plant) = (design.strength, label(&design.at));
                of(
                    player,
                    "proposal",
                    format!("proposes rule {rule}: a unit of strength {strength} from the plant in {plant}."),
                )
            }
            Event::Worded { rule, name, text } => {
                say("rule", self.wording(*rule, name, text)?).about(&self.rule(*rule)?.player)
            }
            Event::EffectSet { rule, effect: Some(effect) } => {
                say("rule", format!("Rule {rule}: {}", self.describe(effect)))
            }
            Event::EffectSet { rule, effect: None } if self.effect_of(*rule).is_none() => {
                say("rule", format!("Rule {rule} has no effect for the hub to apply.")).for_officials()
            }
            Event::EffectSet { rule, effect: None } => say("rule", format!("Rule {rule} loses its effect.")),
            Event::Heard { rule, text } => {
                say("rule", format!("Rule {rule}, as heard: {}", with_stop(text))).about(&self.rule(*rule)?.player)
            }
            Event::Paid { rule, goods, changes, by_hand } => {
                let (kind, preface) = if *by_hand { ("reminder", "By hand, under") } else { ("payment", "Under") };
                let sentence =
                    say(kind, format!("{preface} {}: {}.", self.cite(*rule), self.payments(*goods, changes)));
                Sentence { seat: changes.keys().next().filter(|_| changes.len() == 1).cloned(), ..sentence }
            }
            Event::Reminded { rule, player } => {
                let whom = player.as_ref().map_or("Mind".into(), |player| format!("{}, mind", self.name(player)));
                let text = format!("{whom} {}: {}", self.cite(*rule), self.describe(self.effect_of(*rule)?));
                Sentence { seat: player.clone(), ..say("reminder", text) }
            }
            Event::Invoked { rule, player, withdrawn } => of(
                player,
                "invoke",
                format!("{} {}.", if *withdrawn { "no longer invokes" } else { "invokes" }, self.cite(*rule)),
            ),
            Event::Lapsed { rule } if self.effect_of(*rule)?.is_at_once() => return None,
            Event::Lapsed { rule } => say("lapsed", format!("{} has run its course.", self.title(*rule))),
            Event::Released { rule } => say("window", format!("The countdown on rule {rule} begins.")).for_officials(),
            Event::Extended { rule, by } => {
                say("window", format!("The window on rule {rule} is extended by {} seconds.", by.whole_seconds_up()))
            }
            Event::Interrupted => Sentence::new("window", "The hub has restarted. Open rules wait for an official."),
            Event::Adopted { rule } => {
                say("adopted", format!("The hall adopts {}.", self.cite(*rule))).about(&self.rule(*rule)?.player)
            }
            Event::Struck { rule } => say("struck", format!("The Adjudicator strikes down {}.", self.cite(*rule))),
            Event::Vetoed { rule, player, pepper_to, .. } => {
                let late = if self.rule(*rule)?.status == RuleStatus::Adopted { "belatedly " } else { "" };
                let pepper = pepper_to.as_ref().map(|to| format!(" The pepper goes to {}.", self.name(to)));
                of(player, "veto", format!("{late}vetoes {}.{}", self.cite(*rule), pepper.unwrap_or_default()))
            }
            Event::Challenged { player, .. } => of(player, "challenge", "raises a challenge.".into()),
            Event::ChallengeDismissed { player } => of(player, "challenge", "has their challenge dismissed.".into()),

            Event::Appointed { player, at, manager } => {
                of(player, "plant", format!("names {manager} Plant Manager of {}.", label(at)))
            }
            Event::Built { player, at, unit } => {
                of(player, "plant", format!("unveils {} in {}.", self.piece(*unit), label(at)))
            }
            Event::TerrainSet { at, terrain: Some(terrain) } => {
                say("terrain", format!("{} now has terrain: {}.", label(at), terrain.name))
            }
            Event::TerrainSet { at, terrain: None } => say("terrain", format!("{} is open ground again.", label(at))),
            Event::Harvested { player, at } => {
                of(player, "terrain", format!("claims {} in {}.", self.yield_name(at), label(at)))
            }

            Event::Warned { player, reason } => of(player, "sanction", format!("is warned{}", because(reason))),
            Event::Fined { player, grapes, reason } => {
                of(player, "sanction", format!("is fined {}{}", counted(*grapes, "grape"), because(reason)))
            }
            Event::Excluded { player, reason } => of(player, "sanction", format!("is excluded{}", because(reason))),
            Event::Withdrew { player } => of(player, "move", "leaves the floor.".into()),
            Event::Fell { player } => {
                of(player, "record", "has nothing left on the floor, by the record.".into()).for_officials()
            }
            Event::Returned { player } => {
                let sentence = of(player, "record", "is in the game after all.".into());
                let hall_was_told = self.players.get(player)?.fall.as_ref()?.proclaimed;
                if hall_was_told { sentence } else { sentence.for_officials() }
            }
            Event::FallProclaimed { player } => of(player, "fall", "has fallen.".into()),
            Event::Finished { named: false, .. } => {
                Sentence::new("record", "By the record, the game is over.").for_officials()
            }
            Event::EndProclaimed => say("victory", self.verdict(&self.ending.as_ref()?.winners)),
            Event::Reopened => Sentence::new("record", "The record is corrected, and the game goes on."),

            Event::Mended { territory, holder, units } => {
                say("record", format!("The hub takes it that {}", self.contents(territory, holder, units)))
                    .for_officials()
            }
            Event::Counted { territory, holder, units } => {
                say("census", format!("Census: {}", self.contents(territory, holder, units)))
            }
            Event::PurseCounted { player, count } => {
                let fruit = [
                    count.grapes.map(|grapes| counted(grapes, "grape")),
                    count.peppers.map(|peppers| counted(peppers, "pepper")),
                ];
                let fruit = listed(fruit.into_iter().flatten(), "their yields counted");
                say("census", format!("Census: {} has {fruit}.", self.name(player))).about(player)
            }
            Event::CensusClosed => Sentence::new("census", "The census is complete."),
            Event::DoubleKept { seq } => {
                let Double { player, from, to, .. } = self.doubles.iter().find(|double| double.seq == *seq)?;
                of(player, "record", format!("keeps the second move from {} to {}.", label(from), label(to)))
                    .for_officials()
            }

            // These only attend another event, which has the sentence.
            Event::ClockRestored { .. }
            | Event::WindowRestored { .. }
            | Event::Finished { named: true, .. }
            | Event::Used { .. }
            | Event::Rested { .. }
            | Event::Ticked { .. }
            | Event::Doubted { .. }
            | Event::Sighted { .. }
            | Event::PurseDoubted { .. } => return None,
        })
    }
}

impl Mornington {
    pub fn roll_call(&self, force: &Force) -> String {
        let fruit = Kind::ALL
            .into_iter()
            .filter(|&kind| force.count(kind) > 0)
            .map(|kind| format!("{} {kind}", force.count(kind)));
        listed(fruit.chain(force.invented.iter().map(|&rule| self.piece(Piece::Invented(rule)))), "nothing")
    }

    pub fn piece(&self, piece: Piece) -> String {
        match piece {
            Piece::Standard(kind) => format!("one {kind}"),
            Piece::Invented(rule) => self
                .rule(rule)
                .and_then(|rule| rule.name.as_ref())
                .map_or_else(|| format!("the unit of rule {rule}"), Name::to_string),
        }
    }

    pub fn place(&self, territory: &TerritoryId) -> String {
        let region = self.chart.floor.territories.iter().find(|region| region.id == *territory);
        match region.and_then(|region| region.name.as_ref()) {
            Some(name) => format!("{name} ({})", self.label(territory)),
            None => self.label(territory).to_owned(),
        }
    }

    fn rule_name(&self, number: RuleNumber) -> Option<&Name> {
        self.rule(number).map(|rule| &rule.name).or_else(|| Some(&self.house_rule(number)?.name))?.as_ref()
    }

    fn cite(&self, number: RuleNumber) -> String {
        self.rule_name(number).map_or(format!("rule {number}"), |name| format!("rule {number}, “{name}”"))
    }

    /// To begin a sentence with.
    pub fn title(&self, number: RuleNumber) -> String {
        self.rule_name(number).map_or(format!("Rule {number}"), |name| format!("Rule {number}, “{name}”,"))
    }

    /// Players whose purses change alike are named together.
    fn payments(&self, goods: Goods, changes: &BTreeMap<SeatId, i32>) -> String {
        let mut by_change: BTreeMap<i32, Vec<String>> = BTreeMap::new();
        changes
            .iter()
            .for_each(|(player, change)| by_change.entry(*change).or_default().push(self.name(player).into()));
        let clause = |(change, names): (i32, Vec<String>)| {
            let verb = if change < 0 { "pay" } else { "take" };
            let (ending, each) = if names.len() == 1 { ("s", "") } else { ("", " each") };
            let fruit = counted(change.unsigned_abs().try_into().unwrap_or(u16::MAX), goods.noun());
            format!("{} {verb}{ending} {fruit}{each}", listed(names, ""))
        };
        let clauses = Vec::from_iter(by_change.into_iter().map(clause));
        if clauses.is_empty() { "nothing changes hands".into() } else { clauses.join("; ") }
    }

    fn wording(&self, number: RuleNumber, name: &Option<Name>, text: &Option<Prose>) -> Option<String> {
        let rule = self.rule(number)?;
        let reads = if rule.text.is_some() { "now reads" } else { "reads" };
        let text = text.as_ref().filter(|text| !text.is_blank()).map(with_stop);
        Some(match (name.as_ref().filter(|name| !name.is_blank()), text) {
            (Some(name), Some(text)) => format!("Rule {number}, “{name}”, {reads}: {text}"),
            (None, Some(text)) => format!("Rule {number} {reads}: {text}"),
            (Some(name), None) => format!("Rule {number} is named “{name}”."),
            (None, None) => return None,
        })
    }

    fn report(&self, battle: &Battle) -> String {
        let Battle { attack, defence, attacker, defender, .. } = battle;
        let (enemy, field) = (self.name(&defender.player), self.label(&defender.territory));
        let outcome = match &battle.winner {
            None => "both are destroyed",
            Some(winner) if *winner == attacker.player => "the attack carries",
            Some(_) => "the attack is crushed",
        };
        let cost = battle.casualty.map(|lost| format!(", at the cost of {}", self.piece(lost))).unwrap_or_default();
        let rules = battle.deciding_rules().into_iter().map(|rule| format!(", under rule {rule}")).collect::<String>();
        format!(
            "{} attacks {enemy} in {field}, {attack} to {defence}: {outcome}{rules}{cost}.",
            self.name(&attacker.player)
        )
    }

    pub fn outcome(&self, clash: &Clash, [beats, destroy]: [&str; 2]) -> String {
        match clash.sides() {
            Some([winner, loser]) => format!("{} {beats} {}", self.name(winner), self.name(loser)),
            None => format!("{} and {} {destroy} each other", self.name(&clash.attacker), self.name(&clash.defender)),
        }
    }

    fn goods(&self, goods: &Purse) -> String {
        let fruit = [(goods.grapes, "grape"), (goods.peppers, "pepper")].into_iter().filter(|(count, _)| *count > 0);
        let yields = goods.yields.iter().map(|(at, count)| format!("{count} × {}", self.yield_name(at)));
        listed(fruit.map(|(count, noun)| counted(count, noun)).chain(yields), "nothing")
    }

    fn contents(&self, territory: &TerritoryId, holder: &Option<SeatId>, units: &Force) -> String {
        let label = self.label(territory);
        match holder {
            None => format!("{label} is empty."),
            Some(holder) if self.options.tracking < Tracking::Units => format!("{} holds {label}.", self.name(holder)),
            Some(holder) => format!("{} has {} in {label}.", self.name(holder), self.roll_call(units)),
        }
    }

    fn verdict(&self, winners: &[SeatId]) -> String {
        let names = listed(winners.iter().map(|winner| self.name(winner).to_owned()), "Nobody");
        if winners.len() > 1 { format!("{names} win as a cabal.") } else { format!("{names} wins.") }
    }
}
