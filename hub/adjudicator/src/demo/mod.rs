//! Bots play a demo game. They stop acting for any seat, or for the console, that a visitor takes.

mod event;

use std::sync::Arc;
use std::time::Duration;

use adjudicator_engine::{BotContext, Ruleset};
use adjudicator_live::game::LiveGame;
use adjudicator_live::games::Games;
use adjudicator_types::Problem;
use adjudicator_weekend::Weekend;
use tokio::time::sleep;

/// These moves are played at once, so that a visitor first sees a game in progress.
const OPENING_MOVES: usize = 45;
/// A bot often has nothing to do, so several are asked.
const TRIES: usize = 20;
const INTERVAL_BETWEEN_GAMES: Duration = Duration::from_secs(45);

pub struct Demo {
    pub ruleset: &'static Ruleset,
    pub is_an_event: bool,
    /// Between the bots' commands.
    pub pace: Duration,
}

impl Demo {
    pub async fn begin(&self, games: &Games, weekend: &Weekend) -> Result<Arc<LiveGame>, Problem> {
        if self.is_an_event {
            return games.open(&event::begin(weekend, self.ruleset).await?).await;
        }
        let (title, setup) = (self.ruleset.demo)();
        let title = title.parse().map_err(Problem::malformed)?;
        let game = games.open(&games.create(self.ruleset.name.into(), title, false, setup, None).await?).await?;
        for _ in 0..OPENING_MOVES {
            play_one(&game).await;
        }
        Ok(game)
    }

    /// Plays one game after another, for ever.
    pub async fn keep_playing(&self, games: &Games, weekend: &Weekend, mut game: Arc<LiveGame>) -> Result<(), Problem> {
        if self.is_an_event {
            return self.keep_running_events(games, weekend).await;
        }
        // A visitor at the console may undo the ending, and an organiser may delete the game.
        let is_over = |game: &LiveGame| game.saved().is_finished() || game.is_stopped();
        loop {
            sleep(self.pace).await;
            play_one(&game).await;
            if is_over(&game) {
                sleep(INTERVAL_BETWEEN_GAMES).await;
                if is_over(&game) {
                    game = self.begin(games, weekend).await?;
                }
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
