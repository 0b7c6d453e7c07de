//! A game's roll, from the hub's commitment to the dice. A call is answered once, whatever comes of it.

use adjudicator_dice::{Commitment, Cup, Share, commit};
use adjudicator_protocol::message::{Call, FromPad, Line, Ticket, Word};
use adjudicator_protocol::{Millis, PadEnd};

use crate::entropy::Pool;
use crate::outcome::{LEAST_TUMBLE, Outcome};
use crate::{Dice, HOLD, Origin, Showing};

/// How long the dice tumble before the pad says that there was no answer.
pub const ANSWER_TIMEOUT: Millis = 5000;

#[derive(Clone)]
struct Throw {
    ticket: Ticket,
    dice: Dice,
    purpose: Word,
    commitment: Commitment,
    share: Share,
    at: Millis,
    is_overdue: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Turn {
    commitment: Option<Commitment>,
    call: Option<Call>,
    /// When the button went down, while it may yet be held for the call.
    pub held_since: Option<Millis>,
    throw: Option<Throw>,
    /// Until the hub has been told.
    pub dispute: Option<Ticket>,
}

impl Turn {
    pub fn commit(&mut self, commitment: Commitment) {
        self.rest();
        self.commitment = Some(commitment);
    }

    pub fn call(&mut self, call: Call) {
        self.rest();
        self.call = self.commitment.and(Some(call));
    }

    pub fn rest(&mut self) {
        (self.call, self.held_since) = (None, None);
    }

    pub fn is_called(&self) -> bool {
        self.call.is_some()
    }

    pub fn can_be_held(&self) -> bool {
        self.call.as_ref().is_some_and(|call| call.held_purpose.is_some())
    }

    pub fn is_in_flight(&self) -> bool {
        self.throw.as_ref().is_some_and(|throw| !throw.is_overdue)
    }

    /// Says whether a throw is on its way. If not, the call still stands.
    pub fn throw(&mut self, held: bool, pool: &mut Pool, end: &mut PadEnd, now: Millis) -> bool {
        self.held_since = None;
        let (Some(call), Some(commitment)) = (&self.call, self.commitment) else { return false };
        let (ticket, share) = (call.ticket, pool.draw());
        if end.post(FromPad::Throw { ticket, pad_share: share, held }, now).is_err() {
            return false;
        }
        let purpose = call.held_purpose.as_ref().filter(|_| held).unwrap_or(&call.purpose).clone();
        let dice = Dice(call.dice.clone());
        self.throw = Some(Throw { ticket, dice, purpose, commitment, share, at: now, is_overdue: false });
        self.call = None;
        true
    }

    pub fn land(&mut self, ticket: Ticket, hub_share: &Share, now: Millis) -> Option<Outcome> {
        let throw = self.throw.take_if(|throw| throw.ticket == ticket)?;
        if commit(hub_share) != throw.commitment {
            self.dispute = Some(ticket);
            return Some(Outcome::new(Showing::Disputed, now));
        }
        let roll = throw.dice.roll(Cup::new(hub_share, Some(&throw.share)), Origin::Game(throw.purpose));
        Some(Outcome::new(Showing::Landed(roll), now.max(throw.at + LEAST_TUMBLE)))
    }

    pub fn refuse(&mut self, ticket: Option<Ticket>, reason: Line, now: Millis) -> Option<Outcome> {
        if let Some(ticket) = ticket {
            self.throw.take_if(|throw| throw.ticket == ticket)?;
        }
        Some(Outcome::new(Showing::Refused(reason), now))
    }

    /// The throw is kept, since its answer may only be late.
    pub fn time_out(&mut self, now: Millis) -> Option<Outcome> {
        let throw = self.throw.as_mut().filter(|throw| !throw.is_overdue && now >= throw.at + ANSWER_TIMEOUT)?;
        throw.is_overdue = true;
        Some(Outcome::new(Showing::NoAnswer, now))
    }

    /// A hold or a throw, which comes before anything else on the screen.
    pub fn showing_action(&self, now: Millis) -> Option<Showing> {
        if let Some(throw) = self.throw.as_ref().filter(|throw| !throw.is_overdue) {
            return Some(Showing::Tumbling { dice: throw.dice.clone(), origin: Origin::Game(throw.purpose.clone()) });
        }
        let percent = (now.saturating_sub(self.held_since?).min(HOLD) * 100 / HOLD) as u8;
        Some(Showing::Holding { purpose: self.call.as_ref()?.held_purpose.clone()?, percent })
    }

    pub fn showing_call(&self) -> Option<Showing> {
        let Call { dice, purpose, held_purpose, .. } = self.call.clone()?;
        Some(Showing::Called { dice: Dice(dice), purpose, held_purpose })
    }
}
