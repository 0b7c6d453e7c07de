//! Sends the public games out of the hall, by an outbound connection. It sends only what has been saved, and no game
//! ever waits for it.

mod dispatch;
mod publisher;
mod taps;

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_audience::show::Shows;
use adjudicator_live::games::Games;
use adjudicator_live::store::{Store, settings};
use anyhow::Context;
use async_nats::Subscriber;
use futures_util::StreamExt;
use parking_lot::Mutex;
use tokio::time::{sleep, timeout};

use self::dispatch::Dispatcher;
use self::publisher::{IdTaken, Publisher};
use crate::messages::{self, Report, Source};
use crate::server::{NatsServer, RETRY, STREAM_AGE};

/// The setting with the id of this hub's part of the stream. It is in backups, so a replacement hub takes that over.
const ID_SETTING: &str = "uplink-id";
const ID_LENGTH: usize = 12;
const MIRROR_LIMIT: usize = 256;
const REPORT_LIMIT: u64 = 32 << 10;
/// Limits how fast the hub reads the mirrors' messages.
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
    games: Arc<Games>,
    shows: Arc<Shows>,
    link: Mutex<Link>,
    /// When each mirror last reported, and how many spectators it had.
    mirrors: Mutex<HashMap<String, (Instant, u32)>>,
}

impl Uplink {
    pub fn new(store: Store, games: Arc<Games>, shows: Arc<Shows>) -> Self {
        Self { store, games, shows, link: Mutex::default(), mirrors: Mutex::default() }
    }

    pub fn start(self: Arc<Self>, server: NatsServer) {
        *self.link.lock() = Link::Connecting;
        tokio::spawn(keep_connected(self, server));
    }

    pub fn link(&self) -> Link {
        self.link.lock().clone()
    }

    /// The spectators of each mirror that is reporting.
    pub fn spectators(&self) -> Vec<u32> {
        let mirrors = self.mirrors.lock();
        mirrors
            .values()
            .filter(|(reported_at, _)| reported_at.elapsed() < MIRROR_SILENCE)
            .map(|(_, count)| *count)
            .collect()
    }

    fn set(&self, link: Link, server: &NatsServer) {
        match &link {
            _ if std::mem::replace(&mut *self.link.lock(), link.clone()) == link => {}
            Link::Down(why) => tracing::warn!("The uplink to {server} is down, and the game goes on: {why}"),
            _ => tracing::info!("The uplink to {server} is up."),
        }
    }

    /// Records a mirror's report, and returns false if there are too many mirrors.
    fn note(&self, report: &Report) -> bool {
        let mut mirrors = self.mirrors.lock();
        mirrors.retain(|_, (reported_at, _)| reported_at.elapsed() < MIRROR_SILENCE);
        let has_room = mirrors.len() < MIRROR_LIMIT || mirrors.contains_key(&report.mirror);
        if has_room {
            let watching = report.games.values().fold(0, |sum, game| game.watching.saturating_add(sum));
            mirrors.insert(report.mirror.clone(), (Instant::now(), watching));
        }
        has_room
    }
}

async fn keep_connected(uplink: Arc<Uplink>, server: NatsServer) {
    let (mut sent, mut id) = (HashMap::new(), settings::lasting_id(&uplink.store, ID_SETTING, ID_LENGTH).await);
    loop {
        let session = async {
            let client = server.connect().await?;
            let reports = client.subscribe(server.crowd()).await?;
            let answering =
                taps::answer_mirrors(&uplink, client.clone(), client.subscribe(server.taps(&uplink.games.run)).await?);
            let source = Source { hub: id.clone(), run: uplink.games.run.clone() };
            let mut dispatcher =
                Dispatcher { uplink: &uplink, publisher: Publisher::open(&server, client, source).await? };
            tokio::select! {
                ended = dispatcher.keep_sending(&mut sent, || uplink.set(Link::Up, &server)) => ended,
                ended = receive_reports(&uplink, reports) => ended,
                ended = answering => ended,
            }
        };
        // The session restarts, and sends everything again, before the stream's oldest messages expire.
        let Ok(Err(error)) = timeout(STREAM_AGE / 2, session).await else { continue };
        if error.is::<IdTaken>() {
            id = settings::new_id(&uplink.store, ID_SETTING, ID_LENGTH).await;
        }
        uplink.set(Link::Down(error.to_string()), &server);
        sleep(RETRY).await;
    }
}

/// Receives the mirrors' counts. Cheers for seats that a game does not have are ignored.
async fn receive_reports(uplink: &Uplink, mut reports: Subscriber) -> anyhow::Result<Infallible> {
    loop {
        let message = reports.next().await.context("the connection was lost")?;
        if let Ok(report) = messages::unpack::<Report>(&message.payload, REPORT_LIMIT)
            && report.run == uplink.games.run
            && uplink.note(&report)
        {
            for (id, sums) in report.games {
                let Some(game) = uplink.games.if_open(&id) else { continue };
                uplink.shows.of(&game).crowd.add_mirror_sums(&report.mirror, sums, &*game.saved().state);
            }
        }
        sleep(BETWEEN_REPORTS).await;
    }
}
