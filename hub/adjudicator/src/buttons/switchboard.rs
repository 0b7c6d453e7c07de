use std::sync::Arc;

use adjudicator_hardware::{ButtonEvent, Signal};
use adjudicator_types::{Actor, SeatId};

use super::ButtonsHealth;
use crate::game::{ButtonState, Game, Request};

/// Takes the podium's signals to the bound game: presses to its keeper, and faults to its officials.
pub(super) struct Switchboard {
    pub game: Option<Arc<Game>>,
    pub seats: Vec<Option<SeatId>>,
    pub is_simulated: bool,
    pub latest_presses: Vec<Option<u64>>,
    is_in_order: bool,
    stuck: Vec<bool>,
    pin_fault: Option<String>,
    lamp_fault: Option<String>,
    board_fault: Option<String>,
    pad_faults: Vec<String>,
}

impl Switchboard {
    pub fn new(buttons: usize) -> Self {
        let (seats, stuck) = (vec![None; buttons], vec![false; buttons]);
        let (pin_fault, lamp_fault, board_fault, pad_faults) = Default::default();
        Self {
            game: None,
            seats,
            is_simulated: false,
            is_in_order: false,
            latest_presses: vec![None; buttons],
            stuck,
            pin_fault,
            lamp_fault,
            board_fault,
            pad_faults,
        }
    }

    pub fn connect(&mut self, game: Option<Arc<Game>>, mut seats: Vec<Option<SeatId>>) {
        if let Some(old) = std::mem::replace(&mut self.game, game) {
            old.hall.send_modify(|hall| (hall.buttons, hall.device_faults) = Default::default());
        }
        self.is_in_order = seats.is_empty();
        seats.resize(self.seats.len(), None);
        self.seats = seats;
        self.follow_seats();
        self.report();
    }

    /// Buttons that take the seats in order go on doing so, and a latecomer gets the next.
    pub fn follow_seats(&mut self) {
        let Some(game) = self.game.as_ref().filter(|_| self.is_in_order) else { return };
        let mut seats: Vec<_> = game.feed.edition().table.seats().into_iter().map(|seat| Some(seat.id)).collect();
        seats.resize(self.seats.len(), None);
        if seats != self.seats {
            self.seats = seats;
            self.report();
        }
    }

    /// Whether nobody may learn which button is pressed, or is being held down.
    fn is_anonymous(&self) -> bool {
        let edition = self.game.as_ref().map(|game| game.feed.edition());
        edition.is_some_and(|it| !it.table.is_finished() && it.table.is_anonymous(&it.table.button()))
    }

    fn is_known_stuck(&self, button: usize) -> bool {
        self.stuck[button] && !self.is_anonymous()
    }

    pub fn take(&mut self, signal: Signal) {
        let known = self.faults();
        match signal {
            Signal::Button { button, event: ButtonEvent::Pressed { at } } => {
                if !self.is_anonymous() {
                    self.latest_presses[button] = Some(1 + self.latest_presses.iter().flatten().max().unwrap_or(&0));
                }
                if let (Some(game), Some(seat)) = (&self.game, &self.seats[button]) {
                    let press =
                        Request { at, ..Request::new(Actor::player(seat.clone()), game.feed.edition().table.button()) };
                    // The lamp gives the verdict.
                    drop(game.submit(press));
                }
                return;
            }
            Signal::Button { button, event } => self.stuck[button] = event == ButtonEvent::Stuck,
            Signal::PinFault(fault) => self.pin_fault = fault,
            Signal::LampFault(fault) => self.lamp_fault = fault,
        }
        self.announce(&known);
    }

    pub fn take_board_fault(&mut self, fault: Option<String>) {
        let known = self.faults();
        self.board_fault = fault;
        self.announce(&known);
    }

    pub fn take_pad_faults(&mut self, faults: Vec<String>) {
        let known = self.faults();
        self.pad_faults = faults;
        self.announce(&known);
    }

    fn announce(&self, known: &[String]) {
        self.faults().iter().filter(|fault| !known.contains(fault)).for_each(|fault| tracing::warn!("{fault}"));
        self.report();
    }

    pub fn state_of(&self, button: usize) -> ButtonState {
        match () {
            () if self.pin_fault.is_some() => ButtonState::Offline,
            () if self.is_known_stuck(button) => ButtonState::Stuck,
            () if self.is_simulated => ButtonState::Simulated,
            () => ButtonState::Ready,
        }
    }

    pub fn health(&self) -> ButtonsHealth {
        let numbers =
            |holds: &dyn Fn(usize) -> bool| (1..=self.seats.len()).filter(|number| holds(number - 1)).collect();
        ButtonsHealth {
            is_simulated: self.is_simulated,
            pin_fault: self.pin_fault.clone(),
            lamp_fault: self.lamp_fault.clone(),
            stuck: numbers(&|button| self.is_known_stuck(button)),
            untried: numbers(&|button| {
                self.seats[button].is_some() && self.latest_presses[button].is_none() && !self.is_anonymous()
            }),
            ..Default::default()
        }
    }

    pub fn faults(&self) -> Vec<String> {
        let pins = self.pin_fault.iter().map(|fault| format!("The buttons are offline: {fault}."));
        let lamps = self.lamp_fault.iter().map(|fault| format!("The lamps are offline: {fault}."));
        let board = self.board_fault.iter().map(|fault| format!("The e-ink board is offline: {fault}."));
        let stuck = (1..=self.stuck.len()).filter(|number| self.is_known_stuck(number - 1));
        let unnamed = self.is_anonymous() && self.stuck.contains(&true);
        pins.chain(lamps)
            .chain(board)
            .chain(stuck.map(|number| format!("Button {number} is stuck down, and counts for nothing.")))
            .chain(unnamed.then(|| "A button is stuck down, and counts for nothing.".into()))
            .chain(self.pad_faults.iter().cloned())
            .collect()
    }

    fn report(&self) {
        let Some(game) = &self.game else { return };
        let seated =
            self.seats.iter().enumerate().filter_map(|(button, seat)| Some((seat.clone()?, self.state_of(button))));
        game.hall.send_modify(|hall| (hall.buttons, hall.device_faults) = (seated.collect(), self.faults()));
    }
}
