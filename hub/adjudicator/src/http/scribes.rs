//! Officials give players to the spectators who have offered to enter their moves.

use std::sync::Arc;

use adjudicator_audience::crowd::ScribeList;
use adjudicator_audience::show::Shows;
use adjudicator_live::access::Access;
use adjudicator_types::{Problem, Role, SeatId};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::extract::{Paced, TheGame, allow};
use super::reply::{Reply, json, no_content};
use super::to_the_end;

const REFUSAL: &str = "Scribes are for officials to appoint.";

/// Who has offered to be a scribe, and how each scribe is doing.
#[utoipa::path(get, path = "/api/games/{id}/scribes", operation_id = "list_scribes", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 200, body = ScribeList), (status = "4XX", body = Problem)))]
pub async fn list(
    State(access): State<Arc<Access>>,
    State(shows): State<Arc<Shows>>,
    Paced(bearer): Paced,
    TheGame(game): TheGame,
) -> Reply<Json<ScribeList>> {
    allow(&bearer, &game, Role::is_official, REFUSAL)?;
    json(shows.of(&game).crowd.scribes(&access, &game).await)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ScribeChoice {
    seat: SeatId,
    /// A volunteer's number. Null leaves the player with no scribe.
    fan: Option<u32>,
}

/// Gives a player to a volunteer, whose phone is then sent a code. Any earlier scribe's code ends.
#[utoipa::path(put, path = "/api/games/{id}/scribes", operation_id = "set_scribe", request_body = ScribeChoice,
    params(("id" = String, Path)), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn set(
    State(access): State<Arc<Access>>,
    State(shows): State<Arc<Shows>>,
    Paced(bearer): Paced,
    TheGame(game): TheGame,
    JsonBody(ScribeChoice { seat, fan }): JsonBody<ScribeChoice>,
) -> Reply<StatusCode> {
    allow(&bearer, &game, Role::is_official, REFUSAL)?;
    no_content(to_the_end(async move { shows.of(&game).crowd.set_scribe(&access, &game, seat, fan).await }).await)
}
