use adjudicator_dice::Cup;
use adjudicator_protocol::frame::Frame;
use adjudicator_protocol::message::{FromPad, Health, Role, ToPad};
use adjudicator_protocol::{Contact, Delivery, Millis, PadEnd, PadId, PadNews};

use crate::controls::{Controls, Gesture};
use crate::entropy::Pool;
use crate::outcome::{LEAST_TUMBLE, Outcome};
use crate::seat::Seat;
use crate::turn::Turn;
use crate::{Dice, HOLD, Input, Origin, Picture, Screen, Showing};

#[derive(Clone)]
pub struct Pad {
    end: PadEnd,
    /// As of the last poll.
    contact: Contact,
    controls: Controls,
    pool: Pool,
    seat: Seat,
    turn: Turn,
    outcome: Option<Outcome>,
    own_dice_steps: usize,
    health: Health,
    health_told: Option<Health>,
    /// When there was last an input or a message, which wakes the screen.
    active_at: Millis,
}

impl Pad {
    /// `watchdog_reset` says that the watchdog caused this start.
    pub fn new(id: PadId, firmware: [u8; 3], watchdog_reset: bool) -> Self {
        let mut pool = Pool::default();
        pool.stir(&id.0);
        Self {
            end: PadEnd::new(id, firmware),
            contact: Contact::Alone,
            controls: Controls::default(),
            pool,
            seat: Seat::default(),
            turn: Turn::default(),
            outcome: None,
            own_dice_steps: 0,
            health: Health { bitten: watchdog_reset, ..Health::default() },
            health_told: None,
            active_at: 0,
        }
    }

    pub fn stir(&mut self, entropy: &[u8]) {
        self.pool.stir(entropy);
    }

    pub fn set_screen_missing(&mut self, is_missing: bool) {
        self.health.screen_missing = is_missing;
    }

    /// Takes raw levels, bounce and all. A button that is down before the first `poll` is stuck.
    pub fn input(&mut self, input: Input, active: bool, now: Millis) {
        if let Some(gesture) = self.controls.set(input, active, now) {
            self.act(gesture, now);
        }
    }

    pub fn receive(&mut self, bytes: &[u8], now: Millis) {
        for &byte in bytes {
            match self.end.receive(byte, now) {
                Some(PadNews::NewSession) => self.start_afresh(now),
                Some(PadNews::Message(delivery)) => self.handle(delivery, now),
                None => {}
            }
        }
    }

    /// The next frame to write, which may be thrown away if it cannot be. Call it until it gives none, every 10 ms or so.
    pub fn poll(&mut self, now: Millis) -> Option<Frame> {
        if let Some(gesture) = self.controls.tick(now) {
            self.act(gesture, now);
        }
        let is_pressed = self.controls.roll.is_pressed();
        if self.turn.held_since.is_some_and(|since| !is_pressed || now >= since + HOLD) {
            self.throw(is_pressed, now);
        }
        let unanswered = self.turn.time_out(now);
        self.conclude(unanswered);
        let has_changed = core::mem::replace(&mut self.contact, self.end.contact(now)) != self.contact;
        if has_changed || self.contact == Contact::Linked && (self.turn.is_called() || self.seat.is_pairing()) {
            self.make_way();
        }
        if has_changed {
            self.active_at = now;
        }
        self.report(now);
        self.end.poll(now)
    }

    pub fn lamp(&self, now: Millis) -> bool {
        self.is_linked(now) && self.seat.is_lit(now)
    }

    pub fn showing(&self, now: Millis) -> Showing {
        let recent = self.turn.showing_action(now).or_else(|| self.outcome.as_ref()?.showing(now));
        recent.unwrap_or_else(|| match (self.end.contact(now), &self.seat.role, self.turn.showing_call()) {
            (Contact::Alone, ..) => Showing::Alone(Dice::own(self.own_dice_steps)),
            (Contact::Unwelcome { version }, ..) => Showing::Mismatch { hub_version: version },
            (_, Role::Pairing(name), _) => Showing::Pairing(name.clone()),
            (_, _, Some(call)) => call,
            (_, Role::Unpaired, _) => Showing::Unpaired,
            (_, Role::Player(name), _) => Showing::Idle(name.clone()),
        })
    }

