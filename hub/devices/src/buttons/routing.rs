use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use adjudicator_hardware::input::{InputDevice, InputEvent};
use adjudicator_hardware::{ButtonEvent, PodiumEvent};
use adjudicator_live::binding::{Bound, BoundWatch};
use adjudicator_live::game::LiveGame;
use adjudicator_live::keys::{DeviceKey, KeyDevice};
use adjudicator_live::presence::ButtonState;
use adjudicator_types::SeatId;
use parking_lot::Mutex;

use super::ButtonsHealth;
use super::keys::Keys;
use crate::faults::{Faults, Source};

/// Tells the officials of whatever will have run out by then.
pub(super) fn catch_up_at(routing: Arc<Mutex<Routing>>, time: Instant) {
    tokio::spawn(async move {
        tokio::time::sleep_until(time.into()).await;
        routing.lock().caught_up();
    });
}

/// Sends each press to the bound game as its seat's veto, and reports the buttons' faults.
pub(super) struct Routing {
    pub seats: Vec<Option<SeatId>>,
    pub latest_presses: Vec<Option<u64>>,
    /// While buttons are being given out, a press only says which button it was.
    pub muted_until: Option<Instant>,
    pub keys: Keys,
    presses: u64,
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
            keys: Keys::default(),
            presses: 0,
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
        self.keys.catch_up(binding.keys.unwrap_or_default(), self.is_muted());
        if let Some(former) = std::mem::replace(&mut self.game, game)
            && self.game.as_ref().is_none_or(|game| game.id != former.id)
        {
            former.update_presence(|it| (it.buttons, it.keys, it.giving_out) = Default::default());
        }
        if let Some(game) = &self.game {
            let seated = self.keys.bound.iter().filter(|it| it.seat.is_some() && it.key.device.computer.is_some());
            let news = (self.states_of_seats(), seated.map(|it| it.key.clone()).collect(), self.is_muted());
            game.update_presence(|it| (it.buttons, it.keys, it.giving_out) = news);
        }
        self.faults.set(Source::Buttons, self.own_faults());
        self
    }

    /// A seat with several buttons is ready if any is.
    fn states_of_seats(&self) -> BTreeMap<SeatId, ButtonState> {
        let wired = (0..).zip(&self.seats).map(|(button, seat)| (seat.clone(), self.state_of(button)));
        let all = wired.chain(self.keys.list().into_iter().map(|key| (key.seat, key.state)));
        let mut seated: Vec<_> = all.filter_map(|(seat, state)| Some((seat?, state))).collect();
        seated.sort_by_key(|(_, state)| *state == ButtonState::Ready);
        seated.into_iter().collect()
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
            self.presses += 1;
            self.latest_presses[button] = Some(self.presses);
        }
        self.send(self.seats[button].clone(), at);
    }

    pub fn take_input(&mut self, event: InputEvent) {
        let on_hub = |InputDevice { model, port }| KeyDevice { computer: None, model, port };
        match event {
            InputEvent::Pressed { device, key, at } => {
                self.press_key(DeviceKey { device: on_hub(device), name: key }, at)
            }
            InputEvent::Plugged { devices, is_denied } => {
                self.keys.is_denied = is_denied;
                self.plug(&None, &Vec::from_iter(devices.into_iter().map(on_hub)));
            }
        }
    }

    pub fn plug(&mut self, computer: &Option<String>, devices: &[KeyDevice]) {
        self.caught_up();
        self.keys.plugged.set(computer, devices, &self.keys.bound);
        self.caught_up();
    }

    pub fn press_key(&mut self, key: DeviceKey, at: Instant) {
        let is_giving_out = self.caught_up().is_muted();
        let Some(key) = self.keys.press(key, at, is_giving_out) else { return };
        let seat = self.keys.seat_of(&key);
        if seat.is_none() || !self.is_anonymous() {
            self.presses += 1;
            self.keys.latest_presses.insert(key, self.presses);
        }
        self.send(seat, at);
    }

    fn send(&self, seat: Option<SeatId>, at: Instant) {
        if let (Some(game), Some(seat)) = (&self.game, seat)
            && !self.is_muted()
        {
            // Nothing waits for the result, since the lamp and the screens show it.
            drop(game.press(seat, at));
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
        let keys = Vec::from_iter(self.keys.list().into_iter().filter(|key| key.seat.is_some()));
        ButtonsHealth {
            keys: keys.len(),
            offline_keys: keys.iter().filter(|key| key.state == ButtonState::Offline).count(),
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
