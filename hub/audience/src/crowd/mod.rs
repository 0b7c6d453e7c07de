//! The spectators of one game who have joined in. Their choices are stored beside the game's log, and never in it.

mod cheers;
mod fan;
mod fans;
mod mirrors;
mod moderation;
pub mod photo;
mod prediction;
mod rows;
mod scribes;
mod submission;
mod volunteers;

use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_engine::AnyGame;
use adjudicator_live::rate::Rate;
use adjudicator_live::store::Store;
use adjudicator_types::{GameId, Problem, SeatId};
use parking_lot::Mutex;

pub use self::cheers::Cheers;
pub use self::fan::{Fan, FanKey, Prediction};
use self::fans::FanList;
pub use self::fans::LIMIT_ON_MIRRORS;
pub use self::mirrors::Sums;
pub use self::moderation::SubmissionStatus;
pub use self::prediction::{Outcomes, Prophet, Tally, outcomes};
pub use self::rows::redact_stored;
pub use self::scribes::ScribeList;
pub use self::submission::{Gift, Submission};
pub use self::volunteers::CommissionView;

pub const TAPS_A_MINUTE: u32 = 60;
const SUBMISSIONS_A_MINUTE: u32 = 6;
/// For the whole crowd, since each is a write that a move might have to wait behind.
const SUBMISSIONS_A_SECOND: u32 = 10;
/// Of a fan or a submission, in bytes.
const MEMORY_OF_A_RECORD: usize = 800;

pub struct Crowd {
    game: GameId,
    store: Store,
    fans: FanList,
    /// Oldest first.
    submissions: Mutex<Arc<Vec<Submission>>>,
    /// Keeps `submissions` in step with the store, and serialises moderators' decisions.
    writing: tokio::sync::Mutex<()>,
    taps: Rate<FanKey>,
    submission_rate: Rate<FanKey>,
    crowd_submission_rate: Rate<()>,
    mirrors: Mutex<mirrors::Mirrors>,
    pub cheers: Cheers,
}

impl Crowd {
    /// A game can be played without its crowd, so a crowd that cannot be read is replaced by an empty one.
    pub async fn load(store: Store, game: GameId) -> Result<Arc<Self>, Problem> {
        let id = game.clone();
        let read = move |db: &_| rows::fans(db, &id).and_then(|fans| Ok((fans, rows::submissions(db, &id)?)));
        let stored = store.read_in_background(read).await?;
        let stored = stored.inspect_err(|error| tracing::error!(%game, "Its crowd starts afresh: {error}"));
        let (fans, submissions) = stored.unwrap_or_default();
        Ok(Self::of(store, game, fans, submissions))
    }

    fn of(store: Store, game: GameId, fans: Vec<(String, Fan)>, submissions: Vec<Submission>) -> Arc<Self> {
        // An earlier release could save a submission and lose its fan.
        let numbers =
            fans.iter().map(|(_, fan)| fan.number).chain(submissions.iter().filter_map(|submission| submission.fan));
        let last_number = numbers.max().unwrap_or(0);
        let fans = fans.into_iter().map(|(hash, fan)| (FanKey::stored(hash), Arc::new(fan))).collect();
        let minute = Duration::from_secs(60);
        Arc::new(Self {
            fans: FanList::new(store.clone(), game.clone(), fans, last_number),
            game,
            store,
            submissions: Mutex::new(Arc::new(submissions)),
            writing: Default::default(),
            taps: Rate::new(TAPS_A_MINUTE, minute),
            submission_rate: Rate::new(SUBMISSIONS_A_MINUTE, minute),
            crowd_submission_rate: Rate::new(SUBMISSIONS_A_SECOND, Duration::from_secs(1)),
            mirrors: Mutex::default(),
            cheers: Cheers::default(),
        })
    }

    /// Roughly how many bytes it takes.
    pub fn memory(&self) -> usize {
        (self.fans.count() + self.submissions().len()) * MEMORY_OF_A_RECORD
    }

    pub fn fan(&self, key: &FanKey) -> Option<Arc<Fan>> {
        self.fans.get(key)
    }

    pub async fn follow(&self, key: &FanKey, state: &dyn AnyGame, seat: Option<SeatId>) -> Result<Arc<Fan>, Problem> {
        match seat {
            Some(seat) if state.seats().iter().all(|known| known.id != seat) => Err(unknown_player(&seat)),
            seat => self.tap(key, |fan| fan.follows = seat).await,
        }
    }

    /// A change that a fan asks for. It is answered once it is on the disk.
    async fn tap(&self, key: &FanKey, change: impl FnOnce(&mut Fan) + Send + 'static) -> Result<Arc<Fan>, Problem> {
        if !self.taps.take(key.clone(), Instant::now()) {
            return Err(too_many_taps());
        }
        self.fans.change(key, change).await
    }
}

pub fn too_many_taps() -> Problem {
    Problem::too_fast(format!("A device may make {TAPS_A_MINUTE} choices a minute."))
}

pub fn unknown_player(seat: &SeatId) -> Problem {
    Problem::refused("unknown-player", format!("There is no player {seat}."))
}
