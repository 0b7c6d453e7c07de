use std::sync::Arc;

use adjudicator_devices::Devices;
use adjudicator_devices::board::{BenchPanel, PanelCondition, content_of};
use adjudicator_hardware::panel::Picture;
use adjudicator_live::access::Bearer;
use adjudicator_live::blocking::blocking;
use adjudicator_live::network::Network;
use adjudicator_print::board;
use adjudicator_types::Problem;
use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::JsonBody;
use super::extract::{DeviceOperator, Paced, Params, TheGame};
use super::origin::Origin;
use super::reply::{Reply, png};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ForPanel {
    /// `7in5-v2` (800 by 480) or `2in9-v2` (296 by 128). Left out, the hub's own.
    panel: Option<String>,
}

/// The game as the e-ink board would show it, whether or not it has the board.
#[utoipa::path(get, path = "/api/games/{id}/board.png", operation_id = "board_picture",
    params(("id" = String, Path), ForPanel), security((), ("token" = [])),
    responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn picture(
    State(devices): State<Arc<Devices>>,
    State(network): State<Arc<Network>>,
    bearer: Option<Bearer>,
    Origin(origin): Origin,
    TheGame(game): TheGame,
    Params(ForPanel { panel }): Params<ForPanel>,
) -> Reply<impl IntoResponse> {
    game.recipient(bearer.as_ref())?;
    let kind = panel.map_or(Ok(devices.board.kind()), |name| name.parse());
    let kind = kind.map_err(|fault| Problem::malformed(format!("In `panel`, {fault}.")))?;
    blocking(move || image(&content_of(&game.saved(), &network.address, &origin).draw(kind.size()))).await
}

/// Off a Pi: the simulated panel's state, and its controller's record of refreshes.
#[utoipa::path(get, path = "/api/bench/panel", operation_id = "show_bench_panel", security(("token" = [])),
    responses((status = 200, body = BenchPanel), (status = "4XX", body = Problem)))]
pub async fn show_bench(State(devices): State<Arc<Devices>>, _: DeviceOperator) -> Reply<Json<BenchPanel>> {
    Ok(Json(BenchPanel::of(devices.board.bench()?)))
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PanelSetting {
    pub condition: PanelCondition,
}

/// Off a Pi: unplugs the simulated panel, hangs it, or puts it right.
#[utoipa::path(put, path = "/api/bench/panel", operation_id = "set_bench_panel", request_body = PanelSetting,
    security(("token" = [])), responses((status = 200, body = BenchPanel), (status = "4XX", body = Problem)))]
pub async fn set_bench(
    State(devices): State<Arc<Devices>>,
    _: DeviceOperator,
    _: Paced,
    JsonBody(PanelSetting { condition }): JsonBody<PanelSetting>,
) -> Reply<Json<BenchPanel>> {
    devices.board.set_bench(condition)?;
    Ok(Json(BenchPanel::of(devices.board.bench()?)))
}

/// Off a Pi: the picture that the simulated controller has decoded from the SPI bytes.
#[utoipa::path(get, path = "/api/bench/panel.png", operation_id = "bench_panel_picture", security(("token" = [])),
    responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn bench_picture(State(devices): State<Arc<Devices>>, _: DeviceOperator) -> Reply<impl IntoResponse> {
    let picture = devices.board.bench()?.picture();
    blocking(move || image(&picture)).await
}

fn image(picture: &Picture) -> Reply<Response> {
    png(board::png(picture))
}
