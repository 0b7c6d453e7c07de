//! Forgetting a person. A name goes in the body, so that it is in no log of addresses.

use std::sync::Arc;

use adjudicator_types::{GameId, Name, Problem};
use adjudicator_weekend::{Traces, Weekend};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::extract::Organiser;
use super::reply::{Reply, json, no_content};
use super::to_the_end;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Sought {
    name: Name,
    /// The games in which the name is somebody else's.
    #[serde(default)]
    spare: Vec<GameId>,
}

/// The games that have a player of that name, and the texts that may be about them. Nothing changes.
#[utoipa::path(post, path = "/api/traces", request_body = Sought, security(("token" = [])),
    responses((status = 200, body = Traces), (status = "4XX", body = Problem)))]
pub async fn traces(
    State(weekend): State<Arc<Weekend>>,
    _: Organiser,
    JsonBody(sought): JsonBody<Sought>,
) -> Reply<Json<Traces>> {
    json(weekend.traces(sought.name).await)
}

/// Takes a person's name out of every game, the event's list, the bin and the snapshots, for good.
#[utoipa::path(post, path = "/api/forget", operation_id = "forget_person", request_body = Sought, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn forget(
    State(weekend): State<Arc<Weekend>>,
    _: Organiser,
    JsonBody(sought): JsonBody<Sought>,
) -> Reply<StatusCode> {
    no_content(to_the_end(async move { weekend.forget(sought.name, sought.spare).await }).await)
}
