use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::invention::RuleNumber;

/// What an invented unit is worth in the standings, in grapes.
const INVENTED_WORTH: u32 = 5;

/// Apples, oranges and bananas, cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Infantry,
    Cavalry,
    Artillery,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Infantry, Self::Cavalry, Self::Artillery];

    /// In grapes, before any invented rule.
    pub fn price(self) -> u16 {
        match self {
            Self::Infantry => 3,
            Self::Cavalry => 4,
            Self::Artillery => 5,
        }
    }

    pub fn beats(self) -> Self {
        match self {
            Self::Infantry => Self::Cavalry,
            Self::Cavalry => Self::Artillery,
            Self::Artillery => Self::Infantry,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Infantry => "infantry",
            Self::Cavalry => "cavalry",
            Self::Artillery => "artillery",
        })
    }
}

/// One unit: a kind, or the number of the rule that invented it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(untagged, expecting = "expected infantry, cavalry, artillery, or the rule number of an invented unit")]
pub enum Piece {
    Standard(Kind),
    Invented(RuleNumber),
}

/// Some units. A kind left out is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Force {
    pub infantry: u16,
    pub cavalry: u16,
    pub artillery: u16,
    /// Invented units, by the number of their rule.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    #[ts(as = "Option<Vec<RuleNumber>>", optional)]
    pub invented: BTreeSet<RuleNumber>,
}

impl Force {
    pub fn of(piece: Piece) -> Self {
        let mut force = Self::default();
        match piece {
            Piece::Standard(Kind::Infantry) => force.infantry = 1,
            Piece::Standard(Kind::Cavalry) => force.cavalry = 1,
            Piece::Standard(Kind::Artillery) => force.artillery = 1,
            Piece::Invented(rule) => force.invented = [rule].into(),
        }
        force
    }

    pub fn one(kind: Kind) -> Self {
        Self::of(Piece::Standard(kind))
    }

    pub fn count(&self, kind: Kind) -> u16 {
        match kind {
            Kind::Infantry => self.infantry,
            Kind::Cavalry => self.cavalry,
            Kind::Artillery => self.artillery,
        }
    }

    pub fn only(&self, kind: Kind) -> Self {
        self.combine(&Self::one(kind), u16::saturating_mul, BTreeSet::new())
    }

    /// How many units are fruit rather than Lego.
    pub fn fruit(&self) -> u32 {
        Kind::ALL.into_iter().map(|kind| u32::from(self.count(kind))).sum()
    }

    pub fn size(&self) -> u32 {
        self.fruit() + self.invented.len() as u32
    }

    pub fn is_empty(&self) -> bool {
        self.size() == 0
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.combine(other, u16::saturating_add, &self.invented | &other.invented)
    }

    /// Never goes below zero.
    pub fn minus(&self, other: &Self) -> Self {
        self.combine(other, u16::saturating_sub, &self.invented - &other.invented)
    }

    /// The smallest force that holds both.
    pub fn raised_to(&self, other: &Self) -> Self {
        self.combine(other, u16::max, &self.invented | &other.invented)
    }

    pub fn holds(&self, other: &Self) -> bool {
        other.minus(self).is_empty()
    }

    /// One of each sort of unit present, cheapest first and invented units last.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        let kinds = Kind::ALL.into_iter().filter(|&kind| self.count(kind) > 0).map(Piece::Standard);
        kinds.chain(self.invented.iter().copied().map(Piece::Invented))
    }

    pub fn cheapest(&self) -> Option<Piece> {
        self.pieces().next()
    }

    /// The kind, if the force is all one. An invented unit is of no kind.
    pub fn sole_kind(&self) -> Option<Kind> {
        Kind::ALL.into_iter().find(|&kind| !self.is_empty() && u32::from(self.count(kind)) == self.size())
    }

    pub fn full_sets(&self) -> u16 {
        self.infantry.min(self.cavalry).min(self.artillery)
    }

    /// In grapes, at the standard prices.
    pub fn worth(&self) -> u32 {
        let fruit: u32 = Kind::ALL.into_iter().map(|kind| u32::from(self.count(kind)) * u32::from(kind.price())).sum();
        fruit + INVENTED_WORTH * self.invented.len() as u32
    }

    fn combine(&self, other: &Self, each: fn(u16, u16) -> u16, invented: BTreeSet<RuleNumber>) -> Self {
        Self {
            infantry: each(self.infantry, other.infantry),
            cavalry: each(self.cavalry, other.cavalry),
            artillery: each(self.artillery, other.artillery),
            invented,
        }
    }
}
