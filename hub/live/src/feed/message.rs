use adjudicator_engine::Line;
use adjudicator_sockets::text::Text;
use adjudicator_types::{GameId, Millis, Name, Seq, to_json};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::presence::Presence;

/// A game as one viewer sees it. While it is blanked, anybody with no role in it gets an empty `title` and `feed`, and
/// the `state` `{"blanked": true}`.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct GameView {
    pub seq: Seq,
    pub ruleset: String,
    pub title: Name,
    /// Its shape depends on the ruleset.
    #[ts(type = "unknown")]
    pub state: Value,
    /// The latest lines, oldest first.
    pub feed: Vec<Line>,
}

/// What turns the view at `from` into the view at `seq`.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Change {
    pub from: Seq,
    pub seq: Seq,
    #[ts(type = "unknown")]
    pub patch: Value,
    /// Entries whose lines leave the feed. Remove those first, then add `lines`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Seq>>", optional)]
    pub retracted: Vec<Seq>,
    pub lines: Vec<Line>,
}

/// What the hub sends on a game's socket. Ignore a `type` that you do not know.
#[derive(Serialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Message<'a> {
    View(&'a GameView),
    Change(&'a Change),
    /// The answer to a ping. `run` changes when the hub restarts.
    Beat {
        seq: Seq,
        now: Millis,
        run: &'a str,
        watching: usize,
        /// The public game that has the devices. It is left out while that is another, and this one is being played.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        on: Option<GameId>,
        /// Only from a mirror that has lost touch with the hub: for how many seconds.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        stale: Option<u32>,
    },
    /// For officials.
    Hall {
        seq: Seq,
        hall: &'a Presence,
    },
    /// For a reader who has asked for it: a patch to the `ShowView`. The first is the whole.
    Show {
        seq: Seq,
        #[ts(type = "unknown")]
        patch: &'a Value,
    },
    /// The socket closes after this.
    Refused {
        seq: Seq,
        code: &'a str,
        detail: &'a str,
    },
}

impl Message<'_> {
    pub fn text(&self) -> Text {
        Text::of(&to_json(self))
    }
}
