//! Joins the dice pads to the seats of the game that has the buttons.

mod bench;
mod controller;
mod conversation;
mod driver;
mod flashing;
mod health;
mod pairing;
mod prompts;
mod task;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use adjudicator_hardware::pads::{Finder, PortEvent, PortName};
use adjudicator_live::binding::BoundWatch;
use adjudicator_live::store::{Store, settings};
use adjudicator_types::{GameId, Problem, SeatId};
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};

pub use self::bench::{BenchPads, PadBench, PadCable, PadInput};
use self::driver::Driver;
pub use self::flashing::{FlashOrder, FlashTargets, Flasher};
pub use self::health::{PadList, PadState};
pub use self::pairing::PadSerial;
use self::pairing::{Pairing, Pairs};
use crate::faults::Faults;

/// When this many events are queued, the ports' reader threads block.
const EVENT_LIMIT: usize = 64;

pub struct Pads {
    driver: Mutex<Driver>,
    /// Set when the hub is not on a Pi.
    bench: Option<PadBench>,
    store: Store,
    bound: BoundWatch,
    events: mpsc::Sender<(PortName, PortEvent)>,
    /// Pairs are loaded and saved one change at a time.
    changing: tokio::sync::Mutex<()>,
    changed: Notify,
}

impl Pads {
    /// No port is opened until `find`.
    pub(crate) fn start(store: Store, is_simulated: bool, bound: BoundWatch, faults: Arc<Faults>) -> Arc<Self> {
        let (events, receiver) = mpsc::channel(EVENT_LIMIT);
        let pads = Arc::new(Self {
            driver: Mutex::new(Driver::new(faults)),
            bench: is_simulated.then(PadBench::default),
            store,
            bound,
            events,
            changing: tokio::sync::Mutex::default(),
            changed: Notify::new(),
        });
        tokio::spawn(task::run(pads.clone(), receiver));
        tokio::spawn(pads.clone().follow_binding());
        pads
    }

    /// Looks for pads on USB and on the `named` ports, for as long as the finder is kept.
    pub fn find(&self, named: Vec<String>) -> Finder {
        Finder::start(named, self.event_sender())
    }

    pub fn bench(&self) -> Result<&PadBench, Problem> {
        self.bench.as_ref().ok_or_else(|| Problem::not_found("This hub has real buttons, so it has no bench."))
    }

    pub fn add_to_bench(&self) -> Result<PadSerial, Problem> {
        self.bench()?.add(self.event_sender())
    }

    /// Returns a callback for a port's thread. It blocks while the queue is full.
    fn event_sender(&self) -> impl Fn(PortName, PortEvent) + Clone + Send + use<> {
        let events = self.events.clone();
        move |port, event| drop(events.blocking_send((port, event)))
    }

    async fn follow_binding(self: Arc<Self>) {
        let mut bound = self.bound.bound.clone();
        bound.mark_changed();
        while bound.changed().await.is_ok() {
            self.game().await;
        }
    }

    /// Switches the pads to the game that has the buttons, if need be, and returns its id.
    async fn game(&self) -> Option<GameId> {
        let _changing = self.changing.lock().await;
        let game = self.bound.game();
        let id = game.as_ref().map(|game| game.id.clone());
        if self.driver.lock().game().map(|game| &game.id) != id.as_ref() {
            let pairs = self.load(id.as_ref()).await;
            self.driver.lock().change_game(game, pairs);
            self.changed.notify_one();
        }
        id
    }

    /// A game that has never had the pads takes over the last game's pairs, seat for seat.
    async fn load(&self, game: Option<&GameId>) -> Pairs {
        let Some(name) = game.map(setting) else { return Pairs::default() };
        let (last, key) = (self.driver.lock().controller.pairs().clone(), name.clone());
        let pairs = match self.store.read(move |db| settings::get(db, &key)).await {
            Ok(None) if last != Pairs::default() => {
                self.store.write(move |db| settings::set(db, &name, &last).map(|()| Some(last))).await
            }
            stored => stored,
        };
        pairs
            .inspect_err(|error| tracing::error!("The pads must be paired again. {error}"))
            .ok()
            .flatten()
            .unwrap_or_default()
    }

    pub async fn list(&self) -> PadList {
        let game = self.game().await;
        let mut driver = self.driver.lock();
        // Changes are sent first, so that the game already knows of any pad that is listed as ready.
        driver.send_changes();
        driver.controller.list(game, driver.now())
    }

    pub async fn invite(&self, seat: SeatId) -> Result<(), Problem> {
        self.game().await.ok_or_else(no_game)?;
        let mut driver = self.driver.lock();
        driver.catch_up();
        if driver.controller.prompts().and_then(|prompts| prompts.for_seat(&seat)).is_none() {
            return Err(Problem::refused("unknown-player", format!("The pads' game has no player {seat}.")));
        }
        driver.controller.pairing = Some(Pairing::open(seat, driver.now()));
        self.changed.notify_one();
        Ok(())
    }

    pub fn cancel_invitation(&self) {
        self.driver.lock().controller.pairing = None;
    }

    pub async fn unpair(&self, PadSerial(pad): PadSerial) -> Result<(), Problem> {
        let PadList { game, pads, .. } = self.list().await;
        if pads.iter().all(|known| known.id.0 != pad) {
            return Err(Problem::not_found(format!("There is no pad {pad} on this hub.")));
        }
        self.change_pairs(game.ok_or_else(no_game)?, |pairs| pairs.without(pad)).await
    }

    /// The change is on the disk before any pad is told of it.
    async fn change_pairs(&self, game: GameId, change: impl FnOnce(Pairs) -> Pairs) -> Result<(), Problem> {
        let _changing = self.changing.lock().await;
        if self.driver.lock().game().is_none_or(|followed| followed.id != game) {
            return Err(Problem::refused("stale", "The pads have just been given to another game."));
        }
        let pairs = change(self.driver.lock().controller.pairs().clone());
        let pairs = self.store.write(move |db| settings::set(db, &setting(&game), &pairs).map(|()| pairs)).await?;
        self.driver.lock().controller.set_pairs(pairs);
        self.changed.notify_one();
        Ok(())
    }
}

fn setting(game: &GameId) -> String {
    format!("pads/{game}")
}

fn no_game() -> Problem {
    Problem::refused("no-game", "No game has the buttons, so there is nobody to pair a pad with.")
}
