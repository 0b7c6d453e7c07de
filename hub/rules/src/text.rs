//! Ids and users' words, cleaned and measured as they are read.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

const ID_LIMIT: usize = 40;
const NAME_LIMIT: usize = 120;
const VERSE_LIMIT: usize = 300;
const PROSE_LIMIT: usize = 2000;

macro_rules! checked_string {
    ($(#[$doc:meta])* $name:ident, $check:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema)]
        #[serde(try_from = "String")]
        #[schema(value_type = String)]
        pub struct $name(Arc<str>);

        impl $name {
            /// For words that the program itself supplies.
            pub(crate) fn known(text: impl AsRef<str>) -> Self {
                Self(text.as_ref().into())
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                $check(text).map(|text: String| Self(text.into()))
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                Self::try_from(text.to_owned())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }
    };
}

checked_string!(
    /// A player's id within a game.
    SeatId,
    id
);
checked_string!(
    /// A territory's id within a floor.
    TerritoryId,
    id
);
checked_string!(
    /// One line of a user's text, of at most 120 characters.
    Name,
    |text: String| within(NAME_LIMIT, legible(&text.replace(['\n', '\t'], " ")))
);
checked_string!(
    /// One line of a poem, of at most 300 characters.
    Verse,
    |text: String| within(VERSE_LIMIT, legible(&text.replace(['\n', '\t'], " ")))
);
checked_string!(
    /// A user's text, of at most 2,000 characters.
    Prose,
    |text: String| within(PROSE_LIMIT, legible(&text.replace('\t', " ")))
);

impl Default for Name {
    fn default() -> Self {
        Self::known("")
    }
}

impl Name {
    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }
}

impl Verse {
    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }
}

impl Prose {
    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }
}

fn id(text: String) -> Result<String, String> {
    let allowed = |c: char| c.is_alphanumeric() || "-_. ".contains(c);
    if text.starts_with(char::is_alphanumeric) && text.chars().all(allowed) {
        within(ID_LIMIT, text)
    } else {
        Err("an id starts with a letter or digit, and holds only those, spaces and - _ .".into())
    }
}

/// Drops control characters, and the direction overrides that would turn a neighbour's text round. What looks the same
/// is made the same, so that redaction finds it however it was typed.
fn legible(text: &str) -> String {
    let hidden =
        |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(hidden, "").replace('\u{a0}', " ").trim().nfc().collect()
}

fn within(limit: usize, text: String) -> Result<String, String> {
    match text.chars().count() {
        length if length > limit => Err(format!("too long: {length} characters, and the limit is {limit}")),
        _ => Ok(text),
    }
}
