//! What is remembered of a game: its battles, and every rule that anybody tried.

use std::cmp::Reverse;

use adjudicator_engine::chronicle::{Chronicle, Contender, Deed, Holdings, Section};
use adjudicator_engine::{Die, Name, Prose, Replay, SeatId};

use super::battle::Battle;
use super::clash::Clash;
use super::event::Event;
use super::house_rule::{HouseRule, HouseRuleView};
use super::invention::{Rule, RuleNumber, RuleStatus};
use super::narration::{counted, with_stop};
use super::options::Tracking;
use super::state::{Mornington, Player};
use super::strength::{Part, Side, Source};
use super::units::Piece;

const BATTLES_TOLD: usize = 200;

fn titled(number: RuleNumber, name: Option<&Name>) -> String {
    name.map_or_else(|| format!("Rule {number}"), |name| format!("{number}. {name}"))
}

fn gist(text: Option<&Prose>, more: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> = text.map(with_stop).into_iter().chain(more).collect();
    if parts.is_empty() { "As spoken in the hall.".into() } else { parts.join("\n") }
}

impl Replay for Mornington {
    fn chronicle(&self, battles: Vec<Deed>) -> Chronicle {
        let epitaph = |(id, player): (&SeatId, &Player)| Some((id.clone(), self.epitaph(id, player)?.into()));
        Chronicle {
            epitaphs: self.players.iter().filter_map(epitaph).collect(),
            floor: (self.options.tracking != Tracking::Rules).then(|| self.chart.floor.clone()),
            sections: vec![self.book(), greatest(with_forces(battles))],
            ..Chronicle::default()
        }
    }

    fn recount(&self, event: &Event) -> Option<Deed> {
        let told = |clash: &Clash, text| Deed {
            title: self.place(&clash.to),
            fate: self.outcome(clash, ["beat", "destroyed"]),
            text,
            ..Deed::default()
        };
        let battle = match event {
            Event::Fought { battle } => battle,
            Event::Clashed { clash } => return Some(told(clash, String::new())),
            Event::ForcesAdded { battle, forces } => {
                return self.open_clash(*battle).map(|clash| told(clash, self.forces_in_words(clash, forces)));
            }
            _ => return None,
        };
        let Battle { attacker, defender, winner, casualty, .. } = battle.as_ref();
        let contender = |side: &Side, total| Contender {
            seat: side.player.clone(),
            name: self.name(&side.player).into(),
            total,
            sum: side.parts.iter().map(|part| self.part_in_words(part)).collect::<Vec<_>>().join(", "),
            won: winner.as_ref() == Some(&side.player),
        };
        let cost = casualty.map(|lost| format!(", at the cost of {}", self.piece(lost))).unwrap_or_default();
        Some(Deed {
            title: self.place(&defender.territory),
            fate: match winner {
                None => "Both armies were destroyed".into(),
                Some(winner) if *winner == attacker.player => format!("The attack carried{cost}"),
                Some(_) => format!("The defence held{cost}"),
            },
            contenders: vec![contender(attacker, battle.attack), contender(defender, battle.defence)],
            ..Deed::default()
        })
    }

    fn holdings(&self) -> Holdings {
        self.territories.iter().filter_map(|(id, territory)| Some((id.clone(), territory.holder.clone()?))).collect()
    }

    /// The dice that first come to light in an event. A battle repeats those that were cast for it.
    fn dice_in(&self, event: &Event) -> Vec<Die> {
        match event {
            Event::DiceCast { dice, .. } => dice.clone(),
            Event::Fought { battle } => {
                let Battle { attacker, defender, .. } = &**battle;
                let was_cast =
                    |side: &&Side| self.cast_for(side, &attacker.territory, &defender.territory) == Some(&side.dice());
                [attacker, defender].into_iter().filter(|side| !was_cast(side)).flat_map(Side::dice).collect()
            }
            _ => vec![],
        }
    }
}

