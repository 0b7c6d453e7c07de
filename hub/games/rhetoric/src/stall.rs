//! Nothing forces an exile or a line, so a table can stall. This moves it on.

use adjudicator_engine::{Refusal, Ruled};

use super::state::{Phase, Rhetoric};
use super::{Decision, Event};

const IDLE_ROUNDS: usize = 2;

impl Rhetoric {
    pub fn is_stalled(&self) -> bool {
        let is_debating = self.is_in(Phase::Debate) || self.is_in(Phase::Caprice);
        is_debating && !self.is_moved_on && self.idle_turns >= IDLE_ROUNDS * self.at_court().count()
    }

    pub fn majority(&self) -> usize {
        self.courtiers.len() / 2 + 1
    }
}

impl Decision<'_, '_> {
    pub fn move_on(&mut self) -> Ruled {
        if self.game.is_moved_on {
            return Err(Refusal::new("cannot-repeat", "This scene has been moved on already."));
        }
        if !self.game.is_stalled() {
            self.object("not-stalled", "That waits for two rounds with no bid and no line.")?;
        }
        if self.context.player.is_some() || !self.context.actor.role.presides() {
            let courtier = self.named_courtier()?;
            if self.game.impatient.contains(&courtier.id) {
                return Err(Refusal::new("cannot-repeat", format!("{} has asked already.", courtier.name)));
            }
            self.emit(Event::Urged { player: courtier.id })?;
            if self.game.impatient.len() < self.game.majority() {
                return Ok(());
            }
        }
        self.emit(Event::MovedOn)
    }
}
