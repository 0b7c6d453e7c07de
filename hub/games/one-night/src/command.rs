use adjudicator_engine::{GameCommand, Name, Role, Secret};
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
        #[schema(value_type = Workshop)]
        pieces: Secret<Workshop>,
    },
    /// A home for each major piece, and then for each minor one.
    Place {
        #[schema(value_type = [Province; 6])]
        places: Secret<[Province; 6]>,
    },
    /// Changes the lowest card of the opening hand.
    Redraw {},

    /// No `cores` for a grunt; a pawn for a minor piece; a drone and a pawn for a major one.
    Recruit {
        province: Province,
        #[schema(value_type = Option<Vec<Colour>>)]
        cores: Option<Secret<Vec<Colour>>>,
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
        #[schema(value_type = Stashed)]
        face_down: Secret<Stashed>,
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
    pub fn names_a_card(&self) -> bool {
        matches!(self, Self::Play { .. } | Self::Stash { .. } | Self::Attack { card: Some(_), .. })
    }
}

impl GameCommand for Command {
    fn is_permitted_to(&self, role: Role) -> bool {
        match self {
            Self::Ponder {} => role == Role::Hub,
            Self::Finish {} | Self::Rename { .. } | Self::HandOver { .. } => role.presides(),
            Self::Concede {} => role.presides() || role == Role::Player,
            // Two players need no official.
            _ => role.is_official() || role == Role::Player,
        }
    }

    /// Nothing that a stash could have answered, since even its silence is news.
    fn player_may_undo(&self) -> bool {
        matches!(self, Command::Recruit { .. })
    }

    fn describe(&self, who: &str) -> String {
        match self {
            Self::Pass {} => format!("{who} plays no card in answer."),
            Self::Lose { .. } => format!("{who} chooses who falls."),
            Self::EndTurn {} => format!("{who} ends the turn."),
            Self::Ponder {} => "The hub takes a step for its own side.".into(),
            _ => format!("{who} acts."),
        }
    }
}
