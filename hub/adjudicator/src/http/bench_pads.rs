use std::sync::Arc;

use adjudicator_devices::Devices;
use adjudicator_devices::pads::{BenchPads, PadCable, PadInput, PadSerial};
use adjudicator_live::blocking::blocking;
use adjudicator_types::Problem;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::extract::{DeviceOperator, Named, Paced};
use super::reply::{Reply, no_content, png};

/// Off a Pi: the simulated pads, as a player would see them.
#[utoipa::path(get, path = "/api/bench/pads", operation_id = "show_bench_pads", security(("token" = [])),
    responses((status = 200, body = BenchPads), (status = "4XX", body = Problem)))]
pub async fn show(State(devices): State<Arc<Devices>>, _: DeviceOperator) -> Reply<Json<BenchPads>> {
    blocking(move || Ok(Json(devices.pads.bench()?.look()))).await
}

#[derive(Serialize, TS, ToSchema)]
pub struct AddedPad {
    pub id: PadSerial,
}

/// Off a Pi: plugs in one more simulated pad.
#[utoipa::path(post, path = "/api/bench/pads", operation_id = "add_bench_pad", security(("token" = [])),
    responses((status = 201, body = AddedPad), (status = "4XX", body = Problem)))]
pub async fn add(
    State(devices): State<Arc<Devices>>,
    _: DeviceOperator,
    _: Paced,
) -> Reply<(StatusCode, Json<AddedPad>)> {
    Ok((StatusCode::CREATED, Json(AddedPad { id: devices.pads.add_to_bench()? })))
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CableSetting {
    pub cable: PadCable,
}

/// Off a Pi: unplugs a simulated pad, silences it, gives it noise, or puts it right.
#[utoipa::path(put, path = "/api/bench/pads/{id}", operation_id = "set_bench_pad", params(("id" = String, Path)),
    request_body = CableSetting, security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn set_cable(
    State(devices): State<Arc<Devices>>,
    _: DeviceOperator,
    _: Paced,
    Named(pad): Named<PadSerial>,
    JsonBody(CableSetting { cable }): JsonBody<CableSetting>,
) -> Reply<StatusCode> {
    no_content(devices.pads.bench()?.set_cable(pad, cable))
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PadLevel {
    pub input: PadInput,
    /// Pressed, or for the knock sensor ringing.
    pub active: bool,
}

/// Off a Pi: presses one of a simulated pad's inputs, or lets it go.
#[utoipa::path(post, path = "/api/bench/pads/{id}/input", operation_id = "press_bench_pad",
    params(("id" = String, Path)), request_body = PadLevel, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn set_input(
    State(devices): State<Arc<Devices>>,
    _: DeviceOperator,
    _: Paced,
    Named(pad): Named<PadSerial>,
    JsonBody(PadLevel { input, active }): JsonBody<PadLevel>,
) -> Reply<StatusCode> {
    no_content(devices.pads.bench()?.set_input(pad, input, active))
}

/// Off a Pi: the simulated pads' screens, each 128 by 64, from the top down.
#[utoipa::path(get, path = "/api/bench/pads.png", operation_id = "bench_pad_screens", security(("token" = [])),
    responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn screens(State(devices): State<Arc<Devices>>, _: DeviceOperator) -> Reply<impl IntoResponse> {
    blocking(move || png(devices.pads.bench()?.png())).await
}
