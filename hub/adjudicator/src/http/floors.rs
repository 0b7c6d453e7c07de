use std::sync::Arc;

use adjudicator_live::blocking::blocking;
use adjudicator_live::floors::{FloorId, FloorListing, Floors, SIZE_LIMIT, SavedFloor, planner_of};
use adjudicator_live::games::Games;
use adjudicator_types::Problem;
use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::Value;
use utoipa::IntoParams;

use super::body::{self, JsonBody};
use super::extract::{Named, Organiser, Params};
use super::reply::{Reply, attachment, json, no_content};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PlanFor {
    ruleset: String,
}

/// Answers the ruleset's `Brief` with its `Proposal`: a floor, its tape, a shopping list and a crew. Nothing is kept.
#[utoipa::path(post, path = "/api/plan", params(PlanFor), request_body = Object, security(("token" = [])),
    responses((status = 200, body = Object), (status = "4XX", body = Problem)))]
pub async fn plan(
    State(games): State<Arc<Games>>,
    _: Organiser,
    Params(game): Params<PlanFor>,
    JsonBody(brief): JsonBody<Value, SIZE_LIMIT>,
) -> Reply<Json<Value>> {
    let planner = planner_of(games.registry(), &game.ruleset)?;
    Ok(Json(blocking(move || (planner.propose)(&brief)).await?))
}

/// Answers the ruleset's `Layout` with its `LayoutReview`: borders, warnings and tape. Nothing is kept.
#[utoipa::path(post, path = "/api/plan/review", operation_id = "review_layout", params(PlanFor), request_body = Object,
    security(("token" = [])), responses((status = 200, body = Object), (status = "4XX", body = Problem)))]
pub async fn review(
    State(games): State<Arc<Games>>,
    _: Organiser,
    Params(game): Params<PlanFor>,
    JsonBody(layout): JsonBody<Value, SIZE_LIMIT>,
) -> Reply<Json<Value>> {
    let planner = planner_of(games.registry(), &game.ruleset)?;
    Ok(Json(blocking(move || (planner.review)(&layout)).await?))
}

/// The saved floors, in order of name.
#[utoipa::path(get, path = "/api/floors", operation_id = "list_floors", security(("token" = [])),
    responses((status = 200, body = Vec<FloorListing>), (status = "4XX", body = Problem)))]
pub async fn list(State(floors): State<Arc<Floors>>, _: Organiser) -> Reply<Json<Vec<FloorListing>>> {
    json(floors.list().await)
}

/// Takes in a floor file. One that is here already is not added again.
#[utoipa::path(post, path = "/api/floors", operation_id = "upload_floor", request_body = Object, security(("token" = [])),
    responses((status = 200, body = FloorListing), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn upload(
    State(floors): State<Arc<Floors>>,
    State(games): State<Arc<Games>>,
    _: Organiser,
    file: Body,
) -> Reply<Json<FloorListing>> {
    let file = body::bytes(file, SIZE_LIMIT).await?;
    json(floors.save(None, blocking(move || SavedFloor::read(&file, games.registry())).await?, None).await)
}

/// A floor's file: a `SavedFloor`, with its `format` and `version`.
#[utoipa::path(get, path = "/api/floors/{id}", operation_id = "download_floor", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 200, body = Object), (status = "4XX", body = Problem)))]
pub async fn download(
    State(floors): State<Arc<Floors>>,
    _: Organiser,
    Named(id): Named<FloorId>,
) -> Reply<impl IntoResponse> {
    let (name, floor) = (format!("floor-{}.json", id.as_str()), floors.get(id).await?);
    Ok(([(header::ETAG, floor.version())], attachment(&name, "application/json", floor.write())))
}

/// Saves a floor under an id of the caller's choosing, in place of any that has it.
#[utoipa::path(put, path = "/api/floors/{id}", operation_id = "save_floor",
    params(
        ("id" = String, Path),
        ("If-Match" = Option<String>, Header, description = "The `version` that was edited. Another gets 409."),
    ),
    request_body = SavedFloor, security(("token" = [])),
    responses((status = 200, body = FloorListing), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn save(
    State(floors): State<Arc<Floors>>,
    State(games): State<Arc<Games>>,
    _: Organiser,
    Named(id): Named<FloorId>,
    headers: HeaderMap,
    JsonBody(floor): JsonBody<SavedFloor, SIZE_LIMIT>,
) -> Reply<Json<FloorListing>> {
    let version = headers.get(header::IF_MATCH).map(|tag| String::from_utf8_lossy(tag.as_bytes()).into());
    json(floors.save(Some(id), blocking(move || floor.checked(games.registry())).await?, version).await)
}

/// Games that were made with it keep their own copy.
#[utoipa::path(delete, path = "/api/floors/{id}", operation_id = "delete_floor", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn delete(State(floors): State<Arc<Floors>>, _: Organiser, Named(id): Named<FloorId>) -> Reply<StatusCode> {
    no_content(floors.delete(id).await)
}
