//! A game's WebSocket: first the view, then changes. A reader with no token goes to the gallery.

mod reader;

use std::sync::Arc;

use adjudicator_types::{SeatId, Seq};
use axum::extract::{Request, State};
use axum::response::Response;
use tokio::runtime::Handle;
use tokio::sync::watch;

use super::Shared;
use super::extract::{self, Params, TheGame};
use crate::crowd::FanKey;
use crate::feed::{Audience, Frame, Headcount, Message, Text};
use crate::gallery::{self, Caller, Greeting, Loose, Resumption, Spectacle};
use crate::game::{Game, GameId};
use crate::problem::Problem;
use crate::show::Follower;

/// A WebSocket of JSON text messages, each a `Message`. A reader may send a `Greeting`.
#[utoipa::path(get, path = "/api/games/{id}/live", params(("id" = String, Path), Resumption),
    responses((status = 101), (status = "4XX", body = Problem)))]
pub async fn live(
    State(hub): State<Shared>,
    TheGame(game): TheGame,
    Params(resumption): Params<Resumption>,
    request: Request,
) -> Result<Response, Problem> {
    let seen = resumption.seen_in(&hub.run);
    let waits = resumption.greets() || game.feed.edition().heading.private;
    gallery::upgrade(request, waits, move |caller| serve(hub, game, caller, seen))
}

pub(super) async fn serve(hub: Shared, game: Arc<Game>, caller: Caller, seen: Option<Seq>) {
    let stage = Stage { hub, game, runtime: Handle::current() };
    match caller.greeting.token {
        Some(_) => Box::pin(reader::serve(stage, caller, seen)).await,
        None => stage.hub.clone().gallery.admit(Arc::new(stage), caller, seen).await,
    }
}

#[derive(Clone)]
struct Stage {
    hub: Shared,
    game: Arc<Game>,
    /// The game's own, where those with a token are served.
    runtime: Handle,
}

impl Spectacle for Stage {
    fn identity(&self) -> GameId {
        self.game.id.clone()
    }

    fn frames(&self) -> watch::Receiver<Arc<Frame>> {
        self.game.feed.subscribe(&Audience::Spectators)
    }

    fn follow_show(&self) -> Follower {
        let _entered = self.runtime.enter();
        self.game.show.follow(self.game.clock, Audience::Spectators)
    }

    fn headcount(&self) -> &Headcount {
        &self.game.feed.watching
    }

    fn refusal(&self) -> Option<Problem> {
        extract::viewer(&self.game, None).err()
    }

    fn beat(&self, seq: Seq) -> Text {
        let (now, watching) = (self.game.clock.now(), self.headcount().others());
        Message::Beat { seq, now, run: &self.hub.run, watching, stale: None }.text()
    }

    fn cheer(&self, fan: FanKey, seat: SeatId) {
        if self.game.feed.edition().table.held_since(&seat).is_some() {
            self.game.show.crowd.cheers.raise(fan, seat);
        }
    }

    fn take_over(&self, wire: Loose, greeting: Greeting) {
        let stage = self.clone();
        self.runtime.spawn(async move {
            let caller = Caller { wire: wire.attach()?, greeting, ticket: stage.hub.lobby.enter() };
            reader::serve(stage, caller, None).await;
            Some(())
        });
    }
}
