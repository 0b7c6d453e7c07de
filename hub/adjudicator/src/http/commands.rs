use std::sync::Arc;
use std::time::Instant;

use adjudicator_live::access::{Access, Bearer};
use adjudicator_live::answers::Key;
use adjudicator_live::game::Accepted;
use adjudicator_live::games::Games;
use adjudicator_types::{Millis, Problem};
use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use serde_json::Value;

use super::body::JsonBody;
use super::extract::{self, Paced, TheGame};
use super::reply::{Reply, json};
use super::to_the_end;

/// Gives a command: a `HouseCommand` or one of the ruleset's, with the fields of an `Envelope` beside its own.
///
/// The answer comes once the command is on the disk.
#[utoipa::path(post, path = "/api/games/{id}/commands", request_body = Object, security(("token" = [])),
    params(
        ("id" = String, Path),
        ("Idempotency-Key" = Option<String>, Header, description = "A repeat gets the first answer, and acts once."),
        ("Decide-By" = Option<u64>, Header, description = "The game time after which the command is refused as `stale`."),
    ),
    responses(
        (status = 200, body = Accepted),
        (status = 422, body = Problem, description = "The rules refuse. Nothing has changed."),
        (status = "4XX", body = Problem),
        (status = 503, body = Problem, description = "It could not be saved. Nothing has changed."),
    ))]
pub async fn submit(
    State(access): State<Arc<Access>>,
    State(games): State<Arc<Games>>,
    bearer: Bearer,
    TheGame(game): TheGame,
    headers: HeaderMap,
    JsonBody(command): JsonBody<Value>,
) -> Reply<Json<Accepted>> {
    let actor = bearer.actor_in(&game.id)?;
    access.check_pace(&bearer)?;
    let credentials = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let mut request = game.request(actor, command);
    let is_anonymous = request.checked.as_ref().is_ok_and(|command| command.is_anonymous);
    request.key = extract::idempotency_key(&headers)?.map(|key| match is_anonymous {
        true => Key::anonymous(&game.id, credentials, &key, &request.command),
        false => Key::new(Some(&game.id), bearer.pass, key, &request.command),
    });
    request.decide_by = decide_by(&headers)?;
    if !Games::has_sequel(&game, &request) {
        return json(game.submit(request).await);
    }
    json(to_the_end(async move { games.submit(&game, request).await }).await)
}

fn decide_by(headers: &HeaderMap) -> Result<Option<Millis>, Problem> {
    let Some(header) = headers.get("decide-by") else { return Ok(None) };
    let time = header.to_str().ok().and_then(|time| time.parse().ok());
    time.map(|time| Some(Millis(time)))
        .ok_or_else(|| Problem::malformed("Decide-By is a game time in whole milliseconds."))
}

/// What a command would come to, such as a battle's sum. Nothing changes.
#[utoipa::path(post, path = "/api/games/{id}/preview", request_body = Object, params(("id" = String, Path)),
    security(("token" = [])), responses((status = 200, body = Value), (status = "4XX", body = Problem)))]
pub async fn preview(
    Paced(bearer): Paced,
    TheGame(game): TheGame,
    JsonBody(command): JsonBody<Value>,
) -> Reply<Json<Value>> {
    let actor = bearer.actor_in(&game.id)?;
    Ok(Json(game.saved().preview(&actor, &command, &game.circumstances(Instant::now()))?))
}
