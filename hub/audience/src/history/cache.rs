//! Makes each file once for everybody who asks, and one at a time, so that a crowd's requests use at most one core.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use adjudicator_engine::show::Story;
use adjudicator_live::archive::SavedGame;
use adjudicator_live::background::Worker;
use adjudicator_live::{calendar, gzip};
use adjudicator_types::Problem;
use bytes::Bytes;
use parking_lot::Mutex;

use super::record::Record;
use crate::show::Show;

/// The newest file is kept whatever its size.
const BYTES_KEPT: usize = 12 << 20;
const FILES_KEPT: usize = 256;

#[derive(Clone)]
pub struct Document {
    pub plain: Bytes,
    pub gzipped: Bytes,
}

/// A file's name, and the versions of the game and of the story that it is made from.
struct Key {
    name: String,
    saved: Weak<SavedGame>,
    story: Weak<Story>,
}

#[derive(Default)]
pub struct Cache {
    /// The latest wanted first.
    made: Arc<Mutex<VecDeque<(Key, Document)>>>,
    maker: Arc<tokio::sync::Mutex<()>>,
    worker: Worker,
    /// Spectators queue here first, so that somebody with a token waits for two files at most.
    spectators: tokio::sync::Mutex<()>,
}

impl Key {
    fn of(name: &str, Record { saved, story }: &Record) -> Self {
        // Its date changes when the hub first learns the hall's time zone.
        let name = format!("{name} {:?}", calendar::made_on(&saved.heading.created));
        Self { name, saved: Arc::downgrade(saved), story: Arc::downgrade(story) }
    }
}

impl Cache {
    /// `name` must be unique among the game's files.
    pub async fn get(
        &self,
        show: &Show,
        has_token: bool,
        name: &str,
        make: impl FnOnce(&Record) -> Result<Vec<u8>, Problem> + Send + 'static,
    ) -> Result<Document, Problem> {
        if let Some(known) = self.find(&Key::of(name, &Record::of(show).await?)) {
            return Ok(known);
        }
        let _place = if has_token { None } else { Some(self.spectators.lock().await) };
        let (turn, made) = (self.maker.clone().lock_owned().await, self.made.clone());
        // It may have been made during the wait, or the game may have been redacted or blanked.
        let record = Record::of(show).await?;
        let key = Key::of(name, &record);
        if let Some(known) = self.find(&key) {
            return Ok(known);
        }
        // The job has the turn and keeps the file, so that neither is lost with a client that disconnects.
        let job = move || {
            let (_turn, plain) = (turn, make(&record)?);
            let document = Document { gzipped: gzip::pack(&plain).into(), plain: plain.into() };
            keep(&mut made.lock(), key, document.clone());
            Ok(document)
        };
        self.worker.run(job).await?
    }

    fn find(&self, wanted: &Key) -> Option<Document> {
        let mut made = self.made.lock();
        let is_it =
            |key: &Key| key.saved.ptr_eq(&wanted.saved) && key.story.ptr_eq(&wanted.story) && key.name == wanted.name;
        let place = made.iter().position(|(key, _)| is_it(key))?;
        let found = made.remove(place)?;
        Some(made.push_front_mut(found).1.clone())
    }
}

fn keep(made: &mut VecDeque<(Key, Document)>, key: Key, document: Document) {
    let mut bytes = 0;
    made.truncate(FILES_KEPT - 1);
    made.retain(|(key, Document { plain, gzipped })| {
        key.saved.strong_count() > 0 && {
            bytes += plain.len() + gzipped.len();
            bytes <= BYTES_KEPT
        }
    });
    made.push_front((key, document));
}
