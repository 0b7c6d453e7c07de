//! Sends the public games out of the hall, by an outbound connection. It sends only what has been saved, and no game
//! ever waits for it.

pub mod bulletin;
mod dispatch;
mod publisher;
mod relay;
mod taps;

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use async_nats::Subscriber;
use futures_util::StreamExt;
use parking_lot::Mutex;
use tokio::time::{sleep, timeout};

use self::bulletin::{Report, Source};
use self::dispatch::Dispatcher;
pub use self::publisher::STREAM_AGE;
use self::publisher::{IdTaken, Publisher};
pub use self::relay::Relay;
use crate::access::random_letters;
use crate::hub::Hub;
use crate::store::{Store, settings};

pub const RETRY: Duration = Duration::from_secs(1);
const ID_SETTING: &str = "uplink-id";
const MIRROR_LIMIT: usize = 256;
const REPORT_LIMIT: u64 = 32 << 10;
/// However much the mirrors say, the hub reads no faster than this.
const BETWEEN_REPORTS: Duration = Duration::from_millis(2);
const MIRROR_SILENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Default, PartialEq)]
pub enum Link {
    #[default]
    Unwanted,
    Connecting,
    Up,
    Down(String),
}

pub struct Uplink {
    store: Store,
    link: Mutex<Link>,
    /// When each last reported, and its spectators then.
    mirrors: Mutex<HashMap<String, (Instant, u32)>>,
}

impl Uplink {
    pub fn new(store: Store) -> Self {
        Self { store, link: Mutex::default(), mirrors: Mutex::default() }
    }

    pub fn start(hub: &Arc<Hub>, relay: Relay) {
        *hub.uplink.link.lock() = Link::Connecting;
        tokio::spawn(keep_up(hub.clone(), relay));
    }

    pub fn link(&self) -> Link {
        self.link.lock().clone()
    }

    /// The spectators of each mirror that is reporting.
    pub fn audiences(&self) -> Vec<u32> {
        let mirrors = self.mirrors.lock();
        mirrors.values().filter(|(heard, _)| heard.elapsed() < MIRROR_SILENCE).map(|(_, count)| *count).collect()
    }

    /// Tells this hub's part of the stream from another's. A backup holds it, so a spare hub takes that part over.
    async fn id(&self) -> String {
        match self.store.read(|db| settings::get(db, ID_SETTING)).await {
            Ok(Some(id)) => id,
            _ => self.new_id().await,
        }
    }

    async fn new_id(&self) -> String {
        let id = random_letters(12);
        let saved = id.clone();
        if let Err(error) = self.store.write(move |db| settings::set(db, ID_SETTING, &saved)).await {
            tracing::warn!("The uplink's id cannot be saved, and will last until the hub stops: {error}");
        }
        id
    }

    fn set(&self, link: Link, relay: &Relay) {
        match &link {
            _ if std::mem::replace(&mut *self.link.lock(), link.clone()) == link => {}
            Link::Down(why) => tracing::warn!("The uplink to {relay} is down, and the game goes on: {why}"),
            _ => tracing::info!("The uplink to {relay} is up."),
        }
    }

    /// Says whether there is room for it.
    fn note(&self, report: &Report) -> bool {
        let mut mirrors = self.mirrors.lock();
        mirrors.retain(|_, (heard, _)| heard.elapsed() < MIRROR_SILENCE);
        let has_room = mirrors.len() < MIRROR_LIMIT || mirrors.contains_key(&report.mirror);
        if has_room {
            let watching = report.games.values().fold(0, |sum, game| game.watching.saturating_add(sum));
            mirrors.insert(report.mirror.clone(), (Instant::now(), watching));
        }
        has_room
    }
}

async fn keep_up(hub: Arc<Hub>, relay: Relay) {
    let (mut sent, mut id) = (HashMap::new(), hub.uplink.id().await);
    loop {
        let session = async {
            let client = relay.connect().await?;
            let reports = client.subscribe(relay.crowd()).await?;
            let answering = taps::answer_mirrors(&hub, client.clone(), client.subscribe(relay.taps(&hub.run)).await?);
            let source = Source { hub: id.clone(), run: hub.run.clone() };
            let mut dispatcher = Dispatcher { hub: &hub, publisher: Publisher::open(&relay, client, source).await? };
            tokio::select! {
                ended = dispatcher.keep_sending(&mut sent, || hub.uplink.set(Link::Up, &relay)) => ended,
                ended = hear_mirrors(&hub, reports) => ended,
                ended = answering => ended,
            }
        };
        // All is sent afresh before the stream lets the oldest of it go.
        let Ok(Err(error)) = timeout(STREAM_AGE / 2, session).await else { continue };
        if error.is::<IdTaken>() {
            id = hub.uplink.new_id().await;
        }
        hub.uplink.set(Link::Down(error.to_string()), &relay);
        sleep(RETRY).await;
    }
}

/// Only counts come in, and only of what a game already offers.
async fn hear_mirrors(hub: &Hub, mut reports: Subscriber) -> anyhow::Result<Infallible> {
    loop {
        let message = reports.next().await.context("the connection was lost")?;
        if let Ok(report) = bulletin::unpack::<Report>(&message.payload, REPORT_LIMIT)
            && report.run == hub.run
            && hub.uplink.note(&report)
        {
            for (id, sums) in report.games {
                let Ok(game) = hub.game(&id) else { continue };
                game.show.crowd.hear_from_afar(&report.mirror, sums, &*game.feed.edition().table);
            }
        }
        sleep(BETWEEN_REPORTS).await;
    }
}
