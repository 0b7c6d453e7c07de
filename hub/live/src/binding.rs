//! Which game has the buttons, and with them the lamps, the pads and the board.

use std::sync::Arc;

use adjudicator_engine::{Seat, Status};
use adjudicator_types::{GameId, Problem, SeatId};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::archive::SavedGame;
use crate::game::LiveGame;
use crate::keys::{BoundKey, check_keys};

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Binding {
    pub game: Option<GameId>,
    /// The seat of each button, in order. Left out, button 1 is the first seat, and so on.
    #[ts(optional)]
    pub seats: Option<Vec<Option<SeatId>>>,
    /// The keys that serve as buttons. Left out of a request, each keeps its place at the table.
    #[ts(optional)]
    pub keys: Option<Vec<BoundKey>>,
    /// Whether the board may show the game while it is private. Left out of a request, it may if it is private now.
    #[ts(optional)]
    pub show_private: Option<bool>,
}

impl Binding {
    /// Only the organiser's request settles `show_private`.
    pub(crate) fn was_asked_for(&self) -> bool {
        self.show_private.is_some()
    }

    /// For another game. The first seat's button goes to the first seat, and so on; further seats take spare buttons.
    pub(crate) fn moved(mut self, before: &[Seat], game: Option<&GameId>, after: &[Seat]) -> Self {
        let place = |id: &Option<SeatId>| before.iter().position(|it| Some(&it.id) == id.as_ref());
        // A key that becomes spare then comes back to the same place.
        self.keys.iter_mut().for_each(|keys| keys.sort_by_key(|key| place(&key.seat).unwrap_or(usize::MAX)));
        let mut further = after.iter().skip(before.len());
        // Keys go first, since nothing may be wired to a spare pin.
        let keys = self.keys.iter_mut().flatten().map(|key| &mut key.seat);
        for seat in keys.chain(self.seats.iter_mut().flatten()) {
            *seat = place(seat).and_then(|place| after.get(place)).or_else(|| further.next()).map(|it| it.id.clone());
        }
        Self { game: game.cloned(), show_private: None, ..self }
    }

    pub(crate) fn check(&self, known: &[Seat]) -> Result<(), Problem> {
        let keys = self.keys.as_deref().unwrap_or_default();
        check_keys(keys.iter().map(|it| (&it.key.device, it.key.name.as_str())))?;
        if (1..keys.len()).any(|index| keys[..index].iter().any(|earlier| earlier.key == keys[index].key)) {
            return Err(Problem::malformed("A key is listed twice."));
        }
        let mut seats = self.seats.iter().flatten().chain(keys.iter().map(|key| &key.seat)).flatten();
        match seats.find(|id| known.iter().all(|it| it.id != **id)) {
            Some(seat) => Err(Problem::refused("unknown-player", format!("That game has no player {seat}."))),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Default)]
pub struct Bound {
    pub game: Option<Arc<LiveGame>>,
    pub binding: Binding,
}

/// Follows the binding, and the saves of whichever game is bound.
#[derive(Clone)]
pub struct BoundWatch {
    pub bound: watch::Receiver<Bound>,
    pub(crate) saves: Option<watch::Receiver<Arc<SavedGame>>>,
}

impl BoundWatch {
    pub fn game(&self) -> Option<Arc<LiveGame>> {
        self.bound.borrow().game.clone()
    }

    /// The public game that has the devices.
    pub fn on_now(&self) -> Option<GameId> {
        self.bound.borrow().game.as_ref().filter(|game| !game.is_private()).map(|game| game.id.clone())
    }

    /// The same, for the readers of a game. They are not told of another while theirs is being played.
    pub fn on_now_for(&self, game: &LiveGame) -> Option<GameId> {
        self.on_now().filter(|id| *id == game.id || game.saved().status() != Status::Playing)
    }

    /// The binding and its game as they are now. `changed` waits for anything later.
    pub fn latest(&mut self) -> (Bound, Option<Arc<SavedGame>>) {
        let bound = self.bound.borrow_and_update().clone();
        self.saves = bound.game.as_ref().map(|game| game.feed.saves());
        (bound, self.saves.as_mut().map(|saves| saves.borrow_and_update().clone()))
    }

    pub async fn changed(&mut self) {
        tokio::select! {
            Ok(()) = self.bound.changed() => {}
            Some(()) = async { self.saves.as_mut()?.changed().await.ok() } => {}
            else => std::future::pending().await,
        }
    }
}
