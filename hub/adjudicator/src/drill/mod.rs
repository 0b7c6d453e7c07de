//! Bots play one game, and a new clerk copies it into another. Both live only in memory. A hub has one drill at a time.

mod play;
mod score;

use std::sync::Arc;
use std::time::Duration;

use adjudicator_live::access::{Access, Grant};
use adjudicator_live::game::LiveGame;
use adjudicator_live::games::Games;
use adjudicator_types::{Actor, DeviceId, GameId, Name, Problem, Role};
use tokio::sync::Mutex;

pub use self::play::{Drill, DrillView, Pace};

/// A drill that its clerk has walked away from ends after this long.
const LIFETIME: Duration = Duration::from_secs(10 * 60);

pub struct Drills {
    access: Arc<Access>,
    games: Arc<Games>,
    current: Mutex<Option<Open>>,
}

struct Open {
    drill: Arc<Drill>,
    device: Option<DeviceId>,
    token: String,
}

impl Drills {
    pub fn new(access: Arc<Access>, games: Arc<Games>) -> Self {
        Self { access, games, current: Mutex::default() }
    }

    /// Gives a token for the clerk's game, and its grant.
    pub async fn set_up(
        self: &Arc<Self>,
        like: &LiveGame,
        device: Option<DeviceId>,
    ) -> Result<(String, Grant), Problem> {
        let (saved, mut current) = (like.saved(), self.current.lock().await);
        let plan = saved.bots().drill().ok_or_else(|| Problem::refused("no-drill", "This game has no drill."))?;
        if current.as_ref().is_some_and(|open| open.device != device && open.drill.is_running()) {
            return Err(Problem::conflict(
                "drill-running",
                "Another clerk is being drilled. Try again in two minutes.",
            ));
        }
        self.close(current.take()).await;
        let (ruleset, seed) = (self.games.registry().ruleset(&saved.heading.ruleset)?, rand::random());
        let start = async |setup| {
            let state = (ruleset.create)(setup, seed)?;
            let game = self.games.start_unstored(ruleset.name, Name::known("A clerk’s drill"), state).await?;
            game.submit(game.request(Actor::new(Role::Adjudicator), plan.start.clone())).await?;
            Ok::<_, Problem>(game)
        };
        let drill = Arc::new(Drill::new(start(&plan.played).await?, start(&plan.entered).await?));
        let grant = Grant { role: Role::Clerk, game: Some(drill.entered.id.clone()), seat: None };
        let (token, drills, id) = (self.access.lend(device, grant.clone()), self.clone(), drill.entered.id.clone());
        *current = Some(Open { drill, device, token: token.clone() });
        tokio::spawn(async move {
            tokio::time::sleep(LIFETIME).await;
            drills.end(&id).await;
        });
        Ok((token, grant))
    }

    pub async fn with_game(&self, id: &GameId) -> Result<Arc<Drill>, Problem> {
        let drill = self.current.lock().await.as_ref().map(|open| open.drill.clone());
        drill.filter(|drill| drill.has_game(id)).ok_or_else(|| Problem::not_found("That game is not a drill."))
    }

    /// The bots' game, for the big screens.
    pub async fn on_show(&self) -> Option<GameId> {
        self.current.lock().await.as_ref().map(|open| open.drill.played.id.clone())
    }

    pub async fn end(&self, id: &GameId) {
        let mut current = self.current.lock().await;
        self.close(current.take_if(|open| open.drill.has_game(id))).await;
    }

    async fn close(&self, open: Option<Open>) {
        let Some(Open { drill, token, .. }) = open else { return };
        self.access.end_loan(&token);
        drill.stop();
        for game in [&drill.played, &drill.entered] {
            self.games.drop_unstored(game).await;
        }
    }
}
