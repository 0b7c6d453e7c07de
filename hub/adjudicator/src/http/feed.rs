//! The live feed's messages, by WebSocket or by plain requests. A mirror uses these handlers too.

use std::sync::Arc;

use adjudicator_audience::readers::{Broadcast, Channel, Greeting, HubChannel, Resumption};
use adjudicator_live::feed::Message;
use adjudicator_live::game::LiveGame;
use adjudicator_sockets::connections::Slot;
use adjudicator_sockets::shortcut::Shortcut;
use adjudicator_sockets::socket::{MESSAGE_LIMIT, upgrade};
use adjudicator_types::{GameId, Problem};
use axum::extract::{FromRequestParts, Query, Request, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::Response;
use axum::{Extension, Json};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::{JsonBody, typed};
use super::extract::{Params, TheGame};
use super::reply::{Failure, Reply, json, no_content};
use crate::hub::Hub;

#[derive(Serialize, TS, ToSchema)]
pub struct OpenedFeed {
    /// For the `Feed` header. Whoever has it reads this feed.
    pub key: String,
}

#[derive(IntoParams)]
#[into_params(names("Feed"), parameter_in = Header)]
pub struct FeedKey(String);

impl<S: Sync> FromRequestParts<S> for FeedKey {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        let key = parts.headers.get("feed").and_then(|key| key.to_str().ok());
        key.map(|key| Self(key.into()))
            .ok_or_else(|| Problem::malformed("That needs a feed's key, as `Feed: KEY`.").into())
    }
}

/// The feed of the game that the path names, on a hub or a mirror.
pub struct TheChannel(pub Arc<dyn Channel>);

impl FromRequestParts<Hub> for TheChannel {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        let TheGame(game) = TheGame::from_request_parts(parts, hub).await?;
        Ok(Self(channel_of(hub, &game)))
    }
}

fn channel_of(hub: &Hub, game: &Arc<LiveGame>) -> Arc<dyn Channel> {
    let (show, access, run) = (hub.shows.of(game), hub.access.clone(), hub.games.run.clone());
    Arc::new(HubChannel { show, access, bound: hub.games.bound(), run })
}

/// Does what [`live`] does, for a game that `find` has at hand.
pub fn shortcut(
    broadcast: Arc<Broadcast>,
    find: impl Fn(&GameId) -> Option<Arc<dyn Channel>> + Send + Sync + 'static,
) -> Shortcut {
    Arc::new(move |uri| {
        let id = uri.path().strip_prefix("/api/games/")?.strip_suffix("/live")?;
        let Query(resumption) = Query::try_from_uri(uri).ok()?;
        broadcast.clone().shortcut(find(&id.to_owned().try_into().ok()?)?, &resumption)
    })
}

pub fn hub_shortcut(hub: Hub) -> Shortcut {
    shortcut(hub.broadcast.clone(), move |id| Some(channel_of(&hub, &hub.games.if_open(id)?)))
}

/// A WebSocket of JSON text messages, each a `Message`. A reader may send a `Greeting`.
#[utoipa::path(get, path = "/api/games/{id}/live", params(("id" = String, Path), Resumption),
    responses((status = 101), (status = "4XX", body = Problem)))]
pub async fn live(
    State(broadcast): State<Arc<Broadcast>>,
    TheChannel(channel): TheChannel,
    Params(resumption): Params<Resumption>,
    Extension(slot): Extension<Arc<Slot>>,
    request: Request,
) -> Reply<Response> {
    let (answer, socket) = upgrade(request)?;
    tokio::spawn(async move {
        if let Some(socket) = socket.await {
            broadcast.serve(channel, socket, slot, resumption, None).await;
        }
    });
    Ok(answer)
}

/// In place of the WebSocket: opens a feed, with what would be the socket's first message.
#[utoipa::path(post, path = "/api/games/{id}/feed", operation_id = "open_feed", params(("id" = String, Path), Resumption),
    request_body = Greeting, responses((status = 200, body = OpenedFeed), (status = "4XX", body = Problem)))]
pub async fn open(
    State(broadcast): State<Arc<Broadcast>>,
    TheChannel(channel): TheChannel,
    Params(resumption): Params<Resumption>,
    Extension(slot): Extension<Arc<Slot>>,
    JsonBody(greeting): JsonBody<Greeting, MESSAGE_LIMIT>,
) -> Json<OpenedFeed> {
    let slot = slot.another();
    let (key, socket) = broadcast.polled.open(slot.clone());
    tokio::spawn(broadcast.serve(channel, socket, slot, resumption, Some(greeting)));
    Json(OpenedFeed { key })
}

/// The messages that have come. It waits up to 5 seconds for one.
#[utoipa::path(get, path = "/api/feed", operation_id = "read_feed", params(FeedKey),
    responses((status = 200, body = Vec<Message>), (status = "4XX", body = Problem)))]
pub async fn read(State(broadcast): State<Arc<Broadcast>>, FeedKey(key): FeedKey) -> Reply<Json<Vec<Box<RawValue>>>> {
    json(broadcast.polled.collect(key).await)
}

/// Sends what a socket would: a ping, a cheer, or a wish for the show.
#[utoipa::path(post, path = "/api/feed", operation_id = "write_to_feed", params(FeedKey), request_body = Greeting,
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn write(
    State(broadcast): State<Arc<Broadcast>>,
    FeedKey(key): FeedKey,
    JsonBody(greeting): JsonBody<Value, MESSAGE_LIMIT>,
) -> Reply<StatusCode> {
    typed::<Greeting>(&greeting)?;
    no_content(broadcast.polled.get(&key)?.send_text(greeting.to_string()).await)
}

/// Ends a feed. One that is left unused for 30 seconds ends by itself.
#[utoipa::path(delete, path = "/api/feed", operation_id = "close_feed", params(FeedKey),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn close(State(broadcast): State<Arc<Broadcast>>, FeedKey(key): FeedKey) -> StatusCode {
    broadcast.polled.close(&key).await;
    StatusCode::NO_CONTENT
}
