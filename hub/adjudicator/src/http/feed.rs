//! The live feed's messages by plain requests.

use std::sync::Arc;

use axum::extract::{FromRef, FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::{Extension, Json};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::{JsonBody, typed};
use super::extract::{Params, TheGame};
use super::{Shared, live};
use crate::feed::Message;
use crate::gallery::{Greeting, MESSAGE_LIMIT, PolledFeeds, Resumption};
use crate::gate::Ticket;
use crate::problem::Problem;

#[derive(Serialize, TS, ToSchema)]
pub struct OpenedFeed {
    /// For the `Feed` header. Whoever has it reads this feed.
    pub key: String,
}

#[derive(IntoParams)]
#[into_params(names("Feed"), parameter_in = Header)]
pub struct FeedKey(String);

impl<S: Sync> FromRequestParts<S> for FeedKey {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let key = parts.headers.get("feed").and_then(|key| key.to_str().ok());
        key.map(|key| Self(key.into())).ok_or_else(|| Problem::malformed("That needs a feed's key, as `Feed: KEY`."))
    }
}

impl FromRef<Shared> for PolledFeeds {
    fn from_ref(hub: &Shared) -> Self {
        hub.polled_feeds.clone()
    }
}

/// In place of the WebSocket: opens a feed, with what would be the socket's first message.
#[utoipa::path(post, path = "/api/games/{id}/feed", operation_id = "open_feed", params(("id" = String, Path), Resumption),
    request_body = Greeting, responses((status = 200, body = OpenedFeed), (status = "4XX", body = Problem)))]
pub async fn open(
    State(hub): State<Shared>,
    TheGame(game): TheGame,
    Params(resumption): Params<Resumption>,
    Extension(ticket): Extension<Arc<Ticket>>,
    JsonBody(greeting): JsonBody<Greeting, MESSAGE_LIMIT>,
) -> Json<OpenedFeed> {
    let (key, caller) = hub.polled_feeds.open(greeting, ticket.another());
    let seen = resumption.seen_in(&hub.run);
    tokio::spawn(live::serve(hub, game, caller, seen));
    Json(OpenedFeed { key })
}

/// The messages that have come. It waits up to 5 seconds for one.
#[utoipa::path(get, path = "/api/feed", operation_id = "read_feed", params(FeedKey),
    responses((status = 200, body = Vec<Message>), (status = "4XX", body = Problem)))]
pub async fn read(
    State(feeds): State<PolledFeeds>,
    FeedKey(key): FeedKey,
) -> Result<Json<Vec<Box<RawValue>>>, Problem> {
    feeds.collect(key).await.map(Json)
}

/// Sends what a socket would: a ping, a cheer, or a wish for the show.
#[utoipa::path(post, path = "/api/feed", operation_id = "write_to_feed", params(FeedKey), request_body = Greeting,
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn write(
    State(feeds): State<PolledFeeds>,
    FeedKey(key): FeedKey,
    JsonBody(greeting): JsonBody<Value, MESSAGE_LIMIT>,
) -> Result<StatusCode, Problem> {
    typed::<Greeting>(&greeting)?;
    feeds.get(&key)?.say(greeting.to_string()).await.map(|()| StatusCode::NO_CONTENT)
}

/// Ends a feed. One that is left unused for 30 seconds ends by itself.
#[utoipa::path(delete, path = "/api/feed", operation_id = "close_feed", params(FeedKey),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn close(State(feeds): State<PolledFeeds>, FeedKey(key): FeedKey) -> StatusCode {
    feeds.close(&key).await;
    StatusCode::NO_CONTENT
}
