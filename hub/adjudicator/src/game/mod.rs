//! A game that is open on the hub. One task, its keeper, takes its commands in order.

mod batch;
mod clock;
mod hall;
mod id;
mod keeper;
mod presses;
mod seating;

use std::sync::Arc;
use std::time::Instant;

use adjudicator_engine::{Circumstances, PadThrow};
use adjudicator_types::{Actor, Millis, Seq};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::{Mutex, mpsc, oneshot, watch};
use ts_rs::TS;
use utoipa::ToSchema;

use self::batch::Batch;
pub use self::clock::{GameClock, date};
pub use self::hall::{ButtonState, Hall, Presence, SeatPad, Station};
pub use self::id::GameId;
use self::keeper::Keeper;
use crate::access::Door;
use crate::archive::Heading;
use crate::crowd::Crowd;
use crate::feed::{Edition, Feed};
use crate::problem::Problem;
use crate::show::{Phrasebook, Show};
use crate::store::answers::Key;
use crate::store::redactions::{self, SavedRedaction};
use crate::store::{Store, games};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Accepted {
    pub seq: Seq,
}

pub type Verdict = Result<Accepted, Problem>;

/// A command on its way to the keeper.
pub struct Request {
    pub actor: Actor,
    pub command: Value,
    /// When the edge came, or the request arrived.
    pub at: Instant,
    pub key: Option<Key>,
    /// The game time after which its sender no longer means it.
    pub decide_by: Option<Millis>,
    /// For a roll made on a pad.
    pub throw: Option<PadThrow>,
}

impl Request {
    pub fn new(actor: Actor, command: Value) -> Self {
        Self { actor, command, at: Instant::now(), key: None, decide_by: None, throw: None }
    }

    pub fn is_redaction(&self) -> bool {
        self.command["type"] == "redact"
    }
}

struct Letter {
    request: Request,
    reply: oneshot::Sender<Verdict>,
}

pub struct Game {
    pub id: GameId,
    pub feed: Feed,
    pub hall: watch::Sender<Hall>,
    pub clock: GameClock,
    pub show: Arc<Show>,
    door: Door,
    store: Store,
    /// Held from reading an edition until the next is published.
    editing: Mutex<()>,
    mailbox: mpsc::UnboundedSender<Letter>,
}

impl Game {
    /// By the time that this returns, anything that a restart must do to the game has been tried.
    pub async fn open(store: Store, door: Door, edition: Edition, phrasebook: &Phrasebook) -> Arc<Self> {
        // Unbounded, so that a button is never turned away. Every other sender waits for its answer.
        let (mailbox, letters) = mpsc::unbounded_channel();
        let (id, clock) = (edition.heading.id.clone(), GameClock::from(edition.table.latest_time()));
        // A game can be played without its crowd.
        let crowd = Crowd::load(store.clone(), id.clone()).await.unwrap_or_else(|error| {
            tracing::error!(game = %id, "Its crowd cannot be read, and starts afresh: {error}");
            Crowd::of(store.clone(), id.clone(), vec![], vec![])
        });
        let feed = Feed::new(edition);
        let show = Show::new(crowd, feed.editions(), phrasebook);
        let (hall, editing) = Default::default();
        let game = Arc::new(Self { id, clock, door, store: store.clone(), editing, mailbox, feed, show, hall });
        // The hub may have stopped between another game's redaction and this.
        redact_carried(std::slice::from_ref(&game)).await;
        let mut keeper = Keeper::new(game.clone(), store);
        keeper.settle(vec![], Instant::now()).await;
        tokio::spawn(keeper.run(letters));
        game
    }

    /// Posts the command at once. The future only waits for the verdict, which comes after the write.
    pub fn submit(&self, request: Request) -> impl Future<Output = Verdict> + use<> {
        let (reply, verdict) = oneshot::channel();
        // If the keeper has gone, so has `reply`, which the future reports.
        self.mailbox.send(Letter { request, reply }).ok();
        async {
            let stopped =
                || Problem::new(StatusCode::SERVICE_UNAVAILABLE, "stopped", "This game has stopped. Restart the hub.");
            verdict.await.unwrap_or_else(|_| Err(stopped()))
        }
    }

    /// It is no part of the log, so it cannot be undone, and a replay does not show it.
    pub async fn set_private(&self, private: bool) -> Result<(), Problem> {
        let _editing = self.editing.lock().await;
        let (id, saved) = (self.id.clone(), self.feed.edition());
        self.store.write(move |db| games::set_private(db, &id, private)).await?;
        let heading = Heading { private, ..saved.heading.clone() };
        self.feed.publish(Arc::new(Edition { heading, table: saved.table.fork() }), None);
        Ok(())
    }

    async fn redact_carried(self: &Arc<Self>, all: &[SavedRedaction]) -> rusqlite::Result<()> {
        let _editing = self.editing.lock().await;
        let mut batch = Batch::on(self);
        let others = all.iter().filter(|redaction| !redaction.is_carried && redaction.game != self.id);
        others.for_each(|redaction| batch.redact_carried(&redaction.words));
        batch.save_and_show(&self.store).await.map(drop)
    }

    /// The world as a command finds it, if the finger came down at `touched`.
    pub fn circumstances(&self, touched: Instant) -> Circumstances {
        let now = self.clock.now();
        let attendance = self.hall.borrow().attendance();
        Circumstances {
            now,
            date: date(),
            lag: now - self.clock.at(touched),
            attendance,
            seed: rand::random(),
            ..Circumstances::default()
        }
    }
}

/// Takes the words of every redaction out of the rules that these games have carried over from others.
pub async fn redact_carried(games: &[Arc<Game>]) {
    let redact = async {
        let Some(first) = games.first() else { return Ok(()) };
        let all = first.store.read(redactions::all).await?;
        for game in games {
            game.redact_carried(&all).await?;
        }
        Ok::<_, rusqlite::Error>(())
    };
    if let Err(error) = redact.await {
        tracing::error!("Carried rules may keep redacted words until the next redaction or start: {error}");
    }
}
