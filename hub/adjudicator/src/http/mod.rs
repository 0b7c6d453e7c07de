//! The API and the pages. A handler parses, calls one thing and answers.

mod api;
pub mod appliance;
mod backups;
pub mod bench_pads;
pub mod bin;
pub mod board;
mod body;
mod cameras;
mod checks;
mod commands;
mod crew;
pub mod crowd;
pub mod desk;
pub mod devices;
mod drill;
mod extract;
pub mod feed;
mod floors;
mod forgetting;
pub mod games;
mod history;
pub mod joining;
pub mod mirror;
mod network;
mod origin;
pub mod pads;
mod pages;
pub mod paper;
pub mod passes;
pub mod privacy;
mod probes;
mod reply;
pub mod rescue;
mod roster;
mod schema;
pub mod screens;
mod scribes;
mod seats;
mod setups;
pub mod show;
pub mod speech;
mod streaming;
pub mod updates;
pub mod verse;
pub mod weekend;

use adjudicator_live::blocking::to_the_end;
use axum::Router;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use self::reply::Failure;
use crate::hub::Hub;

pub fn router(hub: Hub) -> Router {
    let pages = pages::router().route_layer(axum::middleware::map_request_with_state(hub.clone(), network::note_phone));
    with_common_layers(api::router().merge(probes::router()).merge(pages)).with_state(hub)
}

/// Adds the layers that every response passes through, on a hub or a mirror.
fn with_common_layers<State: Clone + Send + Sync + 'static>(routes: Router<State>) -> Router<State> {
    let always =
        |name: HeaderName, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    routes
        .method_not_allowed_fallback(wrong_method)
        .layer(CompressionLayer::new())
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(always(header::CACHE_CONTROL, "no-store"))
}

async fn wrong_method(method: Method) -> Failure {
    Failure::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", format!("That address does not take {method}."))
}
