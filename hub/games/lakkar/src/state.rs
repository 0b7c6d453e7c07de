//! A series as it stands. It is cheap to copy, since every offer is tried on a copy.

use std::collections::BTreeSet;
use std::sync::Arc;

use adjudicator_engine::{Name, SeatId, Seq, Status, listed};
use imbl::Vector;

use super::cell::{Cell, Character};
use super::episode::{Episode, Precedence};
use super::hand::Hand;
use super::moderator::{StoryThread, Vault};
use super::scene::Scene;

/// The moderator calls scenes, holds tokens and votes under this id.
pub const MODERATOR: &str = "moderator";
/// Begins the id of each of the moderator's characters.
pub const RECURRING: &str = "npc-";

pub fn moderator() -> SeatId {
    SeatId::known(MODERATOR)
}

#[derive(Clone, Debug, Default)]
pub struct Lakkar {
    pub status: Status,
    pub players: Vec<Player>,
    pub moderators_hand: Hand,
    pub cell: Arc<Cell>,
    pub threads: Vector<StoryThread>,
    pub episodes: Vector<Episode>,
    pub precedence: Precedence,
    pub scene: Option<Scene>,
    /// Those who have spent a benny since the last scene ended.
    pub benny_spenders: BTreeSet<SeatId>,
    pub is_paused: bool,
    pub pauses: u32,
    pub secrets: Vault,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub id: SeatId,
    pub name: Name,
    pub since: Seq,
    pub is_away: bool,
    pub character: Arc<Character>,
    pub hand: Hand,
}

impl Lakkar {
    pub fn cannot_go_on(&self) -> bool {
        self.secrets.is_incomplete && self.status != Status::Finished
    }

    pub fn player(&self, id: &SeatId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == *id)
    }

    pub fn player_mut(&mut self, id: &SeatId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == *id)
    }

    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.is_away)
    }

    /// Whoever plays a character: its player, or else the moderator.
    pub fn holder_of(&self, character: &SeatId) -> SeatId {
        self.player(character).map_or_else(moderator, |player| player.id.clone())
    }

    pub fn hand(&self, id: &SeatId) -> &Hand {
        self.player(id).map_or(&self.moderators_hand, |player| &player.hand)
    }

    pub fn hand_mut(&mut self, id: &SeatId) -> &mut Hand {
        self.players.iter_mut().find(|it| it.id == *id).map_or(&mut self.moderators_hand, |it| &mut it.hand)
    }

    /// As the story knows them.
    pub fn name(&self, id: &SeatId) -> &str {
        match self.player(id) {
            Some(player) => player.character.character.as_ref().unwrap_or(&player.name).in_sentence(),
            None => self.cell.recurring.get(id).map_or("the moderator", |it| it.name.in_sentence()),
        }
    }

    pub fn names<'a>(&self, ids: impl IntoIterator<Item = &'a SeatId>) -> String {
        listed(ids.into_iter().map(|id| self.name(id).to_owned()), "nobody")
    }

    /// To begin a sentence.
    pub fn subject(&self, id: &SeatId) -> &str {
        if id.as_str() == MODERATOR { "The moderator" } else { self.name(id) }
    }
}
