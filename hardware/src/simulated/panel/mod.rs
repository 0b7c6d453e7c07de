//! An e-ink panel that knows only what its wires tell it, and notes whatever would harm or confuse a real one.

mod circuit;
mod controller;
mod ssd1680;
mod uc8179;
mod wires;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use self::circuit::Circuit;
use self::wires::{Line, Output};
use crate::panel::{Link, PanelKind, Picture, Refresh};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Working,
    /// It receives nothing, and BUSY stays at its pulled level.
    Unplugged,
    /// BUSY never clears.
    Hung,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Unpowered,
    Asleep,
    Awake,
    Refreshing,
}

/// One refresh, timed from when the panel was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refreshed {
    pub refresh: Refresh,
    pub began: Duration,
    pub ended: Duration,
}

/// The controller's own account of what was done to it.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub full: u32,
    pub fast: u32,
    pub partial: u32,
    /// The latest, oldest first.
    pub refreshes: VecDeque<Refreshed>,
    /// Each kind once.
    pub violations: Vec<String>,
}

/// Clones share one panel: give its `link` to the driver and keep one to look at.
#[derive(Clone)]
pub struct SimulatedPanel {
    kind: PanelKind,
    circuit: Arc<Mutex<Circuit>>,
}

impl SimulatedPanel {
    /// It takes as long over a refresh as a real one.
    pub fn new(kind: PanelKind) -> Self {
        Self { kind, circuit: Arc::new(Mutex::new(Circuit::new(kind))) }
    }

    pub fn link(&self) -> Link {
        self.link_for(self.kind)
    }

    /// For a driver that takes this panel to be of the given kind.
    pub fn link_for(&self, kind: PanelKind) -> Link {
        let outputs = [Line::DataOrCommand, Line::Reset, Line::Power].map(|line| Output(self.clone(), line));
        Link::new(kind, self.clone(), outputs, self.clone(), self.clone())
    }

    /// From now on its time passes only by `jump` and by the driver's delays, which take no real time.
    pub fn stop_clock(&self) {
        let mut circuit = self.circuit();
        circuit.stopped_at = Some(circuit.age());
    }

    /// Does nothing unless the clock is stopped.
    pub fn jump(&self, by: Duration) {
        self.circuit().stopped_at.iter_mut().for_each(|age| *age += by);
    }

    pub fn now(&self) -> Instant {
        let circuit = self.circuit();
        circuit.made + circuit.age()
    }

    pub fn set_condition(&self, condition: Condition) {
        self.circuit().set_condition(condition);
    }

    pub fn hang_in_next_refresh(&self) {
        self.circuit().hangs_in_refresh = true;
    }

    pub fn condition(&self) -> Condition {
        self.circuit().condition
    }

    pub fn activity(&self) -> Activity {
        self.circuit().activity()
    }

    /// What the panel shows, or will show when the current refresh has ended.
    pub fn picture(&self) -> Picture {
        self.circuit().display.clone()
    }

    pub fn record(&self) -> Record {
        self.circuit().record.clone()
    }

    fn circuit(&self) -> MutexGuard<'_, Circuit> {
        self.circuit.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