    pub fn draw(&self, now: Millis) -> Screen {
        self.picture(now).draw()
    }

    pub fn picture(&self, now: Millis) -> Picture {
        let seat = self.is_linked(now).then_some(&self.seat);
        Picture::new(self.showing(now), seat, now.saturating_sub(self.active_at), now)
    }

    fn is_linked(&self, now: Millis) -> bool {
        self.end.contact(now) == Contact::Linked
    }

    fn act(&mut self, gesture: Gesture, now: Millis) {
        self.active_at = now;
        let is_tumbling = self.outcome.as_ref().is_some_and(|outcome| outcome.is_tumbling(now));
        let is_called = self.turn.is_called() && !self.seat.is_pairing();
        match (gesture, self.is_linked(now)) {
            (Gesture::Veto, true) => self.post(FromPad::Veto, now),
            _ if self.turn.is_in_flight() => {}
            (Gesture::Veto, false) => (self.own_dice_steps, self.outcome) = (self.own_dice_steps.wrapping_add(1), None),
            (Gesture::Press, true) if is_called && self.turn.can_be_held() => self.turn.held_since = Some(now),
            (_, true) if is_called => self.throw(false, now),
            _ if is_tumbling => {}
            (_, true) => self.post(FromPad::Slap, now),
            (_, false) => {
                self.pool.stir(&now.to_le_bytes());
                let roll = Dice::own(self.own_dice_steps).roll(Cup::new(&self.pool.draw(), None), Origin::Own);
                self.outcome = Some(Outcome::new(Showing::Landed(roll), now + LEAST_TUMBLE));
            }
        }
    }

    fn throw(&mut self, held: bool, now: Millis) {
        self.pool.stir(&now.to_le_bytes());
        let is_sent = self.turn.throw(held, &mut self.pool, &mut self.end, now);
        self.outcome = (!is_sent).then(|| Outcome::new(Showing::NoAnswer, now));
    }

    fn post(&mut self, message: FromPad, now: Millis) {
        let unsent = self.end.post(message, now).err().map(|_| Outcome::new(Showing::NoAnswer, now));
        self.conclude(unsent);
    }

    fn start_afresh(&mut self, now: Millis) {
        let unanswered = self.turn.is_in_flight().then(|| Outcome::new(Showing::NoAnswer, now));
        (self.seat, self.turn, self.health_told) = Default::default();
        self.conclude(unanswered);
    }

    fn handle(&mut self, Delivery { message, age }: Delivery<ToPad>, now: Millis) {
        self.active_at = now;
        let mut outcome = None;
        match message {
            ToPad::Role(role) if role == self.seat.role => {}
            ToPad::Role(role) => {
                self.seat.role = role;
                self.make_way();
            }
            ToPad::Standing(standing) => self.seat.set_standing(standing, age, now),
            ToPad::Commit(commitment) => self.turn.commit(commitment),
            ToPad::Call(call) => self.turn.call(call),
            ToPad::Rest => self.turn.rest(),
            ToPad::Landed { ticket, hub_share } => outcome = self.turn.land(ticket, &hub_share, now),
            ToPad::Refused { ticket, reason } => outcome = self.turn.refuse(ticket, reason, now),
        }
        self.conclude(outcome);
    }

    fn conclude(&mut self, outcome: Option<Outcome>) {
        self.outcome = outcome.or(self.outcome.take());
    }

    fn make_way(&mut self) {
        if let Some(outcome) = &mut self.outcome {
            outcome.give_way();
        }
    }

    /// Sends the pad's health and any dispute. If the link's queue is full, the next poll tries again.
    fn report(&mut self, now: Millis) {
        self.health.roll_stuck = self.controls.roll.is_stuck();
        self.health.veto_stuck = self.controls.veto.is_stuck();
        self.turn.dispute.take_if(|&mut ticket| self.end.post(FromPad::Disputed { ticket }, now).is_ok());
        let is_news = self.contact == Contact::Linked && self.health_told != Some(self.health);
        if is_news && self.end.post(FromPad::Health(self.health), now).is_ok() {
            self.health_told = Some(self.health);
        }
    }
}
