//! Joins the podium's buttons and lamps, and the keys of keypads, buzzers and gamepads, to the seats of one game.

mod bench;
mod browsers;
mod keys;
mod lamps;
mod plugged;
mod routing;

use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_hardware::input::InputFinder;
use adjudicator_hardware::{Podium, PodiumEvent, Wiring, pi};
use adjudicator_live::binding::BoundWatch;
use adjudicator_live::presence::ButtonState;
use adjudicator_types::{Problem, SeatId};
use parking_lot::Mutex;
use serde::Serialize;
use tokio::task::JoinHandle;
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::bench::{Bench, BenchEdge};
pub use self::browsers::{BrowserKeys, Browsers, KeysTaken};
pub use self::keys::KeyButton;
use self::routing::{Routing, catch_up_at};
use crate::faults::Faults;

/// How long the lamp of whoever won a veto is the only one lit.
pub const SPOTLIGHT: Duration = Duration::from_secs(4);
/// The page that gives out buttons asks again and again, so they work again soon after it is closed.
const MUTED_FOR: Duration = Duration::from_secs(3);
/// An environment variable that names a folder to use in place of `/` when looking for input devices.
const STAND_IN_ROOT: &str = "ADJUDICATOR_INPUT_ROOT";

#[derive(Serialize, TS, ToSchema)]
pub struct KeyReport {
    pub buttons: Vec<KeyButton>,
    /// The models that are plugged into the hub.
    pub on_hub: Vec<String>,
    /// Whether there is another, which the hub's user may not read.
    pub denied: bool,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Button {
    pub pin: u8,
    pub seat: Option<SeatId>,
    pub state: ButtonState,
    /// On the bench, read from the simulated expander's registers.
    pub lit: Option<bool>,
    /// Which of all the presses since the hub started was this button's latest, counting from 1.
    pub latest_press: Option<u64>,
}

/// Buttons count from 1.
#[derive(Default)]
pub struct ButtonsHealth {
    pub is_simulated: bool,
    pub has_lamps: bool,
    pub pin_fault: Option<String>,
    pub lamp_fault: Option<String>,
    pub stuck: Vec<usize>,
    /// The buttons that have a seat, and have not been pressed since the hub started.
    pub untried: Vec<usize>,
    /// How many keys have a seat, and how many of those nothing is reading.
    pub keys: usize,
    pub offline_keys: usize,
}

pub struct Buttons {
    /// Set when the hub is not on a Pi.
    pub bench: Option<Bench>,
    pub browsers: Browsers,
    _finder: InputFinder,
    wiring: Wiring,
    podium: Arc<Mutex<Option<Podium>>>,
    routing: Arc<Mutex<Routing>>,
    bound: BoundWatch,
    lamp_task: Mutex<Option<JoinHandle<()>>>,
}

impl Buttons {
    pub(crate) fn start(wiring: &Wiring, is_simulated: bool, bound: BoundWatch, faults: Arc<Faults>) -> Self {
        let routing = Arc::new(Mutex::new(Routing::new(wiring.buttons.len(), is_simulated, bound.clone(), faults)));
        let report = {
            let routing = routing.clone();
            move |event| routing.lock().take(event)
        };
        let (bench, podium) = match is_simulated {
            true => Some(Bench::start(wiring, report)).unzip(),
            // The game goes on without the pins: phones and the console can veto too.
            false => (
                None,
                pi::podium(wiring, report.clone()).map_err(|fault| report(PodiumEvent::PinFault(Some(fault)))).ok(),
            ),
        };
        let podium = Arc::new(Mutex::new(podium));
        let _finder = InputFinder::start(std::env::var_os(STAND_IN_ROOT).unwrap_or("/".into()).into(), {
            let routing = routing.clone();
            move |event| routing.lock().take_input(event)
        });
        let (browsers, wiring) = (Browsers::new(routing.clone()), wiring.clone());
        let buttons = Self { bench, browsers, _finder, wiring, podium, routing, bound, lamp_task: Mutex::default() };
        buttons.light(vec![]);
        buttons
    }

    pub fn stop(&self) {
        self.podium.lock().take();
    }

    /// Keeps presses from the game for a moment.
    pub fn mute(&self) {
        let (routing, until) = (self.routing.clone(), Instant::now() + MUTED_FOR);
        routing.lock().muted_until = Some(until);
        routing.lock().caught_up();
        catch_up_at(routing, until);
    }

    /// Refuses a `count` of buttons that the wiring does not have.
    pub fn check_count(&self, count: usize) -> Result<(), Problem> {
        if count > self.wiring.buttons.len() { Err(self.unknown_button()) } else { Ok(()) }
    }

    /// Lights one button's lamp, counting from 1, or else all the lamps.
    pub fn try_lamps(&self, button: Option<usize>) -> Result<(), Problem> {
        self.light(match button {
            None => lamps::trial_of_all(self.wiring.buttons.len()),
            Some(0) => return Err(self.unknown_button()),
            Some(button) => self.check_count(button).map(|()| lamps::trial_of_one(button - 1))?,
        });
        Ok(())
    }

    fn unknown_button(&self) -> Problem {
        Problem::refused("unknown-button", format!("The wiring has {} buttons.", self.wiring.buttons.len()))
    }

    fn light(&self, trial: lamps::Trial) {
        let task = lamps::light(self.podium.clone(), trial, self.routing.clone(), self.bound.clone());
        let mut running = self.lamp_task.lock();
        running.iter().for_each(JoinHandle::abort);
        *running = Some(tokio::spawn(task));
    }

    pub fn health(&self) -> ButtonsHealth {
        ButtonsHealth { has_lamps: self.wiring.lamps, ..self.routing.lock().caught_up().health() }
    }

    pub(crate) fn keys(&self) -> KeyReport {
        let mut routing = self.routing.lock();
        let keys = &routing.caught_up().keys;
        KeyReport { buttons: keys.list(), on_hub: keys.plugged.on_hub(), denied: keys.is_denied }
    }

    pub(crate) fn list(&self) -> Vec<Button> {
        let mut routing = self.routing.lock();
        let routing = routing.caught_up();
        let button = |(button, &pin): (usize, &u8)| Button {
            pin,
            seat: routing.seats[button].clone(),
            state: routing.state_of(button),
            lit: self.bench.as_ref().map(|bench| bench.is_lit(button)),
            latest_press: routing.latest_presses[button],
        };
        self.wiring.buttons.iter().enumerate().map(button).collect()
    }
}
