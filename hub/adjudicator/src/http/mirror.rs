//! The routes of the hub that a spectator's screens use, answered from a mirror.

use std::sync::Arc;

use adjudicator_audience::crowd::{Fan, FanKey, Prediction, unknown_player};
use adjudicator_audience::readers::Broadcast;
use adjudicator_live::feed::blanked;
use adjudicator_relay::messages::RelayedTap;
use adjudicator_relay::mirror::{Mirror, MirroredGame, out_of_touch};
use adjudicator_sockets::address::{Reached, public_url};
use adjudicator_types::{GameId, Problem};
use axum::extract::{FromRef, FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::body::JsonBody;
use super::crowd::{self, FanTap, FanView, TAP_LIMIT};
use super::extract::{GamePath, Named};
use super::feed::{self, TheChannel};
use super::games::{Invitation, view_answer};
use super::origin::requested_host;
use super::pages;
use super::reply::{Failure, Reply, qr_image};

#[derive(Clone, FromRef)]
pub struct MirrorParts {
    pub mirror: Arc<Mirror>,
    pub broadcast: Arc<Broadcast>,
    pub public_url: Option<String>,
}

pub fn router(parts: MirrorParts) -> Router {
    let routes = Router::new()
        .route("/api/health", get(health))
        .route("/api/games", get(list))
        .route("/api/games/{id}", get(view))
        .route("/api/games/{id}/live", get(feed::live))
        .route("/api/games/{id}/feed", post(feed::open))
        .route("/api/feed", get(feed::read).post(feed::write).delete(feed::close))
        .route("/api/games/{id}/show", get(show))
        .route("/api/games/{id}/story", get(story))
        .route("/api/games/{id}/photos/{number}", get(photo))
        .route("/api/games/{id}/invitation", get(invitation))
        .route("/api/games/{id}/qr.png", get(qr_code))
        .route("/api/games/{id}/crowd", get(fan).post(tap))
        .route("/watch/{id}", get(spectator_page));
    let pages = ["/", "/rules/{ruleset}", "/kiosk/{id}", "/overlay/{id}", "/crowd/{id}"];
    let routes = pages.into_iter().fold(routes, |routes, path| routes.route(path, get(pages::page)));
    let routes = pages::NOW[..3].iter().fold(routes, |routes, path| routes.route(path, get(on_now)));
    let routes =
        routes.fallback(other).layer(axum::middleware::map_response_with_state(parts.clone(), add_stale_header));
    super::with_common_layers(routes).with_state(parts)
}

async fn add_stale_header(
    State(mirror): State<Arc<Mirror>>,
    game: Reply<TheGame>,
    answer: Response,
) -> impl IntoResponse {
    let staleness = game.map_or_else(|_| mirror.freshness.staleness(), |TheGame(game)| game.staleness());
    let is_lasting = answer.headers().contains_key(header::CACHE_CONTROL);
    (staleness.filter(|_| !is_lasting).map(|seconds| [("stale", seconds.to_string())]), answer)
}

struct TheGame(Arc<MirroredGame>);

impl FromRequestParts<MirrorParts> for TheGame {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &MirrorParts) -> Reply<Self> {
        let Named(GamePath { id }) = Named::from_request_parts(parts, state).await?;
        Ok(Self(state.mirror.game(&id)?))
    }
}

impl FromRequestParts<MirrorParts> for TheChannel {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &MirrorParts) -> Reply<Self> {
        Ok(Self(TheGame::from_request_parts(parts, state).await?.0))
    }
}

/// Refuses while the game is blanked. It is for routes that have no withheld form.
fn unless_blanked(game: &MirroredGame) -> Reply<&MirroredGame> {
    if game.frame().is_withheld() { Err(blanked().into()) } else { Ok(game) }
}

async fn health(State(MirrorParts { mirror, broadcast, .. }): State<MirrorParts>) -> Json<Value> {
    let (stale, spectators) = (mirror.freshness.staleness(), broadcast.spectators());
    Json(json!({"version": env!("CARGO_PKG_VERSION"), "stale": stale, "spectators": spectators}))
}

async fn list(State(mirror): State<Arc<Mirror>>) -> Json<Value> {
    let games: Vec<_> =
        mirror.games().iter().map(|game| game.extras().listing.clone()).filter(Value::is_object).collect();
    Json(json!({"demo": false, "mirror": true, "games": games}))
}

async fn view(TheGame(game): TheGame, headers: HeaderMap) -> Response {
    view_answer(&game.frame(), game.now(), &game.run, &headers)
}

async fn show(TheGame(game): TheGame) -> Reply<Json<Value>> {
    Ok(Json(unless_blanked(&game)?.show.latest().ok_or_else(out_of_touch)?))
}

