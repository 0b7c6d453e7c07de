//! The show as a run of patches. Each text is made once, for all its readers.

use std::sync::Arc;

use adjudicator_types::Seq;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::ShowView;
use crate::feed::{Audience, Edition, Message, Text, patch};

/// Stands for the empty show among the numbers of the frames, which count from 1.
const WITHHELD: u64 = 0;

struct Frame {
    number: u64,
    value: Value,
    whole: Text,
    since_the_last: Text,
}

#[derive(Clone, Default)]
pub struct ShowStream(watch::Sender<Option<Arc<Frame>>>);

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
    pub fn present(&self, seq: Seq, value: Value) {
        let last = self.0.borrow().clone();
        let Some(change) = patch::diff(last.as_ref().map_or(&Value::Null, |last| &last.value), &value) else { return };
        let text = |patch: &Value| Message::Show { seq, patch }.text();
        let (number, whole) = (last.map_or(0, |last| last.number) + 1, text(&json!([value])));
        self.0.send_replace(Some(Arc::new(Frame { number, value, whole, since_the_last: text(&change) })));
    }
}

pub struct Follower {
    frames: watch::Receiver<Option<Arc<Frame>>>,
    seen: Option<u64>,
    /// On the hub. A mirror is never sent what is withheld.
    reader: Option<(Audience, watch::Receiver<Arc<Edition>>)>,
}

impl Follower {
    /// It is given an empty show for as long as the game is withheld from the `audience`.
    pub(super) fn for_audience(self, audience: Audience, editions: watch::Receiver<Arc<Edition>>) -> Self {
        Self { reader: Some((audience, editions)), ..self }
    }

    /// What is owed, if anything. A reader who has missed a frame is sent the whole.
    pub fn take(&mut self) -> Option<Text> {
        let frame = self.frames.borrow_and_update().clone();
        // After the frame is taken, so that none from after the blanking can slip through.
        if let Some((audience, editions)) = &mut self.reader
            && let edition = editions.borrow_and_update()
            && audience.is_denied(&edition)
        {
            let empty = || Message::Show { seq: edition.table.seq(), patch: &json!([ShowView::default()]) }.text();
            return (self.seen.replace(WITHHELD) != Some(WITHHELD)).then(empty);
        }
        let frame = frame?;
        match self.seen.replace(frame.number) {
            Some(seen) if seen == frame.number => None,
            Some(seen) if seen != WITHHELD && seen + 1 == frame.number => Some(frame.since_the_last.clone()),
            _ => Some(frame.whole.clone()),
        }
    }

    pub async fn next(&mut self) -> Text {
        loop {
            if let Some(text) = self.take() {
                return text;
            }
            tokio::select! {
                Ok(()) = self.frames.changed() => {}
                Some(()) = async { self.reader.as_mut()?.1.changed().await.ok() } => {}
                else => return std::future::pending().await,
            }
        }
    }
}
