use adjudicator_engine::{Seat, Status};
use adjudicator_types::{GameId, Name};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Recipient;
use crate::archive::Heading;
use crate::summary::Summary;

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
    pub fn of(game: &Summary, recipient: &Recipient) -> Self {
        let Heading { id, ruleset, title, private, .. } = game.heading.clone();
        let (title, seats) =
            if recipient.is_denied_summary(game) { Default::default() } else { (title, game.seats.clone()) };
        Self {
            id,
            ruleset,
            title,
            private,
            started: game.status != Status::Setup,
            finished: game.is_finished(),
            blanked: game.is_blanked,
            seats,
        }
    }
}
