//! Trying out a setup, and reading or changing a game's.

use std::sync::Arc;

use adjudicator_live::access::Bearer;
use adjudicator_live::archive::Heading;
use adjudicator_live::blocking::blocking;
use adjudicator_live::game::Accepted;
use adjudicator_live::games::Games;
use adjudicator_types::{Name, Problem, Viewer};
use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::body::{JsonBody, SETUP_LIMIT};
use super::extract::{Organiser, TheGame};
use super::games::NewGame;
use super::reply::Reply;

/// The public state in which a game would begin. Nothing is made.
#[utoipa::path(post, path = "/api/rehearsal", request_body = NewGame, security(("token" = [])),
    responses((status = 200, body = Object), (status = "4XX", body = Problem)))]
pub async fn rehearse(
    State(games): State<Arc<Games>>,
    _: Organiser,
    JsonBody(game): JsonBody<NewGame, SETUP_LIMIT>,
) -> Reply<Json<Value>> {
    Ok(Json(games.set_up(&game.ruleset, game.setup).await?.view(&Viewer::Public)))
}

/// The same setup with every default and chance settled, and its floor drawn out. Nothing is made.
#[utoipa::path(post, path = "/api/rehearsal/setup", request_body = NewGame, security(("token" = [])),
    responses((status = 200, body = Object), (status = "4XX", body = Problem)))]
pub async fn settle(
    State(games): State<Arc<Games>>,
    _: Organiser,
    JsonBody(game): JsonBody<NewGame, SETUP_LIMIT>,
) -> Reply<Json<Value>> {
    let game = games.set_up(&game.ruleset, game.setup).await?;
    Ok(Json(blocking(move || game.setup()).await))
}

/// What would make a copy of a game, with the players and options that it has now.
#[utoipa::path(get, path = "/api/games/{id}/setup", operation_id = "show_setup", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 200, body = NewGame), (status = "4XX", body = Problem)))]
pub async fn show(_: Organiser, TheGame(game): TheGame) -> Json<NewGame> {
    let saved = game.saved();
    let Heading { ruleset, title, private, .. } = saved.heading.clone();
    Json(NewGame { ruleset, title: Some(title), private: Some(private), setup: blocking(move || saved.setup()).await })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTitle {
    title: Name,
}

/// For the organiser or the Adjudicator: the same as the command `retitle`.
#[utoipa::path(patch, path = "/api/games/{id}", params(("id" = String, Path)), request_body = NewTitle, security(("token" = [])),
    responses((status = 200, body = Accepted), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn retitle(
    bearer: Bearer,
    TheGame(game): TheGame,
    JsonBody(new): JsonBody<NewTitle>,
) -> Reply<Json<Accepted>> {
    let request = game.request(bearer.actor_in(&game.id)?, json!({"type": "retitle", "title": new.title}));
    Ok(Json(game.submit(request).await?))
}
