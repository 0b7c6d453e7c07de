//! The routes of the hub that a spectator's screens use, answered from a mirror.

use std::sync::Arc;

use adjudicator_types::Seq;
use axum::extract::{FromRef, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde_json::{Value, json};

use super::game::{Reflection, no_roles};
use super::{Mirror, out_of_touch};
use crate::crowd::{Fan, FanKey, Prediction, unknown_player};
use crate::feed::blanked;
use crate::gallery::{self, Caller, Greeting, MESSAGE_LIMIT, PolledFeeds, Resumption};
use crate::game::GameId;
use crate::gate::Ticket;
use crate::http::body::JsonBody;
use crate::http::crowd::{self, FanTap, FanView, TAP_LIMIT};
use crate::http::extract::{Named, Params};
use crate::http::feed::{self, OpenedFeed};
use crate::http::games::{Invitation, view_answer};
use crate::http::origin::requested_host;
use crate::http::{self, pages};
use crate::network::{Reached, public_url};
use crate::problem::Problem;
use crate::uplink::bulletin::RelayedTap;

type Shared = Arc<Mirror>;

impl FromRef<Shared> for PolledFeeds {
    fn from_ref(mirror: &Shared) -> Self {
        mirror.polled_feeds.clone()
    }
}

pub fn router(mirror: Shared) -> Router {
    let routes = Router::new()
        .route("/api/health", get(health))
        .route("/api/games", get(list))
        .route("/api/games/{id}", get(view))
        .route("/api/games/{id}/live", get(live))
        .route("/api/games/{id}/feed", post(open_feed))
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
    let routes = routes.fallback(other).layer(axum::middleware::map_response_with_state(mirror.clone(), own_up));
    http::finished(routes).with_state(mirror)
}

async fn own_up(State(mirror): State<Shared>, game: Result<TheGame, Problem>, answer: Response) -> impl IntoResponse {
    let staleness = game.map_or_else(|_| mirror.touch.staleness(), |TheGame(game)| game.staleness());
    let is_lasting = answer.headers().contains_key(header::CACHE_CONTROL);
    (staleness.filter(|_| !is_lasting).map(|seconds| [("stale", seconds.to_string())]), answer)
}

struct TheGame(Arc<Reflection>);

impl FromRequestParts<Shared> for TheGame {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, mirror: &Shared) -> Result<Self, Problem> {
        let Named(id) = Named::<GameId>::from_request_parts(parts, mirror).await?;
        mirror.game(&id).map(Self)
    }
}

/// For what has no withheld form.
fn unless_blanked(game: &Reflection) -> Result<&Reflection, Problem> {
    if game.frame().is_withheld() { Err(blanked()) } else { Ok(game) }
}

async fn health(State(mirror): State<Shared>) -> Json<Value> {
    let (stale, spectators) = (mirror.touch.staleness(), mirror.gallery.spectators());
    Json(json!({"version": env!("CARGO_PKG_VERSION"), "stale": stale, "spectators": spectators}))
}

async fn list(State(mirror): State<Shared>) -> Json<Value> {
    let games: Vec<_> =
        mirror.games().iter().map(|game| game.sideshow().listing.clone()).filter(Value::is_object).collect();
    Json(json!({"demo": false, "mirror": true, "games": games}))
}

async fn view(TheGame(game): TheGame, headers: HeaderMap) -> Response {
    view_answer(&game.frame(), game.now(), &game.run, &headers)
}

async fn live(
    State(mirror): State<Shared>,
    TheGame(game): TheGame,
    Params(resumption): Params<Resumption>,
    request: Request,
) -> Result<Response, Problem> {
    let seen = resumption.seen_in(&game.run);
    gallery::upgrade(request, resumption.greets(), move |caller| serve(mirror, game, caller, seen))
}

async fn open_feed(
    State(mirror): State<Shared>,
    TheGame(game): TheGame,
    Params(resumption): Params<Resumption>,
    Extension(ticket): Extension<Arc<Ticket>>,
    JsonBody(greeting): JsonBody<Greeting, MESSAGE_LIMIT>,
) -> Json<OpenedFeed> {
    let ((key, caller), seen) = (mirror.polled_feeds.open(greeting, ticket.another()), resumption.seen_in(&game.run));
    tokio::spawn(serve(mirror, game, caller, seen));
    Json(OpenedFeed { key })
}

