//! Keeps one connection up, and says how it is doing.

use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::time::Duration;

use adjudicator_live::games::Games;
use adjudicator_types::Problem;
use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::{broadcast, watch};
use ts_rs::TS;
use utoipa::ToSchema;

use super::moment::{Moment, Moments};
use super::peer::Peer;

/// How long a peer may take to answer.
pub const TIMEOUT: Duration = Duration::from_secs(5);
/// How often an idle peer is asked whether it is still there.
pub const HEARTBEAT: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_secs(1);
/// Each attempt with a wrong password may raise a notice on the crew's screen.
const RETRY_LOGIN: Duration = Duration::from_secs(15);
const TRIALS_KEPT: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum LinkState {
    #[default]
    Off,
    Connecting,
    Up,
    Down,
}

#[derive(Clone, Default, Serialize, TS, ToSchema)]
pub struct LinkStatus {
    pub state: LinkState,
    /// Why it is down.
    pub why: Option<String>,
    /// What it last did, in words.
    pub latest: Option<String>,
    /// How many such things it has done.
    pub count: u32,
}

/// Why a connection ended, and how long to wait before the next. With no wait, the organiser must ask for it.
pub struct Fault {
    pub why: String,
    pub retry: Option<Duration>,
}

impl Fault {
    pub fn new(why: impl Into<String>) -> Self {
        Self { why: why.into(), retry: Some(RETRY) }
    }

    pub fn of_login(why: &str) -> Self {
        Self { why: why.into(), retry: Some(RETRY_LOGIN) }
    }

    pub fn silence() -> Self {
        Self::new("it does not answer")
    }

    pub fn lost() -> Self {
        Self::new("the connection was closed")
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::ConnectionRefused => Self::new("nothing is listening at that address"),
            ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted | ErrorKind::BrokenPipe => Self::lost(),
            _ => Self::new(format!("it cannot be reached ({error})")),
        }
    }
}

pub struct Link {
    name: &'static str,
    wanted: watch::Sender<Option<Peer>>,
    status: Mutex<LinkStatus>,
    trials: broadcast::Sender<Moment>,
}

impl Link {
    pub fn new(name: &'static str) -> Self {
        Self { name, wanted: Default::default(), status: Mutex::default(), trials: broadcast::Sender::new(TRIALS_KEPT) }
    }

    /// A link that is down tries again at once, even if the peer is the same.
    pub fn want(&self, peer: Option<Peer>) {
        let mut status = self.status.lock();
        if !self.is_wanted(peer.as_ref()) || status.state == LinkState::Down {
            let state = if peer.is_some() { LinkState::Connecting } else { LinkState::Off };
            *status = LinkStatus { state, ..LinkStatus::default() };
            self.wanted.send_replace(peer);
        }
    }

    pub fn is_wanted(&self, peer: Option<&Peer>) -> bool {
        self.wanted.borrow().as_ref() == peer
    }

    pub fn status(&self) -> LinkStatus {
        self.status.lock().clone()
    }

    pub fn note(&self, latest: String) {
        let mut status = self.status.lock();
        (status.latest, status.count) = (Some(latest), status.count.wrapping_add(1));
    }

    pub fn try_moment(&self, moment: Moment) -> Result<(), Problem> {
        let fault = |_| Problem::refused("not-connected", format!("The link for {} is not up.", self.name));
        self.trials.send(moment).map(drop).map_err(fault)
    }

    /// A session calls this once it is connected, so that it never hears of an earlier moment.
    pub fn moments(&self, games: &Games) -> Moments {
        Moments::from_now(games, self.trials.subscribe())
    }

    /// Records that the link to `peer` is up, or why it is down.
    pub fn set(&self, peer: &Peer, why: Option<String>) {
        let state = if why.is_some() { LinkState::Down } else { LinkState::Up };
        let mut status = self.status.lock();
        if !self.is_wanted(Some(peer)) || (status.state, &status.why) == (state, &why) {
            return;
        }
        (status.state, status.why) = (state, why.clone());
        drop(status);
        match (self.name, peer.address(), why) {
            (name, at, Some(why)) => tracing::warn!("The link for {name}, to {at}, is down: {why}."),
            (name, at, None) => tracing::info!("The link for {name}, to {at}, is up."),
        }
    }

    /// Runs one session after another with whichever peer is wanted.
    pub async fn keep_up<Session: Future<Output = Result<Infallible, Fault>>>(&self, open: impl Fn(Peer) -> Session) {
        let mut wanted = self.wanted.subscribe();
        loop {
            let peer = wanted.borrow_and_update().clone();
            let attempt = async {
                if let Some(peer) = peer {
                    let Err(Fault { why, retry }) = open(peer.clone()).await;
                    self.set(&peer, Some(why));
                    if let Some(wait) = retry {
                        return tokio::time::sleep(wait).await;
                    }
                }
                std::future::pending().await
            };
            tokio::select! {
                biased;
                _ = wanted.changed() => {}
                () = attempt => {}
            }
        }
    }
}
