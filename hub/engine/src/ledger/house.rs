//! The commands that every game has, whatever its rules: comments, blank screens, captions, undo, redaction, and
//! changes to its title and setup.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Name, Prose, Seq};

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
    /// Takes the name of whoever has the `player`'s seat out of the game for good. With `since`, the holder who took
    /// the seat at that entry, or at 0.
    Anonymise {
        #[ts(optional)]
        since: Option<Seq>,
    },
    Retitle {
        #[serde(default)]
        title: Name,
    },
    /// Before the start, replaces the ruleset's whole `Setup`.
    SetUp {
        #[serde(default)]
        #[ts(type = "unknown")]
        setup: Value,
    },
}

impl HouseCommand {
    pub(super) const TYPES: [&str; 8] =
        ["comment", "undo", "blank", "caption", "redact", "anonymise", "retitle", "set-up"];
    /// These change what is stored, and not only the state. They cannot be undone, and the log keeps only their type.
    pub(super) const REWRITING: [&str; 4] = ["redact", "anonymise", "retitle", "set-up"];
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