async fn serve(mirror: Shared, game: Arc<Reflection>, caller: Caller, seen: Option<Seq>) {
    match caller.greeting.token {
        Some(_) => caller.wire.close(no_roles().into(), seen.unwrap_or_default()).await,
        None => mirror.gallery.admit(game, caller, seen).await,
    }
}

async fn show(TheGame(game): TheGame) -> Result<Json<Value>, Problem> {
    unless_blanked(&game)?.show.latest().map(Json).ok_or_else(out_of_touch)
}

async fn story(TheGame(game): TheGame) -> Result<impl IntoResponse, Problem> {
    let story = unless_blanked(&game)?.story.lock().clone().ok_or_else(out_of_touch)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], story))
}

async fn photo(
    State(mirror): State<Shared>,
    Named((id, number)): Named<(GameId, u32)>,
) -> Result<impl IntoResponse, Problem> {
    let file = unless_blanked(&*mirror.game(&id)?)?.photos.lock().get(&number).cloned();
    Ok(([(header::CONTENT_TYPE, "image/jpeg")], file.ok_or_else(|| Problem::not_found("There is no such photo."))?))
}

async fn invitation(
    State(mirror): State<Shared>,
    TheGame(game): TheGame,
    headers: HeaderMap,
) -> Result<Json<Invitation>, Problem> {
    let (host, reached) = requested_host(&headers);
    let scheme = if reached == Reached::ThroughHttpsProxy { "https" } else { "http" };
    let reached_by = || public_url(&format!("{scheme}://{}", host.unwrap_or_default()));
    let origin = mirror.public_url.clone().map_or_else(reached_by, Ok);
    let origin = origin.map_err(|_| Problem::malformed("The request names no host."))?;
    Ok(Json(Invitation { link: format!("{origin}/watch/{}", game.id), wifi: None }))
}

async fn qr_code(mirror: State<Shared>, game: TheGame, headers: HeaderMap) -> Result<impl IntoResponse, Problem> {
    http::qr_image(&invitation(mirror, game, headers).await?.link)
}

async fn fan(TheGame(game): TheGame, headers: HeaderMap) -> Result<Json<FanView>, Problem> {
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
) -> Result<Json<FanView>, Problem> {
    let (game, key) = (unless_blanked(&game)?, crowd::fan_key(&headers)?);
    // Checked here as well as by the hub, so that only a game's own seats and choices cross the link.
    let tap = match tap {
        FanTap::Follow { seat: Some(seat) } if !game.has_seat(&seat) => return Err(unknown_player(&seat)),
        FanTap::Follow { seat } => RelayedTap::Follow(seat),
        FanTap::Predict { forecast, choice } => {
            let prediction = Prediction::among(game.sideshow().open.get(&forecast).map_or(&[], Vec::as_slice), choice)?;
            RelayedTap::Predict { forecast, choice: prediction.choice }
        }
        FanTap::Volunteer { .. } | FanTap::Offer { .. } => {
            return Err(Problem::refused("not-in-the-hall", "That is for those in the hall, on the game’s own Wi-Fi."));
        }
    };
    ask_the_hub(game, key, tap).await
}

async fn ask_the_hub(game: &Reflection, key: FanKey, tap: RelayedTap) -> Result<Json<FanView>, Problem> {
    if game.staleness().is_some() {
        return Err(out_of_touch());
    }
    Ok(fan_view(game, game.fans.ask_the_hub(key, tap).await?))
}

fn fan_view(game: &Reflection, known: Option<Fan>) -> Json<FanView> {
    let (name, fan) = (known.as_ref().map(Fan::alias), known.unwrap_or_default());
    Json(FanView { name, afar: true, ..FanView::of(&fan, &game.sideshow().outcomes) })
}

async fn spectator_page(game: Result<TheGame, Problem>, headers: HeaderMap) -> Response {
    pages::for_spectators(game.map(|TheGame(game)| game.frame().view().ruleset.clone()), headers).await
}

async fn other(uri: Uri, headers: HeaderMap) -> Response {
    match uri.path() {
        path if path.starts_with("/api/") => {
            Problem::not_found("This is a mirror. That is only on the hub, in the hall.").into_response()
        }
        path if adjudicator_kiosk::asset(path).is_some() => pages::asset(uri, headers).await,
        _ => (StatusCode::TEMPORARY_REDIRECT, [(header::LOCATION, "/")]).into_response(),
    }
}
