//! Grunts and pyramids, and Table I.

use std::fmt;

use adjudicator_engine::listed;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::map::Province;
use super::side::Side;
use super::state::OneNight;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Default, PartialOrd, Ord, TS, ToSchema)]
#[schema(as = NightUnitId)]
#[ts(rename = "NightUnitId")]
pub struct UnitId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, PartialOrd, Ord, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightColour)]
#[ts(rename = "NightColour")]
pub enum Colour {
    /// A soldier.
    Black,
    /// An attacker.
    Red,
    /// A defender.
    Green,
    /// An observer.
    Blue,
    /// A philosopher.
    Yellow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, PartialOrd, Ord, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightSize)]
#[ts(rename = "NightSize")]
pub enum Size {
    Queen,
    Drone,
    Pawn,
    Grunt,
}

/// The part of a unit that is in play. A grunt is black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, PartialOrd, Ord, TS, ToSchema)]
#[schema(as = NightForm)]
#[ts(rename = "NightForm")]
pub struct Form {
    pub size: Size,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug)]
pub struct Unit {
    pub id: UnitId,
    pub side: Side,
    pub province: Province,
    pub form: Form,
    pub is_blind: bool,
    pub is_demoralised: bool,
}

impl Colour {
    pub const ALL: [Self; 5] = [Self::Black, Self::Red, Self::Green, Self::Blue, Self::Yellow];
}

impl Size {
    /// What transforming would lay bare.
    pub fn beneath(self) -> Option<Self> {
        match self {
            Self::Queen => Some(Self::Drone),
            Self::Drone => Some(Self::Pawn),
            Self::Pawn | Self::Grunt => None,
        }
    }
}

impl Form {
    pub fn strength(self) -> u32 {
        use {Colour::*, Size::*};
        match (self.size, self.colour) {
            (Grunt, _) | (_, Yellow) => 1,
            (_, Blue) => 0,
            (Queen, _) | (Drone, Green) => 2,
            (Drone, Black) | (Pawn, Green) => 3,
            (Pawn, Black) | (_, Red) => 4,
        }
    }

    /// Where the table gives a figure of its own.
    fn as_casualty(self) -> Option<u32> {
        match self.colour {
            Colour::Red => Some(2),
            Colour::Green => Some(2 * self.strength()),
            _ => None,
        }
    }

    pub fn is_ranged(self) -> bool {
        self == Self { size: Size::Pawn, colour: Colour::Red }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let calling = ["soldier", "attacker", "defender", "observer", "philosopher"][self.colour as usize];
        match self.size {
            Size::Grunt => f.write_str("grunt"),
            size => write!(f, "{calling} {}", ["queen", "drone", "pawn"][size as usize]),
        }
    }
}

/// "an attacker pawn", or "3 grunts".
pub fn counted(form: Form, count: usize) -> String {
    match (count, form.colour) {
        (1, Colour::Red | Colour::Blue) => format!("an {form}"),
        (1, _) => format!("a {form}"),
        _ => format!("{count} {form}s"),
    }
}

impl Unit {
    pub fn is(&self, side: Side, colour: Colour) -> bool {
        self.side == side && self.form.colour == colour
    }

    pub fn can_transform(&self) -> bool {
        self.form.size.beneath().is_some()
    }

    pub fn can_attack(&self) -> bool {
        !self.is_blind && !self.is_demoralised
    }
}

impl OneNight {
    pub fn strength(&self, unit: &Unit) -> u32 {
        let whole = unit.form.strength() + self.resource_bonus(unit);
        let seeing = if unit.is_blind && whole > 1 { whole - 1 } else { whole };
        if unit.is_demoralised { seeing / 2 } else { seeing }
    }

    /// What it counts for against a Heart or a Club.
    pub fn weight(&self, unit: &Unit) -> u32 {
        self.strength(unit).max(1)
    }

    pub fn casualty_value(&self, unit: &Unit) -> u32 {
        unit.form.as_casualty().unwrap_or_else(|| self.strength(unit))
    }

    /// "a soldier queen and 3 grunts".
    pub fn describe(&self, ids: &[UnitId]) -> String {
        let mut forms: Vec<_> = self.those(ids).map(|unit| unit.form).collect();
        forms.sort();
        listed(forms.chunk_by(Form::eq).map(|alike| counted(alike[0], alike.len())), "nothing")
    }
}
