//! Joins the podium's buttons and lamps to the seats of one game.

mod bench;
mod lamps;
mod switchboard;

use std::sync::Arc;
use std::time::Duration;

use adjudicator_hardware::pi::{self, PiError};
use adjudicator_hardware::{Podium, Signal, Wiring};
use adjudicator_types::SeatId;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio::task::JoinHandle;
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::bench::{Bench, BenchEdge};
use self::switchboard::Switchboard;
use crate::board::BoardHealth;
use crate::game::{ButtonState, Game, GameId};
use crate::problem::Problem;

/// How long the lamp of whoever won a veto shines alone.
pub const SPOTLIGHT: Duration = Duration::from_secs(4);

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Binding {
    pub game: Option<GameId>,
    /// The seat of each button, in order. Left out, button 1 is the first seat, and so on.
    #[ts(optional)]
    pub seats: Option<Vec<Option<SeatId>>>,
    /// Whether the board may show the game while it is private. Left out of a request, it may if it is private now.
    #[ts(optional)]
    pub show_private: Option<bool>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Devices {
    pub game: Option<GameId>,
    /// Whether the buttons are the bench page's.
    pub simulated: bool,
    pub buttons: Vec<Button>,
    pub board: BoardHealth,
    /// Whether the board may show the game while it is private.
    pub show_private: bool,
    pub faults: Vec<String>,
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
    /// Those that have a seat, and have not been pressed since the hub started.
    pub untried: Vec<usize>,
}

pub struct Buttons {
    /// Set when the hub is not on a Pi.
    pub bench: Option<Bench>,
    pins: Vec<u8>,
    has_lamps: bool,
    podium: Arc<Mutex<Option<Podium>>>,
    switchboard: Arc<Mutex<Switchboard>>,
    lamplighter: Mutex<Option<JoinHandle<()>>>,
    bound: watch::Sender<Option<Arc<Game>>>,
    allowed_on_board: watch::Sender<Option<GameId>>,
}

impl Buttons {
    pub fn start(wiring: Wiring) -> Self {
        let switchboard = Arc::new(Mutex::new(Switchboard::new(wiring.buttons.len())));
        let signal = {
            let switchboard = switchboard.clone();
            move |signal| switchboard.lock().take(signal)
        };
        let (podium, bench) = match pi::podium(&wiring, signal.clone()) {
            Ok(podium) => (Some(podium), None),
            Err(PiError::NotAPi) => {
                switchboard.lock().is_simulated = true;
                let (bench, podium) = Bench::start(&wiring, signal);
                (Some(podium), Some(bench))
            }
            // The game goes on: phones and the console can veto too.
            Err(PiError::Pins(fault)) => {
                signal(Signal::PinFault(Some(fault)));
                (None, None)
            }
        };
        Self {
            bench,
            pins: wiring.buttons,
            has_lamps: wiring.lamps,
            podium: Arc::new(Mutex::new(podium)),
            switchboard,
            lamplighter: Mutex::default(),
            bound: watch::Sender::default(),
            allowed_on_board: watch::Sender::default(),
        }
    }

    /// Puts the lamps out.
    pub fn stop(&self) {
        self.podium.lock().take();
    }

    pub fn game(&self) -> Option<Arc<Game>> {
        self.switchboard.lock().game.clone()
    }

    /// Each game that is given the buttons, from the present one on.
    pub fn games(&self) -> watch::Receiver<Option<Arc<Game>>> {
        self.bound.subscribe()
    }

    /// The game that the organiser lets the board show even while it is private.
    pub fn allowed_on_board(&self) -> watch::Receiver<Option<GameId>> {
        self.allowed_on_board.subscribe()
    }

    /// Takes the board's fault, or its end, to the officials who hear of the buttons'.
    pub fn board_fault_line(&self) -> impl Fn(Option<String>) + Send + use<> {
        let switchboard = self.switchboard.clone();
        move |fault| switchboard.lock().take_board_fault(fault)
    }

    /// The same for the pads' faults.
    pub fn pad_fault_line(&self) -> impl Fn(Vec<String>) + Send + use<> {
        let switchboard = self.switchboard.clone();
        move |faults| switchboard.lock().take_pad_faults(faults)
    }

    pub fn are_idle(&self) -> bool {
        self.game().is_none_or(|game| game.feed.edition().table.is_finished())
    }

    pub fn check(&self, game: Option<&Game>, seats: &[Option<SeatId>]) -> Result<(), Problem> {
        if seats.len() > self.pins.len() {
            return Err(self.unknown_button());
        }
        let known = game.map(|game| game.feed.edition().table.seats()).unwrap_or_default();
        match seats.iter().flatten().find(|seat| known.iter().all(|known| known.id != **seat)) {
            Some(seat) => Err(Problem::refused("unknown-player", format!("That game has no player {seat}."))),
            None => Ok(()),
        }
    }

    pub fn bind(&self, game: Option<Arc<Game>>, binding: Binding) {
        self.switchboard.lock().connect(game.clone(), binding.seats.unwrap_or_default());
        self.allowed_on_board.send_replace(binding.game.filter(|_| binding.show_private == Some(true)));
        self.bound.send_replace(game);
        self.light(vec![]);
    }

    /// One button's lamp, counting from 1, or else them all.
    pub fn try_lamps(&self, button: Option<usize>) -> Result<(), Problem> {
        self.light(match button {
            None => lamps::trial_of_all(self.pins.len()),
            Some(button) if (1..=self.pins.len()).contains(&button) => lamps::trial_of_one(button - 1),
            Some(_) => return Err(self.unknown_button()),
        });
        Ok(())
    }

    fn unknown_button(&self) -> Problem {
        Problem::refused("unknown-button", format!("The wiring has {} buttons.", self.pins.len()))
    }

    fn light(&self, trial: lamps::Trial) {
        let mut lamplighter = self.lamplighter.lock();
        lamplighter.iter().for_each(JoinHandle::abort);
        *lamplighter = Some(tokio::spawn(lamps::light(self.podium.clone(), trial, self.switchboard.clone())));
    }

    pub fn health(&self) -> ButtonsHealth {
        ButtonsHealth { has_lamps: self.has_lamps, ..self.switchboard.lock().health() }
    }

    pub fn devices(&self, board: BoardHealth) -> Devices {
        let switchboard = self.switchboard.lock();
        let button = |(button, &pin): (usize, &u8)| Button {
            pin,
            seat: switchboard.seats[button].clone(),
            state: switchboard.state_of(button),
            lit: self.bench.as_ref().map(|bench| bench.is_lit(button)),
            latest_press: switchboard.latest_presses[button],
        };
        Devices {
            game: switchboard.game.as_ref().map(|game| game.id.clone()),
            simulated: self.bench.is_some(),
            buttons: self.pins.iter().enumerate().map(button).collect(),
            board,
            show_private: self.allowed_on_board.borrow().is_some(),
            faults: switchboard.faults(),
        }
    }
}
