use std::fmt;

use adjudicator_sockets::address::SecureOrigin;
use adjudicator_types::{TOKEN_BYTES, random_letters};
use sha2::{Digest, Sha256};

const CODE_LENGTH: usize = 6;

/// What a person scans or types to take a role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    pub fn random() -> Self {
        Self::of_length(CODE_LENGTH)
    }

    pub fn of_length(length: usize) -> Self {
        Self(random_letters(length))
    }

    /// Parses a typed code. Case, spaces and dashes do not matter.
    pub fn typed(text: &str) -> Self {
        Self(text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The code follows a `#`, so it is in no server's log and no link preview uses it up.
    pub fn link(&self, origin: &SecureOrigin) -> String {
        format!("{origin}/join#{self}")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: Vec<_> = self.0.chars().collect();
        let groups = letters.chunks(if letters.len() > CODE_LENGTH { 4 } else { CODE_LENGTH / 2 });
        groups.map(String::from_iter).collect::<Vec<_>>().join("-").fmt(f)
    }
}

/// Derives a token. The same secrets give the same token, and cannot be recovered from it.
pub fn token_from(secrets: [&str; 3]) -> String {
    hex::encode(&Sha256::digest(secrets.map(hash).concat())[..TOKEN_BYTES])
}

/// Tokens are stored and looked up by hash, so neither the database nor a comparison's timing gives one away.
pub fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
