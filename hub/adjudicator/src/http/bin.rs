//! Deleted games.

use std::sync::Arc;

use adjudicator_live::archive::Heading;
use adjudicator_live::games::Games;
use adjudicator_types::{GameId, Name, Problem};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::extract::{Named, Organiser};
use super::reply::{Reply, no_content};
use super::to_the_end;

/// Puts a game in the bin. Until it is brought back, the hub has no such game.
#[utoipa::path(delete, path = "/api/games/{id}", operation_id = "delete_game", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn delete(State(games): State<Arc<Games>>, _: Organiser, Named(id): Named<GameId>) -> Reply<StatusCode> {
    no_content(to_the_end(async move { games.delete(&id).await }).await)
}

#[derive(Serialize, TS, ToSchema)]
pub struct BinnedGame {
    id: GameId,
    ruleset: String,
    title: Name,
}

/// The deleted games, oldest first.
#[utoipa::path(get, path = "/api/bin", operation_id = "list_bin", security(("token" = [])),
    responses((status = 200, body = Vec<BinnedGame>), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn list(State(games): State<Arc<Games>>, _: Organiser) -> Reply<Json<Vec<BinnedGame>>> {
    let listing = |Heading { id, ruleset, title, .. }| BinnedGame { id, ruleset, title };
    Ok(Json(games.binned().await?.into_iter().map(listing).collect()))
}

/// Brings a game back, with its codes and its crowd.
#[utoipa::path(post, path = "/api/bin/{id}/restore", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn undelete(State(games): State<Arc<Games>>, _: Organiser, Named(id): Named<GameId>) -> Reply<StatusCode> {
    no_content(to_the_end(async move { games.undelete(id).await }).await)
}

/// Erases the deleted games for good, from the snapshots too.
#[utoipa::path(delete, path = "/api/bin", operation_id = "empty_bin", security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn empty(State(games): State<Arc<Games>>, _: Organiser) -> Reply<StatusCode> {
    no_content(to_the_end(async move { games.empty_bin().await }).await)
}
