use std::sync::Arc;

use adjudicator_devices::buttons::{BenchEdge, BrowserKeys, KeysTaken};
use adjudicator_devices::{DeviceReport, Devices};
use adjudicator_engine::Status;
use adjudicator_live::access::Bearer;
use adjudicator_live::binding::Binding;
use adjudicator_live::games::Games;
use adjudicator_types::{Problem, Role};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::extract::{DeviceOperator, Organiser, Paced, TheGame, allow};
use super::reply::{Reply, json, no_content};
use super::to_the_end;

/// The buttons and their seats, the board, and the health of both.
#[utoipa::path(get, path = "/api/devices", operation_id = "show_devices", security(("token" = [])),
    responses((status = 200, body = DeviceReport), (status = "4XX", body = Problem)))]
pub async fn show(State(devices): State<Arc<Devices>>, _: DeviceOperator) -> Json<DeviceReport> {
    Json(devices.report())
}

/// Gives the buttons and the board to a game.
#[utoipa::path(put, path = "/api/devices", operation_id = "bind_devices", request_body = Binding, security(("token" = [])),
    responses((status = 200, body = DeviceReport), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn bind(
    State(devices): State<Arc<Devices>>,
    State(games): State<Arc<Games>>,
    _: Organiser,
    JsonBody(binding): JsonBody<Binding>,
) -> Reply<Json<DeviceReport>> {
    devices.buttons.check_count(binding.seats.as_ref().map_or(0, Vec::len))?;
    to_the_end(async move { games.bind(binding).await }).await?;
    Ok(Json(devices.report()))
}

/// Brings the devices to a game, with each button in its place at the table. Its Adjudicator may too, unless another
/// game is being played with them.
#[utoipa::path(post, path = "/api/games/{id}/devices", operation_id = "fetch_devices", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn fetch(State(games): State<Arc<Games>>, bearer: Bearer, TheGame(game): TheGame) -> Reply<StatusCode> {
    allow(&bearer, &game, Role::presides, "The devices are for the organiser or the Adjudicator to move.")?;
    if games.bound().game().is_some_and(|other| other.id != game.id && other.saved().status() == Status::Playing) {
        let in_use = "Another game is being played with them. Only the organiser can take them from it.";
        allow(&bearer, &game, |role| role == Role::Organiser, in_use)?;
    }
    no_content(to_the_end(async move { games.move_devices(&game).await }).await)
}

/// For the next three seconds a press is only noted, and is no veto. Repeat it while giving out the buttons.
#[utoipa::path(post, path = "/api/devices/mute", security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn mute(State(devices): State<Arc<Devices>>, _: Organiser) -> StatusCode {
    devices.buttons.mute();
    StatusCode::NO_CONTENT
}

/// Passes on the keypads and gamepads that a browser reads, and their presses. Repeat it every two seconds.
#[utoipa::path(post, path = "/api/devices/keys", request_body = BrowserKeys, security(("token" = [])),
    responses((status = 200, body = KeysTaken), (status = "4XX", body = Problem)))]
pub async fn take_keys(
    State(devices): State<Arc<Devices>>,
    _: DeviceOperator,
    JsonBody(keys): JsonBody<BrowserKeys>,
) -> Reply<Json<KeysTaken>> {
    json(devices.buttons.browsers.take(keys))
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
    State(devices): State<Arc<Devices>>,
    _: DeviceOperator,
    _: Paced,
    JsonBody(Edges { edges }): JsonBody<Edges>,
) -> Reply<StatusCode> {
    let bench = devices
        .buttons
        .bench
        .as_ref()
        .ok_or_else(|| Problem::not_found("This hub has real buttons, so it has no bench."))?;
    no_content(bench.play(&edges))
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
    State(devices): State<Arc<Devices>>,
    _: Organiser,
    JsonBody(trial): JsonBody<LampTrial>,
) -> Reply<StatusCode> {
    no_content(devices.buttons.try_lamps(trial.button))
}
