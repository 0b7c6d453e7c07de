use adjudicator_engine::{Seat, Status};
use adjudicator_types::{GameId, Name};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Recipient;
use crate::archive::{Heading, SavedGame};

#[derive(Serialize, TS, ToSchema)]
pub struct Listing {
    pub id: GameId,
    pub ruleset: String,
    pub title: Name,
    pub private: bool,
    pub started: bool,
    pub finished: bool,
    /// If so, anybody with no role in the game gets an empty `title` and no `seats`.
    pub blanked: bool,
    pub seats: Vec<Seat>,
}

impl Listing {
    pub fn of(saved @ SavedGame { heading, state }: &SavedGame, recipient: &Recipient) -> Self {
        let Heading { id, ruleset, title, private, .. } = heading.clone();
        let (title, seats) = if recipient.is_denied(saved) { Default::default() } else { (title, state.seats()) };
        Self {
            id,
            ruleset,
            title,
            private,
            started: state.status() != Status::Setup,
            finished: state.is_finished(),
            blanked: state.is_blanked(),
            seats,
        }
    }
}
