use std::sync::Arc;
use std::time::Instant;

use adjudicator_hardware::{ButtonEvent, PodiumEvent};
use adjudicator_live::binding::{Bound, BoundWatch};
use adjudicator_live::game::LiveGame;
use adjudicator_live::presence::ButtonState;
use adjudicator_types::SeatId;

use super::ButtonsHealth;
use crate::faults::{Faults, Source};

/// Sends each press to the bound game as its seat's veto, and reports the buttons' faults.
pub(super) struct Routing {
    pub seats: Vec<Option<SeatId>>,
    pub latest_presses: Vec<Option<u64>>,
    /// While buttons are being given out, a press only says which button it was.
    pub muted_until: Option<Instant>,
    bound: BoundWatch,
    game: Option<Arc<LiveGame>>,
    faults: Arc<Faults>,
    is_simulated: bool,
    stuck: Vec<bool>,
    pin_fault: Option<String>,
    lamp_fault: Option<String>,
}

impl Routing {
    pub fn new(buttons: usize, is_simulated: bool, bound: BoundWatch, faults: Arc<Faults>) -> Self {
        let (seats, latest_presses, stuck) = (vec![None; buttons], vec![None; buttons], vec![false; buttons]);
        Self {
            seats,
            latest_presses,
            muted_until: None,
            bound,
            game: None,
            faults,
            is_simulated,
            stuck,
            pin_fault: None,
            lamp_fault: None,
        }
    }

    /// Follows the binding and the game's seats, and tells the officials of any change.
    pub fn caught_up(&mut self) -> &Self {
        let (Bound { game, binding }, saved) = self.bound.latest();
        // With no seats named, the buttons take the seats in order, and a latecomer gets the next.
        let in_order = || saved.iter().flat_map(|saved| saved.seats()).map(|seat| Some(seat.id)).collect();
        self.seats = binding.seats.filter(|seats| !seats.is_empty()).unwrap_or_else(in_order);
        self.seats.resize(self.stuck.len(), None);
        if let Some(former) = std::mem::replace(&mut self.game, game)
            && self.game.as_ref().is_none_or(|game| game.id != former.id)
        {
            former.update_presence(|presence| presence.buttons.clear());
        }
        let seated = (0..).zip(&self.seats).filter_map(|(button, seat)| Some((seat.clone()?, self.state_of(button))));
        if let Some(game) = &self.game {
            game.update_presence(|presence| presence.buttons = seated.collect());
        }
        self.faults.set(Source::Buttons, self.own_faults());
        self
    }

    /// Whether nobody may learn which button is pressed, or is being held down.
    fn is_anonymous(&self) -> bool {
        let saved = self.game.as_ref().map(|game| game.saved());
        saved.is_some_and(|it| !it.is_finished() && it.has_anonymous_button())
    }

    fn is_muted(&self) -> bool {
        self.muted_until.is_some_and(|until| Instant::now() < until)
    }

    fn is_known_stuck(&self, button: usize) -> bool {
        self.stuck[button] && !self.is_anonymous()
    }

    pub fn take(&mut self, podium_event: PodiumEvent) {
        match podium_event {
            PodiumEvent::Button { button, event: ButtonEvent::Pressed { at } } => return self.press(button, at),
            PodiumEvent::Button { button, event } => self.stuck[button] = event == ButtonEvent::Stuck,
            PodiumEvent::PinFault(fault) => self.pin_fault = fault,
            PodiumEvent::LampFault(fault) => self.lamp_fault = fault,
        }
        self.caught_up();
    }

    fn press(&mut self, button: usize, at: Instant) {
        if !self.caught_up().is_anonymous() {
            self.latest_presses[button] = Some(1 + self.latest_presses.iter().flatten().max().unwrap_or(&0));
        }
        if let (Some(game), Some(seat)) = (&self.game, &self.seats[button])
            && !self.is_muted()
        {
            // Nothing waits for the result, since the lamp shows it.
            drop(game.press(seat.clone(), at));
        }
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

    fn own_faults(&self) -> Vec<String> {
        let pins = self.pin_fault.iter().map(|fault| format!("The buttons are offline: {fault}."));
        let lamps = self.lamp_fault.iter().map(|fault| format!("The lamps are offline: {fault}."));
        let stuck = (1..=self.stuck.len()).filter(|number| self.is_known_stuck(number - 1));
        let unnamed = self.is_anonymous() && self.stuck.contains(&true);
        pins.chain(lamps)
            .chain(stuck.map(|number| format!("Button {number} is stuck down, and counts for nothing.")))
            .chain(unnamed.then(|| "A button is stuck down, and counts for nothing.".into()))
            .chain(self.is_muted().then(|| "The buttons are being given out, so a press counts for nothing.".into()))
            .collect()
    }
}
