//! Ids and users' words, cleaned and measured as they are read.
//!
//! `as_str` and JSON give the words alone. `Display` and `in_sentence` put Unicode's isolate marks round any that hold
//! right-to-left letters, so that they cannot reorder the sentence that they are written into.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

const ID_LIMIT: usize = 40;
const NAME_LIMIT: usize = 120;
const VERSE_LIMIT: usize = 300;
const PROSE_LIMIT: usize = 2000;
/// Unicode's marks that open a left-to-right isolate, open a right-to-left one, and close either.
pub const ISOLATE_MARKS: [char; 3] = ['\u{2066}', '\u{2067}', '\u{2069}'];

macro_rules! checked_string {
    ($(#[$doc:meta])* $name:ident, $check:expr, $kept:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, TS, ToSchema)]
        #[serde(try_from = "String")]
        #[schema(value_type = String)]
        pub struct $name(Arc<str>);

        impl $name {
            /// For words that the program itself supplies.
            pub fn known(text: impl AsRef<str>) -> Self {
                Self($kept(text.as_ref()))
            }

            pub fn as_str(&self) -> &str {
                self.0.trim_matches(ISOLATE_MARKS)
            }

            pub fn is_blank(&self) -> bool {
                self.0.is_empty()
            }

            pub fn in_sentence(&self) -> &str {
                &self.0
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                $check(text).map(|text: String| Self::known(text))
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
    id,
    Arc::from
);
checked_string!(
    /// A territory's id within a floor.
    TerritoryId,
    id,
    Arc::from
);
checked_string!(
    /// One line of a user's text, of at most 120 characters.
    Name,
    |text: String| within(NAME_LIMIT, legible(&text.replace(['\n', '\t'], " "))),
    isolated
);
checked_string!(
    /// One line of a poem, of at most 300 characters.
    Verse,
    |text: String| within(VERSE_LIMIT, legible(&text.replace(['\n', '\t'], " "))),
    isolated
);
checked_string!(
    /// A user's text, of at most 2,000 characters.
    Prose,
    |text: String| within(PROSE_LIMIT, legible(&text.replace('\t', " "))),
    isolated
);

pub const PRONOUNS_LIMIT: usize = 30;

impl Name {
    /// The same for names that people would take for the same.
    pub fn folded(&self) -> String {
        self.as_str().split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
    }

    pub fn could_be_pronouns(&self) -> bool {
        self.as_str().chars().count() <= PRONOUNS_LIMIT
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.folded() == other.folded()
    }
}

impl Default for Name {
    fn default() -> Self {
        Self::known("")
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

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(letter, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// By most of its words. Its first letter will not do, since an English sentence may begin with an Arabic name.
pub fn reads_right_to_left(text: &str) -> bool {
    let words = text.split_whitespace().filter_map(|word| word.chars().find(|letter| letter.is_alphabetic()));
    words.map(|initial| if is_right_to_left(initial) { 1 } else { -3 }).sum::<i32>() > 0
}

fn isolated(text: &str) -> Arc<str> {
    if !text.contains(is_right_to_left) {
        return text.into();
    }
    let [left_to_right, right_to_left, end] = ISOLATE_MARKS;
    let start = if reads_right_to_left(text) { right_to_left } else { left_to_right };
    format!("{start}{}{end}", text.replace(ISOLATE_MARKS, "")).into()
}

fn within(limit: usize, text: String) -> Result<String, String> {
    match text.chars().count() {
        length if length > limit => Err(format!("too long: {length} characters, and the limit is {limit}")),
        _ => Ok(text),
    }
}
