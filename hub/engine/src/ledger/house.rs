//! What every game has, whatever its rules: comments, blank screens, undo and redaction.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Prose, Role, Sentence, Seq};

const COMMENTS_IN_VIEW: usize = 3;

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
    /// Removes a text for good, wherever it stands as whole words. With `seq`, every text of that entry.
    Redact {
        #[ts(optional)]
        text: Option<Prose>,
        #[ts(optional)]
        seq: Option<Seq>,
    },
}

impl HouseCommand {
    pub(super) const TYPES: [&str; 4] = ["comment", "undo", "blank", "redact"];

    pub(super) fn is_permitted_to(&self, role: Role) -> bool {
        match self {
            Self::Comment { .. } | Self::Blank { .. } | Self::Redact { .. } => role.directs(),
            // Which entries a role may undo is settled once the entry is known.
            Self::Undo { .. } => true,
        }
    }
}

/// The part of `state` that every game has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct House {
    pub blanked: bool,
    /// The latest comments, oldest first.
    pub comments: Vec<Prose>,
}

impl House {
    pub(super) fn keep(&mut self, comment: Prose) {
        if self.comments.len() == COMMENTS_IN_VIEW {
            self.comments.remove(0);
        }
        self.comments.push(comment);
    }

    pub(super) fn apply(&mut self, command: HouseCommand) -> Option<Sentence> {
        match command {
            HouseCommand::Comment { text } => {
                self.keep(text.clone());
                Some(Sentence::new("comment", text.as_str()))
            }
            HouseCommand::Blank { blanked } => {
                self.blanked = blanked;
                let text = if blanked { "The public screens are blanked." } else { "The public screens are back." };
                Some(Sentence::new("blank", text).for_officials())
            }
            HouseCommand::Redact { .. } => Some(Sentence::new("redact", "A text is redacted.").for_officials()),
            HouseCommand::Undo { .. } => None,
        }
    }
}
