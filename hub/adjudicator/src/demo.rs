//! Bots play a demo game. They stop acting for any seat, or for the console, that a visitor takes.

use std::sync::Arc;
use std::time::Duration;

use adjudicator_engine::{BotContext, Ruleset};
use adjudicator_live::game::LiveGame;
use adjudicator_live::games::Games;
use adjudicator_types::Problem;
use tokio::time::sleep;

/// These moves are played at once, so that a visitor first sees a game in progress.
const OPENING_MOVES: usize = 45;
/// A bot often has nothing to do, so several are asked.
const TRIES: usize = 20;
const INTERVAL_BETWEEN_GAMES: Duration = Duration::from_secs(45);

pub async fn begin(games: &Games, ruleset: &Ruleset) -> Result<Arc<LiveGame>, Problem> {
    let (title, setup) = (ruleset.demo)();
    let title = title.parse().map_err(Problem::malformed)?;
    let game = games.get(&games.create(ruleset.name.into(), title, false, setup, None).await?)?;
    for _ in 0..OPENING_MOVES {
        play_one(&game).await;
    }
    Ok(game)
}

/// Plays one game after another, for ever.
pub async fn keep_playing(
    games: &Games,
    ruleset: &Ruleset,
    mut game: Arc<LiveGame>,
    pace: Duration,
) -> Result<(), Problem> {
    let is_finished = |game: &LiveGame| game.saved().is_finished();
    loop {
        sleep(pace).await;
        play_one(&game).await;
        if is_finished(&game) {
            sleep(INTERVAL_BETWEEN_GAMES).await;
            // A visitor at the console may have undone the ending.
            if is_finished(&game) {
                game = begin(games, ruleset).await?;
            }
        }
    }
}

async fn play_one(game: &LiveGame) {
    for _ in 0..TRIES {
        let presence = game.presence.borrow().clone();
        let taken = presence.taken_seats();
        let context =
            BotContext { seed: rand::random(), now: game.clock.now(), attendance: presence.attendance(), taken };
        if let Some(idea) = game.saved().bots().next_move(&context)
            && game.submit(game.request(idea.actor, idea.command)).await.is_ok()
        {
            return;
        }
    }
}
