//! Hands each new reader to a spectators' thread or, if it has a token, to its game's channel.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use adjudicator_sockets::connections::{Connections, Slot};
use adjudicator_sockets::limits::{Limits, PEER_TIMEOUT};
use adjudicator_sockets::polling::PolledFeeds;
use adjudicator_sockets::shortcut::Handler;
use adjudicator_sockets::socket::{End, Socket};
use adjudicator_types::Problem;
use anyhow::Context;
use tokio::runtime::Handle;
use tokio::sync::{Semaphore, mpsc};

use super::spectator::{Arrival, MainRuntime};
use super::{Channel, Greeting, Reader, Resumption, group};

const THREAD_LIMIT: usize = 4;
/// The niceness of the spectators' threads. A lower value slows a burst of commands, and a higher one a single command.
#[cfg(target_os = "linux")]
const NICENESS: i32 = 5;

pub struct Broadcast {
    /// The most spectators at once.
    pub limit: usize,
    pub connections: Arc<Connections>,
    pub polled: PolledFeeds,
    permits: Arc<Semaphore>,
    threads: Vec<mpsc::UnboundedSender<Arrival>>,
    arrivals: AtomicUsize,
}

impl Broadcast {
    pub fn start(limits: Limits) -> anyhow::Result<Arc<Self>> {
        let (limit, connections) = (limits.spectators, Connections::new(limits));
        let count = std::thread::available_parallelism().map_or(1, NonZero::get).min(THREAD_LIMIT);
        let thread = |_| start_thread(MainRuntime { handle: Handle::current(), connections: connections.clone() });
        let threads =
            (0..count).map(thread).collect::<Result<_, _>>().context("cannot start the spectators' threads")?;
        let (permits, (polled, arrivals)) = (Arc::new(Semaphore::new(limit)), Default::default());
        Ok(Arc::new(Self { limit, connections, polled, permits, threads, arrivals }))
    }

    pub fn spectators(&self) -> usize {
        self.limit - self.permits.available_permits()
    }

    /// A polled feed supplies `greeting`. A WebSocket's is awaited only if it announced one, or needs a token.
    pub async fn serve(
        self: Arc<Self>,
        channel: Arc<dyn Channel>,
        mut socket: Socket,
        slot: Arc<Slot>,
        resumption: Resumption,
        greeting: Option<Greeting>,
    ) {
        let greeting = match greeting {
            None if must_greet(&*channel, &resumption) => first_greeting(&mut socket, &slot).await,
            greeting => Ok(greeting.unwrap_or_default()),
        };
        let reader = Reader { socket, seen: resumption.seen_in(channel.run()), show: None };
        match greeting {
            Ok(greeting) if greeting.token.is_some() => channel.serve_token_holder(reader, greeting, slot).await,
            Ok(greeting) => self.add_spectator(channel, reader, greeting.show == Some(true)).await,
            Err(end) => reader.close(end).await,
        }
    }

    /// Does what [`Self::serve`] does for a spectator who has a place and nothing to say first.
    pub fn shortcut(self: Arc<Self>, channel: Arc<dyn Channel>, resumption: &Resumption) -> Option<Handler> {
        if must_greet(&*channel, resumption) {
            return None;
        }
        let (seen, permit) = (resumption.seen_in(channel.run()), self.permits.clone().try_acquire_owned().ok()?);
        Some(Box::new(move |socket| self.hand_over(Arrival { channel, socket, seen, follows_show: false, permit })))
    }

    async fn add_spectator(&self, channel: Arc<dyn Channel>, reader: Reader, follows_show: bool) {
        let Ok(permit) = self.permits.clone().try_acquire_owned() else {
            let detail = format!("{} spectators are watching, and there is no room for more.", self.limit);
            return reader.close(Problem::unavailable("full", detail).into()).await;
        };
        let Some(socket) = reader.socket.detach() else { return };
        self.hand_over(Arrival { channel, socket, seen: reader.seen, follows_show, permit });
    }

    fn hand_over(&self, arrival: Arrival) {
        self.threads[self.arrivals.fetch_add(1, Ordering::Relaxed) % self.threads.len()].send(arrival).ok();
    }
}

fn must_greet(channel: &dyn Channel, resumption: &Resumption) -> bool {
    resumption.greets() || channel.refusal().is_some()
}

async fn first_greeting(socket: &mut Socket, slot: &Slot) -> Result<Greeting, End> {
    let received = async {
        loop {
            if let Some(text) = socket.receive().await? {
                return Ok(Greeting::read(&text)?);
            }
        }
    };
    tokio::select! {
        received = received => received,
        () = tokio::time::sleep(PEER_TIMEOUT) => Err(Problem::unauthorised("No token came.").into()),
        () = slot.evicted() => Err(End::Gone),
    }
}

fn start_thread(main: MainRuntime) -> std::io::Result<mpsc::UnboundedSender<Arrival>> {
    let (arrive, arrivals) = mpsc::unbounded_channel();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    std::thread::Builder::new().name("spectators".into()).spawn(move || {
        // On Linux a priority belongs to one thread.
        #[cfg(target_os = "linux")]
        rustix::process::nice(NICENESS).ok();
        tokio::task::LocalSet::new().block_on(&runtime, group::serve_arrivals(arrivals, main));
    })?;
    Ok(arrive)
}
