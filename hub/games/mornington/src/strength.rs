//! A side's Battle Strength, part by part.

use adjudicator_engine::{Name, SeatId, TerritoryId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::effect::Favour;
use super::invention::RuleNumber;
use super::state::Mornington;
use super::units::Force;

const COMBINED_ARMS: i32 = 2;
const SUPPORT: i32 = 2;
const TACTICAL_ADVANTAGE: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Stance {
    Attacker,
    Defender,
}

/// The Adjudicator's thumb on the scales, for one battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OneOffBonus {
    pub side: Stance,
    pub amount: i16,
    pub reason: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "source", rename_all = "kebab-case")]
pub enum Source {
    Units,
    CombinedArms {
        sets: u16,
    },
    Support {
        artillery: u32,
    },
    TacticalAdvantage,
    Terrain,
    InventedUnit {
        rule: RuleNumber,
    },
    Rule {
        rule: RuleNumber,
    },
    /// Its amount is 0 until it is rolled.
    Die {
        rule: RuleNumber,
        sides: u16,
    },
    Adjudicator {
        reason: Name,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Part {
    #[serde(flatten)]
    pub source: Source,
    pub amount: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Side {
    pub player: SeatId,
    pub territory: TerritoryId,
    pub units: Force,
    pub parts: Vec<Part>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Favour>>", optional)]
    pub favours: Vec<Favour>,
}

impl Side {
    pub fn strength(&self) -> i32 {
        self.parts.iter().fold(0_i32, |sum, part| sum.saturating_add(part.amount)).max(0)
    }

    pub fn routs(&self, enemy: &Self) -> bool {
        self.strength() >= enemy.strength().saturating_mul(2)
    }
}

/// A side as it takes the field.
pub struct Army {
    pub stance: Stance,
    pub player: SeatId,
    pub territory: TerritoryId,
    pub units: Force,
    /// Its artillery in other territories within range.
    pub support: u32,
}

impl Mornington {
    pub fn side(&self, army: &Army, enemy: &Army, bonus: Option<&OneOffBonus>) -> Side {
        let units = &army.units;
        let sets = units.full_sets();
        let artillery =
            army.support + if self.options.fighting_artillery_supports { units.artillery.into() } else { 0 };
        let has_advantage = units.sole_kind().is_some_and(|kind| enemy.units.sole_kind() == Some(kind.beats()));
        let terrain = self.territories.get(&army.territory).and_then(|territory| territory.terrain.as_ref());
        let cover = terrain.filter(|_| army.stance == Stance::Defender).and_then(|terrain| terrain.defence);

        let mut parts = vec![
            (Source::Units, units.fruit() as i32),
            (Source::CombinedArms { sets }, COMBINED_ARMS * i32::from(sets)),
            (Source::Support { artillery }, SUPPORT * artillery as i32),
            (Source::TacticalAdvantage, TACTICAL_ADVANTAGE * i32::from(has_advantage)),
            (Source::Terrain, cover.unwrap_or(0).into()),
        ];
        for &rule in &units.invented {
            parts.push((Source::InventedUnit { rule }, self.design(rule).map_or(0, |design| design.strength.into())));
        }
        let (in_force, situation) = (self.in_force(), army.against(enemy));
        parts.extend(in_force.strength(situation));
        if let Some(bonus) = bonus.filter(|bonus| bonus.side == army.stance) {
            parts.push((Source::Adjudicator { reason: bonus.reason.clone() }, bonus.amount.into()));
        }
        parts.retain(|(source, amount)| *amount != 0 || matches!(source, Source::Die { .. }));
        let parts = parts.into_iter().map(|(source, amount)| Part { source, amount }).collect();
        Side {
            player: army.player.clone(),
            territory: army.territory.clone(),
            units: units.clone(),
            parts,
            favours: in_force.favours(situation),
        }
    }
}
