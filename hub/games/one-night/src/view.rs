//! The game through somebody's eyes. Whatever it takes from the vault goes through [`Sight`].

use std::collections::BTreeMap;
use std::sync::Arc;

use adjudicator_engine::{Name, SeatId, Status, Viewer};
use adjudicator_floor::Floor;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::card::Card;
use super::combat::{Combat, Reckoning, Step};
use super::ending::Ending;
use super::map::Province;
use super::offers::NightOffers;
use super::opening::Workshop;
use super::piece::{Colour, Size, Unit, UnitId};
use super::play::{CARDS_IN_A_TURN, Played};
use super::question::Question;
use super::resource::Resource;
use super::side::Side;
use super::stash::{Slot, SlotId, Stashed};
use super::state::{OneNight, Stage};
use super::turn::Phase;

#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    /// A spectator's, and an official's too.
    Table,
    Own(Side),
    All,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct OneNightView {
    pub status: Status,
    pub stage: Stage,
    pub rounds: u16,
    /// Province N is the Nth of its territories.
    pub floor: Arc<Floor>,
    pub south: NightSideView,
    pub north: NightSideView,
    /// The same two by id, as the parts that serve every game read them.
    pub players: BTreeMap<SeatId, NightPlayerView>,
    pub units: BTreeMap<UnitId, NightUnitView>,
    pub resources: Vec<Resource>,
    /// How many cards are left to draw.
    pub deck: usize,
    pub discards: Vec<Card>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<NightTurnView>,
    /// Cards that are played and may yet be cancelled, the latest last.
    pub pile: Vec<Played>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub combat: Option<NightCombatView>,
    /// The latest that is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_combat: Option<NightCombatView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// Whether it was imported without its secrets, and so cannot go on.
    pub lacks_secrets: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offers: Option<NightOffers>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NightSideView {
    pub id: SeatId,
    pub name: Name,
    pub is_hub: bool,
    pub is_awaited: bool,
    pub homes: [Province; 3],
    /// Those that it holds. One with units of both sides is contested, and in neither list.
    pub provinces: Vec<Province>,
    pub strength: u32,
    pub bonus_turns: usize,
    pub cards_in_hand: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Vec<Card>>,
    pub stash: Vec<NightSlotView>,
    pub stash_limit: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub built: Option<Workshop>,
    /// Where the starting pieces were put.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub places: Option<[Province; 6]>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NightSlotView {
    pub id: SlotId,
    pub is_face_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stashed: Option<Stashed>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NightUnitView {
    pub id: UnitId,
    pub side: Side,
    pub province: Province,
    pub size: Size,
    pub colour: Colour,
    pub strength: u32,
    /// Against a card's budget.
    pub weight: u32,
    pub casualty: u32,
    pub is_blind: bool,
    pub is_demoralised: bool,
    /// What lies beneath, the outermost first, for those who know.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cores: Option<Vec<Colour>>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct NightPlayerView {
    pub seat: u8,
    pub name: Name,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct NightTurnView {
    pub side: Side,
    pub round: u16,
    pub is_bonus: bool,
    pub phase: Phase,
    /// Recruitment points.
    pub points: u32,
    pub plays_left: u32,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct NightCombatView {
    pub number: u32,
    pub province: Province,
    pub attacker: Side,
    pub fighters: Vec<UnitId>,
    pub helpers: Vec<UnitId>,
    pub step: Step,
    /// Until the sum is done, as it would be now. None if a card left a side with nobody to fight.
    pub reckoning: Option<Reckoning>,
    pub owed: u32,
    pub doomed: Vec<UnitId>,
}

impl Sight {
    fn reaches(self, side: Option<Side>) -> bool {
        self == Self::All || side.is_some_and(|side| self == Self::Own(side))
    }
}

impl OneNight {
    pub fn view_for(&self, viewer: &Viewer) -> OneNightView {
        let seat = if let Viewer::Seat(seat) = viewer { self.side_of(seat) } else { None };
        let you = seat.filter(|side| !self.players[*side].is_hub);
        let sight = if self.ending.is_some() { Sight::All } else { you.map_or(Sight::Table, Sight::Own) };
        OneNightView { you, offers: you.map(|side| self.offers(side)), ..self.in_sight(sight) }
    }

    /// All that a bot is given.
    pub fn seen_by(&self, side: Side) -> OneNightView {
        OneNightView { you: Some(side), offers: Some(self.offers(side)), ..self.in_sight(Sight::Own(side)) }
    }

    pub fn in_sight(&self, sight: Sight) -> OneNightView {
        let sight = if self.vault.is_incomplete { Sight::Table } else { sight };
        let turn = &self.turn;
        OneNightView {
            status: self.progress(),
            stage: self.stage,
            rounds: self.rounds,
            floor: self.map.floor.clone(),
            south: self.side_view(Side::South, sight),
            north: self.side_view(Side::North, sight),
            players: Side::BOTH
                .map(|side| {
                    (
                        self.players[side].id.clone(),
                        NightPlayerView { seat: side as u8, name: self.players[side].name.clone() },
                    )
                })
                .into(),
            units: self.units.iter().map(|unit| (unit.id, self.unit_view(unit, sight))).collect(),
            resources: self.resources.clone(),
            deck: self.cards_in_deck(),
            discards: self.discards.clone(),
            turn: (self.stage == Stage::Turns).then(|| NightTurnView {
                side: turn.side,
                round: turn.round,
                is_bonus: turn.is_bonus,
                phase: turn.phase,
                points: turn.points,
                plays_left: CARDS_IN_A_TURN.saturating_sub(turn.cards_played),
            }),
            pile: self.pile.clone(),
            combat: self.combat.as_ref().map(|combat| combat.view(Some(self))),
            last_combat: self.last_combat.as_ref().map(|combat| combat.view(None)),
            question: self.question,
            ending: self.ending,
            lacks_secrets: self.vault.is_incomplete,
            you: None,
            offers: None,
        }
    }

    fn side_view(&self, side: Side, sight: Sight) -> NightSideView {
        let player = &self.players[side];
        let vault = sight.reaches(Some(side)).then_some(&self.vault);
        let slot = |slot: &Slot| NightSlotView {
            id: slot.id,
            is_face_up: slot.shown.is_some(),
            stashed: slot.shown.or_else(|| vault?.stashed.get(&slot.id).copied()),
        };
        NightSideView {
            id: player.id.clone(),
            name: player.name.clone(),
            is_hub: player.is_hub,
            is_awaited: self.awaits(side),
            homes: player.homes,
            provinces: self.held(side),
            strength: self.total_strength(side),
            bonus_turns: self.bonus_turns.iter().filter(|it| **it == side).count(),
            cards_in_hand: player.cards_in_hand,
            hand: vault.map(|vault| vault.hands[side].clone()),
            stash: player.stash.iter().map(slot).collect(),
            stash_limit: self.stash_limit(side),
            built: vault.and_then(|vault| vault.workshops[side]),
            places: vault.and_then(|vault| vault.places[side]),
        }
    }

    fn unit_view(&self, unit: &Unit, sight: Sight) -> NightUnitView {
        let cores = unit.can_transform().then(|| self.vault.cores.get(&unit.id)).flatten();
        NightUnitView {
            id: unit.id,
            side: unit.side,
            province: unit.province,
            size: unit.form.size,
            colour: unit.form.colour,
            strength: self.strength(unit),
            weight: self.weight(unit),
            casualty: self.casualty_value(unit),
            is_blind: unit.is_blind,
            is_demoralised: unit.is_demoralised,
            cores: cores.filter(|cores| sight.reaches(cores.known_to)).map(|cores| cores.colours.clone()),
        }
    }
}

impl Combat {
    fn view(&self, under_way_in: Option<&OneNight>) -> NightCombatView {
        NightCombatView {
            number: self.number,
            province: self.province,
            attacker: self.attacker,
            fighters: self.fighters.clone(),
            helpers: self.helpers.clone(),
            step: self.step,
            reckoning: self.reckoning.clone().or_else(|| Some(under_way_in?.reckon(self))),
            owed: self.owed,
            doomed: self.doomed.clone(),
        }
    }
}

impl OneNightView {
    pub fn side(&self, side: Side) -> &NightSideView {
        if side == Side::South { &self.south } else { &self.north }
    }
}
