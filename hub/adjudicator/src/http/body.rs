//! Request bodies, within limits of size and time.

use std::fs::File;
use std::future::ready;
use std::io::{Seek, Write};
use std::sync::Arc;
use std::time::Duration;

use adjudicator_live::blocking::blocking;
use adjudicator_live::folder::Folder;
use adjudicator_sockets::connections::Slot;
use adjudicator_types::{Problem, reading, text_file};
use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use super::reply::{Failure, Reply};

pub const COMMAND_LIMIT: usize = 128 << 10;
pub const SETUP_LIMIT: usize = 1 << 20;
/// A client that is still sending would miss the refusal, so this much more is read and thrown away.
const OVERRUN: usize = 64 << 20;
const TIMEOUT: Duration = Duration::from_secs(20);
/// A move or a cheer is smaller than this, and so is never refused for want of room.
const ALWAYS_READ: usize = 8 << 10;

/// Room for the bytes of larger bodies that are on their way. Those with no token cannot take the others' room.
static ANONYMOUS_ROOM: Semaphore = Semaphore::const_new(16 << 20);
static KNOWN_ROOM: Semaphore = Semaphore::const_new(64 << 20);

/// For a caller who has a token.
pub async fn bytes(body: Body, limit: usize) -> Reply<Vec<u8>> {
    bytes_within(&KNOWN_ROOM, body, limit).await
}

async fn bytes_within(room: &'static Semaphore, body: Body, limit: usize) -> Reply<Vec<u8>> {
    let add = |kept: Option<(Vec<u8>, SemaphorePermit<'static>)>, piece: Bytes| {
        ready(kept.and_then(|(mut bytes, mut taken)| {
            if bytes.len() + piece.len() > ALWAYS_READ {
                taken.merge(room.try_acquire_many(piece.len().try_into().ok()?).ok()?);
            }
            bytes.extend(piece);
            Some((bytes, taken))
        }))
    };
    let kept = fold(body, limit, Some(vec![]).zip(room.try_acquire_many(0).ok()), add).await?;
    let detail = "The hub is being sent too much at once. Try again in a moment.";
    Ok(kept.ok_or_else(|| Problem::unavailable("no-room", detail))?.0)
}

/// Keeps a large body on the disk, in a file that has no name and is gone once it is closed.
pub async fn file(body: Body, limit: usize, folder: &Folder) -> Reply<File> {
    let append = |file: std::io::Result<File>, piece: Bytes| {
        blocking(move || file.and_then(|mut file| file.write_all(&piece).map(|()| file)))
    };
    let file = fold(body, limit, tempfile::tempfile_in(folder.path()), append).await?;
    Ok(file.and_then(|mut file| file.rewind().map(|()| file)).map_err(no_file)?)
}

pub fn no_file(error: std::io::Error) -> Problem {
    Problem::unavailable("not-saved", format!("The hub cannot keep the file on its disk ({error})."))
}

pub async fn fold<Kept, Adding: Future<Output = Kept>>(
    mut body: Body,
    limit: usize,
    mut kept: Kept,
    add: impl Fn(Kept, Bytes) -> Adding,
) -> Reply<Kept> {
    let too_large = || {
        Failure::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            "too-large",
            format!("The body is over the limit of {limit} bytes."),
        )
    };
    let stalled =
        |_| Failure::new(StatusCode::REQUEST_TIMEOUT, "too-slow", format!("The body stopped coming for {TIMEOUT:?}."));
    let is_declared_too_large = axum::body::HttpBody::size_hint(&body).lower() > limit as u64;
    let mut length = 0;
    while length <= limit + OVERRUN {
        let is_over = is_declared_too_large || length > limit;
        let frame = match timeout(if is_over { Duration::from_millis(500) } else { TIMEOUT }, body.frame()).await {
            Ok(Some(Ok(frame))) => frame,
            _ if is_over => break,
            Ok(None) => return Ok(kept),
            Ok(Some(Err(error))) => return Err(Problem::malformed(format!("The body broke off: {error}.")).into()),
            Err(elapsed) => return Err(stalled(elapsed)),
        };
        let data = frame.into_data().unwrap_or_default();
        length += data.len();
        if !is_over {
            kept = add(kept, data).await;
        }
    }
    Err(too_large())
}

/// A client reads a refusal only after sending its body, so a body that is not admitted is read and discarded.
pub async fn admitted<T>(admission: Result<T, impl Into<Failure>>, body: Body) -> Reply<(T, Body)> {
    match admission {
        Ok(admitted) => Ok((admitted, body)),
        Err(problem) => {
            bytes(body, 0).await.ok();
            Err(problem.into())
        }
    }
}

/// A JSON body, whatever its `Content-Type` says.
pub struct JsonBody<T, const LIMIT: usize = COMMAND_LIMIT>(pub T);

impl<S: Sync, T: DeserializeOwned, const LIMIT: usize> FromRequest<S> for JsonBody<T, LIMIT> {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Reply<Self> {
        let is_known = request.extensions().get::<Arc<Slot>>().is_some_and(|slot| slot.is_known());
        let room = if is_known { &KNOWN_ROOM } else { &ANONYMOUS_ROOM };
        let bytes = bytes_within(room, request.into_body(), LIMIT).await?;
        let text = text_file::decode(&bytes)
            .map_err(|fault| Problem::malformed(format!("The body cannot be read: {fault}.")))?;
        let value: Value = serde_json::from_str(&text)
            .map_err(|error| Problem::malformed(format!("The body is not JSON: {error}.")))?;
        // Serde would fill a struct's fields from a list, in order, and `[null, null]` would unbind every button.
        if value.is_array() {
            return Err(Problem::malformed("The body is a list, and must be a JSON object.").into());
        }
        Ok(Self(typed(&value)?))
    }
}

pub fn typed<T: DeserializeOwned>(body: &Value) -> Result<T, Problem> {
    reading::read(body).map_err(|fault| Problem::malformed(format!("In the body, {fault}")))
}
