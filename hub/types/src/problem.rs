use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Denial;

/// Why a request failed: a stable code, and a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    #[serde(skip)]
    pub kind: ProblemKind,
    pub code: String,
    pub detail: String,
    /// The command would have stood with `overrule`. Only the Adjudicator and the organiser are told.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub overrulable: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ProblemKind {
    Malformed,
    Unauthorised,
    Forbidden,
    NotFound,
    Conflict,
    /// The default, because refusals are the only problems that are stored and read back.
    #[default]
    Refused,
    TooFast,
    /// The hub has failed, and trying again will not help.
    Internal,
    /// Trying again later may help.
    Unavailable,
}

impl Problem {
    pub fn new(kind: ProblemKind, code: &str, detail: impl Into<String>) -> Self {
        Self { kind, code: code.into(), detail: detail.into(), overrulable: false }
    }

    pub fn malformed(detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::Malformed, "malformed", detail)
    }

    pub fn unauthorised(detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::Unauthorised, "unauthorised", detail)
    }

    pub fn forbidden(detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::Forbidden, "forbidden", detail)
    }

    pub fn not_found(detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::NotFound, "not-found", detail)
    }

    pub fn too_fast(detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::TooFast, "too-fast", detail)
    }

    pub fn refused(code: &str, detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::Refused, code, detail)
    }

    pub fn conflict(code: &str, detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::Conflict, code, detail)
    }

    pub fn internal(code: &str, detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::Internal, code, detail)
    }

    pub fn unavailable(code: &str, detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::Unavailable, code, detail)
    }
}

impl From<Denial> for Problem {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::Malformed(detail) => Self::malformed(detail),
            Denial::Forbidden(detail) => Self::forbidden(detail),
            Denial::Refused(refusal) => Self::refused(refusal.code, refusal.detail),
        }
    }
}
