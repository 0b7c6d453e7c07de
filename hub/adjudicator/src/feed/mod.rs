//! What has been saved of a game, offered to its readers. A slow reader holds nobody up: it only finds a longer gap.

mod frame;
mod message;
pub mod patch;
mod text;
mod told;

use std::collections::HashMap;
use std::sync::Arc;

use adjudicator_engine::AnyGame;
use adjudicator_types::{Actor, Viewer};
use axum::http::StatusCode;
use parking_lot::Mutex;
use tokio::sync::watch;

pub use self::frame::{Frame, News};
pub use self::message::{Change, GameView, Message};
pub use self::text::Text;
use crate::archive::Heading;
use crate::problem::Problem;

/// A game as it is on the disk.
pub struct Edition {
    pub heading: Heading,
    pub table: Box<dyn AnyGame>,
}

/// Whom a frame is for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Audience {
    /// Anybody with no role in the game. They are given nothing of it while it is blanked.
    Spectators,
    Role(Viewer),
}

impl Audience {
    pub fn of(actor: Option<&Actor>) -> Self {
        actor.map_or(Self::Spectators, |actor| Self::Role(actor.viewer()))
    }

    pub fn is_denied(&self, edition: &Edition) -> bool {
        *self == Self::Spectators && edition.table.is_blanked()
    }

    fn viewer(&self) -> &Viewer {
        match self {
            Self::Spectators => &Viewer::Public,
            Self::Role(viewer) => viewer,
        }
    }
}

pub fn blanked() -> Problem {
    let detail = "The Adjudicator has blanked this game. It can be seen again when its screens are back.";
    Problem::new(StatusCode::FORBIDDEN, "blanked", detail)
}

/// Each clone counts as one spectator, for as long as it lives.
#[derive(Clone, Default)]
pub struct Headcount(Arc<()>);

impl Headcount {
    pub fn others(&self) -> usize {
        Arc::strong_count(&self.0) - 1
    }
}

pub struct Feed {
    pub watching: Headcount,
    edition: watch::Sender<Arc<Edition>>,
    /// Only the audiences that somebody is reading for. The lock also keeps them in step with `edition`.
    audiences: Mutex<HashMap<Audience, watch::Sender<Arc<Frame>>>>,
}

impl Feed {
    pub fn new(edition: Edition) -> Self {
        Self {
            edition: watch::Sender::new(Arc::new(edition)),
            audiences: Mutex::default(),
            watching: Headcount::default(),
        }
    }

    pub fn edition(&self) -> Arc<Edition> {
        self.edition.borrow().clone()
    }

    pub fn editions(&self) -> watch::Receiver<Arc<Edition>> {
        self.edition.subscribe()
    }

    pub fn subscribe(&self, audience: &Audience) -> watch::Receiver<Arc<Frame>> {
        let first = || watch::Sender::new(Arc::new(Frame::first(&self.edition(), audience)));
        self.audiences.lock().entry(audience.clone()).or_insert_with(first).subscribe()
    }

    /// Without `news` the past has been rewritten, so every reader starts again from a whole view.
    pub fn publish(&self, edition: Arc<Edition>, news: Option<&News>) {
        let mut audiences = self.audiences.lock();
        // Once anybody has watched, the public's changes are kept for phones that come back.
        audiences.retain(|audience, frames| *audience == Audience::Spectators || frames.receiver_count() > 0);
        self.edition.send_replace(edition.clone());
        for (audience, frames) in audiences.iter() {
            let next = news.map_or_else(
                || Frame::first(&edition, audience),
                |news| frames.borrow().next(&edition, audience, news),
            );
            frames.send_replace(Arc::new(next));
        }
    }
}
