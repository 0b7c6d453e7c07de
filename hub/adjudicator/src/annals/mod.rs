//! A game afterwards: its replay, its chronicle and its results. All of it is what the public may see.

pub mod chronicle;
pub mod event;
mod lane;
pub mod replay;
pub mod results;

use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use adjudicator_engine::show::Story;
use adjudicator_types::Seq;
use axum::body::Bytes;
use axum::http::StatusCode;
use parking_lot::Mutex;

use self::lane::Lane;
use crate::feed::{Edition, blanked};
use crate::game::Game;
use crate::problem::Problem;

const REPLAYS_WAITING: usize = 200;
const DOCUMENTS_WAITING: usize = 200;
/// A whole hall asks for the same few as a game ends.
const DOCUMENTS_KEPT: usize = 12;

/// A game and its story, at one moment.
pub struct Record {
    pub edition: Arc<Edition>,
    pub story: Arc<Story>,
}

/// A file, and what it was made from.
struct Document {
    seq: Seq,
    story: Weak<Story>,
    name: String,
    file: Bytes,
}

pub struct Annals {
    replays: Lane,
    documents: Lane,
    made: Mutex<VecDeque<Document>>,
}

impl Default for Annals {
    fn default() -> Self {
        Self { replays: Lane::new(REPLAYS_WAITING), documents: Lane::new(DOCUMENTS_WAITING), made: Mutex::default() }
    }
}

impl Record {
    async fn of(game: &Game) -> Result<Self, Problem> {
        let edition = game.feed.edition();
        if edition.table.is_blanked() {
            return Err(blanked());
        }
        Ok(Self { edition, story: game.show.story().await })
    }
}

impl Annals {
    /// For quick work, which must not wait behind a document.
    pub async fn look_back<T: Send + 'static>(
        &self,
        game: &Game,
        look: impl FnOnce(&Record) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let turn = self.replays.turn().await?;
        let record = Record::of(game).await?;
        Ok(turn.run(move || look(&record)).await)
    }

    /// `name` must tell it from any other document of the game.
    pub async fn document(
        &self,
        game: &Game,
        name: String,
        make: impl FnOnce(&Record) -> Result<Vec<u8>, Problem> + Send + 'static,
    ) -> Result<Bytes, Problem> {
        let turn = self.documents.turn().await?;
        let record = Record::of(game).await?;
        // Its date changes when the hub first learns the hall's time zone.
        let name = format!("{name} {:?}", crate::calendar::made_on(&record.edition.heading.created));
        let (seq, story) = (record.edition.table.seq(), Arc::downgrade(&record.story));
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

fn unmade(error: impl std::fmt::Display) -> Problem {
    Problem::new(StatusCode::INTERNAL_SERVER_ERROR, "no-document", format!("The file cannot be made: {error}."))
}
