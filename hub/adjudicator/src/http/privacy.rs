use adjudicator_live::access::Bearer;
use adjudicator_types::{Problem, Role};
use axum::Json;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::extract::{TheGame, allow};
use super::reply::Reply;
use super::to_the_end;

#[derive(Clone, Copy, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Privacy {
    /// Hides the game from anybody without a code for it.
    pub private: bool,
}

/// For the organiser or the Adjudicator: opens a game to spectators, or closes it and drops those who are watching.
#[utoipa::path(put, path = "/api/games/{id}/privacy", operation_id = "set_privacy", request_body = Privacy,
    params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = Privacy), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn set(bearer: Bearer, TheGame(game): TheGame, JsonBody(privacy): JsonBody<Privacy>) -> Reply<Json<Privacy>> {
    allow(&bearer, &game, Role::presides, "Who may watch is for the organiser or the Adjudicator to say.")?;
    to_the_end(async move { game.set_private(privacy.private).await }).await?;
    Ok(Json(privacy))
}
