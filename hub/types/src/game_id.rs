use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::random_letters;

const LENGTH: usize = 4;
const LENGTH_LIMIT: usize = 32;

/// Short, since spectators may have to type it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub fn random() -> Self {
        Self(random_letters(LENGTH).to_lowercase())
    }

    /// Stands in an address for whichever game has the devices. No random id has a vowel.
    pub fn now() -> Self {
        Self("now".into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for GameId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match (1..=LENGTH_LIMIT).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            true => Ok(Self(text.to_lowercase())),
            false => Err(format!("a game's id is 1 to {LENGTH_LIMIT} letters and digits")),
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
