//! Which game has the buttons, and with them the lamps, the pads and the board.

use std::sync::Arc;

use adjudicator_types::{GameId, SeatId};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::archive::SavedGame;
use crate::game::LiveGame;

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
