//! The routes for the hub's computer: its status, its hotspot, and shutting it down.

use std::sync::Arc;

use adjudicator_live::access::Code;
use adjudicator_live::backup::Backups;
use adjudicator_live::network::Network;
use adjudicator_types::{GameId, Problem, Wifi};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::extract::Organiser;
use super::origin::Origin;
use super::reply::{Reply, no_content, qr_image};
use super::to_the_end;
use crate::computer::{Computer, hotspot};
use crate::hub::Hub;

const CODE_LIMIT: usize = 32;

#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct HubStatus {
    /// Whether it has an organiser, or a game.
    pub claimed: bool,
    /// Whether it has the computer to itself, and so may switch it off or make it a hotspot.
    pub appliance: bool,
    /// What the codes lead to.
    pub origin: String,
    /// Whether https is on port 443, as well as on the port that http is on.
    pub has_https_port: bool,
    pub wifi: Option<Wifi>,
    /// The game for the hub's own screen: the one that has the buttons, or else the newest. Never a private one.
    pub game: Option<GameId>,
}

/// What the hub's own screen needs to know.
#[utoipa::path(get, path = "/api/hub", operation_id = "show_hub", responses((status = 200, body = HubStatus)))]
pub async fn show(State(hub): State<Hub>, Origin(origin): Origin) -> Json<HubStatus> {
    let game = hub.games.public().next();
    let (wifi, has_https_port) = (hub.network.wifi(), hub.network.address.has_https_port);
    Json(HubStatus {
        claimed: hub.is_claimed(),
        appliance: hub.computer.is_appliance(),
        origin,
        has_https_port,
        wifi,
        game,
    })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Destination {
    /// A code to join with. It is drawn, never checked.
    code: Option<String>,
}

/// A QR code of the hub's front page, or of the page that joins with a code.
#[utoipa::path(post, path = "/api/hub/qr.png", operation_id = "hub_qr_code", request_body = Destination,
    responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn qr_code(
    State(network): State<Arc<Network>>,
    Origin(origin): Origin,
    JsonBody(to): JsonBody<Destination>,
) -> Reply<impl IntoResponse> {
    match to.code {
        Some(code) if code.len() > CODE_LIMIT => Err(Problem::malformed("That is too long to be a code.").into()),
        Some(code) => qr_image(&Code::typed(&code).link(&network.address.secure(&origin))),
        None => qr_image(&origin),
    }
}

/// Takes a snapshot, and stops the hub. An appliance switches its computer off too.
#[utoipa::path(post, path = "/api/hub/shutdown", security(("token" = [])),
    responses((status = 202), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn shut_down(
    State(backups): State<Arc<Backups>>,
    State(computer): State<Arc<Computer>>,
    _: Organiser,
) -> Reply<StatusCode> {
    to_the_end(async move {
        backups.take().await;
        computer.shut_down().await?;
        Ok(StatusCode::ACCEPTED)
    })
    .await
}

#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Hotspot {
    pub on: bool,
}

/// Whether the hub is its own Wi-Fi.
#[utoipa::path(get, path = "/api/network/hotspot", security(("token" = [])),
    responses((status = 200, body = Hotspot), (status = "4XX", body = Problem)))]
pub async fn show_hotspot(State(computer): State<Arc<Computer>>, _: Organiser) -> Json<Hotspot> {
    Json(Hotspot { on: computer.is_appliance() && hotspot::is_on().await })
}

/// Makes the hub the Wi-Fi that has been named, or ends that. A caller on Wi-Fi may not get the answer.
#[utoipa::path(put, path = "/api/network/hotspot", request_body = Hotspot, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn set_hotspot(
    State(computer): State<Arc<Computer>>,
    State(network): State<Arc<Network>>,
    _: Organiser,
    JsonBody(Hotspot { on }): JsonBody<Hotspot>,
) -> Reply<StatusCode> {
    if !computer.is_appliance() {
        let detail = "Only a hub that was started with --appliance may change its computer's network.";
        return Err(Problem::refused("not-an-appliance", detail).into());
    }
    let change = async move {
        match network.wifi() {
            _ if !on => hotspot::stop().await,
            Some(wifi) => hotspot::start(&wifi).await,
            None => Err(Problem::refused("no-wifi", "Give the Wi-Fi a name and a password first.")),
        }
    };
    no_content(to_the_end(change).await)
}