impl Mornington {
    /// Nothing that the hall has yet to be told.
    fn epitaph(&self, id: &SeatId, player: &Player) -> Option<&'static str> {
        match self.proclaimed_winners() {
            Some(winners) if winners.contains(id) && winners.len() > 1 => Some("Shared the throne"),
            Some(winners) if winners.contains(id) => Some("Took the throne"),
            _ if player.excluded => Some("Excluded by the Adjudicator"),
            _ if player.has_fallen() => Some("Fell"),
            Some(_) => Some("Stood to the end"),
            None => None,
        }
    }

    fn part_in_words(&self, Part { source, amount }: &Part) -> String {
        let reason = match source {
            Source::Units => return counted(u16::try_from(*amount).unwrap_or(u16::MAX), "unit"),
            Source::CombinedArms { .. } => "combined arms".into(),
            Source::Support { .. } => "support".into(),
            Source::TacticalAdvantage => "advantage".into(),
            Source::Terrain => "terrain".into(),
            Source::InventedUnit { rule } => self.piece(Piece::Invented(*rule)),
            Source::Rule { rule } => format!("by rule {rule}"),
            Source::Die { rule, sides } => format!("on the d{sides} of rule {rule}"),
            Source::Adjudicator { reason } => format!("for “{reason}”"),
        };
        format!("{amount:+} {reason}")
    }

    fn book(&self) -> Section {
        let standing = self.rules.count_adopted(None);
        let carried = self.house_rules.iter().map(|rule| self.carried(rule));
        let tally = format!("{} proposed, {standing} in force", self.rules.count());
        Section {
            title: "The Book of Rules".into(),
            preface: match self.house_rules.len() {
                0 => format!("{tally}."),
                count => format!("{tally}, and {count} carried over from an earlier game."),
            },
            deeds: carried.chain(self.rules.iter().map(|rule| self.invented(rule))).collect(),
        }
    }

    pub fn carried(&self, rule: &HouseRule) -> Deed {
        let HouseRuleView { status, effect_text, provenance, .. } = self.house_rule_view(rule);
        Deed {
            title: titled(rule.number, rule.name.as_ref()),
            text: gist(rule.text.as_ref(), effect_text),
            byline: provenance,
            fate: if status == RuleStatus::Struck { "Struck down by the Adjudicator" } else { "In force" }.into(),
            fell: status == RuleStatus::Struck,
            ..Deed::default()
        }
    }

    fn invented(&self, rule: &Rule) -> Deed {
        let unit = rule.design.as_ref().map(|design| {
            format!("A new unit of strength {}, from the plant in {}.", design.strength, self.label(&design.at))
        });
        let effect = rule.effect.as_ref().map(|effect| self.describe(effect));
        Deed {
            at: Some(rule.opened_at),
            title: titled(rule.number, rule.name.as_ref()),
            text: gist(rule.text.as_ref(), unit.into_iter().chain(effect)),
            byline: self.name(&rule.player).into(),
            seat: Some(rule.player.clone()),
            fate: match (rule.status, &rule.vetoed_by) {
                (RuleStatus::Open, _) => "Open to veto".into(),
                (RuleStatus::Adopted, _) => "Adopted".into(),
                (RuleStatus::Vetoed, Some(player)) => format!("Vetoed by {}", self.name(player)),
                (RuleStatus::Vetoed, None) => "Vetoed".into(),
                (RuleStatus::Struck, _) => "Struck down by the Adjudicator".into(),
            },
            fell: !rule.stands(),
            contenders: vec![],
        }
    }
}

/// Joins each account of forces that were added later, which alone has a text, to its battle.
fn with_forces(deeds: Vec<Deed>) -> Vec<Deed> {
    let mut battles: Vec<Deed> = vec![];
    for deed in deeds {
        let is_its_battle = |it: &&mut Deed| it.text.is_empty() && (&it.title, &it.fate) == (&deed.title, &deed.fate);
        if deed.text.is_empty() {
            battles.push(deed);
        } else if let Some(battle) = battles.iter_mut().rfind(is_its_battle) {
            battle.text = deed.text;
        }
    }
    battles
}

/// In the order that they were fought.
fn greatest(battles: Vec<Deed>) -> Section {
    let preface = match battles.len() {
        count if count > BATTLES_TOLD => {
            format!("The {BATTLES_TOLD} greatest of {count}. The attacker is named first.")
        }
        count => format!("{count} fought. The attacker is named first."),
    };
    let size = |battle: &Deed| battle.contenders.iter().map(|side| i64::from(side.total)).sum::<i64>();
    let mut told: Vec<_> = battles.into_iter().enumerate().collect();
    told.sort_by_key(|(_, battle)| Reverse(size(battle)));
    told.truncate(BATTLES_TOLD);
    told.sort_by_key(|(order, _)| *order);
    Section { title: "The battles".into(), preface, deeds: told.into_iter().map(|(_, battle)| battle).collect() }
}
