use std::sync::Arc;

use adjudicator_devices::Devices;
use adjudicator_devices::pads::{FlashOrder, FlashTargets, PadList, PadSerial};
use adjudicator_types::{Problem, SeatId};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::extract::{DeviceOperator, Named, Organiser, Paced};
use super::reply::{Reply, no_content};
use super::to_the_end;

/// The dice pads, with their seats and their health.
#[utoipa::path(get, path = "/api/pads", operation_id = "list_pads", security(("token" = [])),
    responses((status = 200, body = PadList), (status = "4XX", body = Problem)))]
pub async fn list(State(devices): State<Arc<Devices>>, _: DeviceOperator) -> Reply<Json<PadList>> {
    Ok(Json(devices.pads.list().await))
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatToPair {
    pub seat: SeatId,
}

/// For half a minute, the next press of a pad that has no seat gives it this one.
#[utoipa::path(post, path = "/api/pads/pairing", operation_id = "open_pairing", request_body = SeatToPair,
    security(("token" = [])), responses((status = 200, body = PadList), (status = "4XX", body = Problem)))]
pub async fn open_pairing(
    State(devices): State<Arc<Devices>>,
    _: DeviceOperator,
    _: Paced,
    JsonBody(SeatToPair { seat }): JsonBody<SeatToPair>,
) -> Reply<Json<PadList>> {
    devices.pads.invite(seat).await?;
    Ok(Json(devices.pads.list().await))
}

/// Stops waiting for a press.
#[utoipa::path(delete, path = "/api/pads/pairing", operation_id = "cancel_pairing", security(("token" = [])),
    responses((status = 200, body = PadList), (status = "4XX", body = Problem)))]
pub async fn cancel_pairing(State(devices): State<Arc<Devices>>, _: DeviceOperator) -> Reply<Json<PadList>> {
    devices.pads.cancel_invitation();
    Ok(Json(devices.pads.list().await))
}

/// Takes a pad from its player.
#[utoipa::path(delete, path = "/api/pads/{id}/seat", operation_id = "unpair_pad", params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 200, body = PadList), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn unpair(
    State(devices): State<Arc<Devices>>,
    _: DeviceOperator,
    _: Paced,
    Named(pad): Named<PadSerial>,
) -> Reply<Json<PadList>> {
    to_the_end(async move {
        devices.pads.unpair(pad).await?;
        Ok(Json(devices.pads.list().await))
    })
    .await
}

/// The pads and new Picos on the hub's USB that it can flash.
#[utoipa::path(get, path = "/api/pads/flashing", security(("token" = [])),
    responses((status = 200, body = FlashTargets), (status = "4XX", body = Problem)))]
pub async fn flash_targets(State(devices): State<Arc<Devices>>, _: Organiser) -> Json<FlashTargets> {
    Json(devices.flasher.list().await)
}

/// Writes the hub's firmware to one of them, and answers once it has restarted.
#[utoipa::path(post, path = "/api/pads/flashing", operation_id = "flash_pad", request_body = FlashOrder,
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn flash(
    State(devices): State<Arc<Devices>>,
    _: Organiser,
    JsonBody(order): JsonBody<FlashOrder>,
) -> Reply<StatusCode> {
    no_content(to_the_end(async move { devices.flasher.flash(order).await }).await)
}
