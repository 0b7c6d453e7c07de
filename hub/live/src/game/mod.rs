//! A game that is open on the hub. One task owns it and makes every change to it, in order.

mod backlog;
mod batch;
mod presses;
mod seating;
mod task;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::Instant;

use adjudicator_engine::{CheckedCommand, Circumstances, PadThrow};
use adjudicator_types::{Actor, Denial, GameId, Millis, Problem, Role, SeatId, Seq};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::{broadcast, mpsc, oneshot, watch};
use ts_rs::TS;
use utoipa::ToSchema;

use self::task::{Edit, GameTask};
use crate::access::{Access, Bearer};
use crate::answers::Key;
use crate::archive::SavedGame;
use crate::attachment::Attachment;
use crate::calendar;
use crate::clock::GameClock;
use crate::feed::{Feed, Recipient};
use crate::presence::Presence;
use crate::redactions::SavedRedaction;
use crate::registry::Registry;
use crate::store::Store;
use crate::summary::Summary;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Accepted {
    pub seq: Seq,
}

pub type CommandResult = Result<Accepted, Problem>;

/// A command on its way to the game's task.
pub struct Request {
    pub actor: Actor,
    pub command: Value,
    /// A denial waits its turn too, since a repeated key gets its first answer.
    pub checked: Result<CheckedCommand, Denial>,
    /// When the button was pressed, or the request arrived.
    pub at: Instant,
    pub key: Option<Key>,
    /// The game time after which the command is refused as stale.
    pub decide_by: Option<Millis>,
    /// For a roll made on a pad.
    pub throw: Option<PadThrow>,
}

impl Request {
    fn new(checked: Result<CheckedCommand, Denial>, actor: Actor, command: Value) -> Self {
        Self { actor, command, checked, at: Instant::now(), key: None, decide_by: None, throw: None }
    }

    pub fn is_redaction(&self) -> bool {
        self.command["type"] == "redact" || self.command["type"] == "anonymise"
    }
}

/// A game before and after some commands were saved.
#[derive(Clone)]
pub struct Save {
    pub before: Arc<SavedGame>,
    pub after: Arc<SavedGame>,
    pub at: Instant,
}

/// What a game's task needs of the hub.
#[derive(Clone)]
pub(crate) struct Services {
    pub store: Store,
    pub access: Arc<Access>,
    pub registry: Registry,
    pub saves: broadcast::Sender<Save>,
}

/// Work for the task, and the channel for its result.
type Job<Work, Outcome> = (Work, oneshot::Sender<Result<Outcome, Problem>>);
type Command = Job<Request, Accepted>;

/// Reads a game as it was last saved, and sends work to its task.
pub struct LiveGame {
    pub id: GameId,
    pub feed: Feed,
    pub presence: watch::Sender<Presence>,
    pub clock: GameClock,
    pub attachment: Arc<dyn Attachment>,
    registry: Registry,
    /// The latest that was asked for, with the save that it is of.
    summary: Mutex<Option<(Weak<SavedGame>, Arc<Summary>)>>,
    is_stopped: AtomicBool,
    /// Unbounded, so that a button press is never dropped. Every other sender waits for its answer.
    commands: mpsc::UnboundedSender<Job<Request, Accepted>>,
    edits: mpsc::UnboundedSender<Job<Edit, ()>>,
}

