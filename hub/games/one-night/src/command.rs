use adjudicator_engine::{Name, Role};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::aim::Target;
use super::card::{Card, Effect};
use super::map::Province;
use super::opening::Workshop;
use super::piece::{Colour, UnitId};
use super::stash::{SlotId, Stashed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(optional_fields)]
#[schema(as = OneNightCommand)]
#[ts(rename = "OneNightCommand")]
pub enum Command {
    Start {},
    Assemble {
        pieces: Workshop,
    },
    /// A home for each major piece, and then for each minor one.
    Place {
        places: [Province; 6],
    },
    /// Changes the lowest card of the opening hand.
    Redraw {},

    /// No `cores` for a grunt; a pawn for a minor piece; a drone and a pawn for a major one.
    Recruit {
        province: Province,
        cores: Option<Vec<Colour>>,
        count: Option<u8>,
    },
    /// Its preview is the sum.
    Attack {
        province: Province,
        units: Vec<UnitId>,
        card: Option<Card>,
    },
    Move {
        units: Vec<UnitId>,
        to: Province,
    },
    FreeMove {
        units: Vec<UnitId>,
        to: Province,
    },
    EndTurn {},

    /// `effect` may be left out if the card has only one.
    Play {
        card: Card,
        effect: Option<Effect>,
        target: Option<Target>,
    },
    Stash {
        face_down: Stashed,
    },
    /// Declines the question that is asked.
    Pass {},
    Lose {
        units: Vec<UnitId>,
    },
    Discard {
        slot: SlotId,
    },

    Concede {},
    /// Ends the game on the count.
    Finish {},
    Rename {
        name: Name,
    },
    HandOver {
        name: Name,
    },
    /// The hub takes one step for its own side.
    Ponder {},
}

impl Command {
    pub(super) fn is_permitted_to(&self, role: Role) -> bool {
        match self {
            Self::Ponder {} => role == Role::Hub,
            Self::Finish {} | Self::Rename { .. } | Self::HandOver { .. } => role.presides(),
            Self::Concede {} => role.presides() || role == Role::Player,
            // Two players need no official.
            _ => role.is_official() || role == Role::Player,
        }
    }

    pub(super) fn in_words(&self, who: &str) -> String {
        match self {
            Self::Pass {} => format!("{who} plays no card in answer."),
            Self::Lose { .. } => format!("{who} chooses who falls."),
            Self::EndTurn {} => format!("{who} ends the turn."),
            Self::Rename { name } => format!("A player is renamed {name}."),
            Self::Ponder {} => "The hub takes a step for its own side.".into(),
            _ => format!("{who} acts."),
        }
    }

    pub(super) fn names_a_card(&self) -> bool {
        matches!(self, Self::Play { .. } | Self::Stash { .. } | Self::Attack { card: Some(_), .. })
    }
}
