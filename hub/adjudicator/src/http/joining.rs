//! A device takes a role: by a code, by leave of the device that had it, or by the organiser's spare key.

use std::net::SocketAddr;

use adjudicator_types::{DeviceId, Name, Role};
use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::extract::{Named, Organiser};
use super::origin::RoleOrigin;
use super::passes::checked;
use super::{Shared, to_the_end};
use crate::access::{Bearer, Code, Grant, Takeover, new_token};
use crate::problem::Problem;

const DEVICE_SECRET_LENGTHS: std::ops::RangeInclusive<usize> = 16..=1024;

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Joining {
    pub code: String,
    /// A secret of 16 to 1,024 characters that the device made up. With it, the same device can join again.
    pub device: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Joined {
    pub token: String,
    pub grant: Grant,
}

fn device_secret(given: Option<String>) -> Result<String, Problem> {
    let secret = given.filter(|secret| DEVICE_SECRET_LENGTHS.contains(&secret.len()));
    secret.ok_or_else(|| Problem::malformed("`device` is a secret of 16 to 1,024 characters."))
}

/// Turns a code into a token, and binds the code to this device.
#[utoipa::path(post, path = "/api/join", request_body = Joining,
    responses((status = 200, body = Joined), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn join(
    State(hub): State<Shared>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    JsonBody(joining): JsonBody<Joining>,
) -> Result<Json<Joined>, Problem> {
    let device = device_secret(joining.device.or_else(|| Some(new_token())))?;
    admit(hub, Code::typed(&joining.code), device, from).await
}

async fn admit(hub: Shared, code: Code, device: String, from: SocketAddr) -> Result<Json<Joined>, Problem> {
    let (token, grant) = to_the_end(async move { hub.access.join(code, &device, from.ip()).await }).await?;
    Ok(Json(Joined { token, grant }))
}

/// In a demo only: takes any role in a game, with no code.
#[utoipa::path(post, path = "/api/visit", request_body = Grant,
    responses((status = 200, body = Joined), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn visit(
    State(hub): State<Shared>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    JsonBody(grant): JsonBody<Grant>,
) -> Result<Json<Joined>, Problem> {
    if !hub.is_demo || grant.role == Role::Organiser {
        return Err(Problem::forbidden("That role takes a code from the organiser."));
    }
    let pass = hub.access.issue(checked(&hub, grant)?).await?;
    admit(hub, pass.code, new_token(), from).await
}

#[derive(Serialize, TS, ToSchema)]
pub struct Asked {
    /// What to show to whoever answers. It is null once this device can join.
    pub mark: Option<String>,
}

/// Asks for a code that another device has. Repeat it until `mark` is null, and then join.
#[utoipa::path(post, path = "/api/takeovers", operation_id = "ask_to_take_over", request_body = Joining,
    responses((status = 200, body = Asked), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn ask(
    State(hub): State<Shared>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    JsonBody(Joining { code, device }): JsonBody<Joining>,
) -> Result<Json<Asked>, Problem> {
    Ok(Json(Asked { mark: hub.access.ask_to_take_over(Code::typed(&code), device_secret(device)?, from.ip()).await? }))
}

/// A device that is asking for a taken code.
#[derive(Serialize, TS, ToSchema)]
pub struct TakeoverRequest {
    /// The code's number.
    pub number: DeviceId,
    pub mark: String,
    pub role: Role,
    /// For a player's code.
    pub player: Option<Name>,
    /// The game's.
    pub title: Option<Name>,
    /// Whether it is the caller's own code.
    pub own: bool,
}

/// The requests that the caller may answer: for their own code, or as the game's Adjudicator or an organiser.
#[utoipa::path(get, path = "/api/takeovers", operation_id = "list_takeovers", security(("token" = [])),
    responses((status = 200, body = Vec<TakeoverRequest>), (status = "4XX", body = Problem)))]
pub async fn list(State(hub): State<Shared>, bearer: Bearer) -> Json<Vec<TakeoverRequest>> {
    let describe = |Takeover { pass, grant, mark, .. }| {
        let edition = grant.game.and_then(|id| hub.game(&id).ok()).map(|game| game.feed.edition());
        let mut seats = edition.iter().flat_map(|edition| edition.table.seats());
        let player = seats.find(|seat| Some(&seat.id) == grant.seat.as_ref()).map(|seat| seat.name);
        let title = edition.as_ref().map(|edition| edition.heading.title.clone());
        TakeoverRequest { number: pass, mark, role: grant.role, player, title, own: bearer.pass == Some(pass) }
    };
    Json(hub.access.takeovers_for(&bearer).into_iter().map(describe).collect())
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TakeoverAnswer {
    /// The request's, so that a later one is never answered by mistake.
    pub mark: String,
    pub allow: bool,
}

/// Lets the device in, which shuts the first one out, or refuses it.
#[utoipa::path(put, path = "/api/takeovers/{number}", operation_id = "answer_takeover", params(("number" = u32, Path)),
    request_body = TakeoverAnswer, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn answer(
    State(hub): State<Shared>,
    bearer: Bearer,
    Named(number): Named<DeviceId>,
    JsonBody(TakeoverAnswer { mark, allow }): JsonBody<TakeoverAnswer>,
) -> Result<StatusCode, Problem> {
    to_the_end(async move { hub.access.answer_takeover(&bearer, number, &mark, allow).await }).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, TS, ToSchema)]
pub struct SpareKey {
    pub code: String,
    pub link: String,
}

/// A key that makes any device an organiser, for when a phone is lost. It is given only once, and ends the last one.
#[utoipa::path(post, path = "/api/spare-key", security(("token" = [])),
    responses((status = 200, body = SpareKey), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn make_spare_key(
    State(hub): State<Shared>,
    _: Organiser,
    RoleOrigin(origin): RoleOrigin,
) -> Result<Json<SpareKey>, Problem> {
    let key = hub.access.make_spare_key().await?;
    Ok(Json(SpareKey { code: key.to_string(), link: key.link(&origin) }))
}
