//! The stored format: variants and fields may be added, never changed. A secret is optional, since an export before the end
//! leaves it out.

use adjudicator_engine::{Name, Secret};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::card::Card;
use super::combat::Reckoning;
use super::ending::Ending;
use super::map::Province;
use super::movement::Gait;
use super::opening::Workshop;
use super::piece::{Colour, Size, UnitId};
use super::play::Played;
use super::question::Matter;
use super::resource::{Resource, Works};
use super::side::Side;
use super::stash::{SlotId, Stashed};
use super::turn::Phase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Started,
    Assembled {
        side: Side,
        hidden: Option<Secret<Workshop>>,
    },
    Shuffled,
    Placed {
        side: Side,
        hidden: Option<Secret<[Province; 6]>>,
    },
    Raised {
        side: Side,
        province: Province,
        size: Size,
        units: Vec<UnitId>,
        is_recruited: bool,
        hidden: Option<Secret<Vec<Colour>>>,
    },
    /// The lower hand takes the first turn.
    Led {
        side: Side,
    },

    Drew {
        side: Side,
        count: u8,
        hidden: Option<Secret<Vec<Card>>>,
    },
    Reshuffled,
    /// From the hand, in the redraw.
    Discarded {
        side: Side,
        card: Card,
    },
    Asked {
        side: Side,
        matter: Matter,
    },
    Passed {
        side: Side,
        matter: Matter,
    },

    TurnBegan {
        side: Side,
        round: u16,
        is_bonus: bool,
        points: u32,
    },
    PhaseReached {
        phase: Phase,
    },
    Moved {
        side: Side,
        units: Vec<UnitId>,
        to: Province,
        gait: Gait,
    },
    TurnEnded {
        side: Side,
    },
    BonusTurnWon {
        side: Side,
    },

    Stashed {
        side: Side,
        slot: SlotId,
        hidden: Option<Secret<Stashed>>,
    },
    StashShown {
        side: Side,
        slot: SlotId,
        stashed: Stashed,
    },
    StashLost {
        side: Side,
        slot: SlotId,
        card: Card,
    },
    /// No stashed card answers to what has just happened.
    Lulled,

    Played(Played),
    /// The card beneath the top of the pile is discarded.
    Cancelled,
    /// The top of the pile is discarded.
    Resolved,
    PointsGained {
        side: Side,
        points: u32,
    },
    Demoralised {
        units: Vec<UnitId>,
    },
    Blinded {
        units: Vec<UnitId>,
    },
    TurnedOver {
        side: Side,
        units: Vec<UnitId>,
    },
    Transformed {
        unit: UnitId,
        colour: Colour,
    },
    Sheltered {
        unit: UnitId,
        province: Province,
    },
    Destroyed {
        units: Vec<UnitId>,
    },
    Built {
        resource: Resource,
    },
    Seized {
        side: Side,
        province: Province,
        kind: Works,
    },
    HandShown {
        side: Side,
        card: Card,
    },

    Attacked {
        side: Side,
        province: Province,
        fighters: Vec<UnitId>,
        helpers: Vec<UnitId>,
    },
    Added {
        side: Side,
        card: Card,
    },
    Fought(Reckoning),
    Ignored {
        side: Side,
        casualties: u32,
    },
    Doomed {
        units: Vec<UnitId>,
    },
    CombatEnded,

    Renamed {
        side: Side,
        name: Name,
    },
    HandedOver {
        side: Side,
        name: Name,
    },
    Ended(Ending),
}
