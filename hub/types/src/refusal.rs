use crate::{Role, SeatId};

/// What a rule or a check answers.
pub type Ruled = Result<(), Refusal>;

/// The rules' "no": a stable code, and a sentence that a player could read aloud.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Refusal {
    pub code: &'static str,
    pub detail: String,
}

impl Refusal {
    pub fn new(code: &'static str, detail: impl Into<String>) -> Self {
        Self { code, detail: detail.into() }
    }

    pub fn unknown_player(id: &SeatId) -> Self {
        Self::new("unknown-player", format!("There is no player {id} in this game."))
    }

    pub fn no_preview() -> Self {
        Self::new("no-preview", "That command has nothing to show beforehand.")
    }

    /// For any command to a game that was imported without its secrets.
    pub fn secrets_left_out() -> Self {
        let detail = "This game came from an export, which leaves out its secrets. To play on, restore a backup.";
        Self::new("secrets-left-out", detail)
    }
}

pub fn bad_setup(detail: impl Into<String>) -> Refusal {
    Refusal::new("bad-setup", detail)
}

pub fn wrong_phase(detail: impl Into<String>) -> Refusal {
    Refusal::new("wrong-phase", detail)
}

/// Why a command did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    /// It is not a command of this game.
    #[error("{0}")]
    Malformed(String),
    /// Its sender's role may not give it.
    #[error("{0}")]
    Forbidden(String),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Denial {
    pub fn role_may_not(role: Role, act: &str) -> Self {
        Self::Forbidden(format!("That is not for {role} to {act}."))
    }
}
