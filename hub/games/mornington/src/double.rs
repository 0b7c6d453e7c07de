//! Recent moves: the one that a player may still amend, and those that two devices entered twice.
//!
//! A double is noticed as its event is applied, not stored in it, so either entry of the pair can be undone.

use adjudicator_engine::{DeviceId, Millis, Ruled, SeatId, Seq, Stamp, TerritoryId};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::units::Force;
use super::{Decision, Event, Mornington};

const DOUBLE_WITHIN: Millis = Millis::seconds(10);
const DOUBLES_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct RecentMove {
    pub player: SeatId,
    pub from: TerritoryId,
    pub to: TerritoryId,
    pub units: Force,
    /// Until either territory next changes.
    pub is_amendable: bool,
    pub seq: Seq,
    at: Millis,
    device: Option<DeviceId>,
}

/// A move that is probably an earlier one entered again. Undoing `seq` drops it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Double {
    pub seq: Seq,
    pub first: Seq,
    pub player: SeatId,
    pub from: TerritoryId,
    pub to: TerritoryId,
}

impl Mornington {
    pub fn note_move(&mut self, player: &SeatId, from: &TerritoryId, to: &TerritoryId, units: &Force, stamp: Stamp) {
        let is_fresh = |recent: &RecentMove| stamp.at - recent.at <= DOUBLE_WITHIN;
        // Units are not compared: the second entry's default is whatever the first left behind.
        let is_same = |recent: &&RecentMove| (&recent.player, &recent.from, &recent.to) == (player, from, to);
        let mut same = self.recent_moves.iter().rev().filter(is_same);
        let (player, from, to) = (player.clone(), from.clone(), to.clone());
        if let Some(first) = same.find(|recent| is_fresh(recent) && recent.device != stamp.device) {
            self.doubles.push(Double {
                seq: stamp.seq,
                first: first.seq,
                player: player.clone(),
                from: from.clone(),
                to: to.clone(),
            });
            self.doubles.drain(..self.doubles.len().saturating_sub(DOUBLES_KEPT));
        }
        // Of the same move from the same device only the latest matters, which keeps the list short in a flood.
        let is_repeat = |recent: &RecentMove| (&recent.from, &recent.to, recent.device) == (&from, &to, stamp.device);
        self.recent_moves.retain(|recent| recent.player != player || (is_fresh(recent) && !is_repeat(recent)));
        let Stamp { seq, at, device } = stamp;
        self.recent_moves.push(RecentMove {
            player,
            from,
            to,
            units: units.clone(),
            is_amendable: true,
            seq,
            at,
            device,
        });
    }

    pub fn note_amendment(&mut self, player: &SeatId, units: &Force) {
        if let Some(latest) = self.recent_moves.iter_mut().rfind(|recent| recent.player == *player) {
            (latest.units, latest.is_amendable) = (units.clone(), true);
        }
    }

    pub fn amendable_move(&self, player: &SeatId) -> Option<&RecentMove> {
        self.recent_moves.iter().rfind(|recent| recent.player == *player).filter(|latest| latest.is_amendable)
    }

    /// A territory's force has changed, so the choices that led to the old one are closed.
    pub fn close_choices(&mut self, at: &TerritoryId) {
        self.with_territory(at, |territory| territory.casualty = None);
        for recent in self.recent_moves.iter_mut().filter(|recent| recent.from == *at || recent.to == *at) {
            recent.is_amendable = false;
        }
    }
}

impl Decision<'_, '_> {
    /// `recount` is for a double that cannot be undone, because later moves rest on it.
    pub fn keep(&mut self, seq: Seq, recount: bool) -> Ruled {
        if let Some(Double { player, from, to, .. }) =
            self.game.doubles.iter().find(|double| recount && double.seq == seq).cloned()
        {
            self.emit(Event::Doubted { territory: from })?;
            self.emit(Event::Doubted { territory: to })?;
            self.emit(Event::PurseDoubted { player })?;
        }
        self.emit(Event::DoubleKept { seq })
    }
}
