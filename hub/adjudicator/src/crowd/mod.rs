//! The spectators of one game who have joined in. None of this touches the game's keeper or its log.

mod afar;
mod cheers;
mod fan;
mod moderation;
mod offering;
pub mod photo;
mod prophecy;
mod roll;
mod summons;

use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_engine::AnyGame;
use adjudicator_types::SeatId;
use parking_lot::Mutex;

pub use self::afar::Sums;
pub use self::cheers::Cheers;
pub use self::fan::{Fan, FanKey, Prediction};
pub use self::moderation::OfferingStatus;
pub use self::offering::{Gift, Offering};
pub use self::prophecy::{Outcomes, Prophet, Tally, outcomes};
pub use self::roll::LIMIT_ON_MIRRORS;
use self::roll::Roll;
pub use self::summons::CommissionView;
use crate::access::Rate;
use crate::game::GameId;
use crate::problem::Problem;
use crate::store::{self, Store};

pub const TAPS_A_MINUTE: u32 = 60;
const OFFERINGS_A_MINUTE: u32 = 6;
/// For the whole crowd, since each is a write that a move might have to wait behind.
const OFFERINGS_A_SECOND: u32 = 10;

pub struct Crowd {
    game: GameId,
    store: Store,
    roll: Roll,
    /// Oldest first.
    offerings: Mutex<Arc<Vec<Offering>>>,
    /// Keeps the offerings in step with the store, and has moderators take turns.
    writing: tokio::sync::Mutex<()>,
    taps: Rate<FanKey>,
    gifts: Rate<FanKey>,
    all_gifts: Rate<()>,
    mirrors: Mutex<afar::Mirrors>,
    pub cheers: Cheers,
}

impl Crowd {
    pub async fn load(store: Store, game: GameId) -> rusqlite::Result<Arc<Self>> {
        let id = game.clone();
        let (fans, offerings) =
            store.read(move |db| Ok((store::crowd::fans(db, &id)?, store::crowd::offerings(db, &id)?))).await?;
        Ok(Self::of(store, game, fans, offerings))
    }

    pub fn of(store: Store, game: GameId, fans: Vec<(String, Fan)>, offerings: Vec<Offering>) -> Arc<Self> {
        // An earlier release could save an offering and lose its fan.
        let numbers =
            fans.iter().map(|(_, fan)| fan.number).chain(offerings.iter().filter_map(|offering| offering.fan));
        let last_number = numbers.max().unwrap_or(0);
        let fans = fans.into_iter().map(|(hash, fan)| (FanKey::stored(hash), Arc::new(fan))).collect();
        let minute = Duration::from_secs(60);
        Arc::new(Self {
            roll: Roll::new(store.clone(), game.clone(), fans, last_number),
            game,
            store,
            offerings: Mutex::new(Arc::new(offerings)),
            writing: Default::default(),
            taps: Rate::new(TAPS_A_MINUTE, minute),
            gifts: Rate::new(OFFERINGS_A_MINUTE, minute),
            all_gifts: Rate::new(OFFERINGS_A_SECOND, Duration::from_secs(1)),
            mirrors: Mutex::default(),
            cheers: Cheers::new(),
        })
    }

    pub fn fan(&self, key: &FanKey) -> Option<Arc<Fan>> {
        self.roll.get(key)
    }

    pub async fn follow(&self, key: &FanKey, table: &dyn AnyGame, seat: Option<SeatId>) -> Result<Arc<Fan>, Problem> {
        match seat {
            Some(seat) if table.seats().iter().all(|known| known.id != seat) => Err(unknown_player(&seat)),
            seat => self.tap(key, |fan| fan.follows = seat).await,
        }
    }

    /// A change that a fan asks for. It is answered once it is on the disk.
    async fn tap(&self, key: &FanKey, change: impl FnOnce(&mut Fan) + Send + 'static) -> Result<Arc<Fan>, Problem> {
        if !self.taps.take(key.clone(), Instant::now()) {
            return Err(too_many_taps());
        }
        self.roll.change(key, change).await
    }
}

pub fn too_many_taps() -> Problem {
    Problem::too_fast(format!("A device may make {TAPS_A_MINUTE} choices a minute."))
}

pub fn unknown_player(seat: &SeatId) -> Problem {
    Problem::refused("unknown-player", format!("There is no player {seat}."))
}
