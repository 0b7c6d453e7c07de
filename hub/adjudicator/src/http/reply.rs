//! Turns a `Problem` into an HTTP answer. No other crate knows a status.

use adjudicator_types::{Denial, Problem, ProblemKind};
use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

pub type Reply<T> = Result<T, Failure>;

pub struct Failure {
    pub status: StatusCode,
    problem: Problem,
}

impl Failure {
    /// For errors that exist only in HTTP, such as a wrong method.
    pub fn new(status: StatusCode, code: &str, detail: impl Into<String>) -> Self {
        Self { status, problem: Problem::refused(code, detail) }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        let status = match problem.kind {
            ProblemKind::Malformed => StatusCode::BAD_REQUEST,
            ProblemKind::Unauthorised => StatusCode::UNAUTHORIZED,
            ProblemKind::Forbidden => StatusCode::FORBIDDEN,
            ProblemKind::NotFound => StatusCode::NOT_FOUND,
            ProblemKind::Conflict => StatusCode::CONFLICT,
            ProblemKind::Refused => StatusCode::UNPROCESSABLE_ENTITY,
            ProblemKind::TooFast => StatusCode::TOO_MANY_REQUESTS,
            ProblemKind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            ProblemKind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        Self { status, problem }
    }
}

impl From<Denial> for Failure {
    fn from(denial: Denial) -> Self {
        Problem::from(denial).into()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let challenge = (self.status == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (self.status, challenge, Json(self.problem)).into_response()
    }
}

/// 200 with a JSON body, unless it failed.
pub fn json<T>(outcome: Result<T, Problem>) -> Reply<Json<T>> {
    Ok(Json(outcome?))
}

/// 204, unless it failed.
pub fn no_content<T>(outcome: Result<T, Problem>) -> Reply<StatusCode> {
    outcome?;
    Ok(StatusCode::NO_CONTENT)
}

pub fn png(made: anyhow::Result<Vec<u8>>) -> Reply<Response> {
    let file =
        made.map_err(|error| Problem::internal("no-picture", format!("The picture cannot be made: {error}.")))?;
    Ok(([(header::CONTENT_TYPE, "image/png")], file).into_response())
}

pub fn qr_image(link: &str) -> Reply<Response> {
    let image = adjudicator_print::qr::png(link);
    png(Ok(image.map_err(|error| Problem::malformed(format!("No code can be made of that address: {error}.")))?))
}

/// A file to be saved under that name.
pub fn attachment(name: &str, media_type: &str, body: impl IntoResponse) -> Response {
    let handling = if media_type.starts_with("text/html") { "inline" } else { "attachment" };
    let disposition = format!("{handling}; filename=\"{name}\"");
    ([(header::CONTENT_TYPE, media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)], body).into_response()
}
