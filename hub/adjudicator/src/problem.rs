use adjudicator_types::Denial;
use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// Why a request failed: a stable code, and a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    #[serde(skip, default = "refused")]
    pub status: StatusCode,
    pub code: String,
    pub detail: String,
    /// The command would have stood with `overrule`. Only the Adjudicator and the organiser are told.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub overrulable: bool,
}

/// The only problems that are stored, and so read back, are the rules' refusals.
fn refused() -> StatusCode {
    StatusCode::UNPROCESSABLE_ENTITY
}

impl Problem {
    pub fn new(status: StatusCode, code: &str, detail: impl Into<String>) -> Self {
        Self { status, code: code.into(), detail: detail.into(), overrulable: false }
    }

    pub fn malformed(detail: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "malformed", detail)
    }

    pub fn unauthorised(detail: impl Into<String>) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "unauthorised", detail)
    }

    pub fn forbidden(detail: impl Into<String>) -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", detail)
    }

    pub fn not_found(detail: impl Into<String>) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found", detail)
    }

    pub fn refused(code: &str, detail: impl Into<String>) -> Self {
        Self::new(refused(), code, detail)
    }

    pub fn too_fast(detail: impl Into<String>) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "too-fast", detail)
    }

    pub fn key_reused() -> Self {
        Self::new(StatusCode::CONFLICT, "key-reused", "That Idempotency-Key has already been used with another body.")
    }

    pub fn is_refusal(&self) -> bool {
        self.status == refused()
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

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        let detail = match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::DiskFull) => {
                "The hub’s disk is full, so nothing was done. Free some space, and try again.".into()
            }
            _ => format!(
                "The hub cannot use its disk, so nothing was done ({error}). If it goes on, move to another computer from a backup."
            ),
        };
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "not-saved", detail)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let challenge = (self.status == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (self.status, challenge, Json(self)).into_response()
    }
}
