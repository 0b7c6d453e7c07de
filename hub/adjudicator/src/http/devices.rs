use adjudicator_types::Role;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::extract::Organiser;
use super::{Shared, to_the_end};
use crate::access::Bearer;
use crate::buttons::{BenchEdge, Binding, Devices};
use crate::hub::Hub;
use crate::problem::Problem;

/// The bench can veto for anybody, so it is for those who already can.
pub(super) fn allow(hub: &Hub, bearer: &Bearer) -> Result<(), Problem> {
    let bound = hub.buttons.game().map(|game| game.id.clone());
    match bearer.grant.role {
        Role::Organiser => Ok(()),
        Role::Adjudicator if bearer.grant.game == bound => Ok(()),
        _ => Err(Problem::forbidden("The buttons are for the organiser, and for the Adjudicator of their game.")),
    }
}

fn devices(hub: &Hub) -> Json<Devices> {
    Json(hub.buttons.devices(hub.board.health()))
}

/// The buttons and their seats, the board, and the health of both.
#[utoipa::path(get, path = "/api/devices", operation_id = "show_devices", security(("token" = [])),
    responses((status = 200, body = Devices), (status = "4XX", body = Problem)))]
pub async fn show(State(hub): State<Shared>, bearer: Bearer) -> Result<Json<Devices>, Problem> {
    allow(&hub, &bearer).map(|()| devices(&hub))
}

/// Gives the buttons and the board to a game.
#[utoipa::path(put, path = "/api/devices", operation_id = "bind_devices", request_body = Binding, security(("token" = [])),
    responses((status = 200, body = Devices), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn bind(
    State(hub): State<Shared>,
    _: Organiser,
    JsonBody(mut binding): JsonBody<Binding>,
) -> Result<Json<Devices>, Problem> {
    if let Some(id) = &binding.game {
        binding.show_private.get_or_insert(hub.game(id)?.feed.edition().heading.private);
    }
    to_the_end(async move { hub.bind_buttons(binding).await.map(|()| devices(&hub)) }).await
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Edges {
    pub edges: Vec<BenchEdge>,
}

/// Off a Pi: plays raw edges on the simulated pins.
#[utoipa::path(post, path = "/api/bench", request_body = Edges, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn play_edges(
    State(hub): State<Shared>,
    bearer: Bearer,
    JsonBody(Edges { edges }): JsonBody<Edges>,
) -> Result<StatusCode, Problem> {
    allow(&hub, &bearer)?;
    hub.access.check_pace(&bearer)?;
    let bench = hub
        .buttons
        .bench
        .as_ref()
        .ok_or_else(|| Problem::not_found("This hub has real buttons, so it has no bench."))?;
    bench.play(&edges).map(|()| StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LampTrial {
    /// From 1. Left out, each lamp in turn and then all together.
    button: Option<usize>,
}

/// Lights a lamp for a moment. Then the lamps go back to their game.
#[utoipa::path(post, path = "/api/devices/lamps", request_body = LampTrial, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn try_lamps(
    State(hub): State<Shared>,
    _: Organiser,
    JsonBody(trial): JsonBody<LampTrial>,
) -> Result<StatusCode, Problem> {
    hub.buttons.try_lamps(trial.button).map(|()| StatusCode::NO_CONTENT)
}
