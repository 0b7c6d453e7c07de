//! A series as it stands. It is cheap to copy, since every offer is tried on a copy.

use std::collections::BTreeSet;
use std::sync::Arc;

use adjudicator_engine::line::listed;
use adjudicator_engine::{Name, SeatId, Seq, Status};
use imbl::Vector;

use super::cell::{Cell, Character};
use super::episode::{Episode, Precedence};
use super::hand::Hand;
use super::moderator::{Thread, Vault};
use super::scene::Scene;

/// The moderator calls scenes, holds tokens and votes under this id.
pub(super) const MODERATOR: &str = "moderator";
/// Begins the id of each of the moderator's characters.
pub(super) const RECURRING: &str = "npc-";

pub(super) fn moderator() -> SeatId {
    SeatId::known(MODERATOR)
}

#[derive(Clone, Debug, Default)]
pub struct Lakkar {
    pub(super) status: Status,
    pub(super) players: Vec<Player>,
    pub(super) moderators_hand: Hand,
    pub(super) cell: Arc<Cell>,
    pub(super) threads: Vector<Thread>,
    pub(super) episodes: Vector<Episode>,
    pub(super) precedence: Precedence,
    pub(super) scene: Option<Scene>,
    /// Those who have spent a benny since the last scene ended.
    pub(super) benny_spenders: BTreeSet<SeatId>,
    pub(super) is_paused: bool,
    pub(super) pauses: u32,
    pub(super) secrets: Vault,
}

#[derive(Clone, Debug)]
pub(super) struct Player {
    pub id: SeatId,
    pub name: Name,
    pub since: Seq,
    pub is_away: bool,
    pub character: Arc<Character>,
    pub hand: Hand,
}

impl Lakkar {
    pub(super) fn cannot_go_on(&self) -> bool {
        self.secrets.is_incomplete && self.status != Status::Finished
    }

    pub(super) fn player(&self, id: &SeatId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == *id)
    }

    pub(super) fn player_mut(&mut self, id: &SeatId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == *id)
    }

    pub(super) fn present(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.is_away)
    }

    /// Whoever plays a character: its player, or else the moderator.
    pub(super) fn holder_of(&self, character: &SeatId) -> SeatId {
        self.player(character).map_or_else(moderator, |player| player.id.clone())
    }

    pub(super) fn hand(&self, id: &SeatId) -> &Hand {
        self.player(id).map_or(&self.moderators_hand, |player| &player.hand)
    }

    pub(super) fn hand_mut(&mut self, id: &SeatId) -> &mut Hand {
        self.players.iter_mut().find(|it| it.id == *id).map_or(&mut self.moderators_hand, |it| &mut it.hand)
    }

    /// As the story knows them.
    pub(super) fn name(&self, id: &SeatId) -> &str {
        match self.player(id) {
            Some(player) => player.character.character.as_ref().unwrap_or(&player.name).in_sentence(),
            None => self.cell.recurring.get(id).map_or("the moderator", |it| it.name.in_sentence()),
        }
    }

    pub(super) fn names<'a>(&self, ids: impl IntoIterator<Item = &'a SeatId>) -> String {
        listed(ids.into_iter().map(|id| self.name(id).to_owned()), "nobody")
    }

    /// To begin a sentence.
    pub(super) fn subject(&self, id: &SeatId) -> &str {
        if id.as_str() == MODERATOR { "The moderator" } else { self.name(id) }
    }
}
