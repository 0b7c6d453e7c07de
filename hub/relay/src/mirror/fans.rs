//! A mirror's fans. The hub stores their choices, and the mirror only caches the hub's answers.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_audience::crowd::{Fan, FanKey, LIMIT_ON_MIRRORS, TAPS_A_MINUTE, too_many_taps};
use adjudicator_live::rate::Rate;
use adjudicator_types::{GameId, Problem, ProblemKind};
use async_nats::Client;
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use crate::messages::{self, RelayedTap, TAPS_IN_A_BATCH, TapAnswer, TapBatch};
use crate::server::NatsServer;

const ANSWER_WITHIN: Duration = Duration::from_secs(12);
const ANSWERS_LIMIT: u64 = 32 << 20;

/// The mirror's connection to the NATS server, while it has one.
pub type Connection = Arc<Mutex<Option<(NatsServer, Client)>>>;
type TapRequest = (FanKey, RelayedTap, oneshot::Sender<TapAnswer>);

pub struct Fans {
    known: Mutex<HashMap<FanKey, Option<Fan>>>,
    taps: Rate<FanKey>,
    /// Unbounded, since every sender waits for its answer.
    queue: mpsc::UnboundedSender<TapRequest>,
}

impl Fans {
    pub fn new(connection: Connection, run: String, game: GameId) -> Self {
        let (queue, requests) = mpsc::unbounded_channel();
        tokio::spawn(forward(connection, run, game, requests));
        Self { known: Mutex::default(), taps: Rate::new(TAPS_A_MINUTE, Duration::from_secs(60)), queue }
    }

    /// What the hub last said of a device, if it has been asked.
    pub fn known(&self, key: &FanKey) -> Option<Option<Fan>> {
        self.known.lock().get(key).cloned()
    }

    pub async fn ask_the_hub(&self, key: FanKey, tap: RelayedTap) -> TapAnswer {
        if !self.taps.take(key.clone(), Instant::now()) {
            return Err(too_many_taps());
        }
        // The cached copy is dropped first, since the hub may save a tap whose answer never arrives.
        self.known.lock().remove(&key);
        let (reply, answer) = oneshot::channel();
        self.queue.send((key.clone(), tap, reply)).ok();
        let answer = tokio::time::timeout(ANSWER_WITHIN, answer).await.ok().and_then(Result::ok);
        let fan = answer.ok_or_else(unanswered)?.map_err(with_its_kind)?;
        let mut known = self.known.lock();
        if known.len() >= LIMIT_ON_MIRRORS {
            known.clear();
        }
        known.insert(key, fan.clone());
        Ok(fan)
    }
}

/// One batch is out at a time, so taps keep their order, and a slow link is never flooded.
async fn forward(connection: Connection, run: String, game: GameId, mut requests: mpsc::UnboundedReceiver<TapRequest>) {
    let mut batch = vec![];
    while requests.recv_many(&mut batch, TAPS_IN_A_BATCH).await > 0 {
        let awaited = batch.drain(..).filter(|(.., reply)| !reply.is_closed());
        let (taps, replies): (_, Vec<_>) = awaited.map(|(key, tap, reply)| ((key.hash().into(), tap), reply)).unzip();
        let Some((server, client)) = connection.lock().clone().filter(|_| !replies.is_empty()) else { continue };
        let request = messages::pack(&TapBatch { game: game.clone(), taps });
        let Ok(message) = client.request(server.taps(&run), request.into()).await else { continue };
        let answers: Vec<TapAnswer> = messages::unpack(&message.payload, ANSWERS_LIMIT).unwrap_or_default();
        for (reply, answer) in replies.into_iter().zip(answers) {
            reply.send(answer).ok();
        }
    }
}

fn unanswered() -> Problem {
    let detail = "No answer came from the hall, so that may not have been saved. Try again in a moment.";
    Problem::unavailable("unanswered", detail)
}

/// Restores a problem's kind from its code, since the kind is not serialised.
fn with_its_kind(problem: Problem) -> Problem {
    match problem.code.as_str() {
        "not-saved" | "stopped" => Problem { kind: ProblemKind::Unavailable, ..problem },
        "too-fast" => Problem::too_fast(problem.detail),
        _ => problem,
    }
}
