//! A game afterwards: its replay, its chronicle and its results. All of it is what the public may see.

pub mod chronicle;
pub mod event;
mod queue;
pub mod replay;
pub mod results;

use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use adjudicator_engine::show::Story;
use adjudicator_live::archive::SavedGame;
use adjudicator_live::feed::blanked;
use adjudicator_types::{Problem, Seq};
use bytes::Bytes;
use parking_lot::Mutex;

use self::queue::WorkQueue;
use crate::show::Show;

const REPLAYS_WAITING: usize = 200;
const DOCUMENTS_WAITING: usize = 200;
/// Many spectators request the same few documents when a game ends.
const DOCUMENTS_KEPT: usize = 12;

/// A game and its story, at one moment.
pub struct Record {
    pub saved: Arc<SavedGame>,
    pub story: Arc<Story>,
}

/// A cached file, and the versions of the game and story that it was made from.
struct Document {
    seq: Seq,
    story: Weak<Story>,
    name: String,
    file: Bytes,
}

pub struct History {
    replays: WorkQueue,
    documents: WorkQueue,
    made: Mutex<VecDeque<Document>>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            replays: WorkQueue::new(REPLAYS_WAITING),
            documents: WorkQueue::new(DOCUMENTS_WAITING),
            made: Mutex::default(),
        }
    }
}

impl Record {
    async fn of(show: &Show) -> Result<Self, Problem> {
        let saved = show.game.saved();
        if saved.is_blanked() {
            return Err(blanked());
        }
        Ok(Self { saved, story: show.story().await })
    }
}

impl History {
    /// Runs quick work on its own queue, so that it does not wait behind a document.
    pub async fn read<T: Send + 'static>(
        &self,
        show: &Show,
        look: impl FnOnce(&Record) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let turn = self.replays.turn().await?;
        let record = Record::of(show).await?;
        Ok(turn.run(move || look(&record)).await)
    }

    /// Makes a document or returns the cached one. `name` must be unique among the game's documents.
    pub async fn document(
        &self,
        show: &Show,
        name: String,
        make: impl FnOnce(&Record) -> Result<Vec<u8>, Problem> + Send + 'static,
    ) -> Result<Bytes, Problem> {
        let turn = self.documents.turn().await?;
        let record = Record::of(show).await?;
        // Its date changes when the hub first learns the hall's time zone.
        let name = format!("{name} {:?}", adjudicator_live::calendar::made_on(&record.saved.heading.created));
        let (seq, story) = (record.saved.seq(), Arc::downgrade(&record.story));
        if let Some(known) =
            self.made.lock().iter().find(|it| it.story.ptr_eq(&story) && it.seq == seq && it.name == name)
        {
            return Ok(known.file.clone());
        }
        let (file, _turn) = turn.run_and_keep(move || make(&record)).await;
        let (file, mut made) = (Bytes::from(file?), self.made.lock());
        made.push_front(Document { seq, story, name, file: file.clone() });
        made.retain(|document| document.story.strong_count() > 0);
        made.truncate(DOCUMENTS_KEPT);
        Ok(file)
    }
}

pub fn document_error(error: impl std::fmt::Display) -> Problem {
    Problem::internal("no-document", format!("The file cannot be made: {error}."))
}
