use adjudicator_types::SeatId;
use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::devices::allow;
use super::extract::Named;
use super::{Shared, to_the_end};
use crate::access::Bearer;
use crate::pads::{PadList, PadSerial};
use crate::problem::Problem;

/// The dice pads, with their seats and their health.
#[utoipa::path(get, path = "/api/pads", operation_id = "list_pads", security(("token" = [])),
    responses((status = 200, body = PadList), (status = "4XX", body = Problem)))]
pub async fn list(State(hub): State<Shared>, bearer: Bearer) -> Result<Json<PadList>, Problem> {
    allow(&hub, &bearer)?;
    Ok(Json(hub.pads.list().await))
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
    State(hub): State<Shared>,
    bearer: Bearer,
    JsonBody(SeatToPair { seat }): JsonBody<SeatToPair>,
) -> Result<Json<PadList>, Problem> {
    allow(&hub, &bearer)?;
    hub.access.check_pace(&bearer)?;
    hub.pads.invite(seat).await?;
    Ok(Json(hub.pads.list().await))
}

/// Stops waiting for a press.
#[utoipa::path(delete, path = "/api/pads/pairing", operation_id = "cancel_pairing", security(("token" = [])),
    responses((status = 200, body = PadList), (status = "4XX", body = Problem)))]
pub async fn cancel_pairing(State(hub): State<Shared>, bearer: Bearer) -> Result<Json<PadList>, Problem> {
    allow(&hub, &bearer)?;
    hub.pads.cancel_invitation();
    Ok(Json(hub.pads.list().await))
}

/// Takes a pad from its player.
#[utoipa::path(delete, path = "/api/pads/{id}/seat", operation_id = "unpair_pad", params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 200, body = PadList), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn unpair(
    State(hub): State<Shared>,
    bearer: Bearer,
    Named(pad): Named<PadSerial>,
) -> Result<Json<PadList>, Problem> {
    allow(&hub, &bearer)?;
    hub.access.check_pace(&bearer)?;
    to_the_end(async move {
        hub.pads.unpair(pad).await?;
        Ok(Json(hub.pads.list().await))
    })
    .await
}
