//! Serves the screens. All but the spectators' are one page, which picks its screen from its address.

use std::sync::Arc;

use adjudicator_kiosk::Asset;
use adjudicator_live::games::Games;
use adjudicator_types::{GameId, Problem};
use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::extract::Listed;
use super::reply::{Failure, Reply};
use crate::hub::Hub;

const HUB_SCREENS: &[&str] = &[
    "/",
    "/screen",
    "/rescue",
    "/join",
    "/organiser",
    "/bench",
    "/plan",
    "/floors",
    "/event",
    "/me",
    "/sign-up",
    "/rules/{ruleset}",
];
const GAME_SCREENS: &[&str] = &["kiosk", "play", "console", "clerk", "commentary", "scribe", "camera", "drill", "bots"];
/// These last a whole event, since each leads to whichever game has the devices.
pub const NOW: [&str; 4] = ["/watch/now", "/overlay/now", "/kiosk/now", "/at/now/{number}"];

/// No script runs but the hub's own, whatever a name may hold.
const CONTENT_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; \
    connect-src 'self' ws: wss:; base-uri 'none'; object-src 'none'; form-action 'self'";

pub fn router() -> Router<Hub> {
    let router = HUB_SCREENS.iter().fold(Router::new(), |router, path| router.route(path, get(page)));
    let router = NOW.iter().fold(router, |router, path| router.route(path, get(on_now)));
    GAME_SCREENS
        .iter()
        .fold(router, |router, screen| router.route(&format!("/{screen}/{{id}}"), get(game_page)))
        .route("/overlay/{id}", get(game_page))
        .route("/replay/{id}", get(game_page))
        .route("/watch/{id}", get(spectator_page))
        .route("/at/{id}/{number}", get(page))
        .route("/crowd/{id}", get(game_page))
        .fallback(asset)
}

pub async fn page(headers: HeaderMap) -> Response {
    serve(adjudicator_kiosk::page(), &headers, "no-cache")
}

async fn on_now(State(games): State<Arc<Games>>, uri: Uri, headers: HeaderMap) -> Response {
    lead_to(games.bound().on_now(), &uri, headers).await
}

/// With no game, the page waits for one. `follow` has the game's page go on to each next game, even after a reload.
pub async fn lead_to(game: Option<GameId>, uri: &Uri, headers: HeaderMap) -> Response {
    let Some(id) = game else { return page(headers).await };
    let query = uri.query().map(|query| format!("&{query}")).unwrap_or_default();
    Redirect::temporary(&format!("{}?follow{query}", uri.path().replacen("now", id.as_str(), 1))).into_response()
}

/// The page itself explains a missing game.
async fn game_page(game: Reply<Listed>, headers: HeaderMap) -> Response {
    (game.map_or_else(|failure| failure.status, |_| StatusCode::OK), page(headers).await).into_response()
}

async fn spectator_page(game: Reply<Listed>, headers: HeaderMap) -> Response {
    match game.map(|Listed(game)| game.heading.clone()) {
        // The small spectators' page cannot take a code, so a private game gets the full page.
        Ok(heading) if heading.private => page(headers).await,
        heading => for_spectators(heading.map(|heading| heading.ruleset), headers).await,
    }
}

pub async fn for_spectators(ruleset: Reply<String>, headers: HeaderMap) -> Response {
    match ruleset.as_deref().ok().and_then(adjudicator_kiosk::spectator_page) {
        Some(own) => serve(own, &headers, "no-cache"),
        None => {
            (ruleset.map_or_else(|failure| failure.status, |_| StatusCode::OK), page(headers).await).into_response()
        }
    }
}

pub async fn asset(uri: Uri, headers: HeaderMap) -> Response {
    match adjudicator_kiosk::asset(uri.path()) {
        // These have a hash of their content in their name.
        Some(asset) if uri.path().starts_with("/assets/") => {
            serve(asset, &headers, "public, max-age=31536000, immutable")
        }
        Some(asset) => serve(asset, &headers, "no-cache"),
        None if uri.path().starts_with("/api/") => {
            Failure::from(Problem::not_found("The API has no such address. See /api/openapi.json.")).into_response()
        }
        None => (StatusCode::NOT_FOUND, page(headers).await).into_response(),
    }
}

fn serve(asset: &'static Asset, request: &HeaderMap, caching: &'static str) -> Response {
    let gzipped = asset.gzipped.filter(|_| takes_gzip(request));
    let headers = [
        (header::CONTENT_TYPE, asset.media_type()),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
    ];
    let policy =
        asset.media_type().starts_with("text/html").then_some([(header::CONTENT_SECURITY_POLICY, CONTENT_POLICY)]);
    (headers, policy, gzipped.map(|_| [(header::CONTENT_ENCODING, "gzip")]), gzipped.unwrap_or(asset.bytes))
        .into_response()
}

/// A body that has been compressed once, for everybody.
pub fn either_form(request: &HeaderMap, plain: impl FnOnce() -> Bytes, gzipped: impl FnOnce() -> Bytes) -> Response {
    let vary = [(header::VARY, "accept-encoding")];
    match takes_gzip(request) {
        true => (vary, [(header::CONTENT_ENCODING, "gzip")], gzipped()).into_response(),
        false => (vary, plain()).into_response(),
    }
}

fn takes_gzip(request: &HeaderMap) -> bool {
    let offered = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    offered.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        name.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
