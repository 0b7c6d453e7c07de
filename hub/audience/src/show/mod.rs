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

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use adjudicator_engine::Redaction;
use adjudicator_engine::show::{Grammar, Story};
use adjudicator_live::game::{LiveGame, OtherTexts};
use adjudicator_live::games::Games;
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
    store: Store,
    by_game: Mutex<HashMap<GameId, Arc<Show>>>,
}

impl Shows {
    pub async fn load(store: &Store, games: &Games) -> Result<Self, Problem> {
        let phrasebook = Phrasebook::load(store, games.registry().rulesets).await?;
        let (mut by_game, backgrounds) = (HashMap::new(), SharedBackgrounds::default());
        for game in games.newest_first() {
            let crowd = Crowd::load(store.clone(), game.id.clone()).await;
            by_game.insert(game.id.clone(), Show::new(game, crowd, &phrasebook, &backgrounds));
        }
        Ok(Self { phrasebook, backgrounds, store: store.clone(), by_game: Mutex::new(by_game) })
    }

    /// Lets the commentator speak of an event's earlier games.
    pub fn set_backgrounds(&self, backgrounds: Arc<dyn Backgrounds>) {
        self.backgrounds.get_or_init(|| backgrounds);
    }

    /// Brings a game back from the bin, with its stored crowd. Nobody else can reach the game before its show is there.
    pub async fn undelete(&self, games: &Games, id: GameId) -> Result<(), Problem> {
        let crowd = Crowd::load(self.store.clone(), id.clone()).await;
        let show = |game: &Arc<LiveGame>| Show::new(game.clone(), crowd, &self.phrasebook, &self.backgrounds);
        games.undelete(id, |game| _ = self.by_game.lock().insert(game.id.clone(), show(game))).await
    }

    pub fn of(&self, game: &Arc<LiveGame>) -> Arc<Show> {
        // A game that was not there at the start has no stored crowd.
        let crowd = || Crowd::of(self.store.clone(), game.id.clone(), vec![], vec![]);
        let new = || Show::new(game.clone(), crowd(), &self.phrasebook, &self.backgrounds);
        self.by_game.lock().entry(game.id.clone()).or_insert_with(new).clone()
    }

    pub fn forget(&self, game: &GameId) {
        self.by_game.lock().remove(game);
    }
}

pub struct Show {
    pub game: Arc<LiveGame>,
    pub crowd: Arc<Crowd>,
    grammar: watch::Receiver<Arc<Grammar>>,
    backgrounds: SharedBackgrounds,
    story: tokio::sync::Mutex<Option<Arc<Story>>>,
    tally: Mutex<Arc<Tally>>,
    cue_state: Mutex<CueState>,
    captions: Arc<Captions>,
    is_listening: AtomicBool,
    desk_seen_at: Mutex<Option<Instant>>,
    /// Set while the task that sends the show is running.
    stream: Mutex<Option<ShowStream>>,
    /// The runtime for that task, which a spectators' thread may start.
    runtime: Handle,
    wake: Notify,
}

struct ShowTexts(Arc<Crowd>, Arc<Captions>);

impl OtherTexts for ShowTexts {
    fn texts(&self) -> Vec<String> {
        [self.0.texts(), self.1.texts()].concat()
    }

    fn redact(&self, redaction: &Redaction) {
        self.0.redact(redaction);
        self.1.redact(redaction);
    }
}

impl Show {
    fn new(
        game: Arc<LiveGame>,
        crowd: Arc<Crowd>,
        phrasebook: &Phrasebook,
        backgrounds: &SharedBackgrounds,
    ) -> Arc<Self> {
        let captions = Arc::<Captions>::default();
        game.other_texts.set(Arc::new(ShowTexts(crowd.clone(), captions.clone()))).ok();
        let (grammar, runtime) = (phrasebook.grammars(), Handle::current());
        let (story, tally, cue_state, is_listening, desk_seen_at, stream, wake) = Default::default();
        Arc::new(Self {
            game,
            crowd,
            grammar,
            backgrounds: backgrounds.clone(),
            story,
            tally,
            cue_state,
            captions,
            is_listening,
            desk_seen_at,
            stream,
            runtime,
            wake,
        })
    }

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
