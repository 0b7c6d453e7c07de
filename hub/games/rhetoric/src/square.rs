//! The Queen's board, and the dice that point to it.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Square {
    Treason,
    Scandal,
    Crime,
    War,
    Money,
    Religion,
    Nature,
    Legacy,
}

impl Square {
    pub const ALL: [Self; 8] =
        [Self::Treason, Self::Scandal, Self::Crime, Self::War, Self::Money, Self::Religion, Self::Nature, Self::Legacy];

    pub fn number(self) -> u8 {
        match self {
            Self::Treason => 3,
            Self::Scandal => 4,
            Self::Crime => 5,
            Self::War => 6,
            Self::Money => 8,
            Self::Religion => 9,
            Self::Nature => 10,
            Self::Legacy => 11,
        }
    }

    /// None is Caprice.
    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|square| square.number() == number)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|square| square.to_string().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The faces of two dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Dice(pub [u8; 2]);

impl Dice {
    pub const SIDES: u8 = 6;
    pub const THROWS: u8 = Self::SIDES * Self::SIDES;

    pub fn total(self) -> u8 {
        self.0[0].saturating_add(self.0[1])
    }

    /// None is Caprice.
    pub fn square(self) -> Option<Square> {
        Square::numbered(self.total())
    }
}

/// One of the eleven totals, as the board prints it.
#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
pub struct Outcome {
    pub number: u8,
    /// Null is Caprice.
    pub square: Option<Square>,
    /// How many of the 36 throws give it.
    pub ways: u8,
}

impl Outcome {
    pub fn all() -> impl Iterator<Item = Self> {
        (2..=12).map(|number: u8| Self { number, square: Square::numbered(number), ways: 6 - number.abs_diff(7) })
    }
}
