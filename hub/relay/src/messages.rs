//! What passes between a hub and its mirrors. Each message is gzipped JSON.

use std::collections::BTreeMap;

use adjudicator_audience::crowd::{Fan, Outcomes, Sums};
use adjudicator_live::feed::{Change, GameView};
use adjudicator_live::gzip;
use adjudicator_types::{GameId, Millis, Problem, SeatId, to_json};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Limits how long a game's change can be delayed by the answer to a `TapBatch`.
pub const TAPS_IN_A_BATCH: usize = 200;

/// One run of one hub. Several hubs may share an event.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Source {
    /// The hub's id, which survives a restart.
    pub hub: String,
    /// The run's id. A `seq` is valid only within one run.
    pub run: String,
}

/// A message from a hub to its mirrors. All of it is public.
#[derive(Serialize, Deserialize)]
pub struct HubMessage {
    pub source: Source,
    pub content: Content,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Content {
    /// A placeholder on the pulse's subject, until the first pulse replaces it.
    Opening,
    /// A heartbeat, sent every second. A mirror that has received it has every earlier message.
    Pulse {
        version: String,
        /// Newest first, with their game times. A mirror drops any other game of this hub's.
        games: Vec<(GameId, Millis)>,
    },
    Game {
        id: GameId,
        part: Box<Part>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    /// A whole view, which replaces earlier ones. If a mirror can apply `change`, it sends readers only that.
    View {
        view: GameView,
        change: Option<Change>,
    },
    Change(Change),
    Show(Extras),
    /// Null while the game is blanked.
    Story(Value),
    /// One piece of a JPEG of `length` bytes, in Base64.
    Photo {
        number: u32,
        length: usize,
        offset: usize,
        piece: String,
    },
}

/// A game's data other than its view.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    /// A `ShowView`.
    pub show: Value,
    /// A `Listing`.
    pub listing: Value,
    /// The choices of each forecast that is open.
    pub open: BTreeMap<String, Vec<String>>,
    pub outcomes: Outcomes,
    /// The photos that the show uses, or will use once they have been sent. A mirror drops any other.
    pub photos: Vec<u32>,
    /// As in a beat.
    #[serde(default)]
    pub on: Option<GameId>,
}

/// From a mirror to each hub, every second.
#[derive(Serialize, Deserialize)]
pub struct Report {
    /// The mirror's id, which is new at each start.
    pub mirror: String,
    pub run: String,
    pub games: BTreeMap<GameId, Sums>,
}

/// A mirror's request to the hub that has the game.
#[derive(Serialize, Deserialize)]
pub struct TapBatch {
    pub game: GameId,
    /// Each with the hash of its device's key.
    pub taps: Vec<(String, RelayedTap)>,
}

/// All that a spectator on a mirror can ask of the hub.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RelayedTap {
    /// Changes nothing.
    Read,
    Follow(Option<SeatId>),
    Predict {
        forecast: String,
        choice: String,
    },
}

/// The hub answers each tap with the spectator as its disk has them, if they have joined in.
pub type TapAnswer = Result<Option<Fan>, Problem>;

pub fn pack(message: &impl Serialize) -> Vec<u8> {
    gzip::pack(to_json(message).as_bytes())
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8], limit: u64) -> anyhow::Result<T> {
    Ok(serde_json::from_slice(&gzip::unpack(bytes, limit)?)?)
}