async fn story(TheGame(game): TheGame) -> Reply<impl IntoResponse> {
    let story = unless_blanked(&game)?.story.lock().clone().ok_or_else(out_of_touch)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], story))
}

async fn photo(
    State(mirror): State<Arc<Mirror>>,
    Named((id, number)): Named<(GameId, u32)>,
) -> Reply<impl IntoResponse> {
    let file = unless_blanked(&*mirror.game(&id)?)?.photos.lock().get(&number).cloned();
    Ok(([(header::CONTENT_TYPE, "image/jpeg")], file.ok_or_else(|| Problem::not_found("There is no such photo."))?))
}

async fn invitation(
    State(parts): State<MirrorParts>,
    TheGame(game): TheGame,
    headers: HeaderMap,
) -> Reply<Json<Invitation>> {
    let (host, reached) = requested_host(&headers);
    let scheme = if reached == Reached::ThroughHttpsProxy { "https" } else { "http" };
    let reached_by = || public_url(&format!("{scheme}://{}", host.unwrap_or_default()));
    let origin = parts.public_url.map_or_else(reached_by, Ok);
    let origin = origin.map_err(|_| Problem::malformed("The request names no host."))?;
    Ok(Json(Invitation { link: format!("{origin}/watch/{}", game.id), wifi: None }))
}

async fn qr_code(parts: State<MirrorParts>, game: TheGame, headers: HeaderMap) -> Reply<impl IntoResponse> {
    qr_image(&invitation(parts, game, headers).await?.link)
}

async fn fan(TheGame(game): TheGame, headers: HeaderMap) -> Reply<Json<FanView>> {
    let (game, key) = (unless_blanked(&game)?, crowd::fan_key(&headers)?);
    match game.fans.known(&key) {
        Some(fan) => Ok(fan_view(game, fan)),
        None => ask_the_hub(game, key, RelayedTap::Read).await,
    }
}

async fn tap(
    TheGame(game): TheGame,
    headers: HeaderMap,
    JsonBody(tap): JsonBody<FanTap, TAP_LIMIT>,
) -> Reply<Json<FanView>> {
    let (game, key) = (unless_blanked(&game)?, crowd::fan_key(&headers)?);
    // Checked here as well as by the hub, so that only a game's own seats and choices cross the link.
    let tap = match tap {
        FanTap::Follow { seat: Some(seat) } if !game.has_seat(&seat) => return Err(unknown_player(&seat).into()),
        FanTap::Follow { seat } => RelayedTap::Follow(seat),
        FanTap::Predict { forecast, choice } => {
            let prediction = Prediction::among(game.extras().open.get(&forecast).map_or(&[], Vec::as_slice), choice)?;
            RelayedTap::Predict { forecast, choice: prediction.choice }
        }
        FanTap::Volunteer { .. } | FanTap::Scribe { .. } | FanTap::Offer { .. } => {
            return Err(
                Problem::refused("not-in-the-hall", "That is for those in the hall, on the game’s own Wi-Fi.").into()
            );
        }
    };
    ask_the_hub(game, key, tap).await
}

async fn ask_the_hub(game: &MirroredGame, key: FanKey, tap: RelayedTap) -> Reply<Json<FanView>> {
    if game.staleness().is_some() {
        return Err(out_of_touch().into());
    }
    Ok(fan_view(game, game.fans.ask_the_hub(key, tap).await?))
}

fn fan_view(game: &MirroredGame, known: Option<Fan>) -> Json<FanView> {
    let (name, fan) = (known.as_ref().map(Fan::alias), known.unwrap_or_default());
    Json(FanView { name, afar: true, ..FanView::of(&fan, &game.extras().outcomes) })
}

async fn spectator_page(game: Reply<TheGame>, headers: HeaderMap) -> Response {
    pages::for_spectators(game.map(|TheGame(game)| game.frame().view().ruleset.clone()), headers).await
}

async fn on_now(State(mirror): State<Arc<Mirror>>, uri: Uri, headers: HeaderMap) -> Response {
    let game = mirror.games().into_iter().find(|game| game.extras().on.as_ref() == Some(&game.id));
    pages::lead_to(game.map(|game| game.id.clone()), &uri, headers).await
}

async fn other(uri: Uri, headers: HeaderMap) -> Response {
    match uri.path() {
        path if path.starts_with("/api/") => {
            Failure::from(Problem::not_found("This is a mirror. That is only on the hub, in the hall.")).into_response()
        }
        path if adjudicator_kiosk::asset(path).is_some() => pages::asset(uri, headers).await,
        _ => (StatusCode::TEMPORARY_REDIRECT, [(header::LOCATION, "/")]).into_response(),
    }
}
