//! The part of an invented rule that the hub can apply.

use adjudicator_engine::{Refusal, Ruled, TerritoryId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::invention::{RuleNumber, RuleStatus};
use super::narration::counted;
use super::options::Tracking;
use super::strength::{Army, Stance};
use super::units::{Force, Kind};
use super::{Decision, Event, Mornington, dice};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Effect {
    Bonus {
        amount: i16,
        when: Condition,
    },
    Price {
        unit: Kind,
        grapes: u16,
    },
    /// Lets any player turn one unit into another, as often as they like.
    Transform {
        from: Kind,
        to: Kind,
    },
    /// Makes two territories adjacent, for moves, battles and support.
    Passage {
        from: TerritoryId,
        to: TerritoryId,
    },
    Die {
        /// Left out, one.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        count: Option<u8>,
        sides: u16,
        when: Condition,
    },
}

/// Something true of a side in a battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "is", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Condition {
    Always,
    Attacking,
    Defending,
    /// It has fewer units than its enemy.
    Outnumbered,
    AtHome,
    AtPlant,
    In {
        territory: TerritoryId,
    },
    With {
        unit: Kind,
    },
    Only {
        unit: Kind,
    },
}

impl Effect {
    /// What is wrong with it on any floor.
    pub fn fault(&self) -> Option<String> {
        match self {
            Self::Bonus { amount: 0, .. } => Some("A bonus of nothing is no effect.".into()),
            Self::Die { count, sides, .. } => dice::fault_in(count.unwrap_or(1), *sides),
            Self::Transform { from, to } if from == to => Some("A unit must turn into another kind.".into()),
            Self::Passage { from, to } if from == to => Some("A passage joins two different territories.".into()),
            _ => None,
        }
    }

    pub fn territories_mut(&mut self) -> Vec<&mut TerritoryId> {
        match self {
            Self::Passage { from, to } => vec![from, to],
            Self::Bonus { when: Condition::In { territory }, .. }
            | Self::Die { when: Condition::In { territory }, .. } => vec![territory],
            _ => vec![],
        }
    }
}

impl Mornington {
    /// The effects of the rules in force, oldest first.
    pub fn effects(&self) -> impl Iterator<Item = (RuleNumber, &Effect)> {
        let adopted = self.rules.effective();
        let carried = self.house_rules_in_force().filter_map(|rule| Some((rule.number, rule.effect.as_ref()?)));
        carried.chain(adopted.filter_map(|rule| Some((rule.number, rule.effect.as_ref()?))))
    }

    /// The newest rule on a price is the one that counts.
    pub fn price(&self, kind: Kind) -> u16 {
        self.effects().fold(kind.price(), |price, (_, effect)| match effect {
            Effect::Price { unit, grapes } if *unit == kind => *grapes,
            _ => price,
        })
    }

    pub fn passages(&self) -> impl Iterator<Item = (&TerritoryId, &TerritoryId)> {
        self.effects().filter_map(|(_, effect)| match effect {
            Effect::Passage { from, to } => Some((from, to)),
            _ => None,
        })
    }

    pub fn passages_from(&self, territory: &TerritoryId) -> impl Iterator<Item = &TerritoryId> {
        self.passages().flat_map(|(a, b)| [(a, b), (b, a)]).filter(move |(a, _)| *a == territory).map(|(_, b)| b)
    }

    pub fn transformations(&self) -> impl Iterator<Item = (RuleNumber, Kind, Kind)> {
        self.effects().filter_map(|(rule, effect)| match effect {
            Effect::Transform { from, to } => Some((rule, *from, *to)),
            _ => None,
        })
    }

    pub fn meets(&self, condition: &Condition, army: &Army, enemy: &Army) -> bool {
        match condition {
            Condition::Always => true,
            Condition::Attacking => army.stance == Stance::Attacker,
            Condition::Defending => army.stance == Stance::Defender,
            Condition::Outnumbered => army.units.size() < enemy.units.size(),
            Condition::AtHome => self.players.get(&army.player).is_some_and(|player| player.home == army.territory),
            Condition::AtPlant => self.plant(&army.territory).is_some(),
            Condition::In { territory } => *territory == army.territory,
            Condition::With { unit } => army.units.count(*unit) > 0,
            Condition::Only { unit } => army.units.sole_kind() == Some(*unit),
        }
    }

    pub fn describe(&self, effect: &Effect) -> String {
        match effect {
            Effect::Bonus { amount, when } => format!("{amount:+} in battle for {}.", self.whom(when)),
            Effect::Price { unit, grapes } => format!("One {unit} costs {}.", counted(*grapes, "grape")),
            Effect::Transform { from, to } => format!("Any {from} may turn into {to}."),
            Effect::Passage { from, to } => format!("A passage joins {} and {}.", self.label(from), self.label(to)),
            Effect::Die { count: Some(count @ 2..), sides, when } => {
                format!("{count}d{sides} are added in battle for {}.", self.whom(when))
            }
            Effect::Die { sides, when, .. } => format!("A d{sides} is added in battle for {}.", self.whom(when)),
        }
    }

    fn whom(&self, condition: &Condition) -> String {
        match condition {
            Condition::Always => "both sides".into(),
            Condition::Attacking => "the attacker".into(),
            Condition::Defending => "the defender".into(),
            Condition::Outnumbered => "the side with fewer units".into(),
            Condition::AtHome => "a side in its own home".into(),
            Condition::AtPlant => "a side at a plant".into(),
            Condition::In { territory } => format!("the side in {}", self.label(territory)),
            Condition::With { unit } => format!("a side with any {unit}"),
            Condition::Only { unit } => format!("a side of {unit} alone"),
        }
    }
}

impl Decision<'_, '_> {
    pub fn check_effect(&self, effect: &Effect) -> Ruled {
        if let Some(fault) = effect.fault() {
            return Err(Refusal::new("bad-effect", fault));
        }
        effect.clone().territories_mut().into_iter().try_for_each(|territory| self.known_territory(territory))
    }

    pub fn transform(&mut self, rule: RuleNumber, at: &TerritoryId) -> Ruled {
        let player = self.active_player()?;
        let (status, Some(Effect::Transform { from, to })) = self.status_and_effect(rule)? else {
            return Err(Refusal::new("bad-effect", format!("Rule {rule} turns nothing into anything.")));
        };
        if status != RuleStatus::Adopted {
            self.object("not-adopted", format!("Rule {rule} is not in force."))?;
        }
        if !self.follows(Tracking::Units, "units")? {
            return Ok(());
        }
        self.must_hold_with(&player, at, Force::one(from))?;
        if self.game.force(at).count(from) == 0 {
            self.object("not-enough-units", format!("{} has no {from}.", self.game.label(at)))?;
        }
        self.emit(Event::Transformed { player, at: at.clone(), rule, from, to })?;
        self.doubt_if_overruled([at])
    }
}
