//! Joins the dice pads to the seats of the game that has the buttons.

mod bench;
mod conversation;
mod croupier;
mod health;
mod pit;
mod scene;
mod seating;
mod tending;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use adjudicator_hardware::pads::{Finder, PortName, PortSignal};
use adjudicator_types::SeatId;
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc, watch};

pub use self::bench::{BenchPads, PadBench, PadCable, PadInput};
pub use self::health::{PadList, PadState};
use self::pit::Pit;
pub use self::seating::PadSerial;
use self::seating::{Pairing, Pairs};
use crate::buttons::Buttons;
use crate::game::{Game, GameId};
use crate::problem::Problem;
use crate::store::{Store, settings};

/// When this many are waiting, the ports' readers take turns.
const SIGNAL_LIMIT: usize = 64;

pub struct Pads {
    pit: Mutex<Pit>,
    /// Set when the hub is not on a Pi.
    bench: Option<PadBench>,
    store: Store,
    games: watch::Receiver<Option<Arc<Game>>>,
    signals: mpsc::Sender<(PortName, PortSignal)>,
    /// Pairs are loaded and saved one change at a time.
    arranging: tokio::sync::Mutex<()>,
    rearranged: Notify,
}

impl Pads {
    /// No port is opened until `find`.
    pub fn start(store: Store, buttons: &Buttons) -> Arc<Self> {
        let (signals, heard) = mpsc::channel(SIGNAL_LIMIT);
        let pads = Arc::new(Self {
            pit: Mutex::new(Pit::new(buttons.pad_fault_line())),
            bench: buttons.bench.is_some().then(PadBench::default),
            store,
            games: buttons.games(),
            signals,
            arranging: tokio::sync::Mutex::default(),
            rearranged: Notify::new(),
        });
        tokio::spawn(tending::tend(pads.clone(), heard));
        tokio::spawn(pads.clone().follow_the_buttons());
        pads
    }

    /// Looks for pads on USB and on the `named` ports, for as long as the finder is kept.
    pub fn find(&self, named: Vec<String>) -> Finder {
        Finder::start(named, self.signal_line())
    }

    pub fn bench(&self) -> Result<&PadBench, Problem> {
        self.bench.as_ref().ok_or_else(|| Problem::not_found("This hub has real buttons, so it has no bench."))
    }

    pub fn add_to_bench(&self) -> Result<PadSerial, Problem> {
        self.bench()?.add(self.signal_line())
    }

    /// For a port's own thread, which may be made to wait.
    fn signal_line(&self) -> impl Fn(PortName, PortSignal) + Clone + Send + use<> {
        let signals = self.signals.clone();
        move |port, signal| drop(signals.blocking_send((port, signal)))
    }

    async fn follow_the_buttons(self: Arc<Self>) {
        let mut games = self.games.clone();
        while games.changed().await.is_ok() {
            self.game().await;
        }
    }

    /// The game that has the buttons, once the pads have joined it too.
    async fn game(&self) -> Option<GameId> {
        let _arranging = self.arranging.lock().await;
        let game = self.games.borrow().clone();
        let id = game.as_ref().map(|game| game.id.clone());
        if self.pit.lock().game().map(|game| &game.id) != id.as_ref() {
            let pairs = self.load(id.as_ref()).await;
            self.pit.lock().change_game(game, pairs);
            self.rearranged.notify_one();
        }
        id
    }

    async fn load(&self, game: Option<&GameId>) -> Pairs {
        let Some(name) = game.map(setting) else { return Pairs::default() };
        let stored = self.store.read(move |db| settings::get(db, &name)).await;
        let stored = stored.inspect_err(|error| tracing::error!("The pads must be paired again: {error}"));
        stored.ok().flatten().unwrap_or_default()
    }

    pub async fn list(&self) -> PadList {
        let game = self.game().await;
        let mut pit = self.pit.lock();
        // So that a pad that is listed as ready is one that the game already knows of.
        pit.speak();
        pit.croupier.list(game, pit.now())
    }

    pub async fn invite(&self, seat: SeatId) -> Result<(), Problem> {
        self.game().await.ok_or_else(no_game)?;
        let mut pit = self.pit.lock();
        pit.catch_up();
        if pit.croupier.scene().and_then(|scene| scene.place(&seat)).is_none() {
            return Err(Problem::refused("unknown-player", format!("The pads' game has no player {seat}.")));
        }
        pit.croupier.pairing = Some(Pairing::open(seat, pit.now()));
        self.rearranged.notify_one();
        Ok(())
    }

    pub fn cancel_invitation(&self) {
        self.pit.lock().croupier.pairing = None;
    }

    pub async fn unpair(&self, PadSerial(pad): PadSerial) -> Result<(), Problem> {
        let PadList { game, pads, .. } = self.list().await;
        if pads.iter().all(|known| known.id.0 != pad) {
            return Err(Problem::not_found(format!("There is no pad {pad} on this hub.")));
        }
        self.rearrange(game.ok_or_else(no_game)?, |pairs| pairs.without(pad)).await
    }

    /// The change is on the disk before any pad is told of it.
    async fn rearrange(&self, game: GameId, change: impl FnOnce(Pairs) -> Pairs) -> Result<(), Problem> {
        let _arranging = self.arranging.lock().await;
        if self.pit.lock().game().is_none_or(|followed| followed.id != game) {
            return Err(Problem::refused("stale", "The pads have just been given to another game."));
        }
        let pairs = change(self.pit.lock().croupier.pairs().clone());
        let pairs = self.store.write(move |db| settings::set(db, &setting(&game), &pairs).map(|()| pairs)).await?;
        self.pit.lock().croupier.reseat(pairs);
        self.rearranged.notify_one();
        Ok(())
    }
}

fn setting(game: &GameId) -> String {
    format!("pads/{game}")
}

fn no_game() -> Problem {
    Problem::refused("no-game", "No game has the buttons, so there is nobody to pair a pad with.")
}
