//! A summary of each of the event's games.

use adjudicator_engine::Status;
use adjudicator_live::feed::Recipient;
use adjudicator_live::summary::{Placing, Summary};
use adjudicator_types::{GameId, Name};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

pub const FIXTURE_LIMIT: usize = 100;

#[derive(Serialize, TS, ToSchema)]
pub struct Fixtures {
    /// Newest first.
    pub games: Vec<Fixture>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Fixture {
    pub id: GameId,
    pub ruleset: String,
    /// Empty while the game is blanked, for anybody with no role in it.
    pub title: Name,
    pub private: bool,
    pub created: String,
    /// `created` by the hall's clock, such as 2026-08-16T15:00:00, if the hub knew the date.
    pub hall_time: Option<String>,
    pub status: Status,
    pub blanked: bool,
    /// What a score counts.
    pub measure: String,
    /// Best first. Nobody, while the game is blanked.
    pub players: Vec<Placing>,
}

impl Fixture {
    pub fn of(game: &Summary, recipient: &Recipient) -> Self {
        let (heading, details, blanked) = (&game.heading, game.details(), game.is_blanked);
        Self {
            id: heading.id.clone(),
            ruleset: heading.ruleset.clone(),
            title: if recipient.is_denied_summary(game) { Name::default() } else { heading.title.clone() },
            private: heading.private,
            created: heading.created.clone(),
            hall_time: adjudicator_live::calendar::made_on(&heading.created).map(|date| date.datetime().to_string()),
            status: game.status,
            blanked,
            measure: details.measure.clone(),
            players: if blanked { vec![] } else { details.placings.clone() },
        }
    }
}
