//! A new clerk's drill.

use std::sync::Arc;

use adjudicator_types::{Problem, Role};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;

use super::body::JsonBody;
use super::extract::{Paced, TheGame, allow};
use super::joining::Joined;
use super::reply::{Reply, json, no_content};
use super::to_the_end;
use crate::drill::{DrillView, Drills, Pace};

const REFUSAL: &str = "A drill is for an official.";

/// Sets up a drill in this game's kind of entry. The answer is a clerk's pass to the drill's own game, which is not stored.
#[utoipa::path(post, path = "/api/games/{id}/drills", operation_id = "set_up_drill", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 201, body = Joined), (status = "4XX", body = Problem)))]
pub async fn set_up(
    State(drills): State<Arc<Drills>>,
    Paced(bearer): Paced,
    TheGame(game): TheGame,
) -> Reply<(StatusCode, Json<Joined>)> {
    allow(&bearer, &game, Role::is_official, REFUSAL)?;
    let (token, grant) = to_the_end(async move { drills.set_up(&game, bearer.pass).await }).await?;
    Ok((StatusCode::CREATED, Json(Joined { token, grant })))
}

/// How a drill stands. The id is that of its clerk's game, or its bots'.
#[utoipa::path(get, path = "/api/games/{id}/drill", operation_id = "show_drill", params(("id" = String, Path)),
    responses((status = 200, body = DrillView), (status = "4XX", body = Problem)))]
pub async fn show(State(drills): State<Arc<Drills>>, TheGame(game): TheGame) -> Reply<Json<DrillView>> {
    json(drills.with_game(&game.id).await.map(|drill| drill.view()))
}

/// Has the bots begin.
#[utoipa::path(put, path = "/api/games/{id}/drill", operation_id = "begin_drill", request_body = Pace,
    params(("id" = String, Path)), security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn begin(
    State(drills): State<Arc<Drills>>,
    Paced(bearer): Paced,
    TheGame(game): TheGame,
    JsonBody(pace): JsonBody<Pace>,
) -> Reply<StatusCode> {
    allow(&bearer, &game, Role::is_official, REFUSAL)?;
    no_content(drills.with_game(&game.id).await?.begin(pace))
}

/// Ends a drill, and its games with it.
#[utoipa::path(delete, path = "/api/games/{id}/drill", operation_id = "end_drill", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn end(State(drills): State<Arc<Drills>>, Paced(bearer): Paced, TheGame(game): TheGame) -> Reply<StatusCode> {
    allow(&bearer, &game, Role::is_official, REFUSAL)?;
    drills.with_game(&game.id).await?;
    to_the_end(async move { drills.end(&game.id).await }).await;
    Ok(StatusCode::NO_CONTENT)
}
