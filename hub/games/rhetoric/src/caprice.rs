//! The Queen's anger: a chance to forswear, and then a roll for whom it falls on.

use std::collections::BTreeSet;

use adjudicator_engine::{Attendance, Millis, Refusal, Ruled, SeatId, Timer, Timers, listed, wrong_phase};
use serde_json::{Value, json};

use super::exile::Downfall;
use super::square::{Dice, Square};
use super::state::{Courtier, Phase, Rhetoric};
use super::{Command, Decision, Event};

pub const FORSWEARING_WAIT: Millis = Millis::seconds(15);

#[derive(Clone, Debug)]
pub struct Caprice {
    pub asker: SeatId,
    pub is_final: bool,
    /// The next roll closes the chance to forswear.
    pub is_chance_open: bool,
    pub held: BTreeSet<SeatId>,
    pub forsworn: BTreeSet<SeatId>,
    pub wait: Wait,
}

/// How long a player's roll waits for bidders who have not answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    Until(Millis),
    /// The hub has restarted, and an official has yet to resume.
    Paused,
    Over,
}

impl Timers for Rhetoric {
    fn next_timer(&self, _: Attendance) -> Option<Timer> {
        Some(Timer::new(self.roll_waits_until()?, Command::Expire {}))
    }

    fn after_restart(&self) -> Option<Value> {
        self.roll_waits_until().map(|_| json!(Command::Interrupt {}))
    }

    /// A wait that an undo opens again gets back the time that it had left, or all of it if it had none.
    fn restore_timers(&self, before: &Self, undone_at: Millis, _now: Millis) -> Vec<Event> {
        let reopened = self.roll_waits_until().filter(|deadline| before.roll_waits_until() != Some(*deadline));
        let left = |deadline| if deadline > undone_at { deadline - undone_at } else { FORSWEARING_WAIT };
        reopened.map(|deadline| Event::WaitResumed { wait: left(deadline).min(FORSWEARING_WAIT) }).into_iter().collect()
    }
}

impl Rhetoric {
    /// The bidders whom a player's roll is waiting for.
    pub fn awaited_bidders(&self) -> impl Iterator<Item = &Courtier> {
        let waiting = self.caprice.as_ref().filter(|caprice| caprice.is_chance_open && caprice.wait != Wait::Over);
        self.courtiers.iter().filter(move |Courtier { id, .. }| {
            waiting.is_some_and(|caprice| !caprice.held.contains(id) && !caprice.forsworn.contains(id))
                && self.bids_of(id).next().is_some()
        })
    }

    pub fn roll_waits_until(&self) -> Option<Millis> {
        self.awaited_bidders().next()?;
        match self.caprice.as_ref()?.wait {
            Wait::Until(deadline) => Some(deadline),
            Wait::Paused | Wait::Over => None,
        }
    }
}

impl Decision<'_, '_> {
    fn caprice(&self) -> Result<Caprice, Refusal> {
        self.in_phase(Phase::Caprice)?;
        self.game.caprice.clone().ok_or_else(|| wrong_phase("There is no Caprice to settle."))
    }

    /// The player, if they still have the chance to forswear.
    fn waverer(&self) -> Result<SeatId, Refusal> {
        let (courtier, caprice) = (self.named_courtier()?, self.caprice()?);
        if caprice.forsworn.contains(&courtier.id) {
            return Err(Refusal::new("forsworn", format!("{} has forsworn one bid already.", courtier.name)));
        }
        if !caprice.is_chance_open {
            return Err(wrong_phase("The dice have been rolled again, so it is too late to forswear."));
        }
        Ok(courtier.id)
    }

    pub fn forswear(&mut self, square: Square) -> Ruled {
        let player = self.waverer()?;
        if !self.game.bids_of(&player).any(|own| own == square) {
            return Err(Refusal::new("not-yours", format!("{} has no bid on {square}.", self.game.name(&player))));
        }
        self.emit(Event::Forswore { player, square })
    }

    pub fn hold(&mut self) -> Ruled {
        let player = self.waverer()?;
        if self.game.bids_of(&player).next().is_none() {
            return Err(Refusal::new("not-yours", format!("{} has no bid to hold.", self.game.name(&player))));
        }
        self.emit(Event::Held { player })
    }

    pub fn roll_again(&mut self, dice: Option<Dice>) -> Ruled {
        let Caprice { asker, is_final, .. } = self.caprice()?;
        if self.is_from_player() {
            self.wait_for(Some(&asker), &self.named_courtier()?.id, "roll")?;
            let awaited = listed(self.game.awaited_bidders().map(|bidder| bidder.name.to_string()), "");
            if !awaited.is_empty() {
                return Err(Refusal::new("too-soon", format!("The roll waits for {awaited} to hold or forswear.")));
            }
        }
        let Some(square) = self.throw(&asker, dice, is_final)?.square() else { return Ok(()) };
        self.emit(Event::Calmed)?;
        match self.game.board.get(&square).map(|bid| bid.player.clone()) {
            Some(player) if is_final => self.emit(Event::Exiled { player, cause: Downfall::Caprice })?,
            Some(player) => {
                let must_write = self.game.has_lines_left(&self.courtier(&player)?);
                self.emit(Event::Spurned { player, square, must_write })?;
            }
            None => {}
        }
        self.end_turn(&asker)
    }

    pub fn stop_waiting(&mut self, how: Event) -> Ruled {
        self.game.roll_waits_until().ok_or_else(|| wrong_phase("No roll is waiting."))?;
        self.emit(how)
    }

    pub fn resume(&mut self) -> Ruled {
        match self.caprice()?.wait {
            Wait::Paused => self.emit(Event::WaitResumed { wait: FORSWEARING_WAIT }),
            Wait::Until(_) | Wait::Over => Err(wrong_phase("Nothing is paused.")),
        }
    }
}
