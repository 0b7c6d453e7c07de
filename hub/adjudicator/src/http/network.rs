use std::sync::Arc;

use adjudicator_live::network::Network;
use adjudicator_types::{Problem, Wifi};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;

use super::body::JsonBody;
use super::extract::Organiser;
use super::reply::{Reply, no_content, qr_image};
use super::to_the_end;

/// Names the Wi-Fi that the big screen and the poster invite the crowd to.
#[utoipa::path(put, path = "/api/network/wifi", request_body = Wifi, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn set_wifi(
    State(network): State<Arc<Network>>,
    _: Organiser,
    JsonBody(wifi): JsonBody<Wifi>,
) -> Reply<StatusCode> {
    no_content(to_the_end(async move { network.set_wifi(Some(wifi)).await }).await)
}

/// Stops showing a Wi-Fi code.
#[utoipa::path(delete, path = "/api/network/wifi", security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn clear_wifi(State(network): State<Arc<Network>>, _: Organiser) -> Reply<StatusCode> {
    no_content(to_the_end(async move { network.set_wifi(None).await }).await)
}

/// The code that joins the Wi-Fi.
#[utoipa::path(get, path = "/api/network/wifi.png",
    responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn wifi_code(State(network): State<Arc<Network>>) -> Reply<impl IntoResponse> {
    qr_image(&network.wifi().ok_or_else(|| Problem::not_found("The organiser has named no Wi-Fi."))?.code())
}

/// Ends the warnings of an address that the hub no longer has, once the codes with it have been replaced.
#[utoipa::path(delete, path = "/api/network/misprints", security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn forget_misprints(State(network): State<Arc<Network>>, _: Organiser) -> Reply<StatusCode> {
    no_content(to_the_end(async move { network.forget_misprints().await }).await)
}

/// For the check that a phone has reached the hub.
pub async fn note_phone(State(network): State<Arc<Network>>, request: Request) -> Request {
    let agent = request.headers().get(header::USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
    if ["Mobi", "Android"].iter().any(|mark| agent.contains(mark)) {
        network.note_phone();
    }
    request
}
