//! What a game's screens show beside the game: its commentary, its crowd, and the desk's directions. It is worked out
//! away from the keeper, and only while somebody is looking.

mod compere;
mod cue;
mod desk;
mod phrasebook;
mod stream;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_engine::show::{Grammar, Story};
use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

pub use self::cue::Cueing;
use self::cue::Direction;
pub use self::desk::{DeskPages, DeskView};
pub use self::phrasebook::Phrasebook;
pub use self::stream::{Follower, ShowStream};
pub use self::view::ShowView;
use crate::crowd::{Crowd, Tally};
use crate::feed::Edition;
use crate::hub::aside;

/// A desk that has not been heard from for this long is empty.
const DESK_SILENCE: Duration = Duration::from_secs(6);

pub struct Show {
    pub crowd: Arc<Crowd>,
    editions: watch::Receiver<Arc<Edition>>,
    grammar: watch::Receiver<Arc<Grammar>>,
    story: tokio::sync::Mutex<Option<(Arc<Grammar>, Arc<Story>)>>,
    tally: Mutex<Arc<Tally>>,
    direction: Mutex<Direction>,
    desk_heard_at: Mutex<Option<Instant>>,
    /// Set while the compère is at work.
    stream: Mutex<Option<ShowStream>>,
    nudge: Notify,
}

impl Show {
    pub fn new(crowd: Arc<Crowd>, editions: watch::Receiver<Arc<Edition>>, phrasebook: &Phrasebook) -> Arc<Self> {
        Arc::new(Self {
            crowd,
            editions,
            grammar: phrasebook.grammars(),
            story: Default::default(),
            tally: Mutex::default(),
            direction: Mutex::default(),
            desk_heard_at: Mutex::default(),
            stream: Mutex::default(),
            nudge: Notify::new(),
        })
    }

    /// Up to date with what has been saved.
    pub async fn story(&self) -> Arc<Story> {
        let mut kept = self.story.lock().await;
        let (edition, grammar) = (self.editions.borrow().clone(), self.grammar.borrow().clone());
        let so_far =
            kept.as_ref().filter(|(told_in, _)| Arc::ptr_eq(told_in, &grammar)).map(|(_, story)| story.clone());
        if let Some(story) = so_far.as_ref().filter(|story| story.seq == edition.table.seq()) {
            return story.clone();
        }
        let told = aside(move || (edition.table.story(so_far.as_deref(), &grammar), grammar));
        let (story, grammar) = told.await;
        kept.insert((grammar, Arc::new(story))).1.clone()
    }

    /// A person is commentating, so the automatic commentator keeps quiet.
    pub fn attend_desk(&self) {
        *self.desk_heard_at.lock() = Some(Instant::now());
    }

    fn has_voice(&self) -> bool {
        self.desk_heard_at.lock().is_none_or(|heard| heard.elapsed() > DESK_SILENCE)
    }

    /// For a change that should not wait for the next second's figures.
    pub fn nudge(&self) {
        self.nudge.notify_one();
    }
}
