//! Sends the show as a series of patches. Each message is serialised once, for all its readers.

use std::sync::Arc;

use adjudicator_live::archive::SavedGame;
use adjudicator_live::feed::{Message, Recipient, patch};
use adjudicator_sockets::text::Text;
use adjudicator_types::Seq;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::ShowView;

/// The frame number of the empty show. Real frames count from 1.
const WITHHELD: u64 = 0;

struct ShowFrame {
    number: u64,
    value: Value,
    whole: Text,
    since_the_last: Text,
}

#[derive(Clone, Default)]
pub struct ShowStream(watch::Sender<Option<Arc<ShowFrame>>>);

impl ShowStream {
    pub fn follow(&self) -> Follower {
        Follower { frames: self.0.subscribe(), seen: None, reader: None }
    }

    pub fn is_followed(&self) -> bool {
        self.0.receiver_count() > 0
    }

    pub fn latest(&self) -> Option<Value> {
        self.0.borrow().as_ref().map(|frame| frame.value.clone())
    }

    /// Sends nothing if nothing has changed.
    pub fn publish(&self, seq: Seq, value: Value) {
        let last = self.0.borrow().clone();
        let Some(change) = patch::diff(last.as_ref().map_or(&Value::Null, |last| &last.value), &value) else { return };
        let text = |patch: &Value| Message::Show { seq, patch }.text();
        let (number, whole) = (last.map_or(0, |last| last.number) + 1, text(&json!([value])));
        self.0.send_replace(Some(Arc::new(ShowFrame { number, value, whole, since_the_last: text(&change) })));
    }
}

pub struct Follower {
    frames: watch::Receiver<Option<Arc<ShowFrame>>>,
    seen: Option<u64>,
    /// Set only on the hub, since a mirror is never sent a withheld show.
    reader: Option<(Recipient, watch::Receiver<Arc<SavedGame>>)>,
}

impl Follower {
    /// Makes the follower get an empty show while the game is withheld from the `recipient`.
    pub(super) fn for_recipient(self, recipient: Recipient, saves: watch::Receiver<Arc<SavedGame>>) -> Self {
        Self { reader: Some((recipient, saves)), ..self }
    }

    /// The next message to send, if any. A reader who has missed a frame is sent the whole show.
    pub fn take(&mut self) -> Option<Text> {
        let frame = self.frames.borrow_and_update().clone();
        // This is checked after the frame is taken, so that no frame from after the blanking is sent.
        if let Some((recipient, saves)) = &mut self.reader
            && let saved = saves.borrow_and_update()
            && recipient.is_denied(&saved)
        {
            let empty = || Message::Show { seq: saved.seq(), patch: &json!([ShowView::default()]) }.text();
            return (self.seen.replace(WITHHELD) != Some(WITHHELD)).then(empty);
        }
        let frame = frame?;
        match self.seen.replace(frame.number) {
            Some(seen) if seen == frame.number => None,
            Some(seen) if seen != WITHHELD && seen + 1 == frame.number => Some(frame.since_the_last.clone()),
            _ => Some(frame.whole.clone()),
        }
    }

    /// Waits for the next message. It never returns if `follower` is `None`.
    pub async fn next(follower: &mut Option<Self>) -> Text {
        let Some(follower) = follower else { return std::future::pending().await };
        loop {
            if let Some(text) = follower.take() {
                return text;
            }
            tokio::select! {
                Ok(()) = follower.frames.changed() => {}
                Some(()) = async { follower.reader.as_mut()?.1.changed().await.ok() } => {}
                else => return std::future::pending().await,
            }
        }
    }
}
