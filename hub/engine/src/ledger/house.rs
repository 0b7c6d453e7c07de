//! The commands that every game has, whatever its rules: comments, blank screens, captions, undo and redaction.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Prose, Seq};

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum HouseCommand {
    /// Posts to the feed.
    Comment { text: Prose },
    /// Takes back an entry; without `seq`, the latest command still standing.
    Undo {
        #[ts(optional)]
        seq: Option<Seq>,
    },
    /// Hides or shows the kiosk and the spectators' page.
    Blank { blanked: bool },
    /// Puts what the live microphone hears on the public screens, or stops.
    Caption { on: bool },
    /// Removes a text for good, wherever it stands as whole words. With `seq`, every text of that entry.
    Redact {
        #[ts(optional)]
        text: Option<Prose>,
        #[ts(optional)]
        seq: Option<Seq>,
    },
}

impl HouseCommand {
    pub(super) const TYPES: [&str; 5] = ["comment", "undo", "blank", "caption", "redact"];
}

/// The part of `state` that every game has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct House {
    pub blanked: bool,
    /// The captions themselves are part of the show.
    pub captioned: bool,
    /// The latest comments, oldest first.
    pub comments: Vec<Prose>,
}
