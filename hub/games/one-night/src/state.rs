//! The table as anybody standing at it would see it. What they would not is in the [`Vault`].

use std::sync::Arc;

use adjudicator_engine::{Millis, Name, SeatId, Seq, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::card::Card;
use super::combat::Combat;
use super::ending::Ending;
use super::map::{Map, Province};
use super::piece::{Colour, Unit, UnitId};
use super::play::Played;
use super::question::Question;
use super::resource::Resource;
use super::side::{Pair, Side};
use super::stash::{Cue, Slot};
use super::turn::Turn;
use super::vault::Vault;

#[derive(Clone, Debug)]
pub struct OneNight {
    pub map: Arc<Map>,
    pub rounds: u16,
    pub players: Pair<Player>,
    pub stage: Stage,
    /// Who takes the first turn of each round.
    pub leader: Side,
    pub turn: Turn,
    pub bonus_turns: Vec<Side>,
    pub units: Vec<Unit>,
    pub resources: Vec<Resource>,
    pub discards: Vec<Card>,
    /// Cards that have been played and may yet be cancelled, the latest last.
    pub pile: Vec<Played>,
    pub combat: Option<Combat>,
    pub last_combat: Option<Combat>,
    pub question: Option<Question>,
    /// What has happened since the stashes were last looked through.
    pub cues: Vec<Cue>,
    pub ending: Option<Ending>,
    pub counts: Counts,
    pub last_change: Millis,
    pub vault: Vault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, PartialOrd, Ord, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightStage)]
#[ts(rename = "NightStage")]
pub enum Stage {
    Waiting,
    /// Both players build pieces.
    Assembling,
    /// Both put theirs in their homes.
    Placing,
    /// The weaker hand may be mended.
    Redrawing,
    Turns,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub id: SeatId,
    pub name: Name,
    pub homes: [Province; 3],
    pub is_hub: bool,
    pub since: Seq,
    /// Whether they have done their part of this stage of the opening.
    pub is_ready: bool,
    pub cards_in_hand: usize,
    pub stash: Vec<Slot>,
}

/// How many of each there have been, which numbers the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub units: u32,
    pub slots: u32,
    pub combats: u32,
}

impl Player {
    pub fn new(id: SeatId, name: Name, homes: [Province; 3], is_hub: bool) -> Self {
        Self { id, name, homes, is_hub, since: Seq(0), is_ready: false, cards_in_hand: 0, stash: vec![] }
    }
}

impl OneNight {
    pub fn new(map: Map, players: [Player; 2], rounds: u16) -> Self {
        Self {
            map: Arc::new(map),
            rounds,
            players: Pair(players),
            stage: Stage::Waiting,
            leader: Side::South,
            turn: Turn::of(Side::South, 0, false, 0),
            bonus_turns: vec![],
            units: vec![],
            resources: vec![],
            discards: vec![],
            pile: vec![],
            combat: None,
            last_combat: None,
            question: None,
            cues: vec![],
            ending: None,
            counts: Counts::default(),
            last_change: Millis::ZERO,
            vault: Vault::default(),
        }
    }

    pub fn progress(&self) -> Status {
        match (self.stage, &self.ending) {
            (_, Some(_)) => Status::Finished,
            (Stage::Waiting, _) => Status::Setup,
            _ => Status::Playing,
        }
    }

    pub fn name(&self, side: Side) -> &Name {
        &self.players[side].name
    }

    pub fn side_of(&self, seat: &SeatId) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.players[*side].id == *seat)
    }

    pub fn awaits(&self, side: Side) -> bool {
        match (self.stage, self.question) {
            _ if self.progress() != Status::Playing => false,
            (Stage::Assembling | Stage::Placing, _) => !self.players[side].is_ready,
            (_, Some(question)) => question.side == side,
            _ => self.turn.side == side,
        }
    }

    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.id == id)
    }

    /// Those of them that are still on the board.
    pub fn those(&self, ids: &[UnitId]) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(|unit| ids.contains(&unit.id))
    }

    pub fn army(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.side == side)
    }

    pub fn garrison(&self, side: Side, province: Province) -> impl Iterator<Item = &Unit> {
        self.army(side).filter(move |unit| unit.province == province)
    }

    pub fn coloured(&self, side: Side, colour: Colour) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.is(side, colour))
    }

    /// Where a side has units, contested or not, in order.
    pub fn occupied(&self, side: Side) -> Vec<Province> {
        let mut provinces: Vec<_> = self.army(side).map(|unit| unit.province).collect();
        provinces.sort_unstable();
        provinces.dedup();
        provinces
    }

    /// A contested province counts for neither side.
    pub fn held(&self, side: Side) -> Vec<Province> {
        let (mut provinces, enemys) = (self.occupied(side), self.occupied(!side));
        provinces.retain(|province| enemys.binary_search(province).is_err());
        provinces
    }

    pub fn total_strength(&self, side: Side) -> u32 {
        self.army(side).map(|unit| self.strength(unit)).sum()
    }

    pub fn cards_in_deck(&self) -> usize {
        let held: usize = self.players.0.iter().map(|player| player.cards_in_hand + player.stash.len()).sum();
        usize::from(Card::DECK).saturating_sub(held + self.discards.len() + self.pile.len())
    }
}

pub fn ids<'a>(units: impl IntoIterator<Item = &'a Unit>) -> Vec<UnitId> {
    units.into_iter().map(|unit| unit.id).collect()
}
