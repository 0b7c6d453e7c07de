//! Joins the buttons, lamps, dice pads and e-ink board to the seats of one game. It knows no rules and no route.

pub mod board;
pub mod buttons;
mod faults;
pub mod pads;

use std::path::PathBuf;
use std::sync::Arc;

use adjudicator_hardware::{Wiring, pi};
use adjudicator_live::binding::BoundWatch;
use adjudicator_live::store::Store;
use adjudicator_types::GameId;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use self::board::{Board, BoardHealth};
use self::buttons::{Button, Buttons, KeyReport};
use self::faults::Faults;
use self::pads::{Flasher, Pads};

pub struct Devices {
    /// True off a Pi, where the real drivers run on simulated hardware that the bench page controls.
    pub is_simulated: bool,
    pub buttons: Buttons,
    pub board: Board,
    pub pads: Arc<Pads>,
    pub flasher: Flasher,
    pub bound: BoundWatch,
    faults: Arc<Faults>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(rename = "Devices")]
#[schema(as = Devices)]
pub struct DeviceReport {
    pub game: Option<GameId>,
    /// Whether the buttons are the bench page's.
    pub simulated: bool,
    pub buttons: Vec<Button>,
    /// Keypads, buzzers and gamepads.
    pub keys: KeyReport,
    pub board: BoardHealth,
    /// Whether the board may show the game while it is private.
    pub show_private: bool,
    pub faults: Vec<String>,
}

impl Devices {
    pub fn start(wiring: &Wiring, pad_firmware: PathBuf, store: Store, bound: BoundWatch) -> Self {
        let (is_simulated, faults) = (!pi::is_this_computer(), Faults::new(bound.clone()));
        let pads = Pads::start(store, is_simulated, bound.clone(), faults.clone());
        Self {
            buttons: Buttons::start(wiring, is_simulated, bound.clone(), faults.clone()),
            board: Board::new(wiring, is_simulated, bound.clone(), faults.clone()),
            flasher: Flasher::new(pads.clone(), pad_firmware),
            pads,
            is_simulated,
            bound,
            faults,
        }
    }

    pub fn report(&self) -> DeviceReport {
        let (bound, buttons) = (self.bound.bound.borrow().clone(), self.buttons.list());
        DeviceReport {
            show_private: bound.game.is_some() && bound.binding.show_private == Some(true),
            game: bound.game.map(|game| game.id.clone()),
            simulated: self.is_simulated,
            buttons,
            keys: self.buttons.keys(),
            board: self.board.health(),
            faults: self.faults.all(),
        }
    }
}
