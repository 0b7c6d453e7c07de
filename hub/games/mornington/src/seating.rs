//! Latecomers, and seats that change hands.

use adjudicator_engine::{Game, Name, Refusal, Ruled, SeatId, Seq, Status, TerritoryId, seating};
use adjudicator_floor::Survey;
use serde::Serialize;

use super::bank::{Basket, Helping};
use super::setup::PLAYER_LIMIT;
use super::state::{Mornington, Player};
use super::{Decision, Event};

/// What a latecomer gets unless the official says otherwise.
#[derive(Serialize)]
pub struct LatecomerStart {
    /// Null if no territory is free.
    pub home: Option<TerritoryId>,
    pub start: Basket,
}

impl Mornington {
    pub fn latecomer_start(&self) -> LatecomerStart {
        LatecomerStart { home: self.quietest_ground().map(|(_, id)| id.clone()), start: self.common_start }
    }

    /// The empty territory that best keeps out of every army's reach, and then away from the plants. With its index.
    fn quietest_ground(&self) -> Option<(u32, &TerritoryId)> {
        let survey = Survey::of(&self.chart.floor);
        let is_home = |id: &TerritoryId| self.players.values().any(|player| player.home == *id && !player.is_out());
        let merit = |id: &TerritoryId| {
            let nearest =
                |sites: &mut dyn Iterator<Item = &TerritoryId>| sites.filter_map(|site| survey.moves(id, site)).min();
            let all = || self.territories.iter();
            let armies = nearest(&mut all().filter(|(_, it)| it.holder.is_some()).map(|(id, _)| id)).unwrap_or(0);
            let plants = nearest(&mut all().filter(|(_, it)| it.plant.is_some()).map(|(id, _)| id)).unwrap_or(2);
            let room = self.neighbours(id).into_iter().filter(|next| self.holder(next).is_none()).count();
            (plants > 0, armies.min(2), plants.min(2), armies, room)
        };
        let free = (0..).zip(self.territories.keys()).filter(|(_, id)| self.holder(id).is_none());
        free.max_by_key(|&(_, id)| (!is_home(id), merit(id)))
    }

    pub fn take_latecomer(&mut self, id: &SeatId, name: &Name, home: &TerritoryId, start: Basket, seq: Seq) {
        if self.players.len() >= PLAYER_LIMIT || self.players.contains_key(id) {
            return;
        }
        let player = Player::new(self.players.len() as u8, name.clone(), home.clone(), start);
        self.players.insert(id.clone(), Player { since: seq, ..player });
        self.put(home, Some(id), start.force());
    }
}

impl Decision<'_, '_> {
    pub fn join(&mut self, name: &Name, home: Option<&TerritoryId>, start: Helping, prize: Helping) -> Ruled {
        let player = seating::next_id(&self.game.seats(), PLAYER_LIMIT)?;
        self.may_arrive(name)?;
        let start = self.game.common_start.with(&start).plus(Basket::default().with(&prize));
        if start.force().is_empty() {
            return Err(Refusal::new("bad-amount", format!("{name} would start with no units.")));
        }
        let home = home.cloned().map_or_else(|| self.chosen_home(), Ok)?;
        self.known_territory(&home)?;
        if let Some(holder) = self.game.holder(&home) {
            self.object("occupied", format!("{} holds {}.", self.game.name(holder), self.game.label(&home)))?;
        }
        self.emit(Event::Joined { player, name: name.clone(), home, start })
    }

    /// The choice is kept, so that undoing an earlier move does not put the latecomer somewhere else.
    fn chosen_home(&mut self) -> Result<TerritoryId, Refusal> {
        let index = self.context.keep(self.game.quietest_ground().map_or(u32::MAX, |(index, _)| index));
        let home = self.game.territories.keys().nth(index as usize).cloned();
        home.ok_or_else(|| {
            Refusal::new("nothing-free", "Every territory is held. Name one to be the latecomer's home.")
        })
    }

    pub fn hand_over(&mut self, name: &Name) -> Ruled {
        let player = self.named_player()?;
        self.may_arrive(name)?;
        self.still_in(&player)?;
        self.emit(Event::HandedOver { player, name: name.clone() })
    }

    fn may_arrive(&mut self, name: &Name) -> Ruled {
        if self.game.status == Status::Finished {
            self.object("finished", "The game is over.")?;
        }
        seating::check_newcomer(name, &self.game.seats(), self.context)
    }
}
