//! What a game's screens show beside the game: its commentary, its crowd, and the desk's cues. It is computed from the
//! saved game, outside the game's task, and only while somebody follows it.

mod captions;
mod cue;
mod desk;
mod phrasebook;
mod story;
mod stream;
mod task;
mod view;

use std::any::Any;
use std::ops::Deref;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use adjudicator_engine::Redaction;
use adjudicator_engine::show::{Grammar, Story};
use adjudicator_live::attachment::{Attachment, Loading};
use adjudicator_live::game::LiveGame;
use adjudicator_live::registry::Registry;
use adjudicator_live::store::Store;
use adjudicator_types::{GameId, Problem};
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::sync::{Notify, watch};

use self::captions::Captions;
use self::cue::CueState;
pub use self::cue::Cueing;
pub use self::desk::{DeskPages, DeskView};
pub use self::phrasebook::Phrasebook;
pub use self::story::{Backgrounds, StoryView};
pub use self::stream::{Follower, ShowStream};
pub use self::view::ShowView;
use crate::crowd::{Crowd, Tally};

/// The desk counts as unattended after this long without a request.
const DESK_SILENCE: Duration = Duration::from_secs(6);

/// Set once the hub has loaded its event.
type SharedBackgrounds = Arc<OnceLock<Arc<dyn Backgrounds>>>;

pub struct Shows {
    pub phrasebook: Phrasebook,
    backgrounds: SharedBackgrounds,
    runtime: Handle,
}

impl Shows {
    pub async fn load(store: &Store, registry: Registry) -> Result<Self, Problem> {
        let phrasebook = Phrasebook::load(store, registry.rulesets).await?;
        Ok(Self { phrasebook, backgrounds: SharedBackgrounds::default(), runtime: Handle::current() })
    }

    /// Lets the commentator speak of an event's earlier games.
    pub fn set_backgrounds(&self, backgrounds: Arc<dyn Backgrounds>) {
        self.backgrounds.get_or_init(|| backgrounds);
    }

    pub fn of(&self, game: &Arc<LiveGame>) -> Arc<Show> {
        let attachment: Arc<dyn Any + Send + Sync> = game.attachment.clone();
        Arc::new(Show {
            game: game.clone(),
            state: attachment.downcast().expect("the registry's attachment is `load_state`"),
            grammar: self.phrasebook.grammars(),
            backgrounds: self.backgrounds.clone(),
            runtime: self.runtime.clone(),
        })
    }
}

/// Keeps its game open.
pub struct Show {
    pub game: Arc<LiveGame>,
    state: Arc<ShowState>,
    grammar: watch::Receiver<Arc<Grammar>>,
    backgrounds: SharedBackgrounds,
    /// For the task that sends the show, which a spectators' thread may start.
    runtime: Handle,
}

/// What lasts for as long as the game is open.
pub struct ShowState {
    pub crowd: Arc<Crowd>,
    story: tokio::sync::Mutex<Option<Arc<Story>>>,
    tally: Mutex<Arc<Tally>>,
    cue_state: Mutex<CueState>,
    captions: Captions,
    is_listening: AtomicBool,
    desk_seen_at: Mutex<Option<Instant>>,
    /// Set while the task that sends the show is running.
    stream: Mutex<Option<ShowStream>>,
    wake: Notify,
}

/// For the hub's [`Registry`].
pub fn load_state(store: Store, game: GameId) -> Loading {
    Box::pin(async {
        let crowd = Crowd::load(store, game).await?;
        let (story, tally, cue_state, captions, is_listening, desk_seen_at, stream, wake) = Default::default();
        Ok(Arc::new(ShowState { crowd, story, tally, cue_state, captions, is_listening, desk_seen_at, stream, wake })
            as _)
    })
}

impl Attachment for ShowState {
    fn texts(&self) -> Vec<String> {
        [self.crowd.texts(), self.captions.texts()].concat()
    }

    fn redact(&self, redaction: &Redaction) {
        self.crowd.redact(redaction);
        self.captions.redact(redaction);
    }

    fn memory(&self) -> usize {
        self.crowd.memory()
    }
}

impl Deref for Show {
    type Target = ShowState;

    fn deref(&self) -> &ShowState {
        &self.state
    }
}

impl Show {
    /// Records that a person is commentating, which silences the automatic commentator.
    pub fn attend_desk(&self) {
        *self.desk_seen_at.lock() = Some(Instant::now());
    }

    /// It is silent too while people are being captioned.
    fn has_voice(&self) -> bool {
        self.captions.current().is_empty()
            && self.desk_seen_at.lock().is_none_or(|seen_at| seen_at.elapsed() > DESK_SILENCE)
    }

    /// Sends the show now, without waiting for the next second's update.
    pub fn wake(&self) {
        self.wake.notify_one();
    }
}
