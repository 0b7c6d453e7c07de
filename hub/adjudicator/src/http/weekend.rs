//! The event: its programme, its people's own pages, and its site.

use std::net::SocketAddr;
use std::sync::Arc;

use adjudicator_audience::history::History;
use adjudicator_audience::show::Shows;
use adjudicator_live::access::{Access, Bearer};
use adjudicator_live::games::Games;
use adjudicator_types::{GameId, Name, Problem};
use adjudicator_weekend::Weekend;
use adjudicator_weekend::change::WeekendChange;
use adjudicator_weekend::plan::BookingId;
use adjudicator_weekend::view::WeekendView;
use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::{self, JsonBody, SETUP_LIMIT};
use super::extract::{self, Named, Organiser, Paced};
use super::games::Created;
use super::joining::{Joined, device_secret};
use super::origin::RoleOrigin;
use super::passes::Card;
use super::reply::{Reply, attachment, no_content};
use super::{streaming, to_the_end};
use crate::computer::Computer;

/// The event, or null if there is none. A code for the event, or the organiser's, shows more of it.
#[utoipa::path(get, path = "/api/weekend", operation_id = "show_weekend", security((), ("token" = [])),
    responses((status = 200, body = Option<WeekendView>), (status = "4XX", body = Problem)))]
pub async fn show(State(weekend): State<Arc<Weekend>>, bearer: Option<Bearer>) -> Json<Option<WeekendView>> {
    Json(weekend.view(bearer.as_ref().map(|bearer| &bearer.grant)))
}

/// Begins, changes or ends the event.
#[utoipa::path(post, path = "/api/weekend", operation_id = "change_weekend", request_body = WeekendChange,
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn change(
    State(weekend): State<Arc<Weekend>>,
    _: Organiser,
    JsonBody(change): JsonBody<WeekendChange, SETUP_LIMIT>,
) -> Reply<StatusCode> {
    no_content(to_the_end(async move { weekend.change(change).await }).await)
}

/// For the organiser or the event's Adjudicator: makes a booking's game and calls its players. In the hall, the game
/// gets the devices, the screens and the spectators. A repeat changes nothing.
#[utoipa::path(post, path = "/api/weekend/bookings/{booking}/call", params(("booking" = u32, Path)), security(("token" = [])),
    responses((status = 200, body = Created), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn call(
    State(weekend): State<Arc<Weekend>>,
    Paced(bearer): Paced,
    Named(booking): Named<BookingId>,
) -> Reply<Json<Created>> {
    if bearer.grant.game.is_some() || !bearer.grant.role.presides() {
        return Err(Problem::forbidden("The next game is for the organiser or the event's Adjudicator to call.").into());
    }
    Ok(Json(Created { id: to_the_end(async move { weekend.call(booking).await }).await? }))
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignUp {
    name: Name,
    #[serde(default)]
    pronouns: Name,
    /// As for joining.
    device: String,
}

/// Puts somebody on the list for the organiser to accept, and gives this device their code for the event.
#[utoipa::path(post, path = "/api/weekend/sign-ups", request_body = SignUp,
    responses((status = 200, body = Joined), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn sign_up(
    State(weekend): State<Arc<Weekend>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    JsonBody(SignUp { name, pronouns, device }): JsonBody<SignUp>,
) -> Reply<Json<Joined>> {
    let device = device_secret(Some(device))?;
    let (token, grant) = to_the_end(async move { weekend.sign_up(name, pronouns, &device, from.ip()).await }).await?;
    Ok(Json(Joined { token, grant }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CheckIn {
    here: bool,
}

/// With a player's code for the event: checks them in, or out.
#[utoipa::path(put, path = "/api/weekend/me", request_body = CheckIn, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn check_in(
    State(weekend): State<Arc<Weekend>>,
    Paced(bearer): Paced,
    JsonBody(check): JsonBody<CheckIn>,
) -> Reply<StatusCode> {
    no_content(to_the_end(async move { weekend.check_in(&bearer.grant, check.here).await }).await)
}

/// Turns a token for the event into one for a game of its programme. A repeat gives the same token.
#[utoipa::path(post, path = "/api/games/{id}/entry", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = Joined), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn enter(
    State(weekend): State<Arc<Weekend>>,
    _: Paced,
    Named(id): Named<GameId>,
    headers: HeaderMap,
) -> Reply<Json<Joined>> {
    let token = extract::token(&headers)?.unwrap_or_default().to_owned();
    let (token, grant) = to_the_end(async move { weekend.enter(&token, id).await }).await?;
    Ok(Json(Joined { token, grant }))
}

/// The codes that last the event. A player's `seat` is their id among its people.
#[utoipa::path(get, path = "/api/weekend/passes", operation_id = "list_event_passes", security(("token" = [])),
    responses((status = 200, body = Vec<Card>), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn codes(
    State(access): State<Arc<Access>>,
    _: Organiser,
    RoleOrigin(origin): RoleOrigin,
) -> Reply<Json<Vec<Card>>> {
    Ok(Json(Card::all(access.event_passes().await?, &origin)))
}

/// The event's results, chronicles and replays, as a site that needs no hub. It has nothing of a private game.
#[utoipa::path(get, path = "/api/weekend/site.zip", security(("token" = [])),
    responses((status = 200, content_type = "application/zip"), (status = "4XX", body = Problem)))]
pub async fn site(
    State(computer): State<Arc<Computer>>,
    State(games): State<Arc<Games>>,
    State(history): State<Arc<History>>,
    State(shows): State<Arc<Shows>>,
    State(weekend): State<Arc<Weekend>>,
    _: Organiser,
) -> Reply<impl IntoResponse> {
    let out = tempfile::tempfile_in(computer.folder.path()).map_err(body::no_file)?;
    let file = adjudicator_weekend::site::zip(&weekend, &games, &shows, &history, adjudicator_kiosk::site_files(), out)
        .await?;
    Ok(attachment("site.zip", "application/zip", streaming::file(file)))
}
