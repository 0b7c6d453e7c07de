//! Publishes a saved game to its readers. A slow reader delays nobody: its next message covers more entries.

mod frame;
mod listing;
mod message;
pub mod patch;

use std::collections::HashMap;
use std::sync::Arc;

use adjudicator_types::{Problem, ProblemKind, Viewer};
use parking_lot::Mutex;
use tokio::sync::watch;

pub use self::frame::{Frame, News};
pub use self::listing::Listing;
pub use self::message::{Change, GameView, Message};
use crate::access::Bearer;
use crate::archive::{Heading, SavedGame};
use crate::summary::Summary;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Recipient {
    /// Anybody with no role in the game. They are given nothing of it while it is blanked.
    Spectators,
    Role(Viewer),
}

impl Recipient {
    /// Whose view a request gets, if it may see the game at all. A token for another game is a spectator's.
    pub fn of(game: &Heading, bearer: Option<&Bearer>) -> Result<Self, Problem> {
        match bearer.map(|bearer| bearer.actor_in(&game.id)) {
            Some(Ok(actor)) => Ok(Self::Role(actor.viewer())),
            _ if !game.private => Ok(Self::Spectators),
            Some(Err(problem)) => Err(problem),
            None => Err(Problem::unauthorised("This game is private: it takes a code.")),
        }
    }

    pub fn is_denied_summary(&self, summary: &Summary) -> bool {
        *self == Self::Spectators && summary.is_blanked
    }

    pub fn is_denied(&self, saved: &SavedGame) -> bool {
        *self == Self::Spectators && saved.is_blanked()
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
    Problem::new(ProblemKind::Forbidden, "blanked", detail)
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
    saved: watch::Sender<Arc<SavedGame>>,
    /// Holds only the recipients that have readers. The lock also keeps their frames in step with `saved`.
    recipients: Mutex<HashMap<Recipient, watch::Sender<Arc<Frame>>>>,
}

impl Feed {
    pub(crate) fn new(saved: SavedGame) -> Self {
        Self {
            saved: watch::Sender::new(Arc::new(saved)),
            recipients: Mutex::default(),
            watching: Headcount::default(),
        }
    }

    pub fn saved(&self) -> Arc<SavedGame> {
        self.saved.borrow().clone()
    }

    pub fn saves(&self) -> watch::Receiver<Arc<SavedGame>> {
        self.saved.subscribe()
    }

    pub fn subscribe(&self, recipient: &Recipient) -> watch::Receiver<Arc<Frame>> {
        let first = || watch::Sender::new(Arc::new(Frame::first(&self.saved(), recipient)));
        self.recipients.lock().entry(recipient.clone()).or_insert_with(first).subscribe()
    }

    /// `news` is `None` when the log has been rewritten, and every reader then gets a whole view.
    pub(crate) fn publish(&self, saved: Arc<SavedGame>, news: Option<&News>) {
        let mut recipients = self.recipients.lock();
        // The spectators' frames are kept even with no readers, for phones that reconnect.
        recipients.retain(|recipient, frames| *recipient == Recipient::Spectators || frames.receiver_count() > 0);
        self.saved.send_replace(saved.clone());
        for (recipient, frames) in recipients.iter() {
            let next = news
                .map_or_else(|| Frame::first(&saved, recipient), |news| frames.borrow().next(&saved, recipient, news));
            frames.send_replace(Arc::new(next));
        }
    }
}