impl LiveGame {
    /// Starts the game's task. Before returning, it tries any command that the game needs after a restart.
    pub(crate) async fn start(saved: SavedGame, services: Services) -> Result<Arc<Self>, Problem> {
        let registry = services.registry;
        let attachment = (registry.load_attachment)(services.store.clone(), saved.heading.id.clone()).await?;
        let ((commands, command_queue), (edits, edit_queue)) = (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let (id, clock) = (saved.heading.id.clone(), GameClock::from(saved.latest_time()));
        let (presence, summary, is_stopped) = Default::default();
        let game = Arc::new(Self {
            id,
            feed: Feed::new(saved),
            presence,
            clock,
            attachment,
            registry,
            summary,
            is_stopped,
            commands,
            edits,
        });
        let mut task = GameTask::new(game.clone(), services);
        task.process(vec![], Some(Instant::now())).await;
        tokio::spawn(task.run(command_queue, edit_queue));
        Ok(game)
    }

    pub fn saved(&self) -> Arc<SavedGame> {
        self.feed.saved()
    }

    pub fn summary(&self) -> Arc<Summary> {
        let mut kept = self.summary.lock();
        let saved = self.saved();
        kept.take_if(|(save, _)| save.as_ptr() != Arc::as_ptr(&saved));
        kept.get_or_insert_with(|| (Arc::downgrade(&saved), Arc::new(Summary::of(&saved, self.registry)))).1.clone()
    }

    pub fn is_private(&self) -> bool {
        self.saved().heading.private
    }

    /// See [`Recipient::of`].
    pub fn recipient(&self, bearer: Option<&Bearer>) -> Result<Recipient, Problem> {
        if self.is_stopped() { Err(no_such_game(&self.id)) } else { Recipient::of(&self.saved().heading, bearer) }
    }

    /// Officials are told only if `edit` changes something.
    pub fn update_presence(&self, edit: impl FnOnce(&mut Presence)) {
        self.presence.send_if_modified(|presence| {
            let before = presence.clone();
            edit(presence);
            *presence != before
        });
    }

    /// Parses a command. This is done once, by its sender.
    pub fn request(&self, actor: Actor, command: Value) -> Request {
        Request::new(self.saved().check(&actor, &command), actor, command)
    }

    /// Queues the command at once. The future only waits for the result, which comes after the write.
    pub fn submit(&self, request: Request) -> impl Future<Output = CommandResult> + use<> {
        send(&self.commands, request)
    }

    /// Queues a press of a seat's veto button that was made `at` that time.
    pub fn press(&self, seat: SeatId, at: Instant) -> impl Future<Output = CommandResult> + use<> {
        self.submit(Request { at, ..self.request(Actor::player(seat), self.saved().devices().button()) })
    }

    /// Privacy is not in the log, so it cannot be undone, and a replay does not show it.
    pub async fn set_private(&self, private: bool) -> Result<(), Problem> {
        send(&self.edits, Edit::SetPrivate(private)).await
    }

    /// Ends its task, which would otherwise keep it in memory for ever, and drops its readers.
    pub(crate) async fn stop(&self) {
        send(&self.edits, Edit::Stop).await.ok();
        self.is_stopped.store(true, Ordering::Release);
        self.feed.publish(self.saved(), None);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Acquire)
    }

    /// Applies other games' redactions to the rules that were carried over from them.
    pub(crate) async fn redact_carried(&self, redactions: &[SavedRedaction]) -> Result<(), Problem> {
        for redaction in redactions.iter().filter(|redaction| redaction.reaches_copies_in(&self.id)) {
            let Some(command) = self.saved().redaction_of_carried(&redaction.words) else { continue };
            self.submit(Request::new(Ok(command), Actor::new(Role::Hub), Value::Null)).await?;
        }
        Ok(())
    }

    /// The time, attendance and random seed that the rules get for a command that was given at `touched`.
    pub fn circumstances(&self, touched: Instant) -> Circumstances {
        let (now, attendance) = (self.clock.now(), self.presence.borrow().attendance());
        let lag = now - self.clock.at(touched);
        Circumstances { now, date: calendar::date(), lag, attendance, seed: rand::random(), ..Default::default() }
    }
}

pub(crate) fn no_such_game(id: &GameId) -> Problem {
    Problem::not_found(format!("There is no game {id} on this hub."))
}

fn send<Work, Outcome>(
    queue: &mpsc::UnboundedSender<Job<Work, Outcome>>,
    work: Work,
) -> impl Future<Output = Result<Outcome, Problem>> + use<Work, Outcome> {
    let (reply, outcome) = oneshot::channel();
    // If the task has stopped, `reply` is dropped, and the future returns an error.
    queue.send((work, reply)).ok();
    let stopped = || Problem::unavailable("stopped", "This game has stopped. Restart the hub.");
    async move { outcome.await.unwrap_or_else(|_| Err(stopped())) }
}
