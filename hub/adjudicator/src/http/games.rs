use std::sync::Arc;

use adjudicator_engine::ledger::LogRow;
use adjudicator_live::access::Bearer;
use adjudicator_live::answers::Key;
use adjudicator_live::archive;
use adjudicator_live::blocking::blocking;
use adjudicator_live::feed::{Frame, GameView, Listing, Recipient};
use adjudicator_live::games::Games;
use adjudicator_live::network::Network;
use adjudicator_live::summary::Summary;
use adjudicator_types::{GameId, Millis, Name, Problem, Role, Seq, Wifi, to_json};
use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::{self, JsonBody, SETUP_LIMIT};
use super::extract::{self, Organiser, Params, TheGame, allow};
use super::origin::Origin;
use super::reply::{Reply, attachment, qr_image};
use super::{pages, streaming, to_the_end};
use crate::computer::{Computer, Purpose};

const LOG_PAGE: usize = 100;

#[derive(Serialize, TS, ToSchema)]
pub struct Health {
    pub version: &'static str,
}

/// Answers once the hub is ready.
#[utoipa::path(get, path = "/api/health", responses((status = 200, body = Health)))]
pub async fn health() -> Json<Health> {
    Json(Health { version: env!("CARGO_PKG_VERSION") })
}

#[derive(Serialize, TS, ToSchema)]
pub struct Programme {
    /// Whether this hub hands out roles to any visitor.
    pub demo: bool,
    /// Whether this is a mirror, which is only for watching.
    pub mirror: bool,
    /// Newest first.
    pub games: Vec<Listing>,
}

/// The games that the caller may see.
#[utoipa::path(get, path = "/api/games", operation_id = "list_games", security((), ("token" = [])),
    responses((status = 200, body = Programme), (status = "4XX", body = Problem)))]
pub async fn list(
    State(computer): State<Arc<Computer>>,
    State(games): State<Arc<Games>>,
    bearer: Option<Bearer>,
) -> impl IntoResponse {
    let listing = move |game: Arc<Summary>| {
        Some(to_json(&Listing::of(&game, &Recipient::of(&game.heading, bearer.as_ref()).ok()?)))
    };
    let empty = to_json(&Programme { demo: computer.purpose == Purpose::Demo, mirror: false, games: vec![] });
    let body = streaming::ending_in_list(&empty, games.newest_first().into_iter().filter_map(listing));
    ([(header::CONTENT_TYPE, "application/json")], body)
}

#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewGame {
    pub ruleset: String,
    pub title: Option<Name>,
    /// Hides the game from anybody without a code for it. Left out, it is as the ruleset prefers.
    pub private: Option<bool>,
    /// The ruleset's `Setup`.
    #[ts(type = "unknown")]
    pub setup: Value,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Created {
    pub id: GameId,
}

