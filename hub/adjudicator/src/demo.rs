//! A hub that plays by itself. Bots stand down from any seat, or from the console, that a visitor takes.

use std::sync::Arc;
use std::time::Duration;

use adjudicator_engine::{Rehearsal, Ruleset};
use tokio::time::sleep;

use crate::game::{Game, Request};
use crate::hub::Hub;
use crate::problem::Problem;

/// Played at once, so that the first look is at a game under way.
const OPENING_MOVES: usize = 45;
/// A bot often has nothing to do, so several are asked.
const TRIES: usize = 20;
const INTERVAL_BETWEEN_GAMES: Duration = Duration::from_secs(45);

pub async fn begin(hub: &Hub, ruleset: &Ruleset) -> Result<Arc<Game>, Problem> {
    let (title, setup) = (ruleset.demo)();
    let title = title.parse().map_err(Problem::malformed)?;
    let game = hub.game(&hub.create(ruleset.name.into(), title, false, setup, None).await?)?;
    for _ in 0..OPENING_MOVES {
        play_one(&game).await;
    }
    Ok(game)
}

/// Plays one game after another, for ever.
pub async fn keep_playing(
    hub: Arc<Hub>,
    ruleset: &Ruleset,
    mut game: Arc<Game>,
    pace: Duration,
) -> Result<(), Problem> {
    let is_finished = |game: &Game| game.feed.edition().table.is_finished();
    loop {
        sleep(pace).await;
        play_one(&game).await;
        if is_finished(&game) {
            sleep(INTERVAL_BETWEEN_GAMES).await;
            // A visitor at the console may have undone the ending.
            if is_finished(&game) {
                game = begin(&hub, ruleset).await?;
            }
        }
    }
}

async fn play_one(game: &Game) {
    for _ in 0..TRIES {
        let hall = game.hall.borrow().clone();
        let taken = hall.taken_seats();
        let rehearsal = Rehearsal { seed: rand::random(), now: game.clock.now(), attendance: hall.attendance(), taken };
        if let Some(idea) = game.feed.edition().table.improvise(&rehearsal)
            && game.submit(Request::new(idea.actor, idea.command)).await.is_ok()
        {
            return;
        }
    }
}
