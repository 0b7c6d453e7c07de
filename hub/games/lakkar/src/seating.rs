//! Latecomers, absentees, and seats that change hands.

use adjudicator_engine::{Game, Name, Refusal, Ruled, SeatId, Seq, seating};

use super::setup::TABLE_SIZES;
use super::state::{Lakkar, Player};
use super::{Decision, Event};

const LEAST_PRESENT: usize = 2;

impl Lakkar {
    /// A latecomer calls last in this episode's order.
    pub fn take_player(&mut self, id: SeatId, name: Name, since: Seq) {
        if self.players.len() < *TABLE_SIZES.end() && self.player(&id).is_none() {
            if !self.episodes.is_empty() {
                self.precedence.order.push(id.clone());
            }
            let (is_away, character, hand) = Default::default();
            self.players.push(Player { id, name, since, is_away, character, hand });
        }
    }
}

impl Decision<'_, '_> {
    pub fn needs_present(&mut self, character: &SeatId) -> Ruled {
        match self.game.player(character).is_some_and(|player| player.is_away) {
            true => self.object("not-available", format!("{} is away.", self.game.name(character))),
            false => Ok(()),
        }
    }

    pub fn join(&mut self, name: &Name) -> Ruled {
        let seats = self.game.seats();
        let player = seating::next_id(&seats, *TABLE_SIZES.end())?;
        seating::check_newcomer(name, &seats, self.context)?;
        self.emit(Event::Joined { player, name: name.clone() })
    }

    pub fn attend(&mut self, present: bool) -> Ruled {
        let player = self.named_player()?;
        if !present && self.game.candidates(&player).len() < LEAST_PRESENT {
            return Err(Refusal::new("too-few-players", format!("Play needs {LEAST_PRESENT} players at the table.")));
        }
        self.emit(Event::Attended { player, present })
    }
}