/// Makes a game, with a code for each of its roles.
#[utoipa::path(post, path = "/api/games", request_body = NewGame, security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header)),
    responses((status = 201, body = Created), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn create(
    State(games): State<Arc<Games>>,
    Organiser(bearer): Organiser,
    headers: HeaderMap,
    JsonBody(request): JsonBody<Value, SETUP_LIMIT>,
) -> Reply<(StatusCode, Json<Created>)> {
    let key = extract::idempotency_key(&headers)?.map(|key| Key::new(None, bearer.pass, key, &request));
    let NewGame { ruleset, title, private, setup } = body::typed(&request)?;
    let title =
        title.filter(|title| !title.is_blank()).map_or_else(|| "A game".parse(), Ok).map_err(Problem::malformed)?;
    let private = private.unwrap_or_else(|| games.registry().ruleset(&ruleset).is_ok_and(|ruleset| ruleset.is_private));
    let id = to_the_end(async move { games.create(ruleset, title, private, setup, key).await }).await?;
    Ok((StatusCode::CREATED, Json(Created { id })))
}

/// Takes in a game that was exported.
#[utoipa::path(post, path = "/api/import", request_body = Object, security(("token" = [])),
    responses((status = 201, body = Created), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn import(
    State(computer): State<Arc<Computer>>,
    State(games): State<Arc<Games>>,
    _: Organiser,
    file: Body,
) -> Reply<(StatusCode, Json<Created>)> {
    let file = body::file(file, archive::SIZE_LIMIT, &computer.folder).await?;
    Ok((StatusCode::CREATED, Json(Created { id: to_the_end(async move { games.import(file).await }).await? })))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ViewChoice {
    /// The token only lets the caller into a private game, and the view is a spectator's.
    public: Option<bool>,
}

/// The public view, or with a token that viewer's.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path), ViewChoice), security((), ("token" = [])),
    responses(
        (status = 200, body = GameView, headers(("Game-Time" = u64), ("Hub-Run" = String))),
        (status = "4XX", body = Problem),
    ))]
pub async fn view(
    State(games): State<Arc<Games>>,
    bearer: Option<Bearer>,
    TheGame(game): TheGame,
    Params(choice): Params<ViewChoice>,
    headers: HeaderMap,
) -> Reply<impl IntoResponse> {
    let own = game.recipient(bearer.as_ref())?;
    let recipient = if choice.public == Some(true) { Recipient::Spectators } else { own };
    let frame = game.feed.subscribe(&recipient).borrow().clone();
    Ok(view_answer(&frame, game.clock.now(), &games.run, &headers))
}

/// The response for a view. The frame is compressed once, however many ask for it.
pub fn view_answer(frame: &Frame, now: Millis, run: &str, request: &HeaderMap) -> Response {
    // The time and run are in headers, so that the body changes only when the game does.
    let headers =
        [("content-type", "application/json".into()), ("game-time", now.0.to_string()), ("hub-run", run.to_owned())];
    (headers, pages::either_form(request, || frame.view_text().json(), || frame.view_gzipped())).into_response()
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LogPage {
    /// Gives the entries before this one.
    before: Option<u32>,
}

/// For officials: a hundred entries of the log, newest first, with who made each.
#[utoipa::path(get, path = "/api/games/{id}/log", params(("id" = String, Path), LogPage), security(("token" = [])),
    responses((status = 200, body = Vec<LogRow>), (status = "4XX", body = Problem)))]
pub async fn log(bearer: Bearer, TheGame(game): TheGame, Params(page): Params<LogPage>) -> Reply<Json<Vec<LogRow>>> {
    allow(&bearer, &game, Role::is_official, "The log is for officials.")?;
    let saved = game.saved();
    Ok(Json(blocking(move || saved.log(page.before.map(Seq), LOG_PAGE)).await))
}

/// For the organiser or the Adjudicator: the file that `adjudicator export` writes.
#[utoipa::path(get, path = "/api/games/{id}/export", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = Object), (status = "4XX", body = Problem)))]
pub async fn export(
    State(games): State<Arc<Games>>,
    bearer: Bearer,
    TheGame(game): TheGame,
) -> Reply<impl IntoResponse> {
    allow(&bearer, &game, Role::presides, "An export is for the organiser or the Adjudicator.")?;
    let (name, registry) = (format!("game-{}.json", game.id), games.registry());
    let body = streaming::written(move |out| {
        let saved = game.saved();
        archive::write(out, registry, &saved.heading, saved.opening(), saved.entries(), saved.is_finished())
    });
    Ok(attachment(&name, "application/json", body))
}

#[derive(Serialize, TS, ToSchema)]
pub struct Invitation {
    pub link: String,
    /// The network to join first, if the organiser has named one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub wifi: Option<Wifi>,
}

/// The address of the spectators' page, as a phone in the hall would reach it: on a mirror, if there is one.
#[utoipa::path(get, path = "/api/games/{id}/invitation", params(("id" = String, Path)),
    responses((status = 200, body = Invitation), (status = "4XX", body = Problem)))]
pub async fn invitation(
    State(network): State<Arc<Network>>,
    Origin(origin): Origin,
    TheGame(game): TheGame,
) -> Json<Invitation> {
    let mirror = network.address.mirror_for(game.is_private());
    let link = format!("{}/watch/{}", mirror.unwrap_or(&origin), game.id);
    Json(Invitation { link, wifi: network.wifi().filter(|_| mirror.is_none()) })
}

/// The code that leads to the spectators' page.
#[utoipa::path(get, path = "/api/games/{id}/qr.png", operation_id = "game_qr_code", params(("id" = String, Path)),
    responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn qr_code(network: State<Arc<Network>>, origin: Origin, game: TheGame) -> Reply<impl IntoResponse> {
    qr_image(&invitation(network, origin, game).await.link)
}
