//! A device takes a role: by a code, by taking over from another device, or by the organiser's spare key.

use std::net::SocketAddr;
use std::sync::Arc;

use adjudicator_live::access::{Access, Bearer, Code, Grant, Takeover};
use adjudicator_live::games::Games;
use adjudicator_types::{DeviceId, Name, Problem, Role, new_token};
use adjudicator_weekend::Weekend;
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
use super::reply::{Reply, no_content};
use super::to_the_end;
use crate::computer::{Computer, Purpose};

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

pub(super) fn device_secret(given: Option<String>) -> Result<String, Problem> {
    let secret = given.filter(|secret| DEVICE_SECRET_LENGTHS.contains(&secret.len()));
    secret.ok_or_else(|| Problem::malformed("`device` is a secret of 16 to 1,024 characters."))
}

/// Turns a code into a token, and binds the code to this device.
#[utoipa::path(post, path = "/api/join", request_body = Joining,
    responses((status = 200, body = Joined), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn join(
    State(access): State<Arc<Access>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    JsonBody(joining): JsonBody<Joining>,
) -> Reply<Json<Joined>> {
    let device = device_secret(joining.device.or_else(|| Some(new_token())))?;
    admit(access, Code::typed(&joining.code), device, from).await
}

async fn admit(access: Arc<Access>, code: Code, device: String, from: SocketAddr) -> Reply<Json<Joined>> {
    let (token, grant) = to_the_end(async move { access.join(code, &device, from.ip()).await }).await?;
    Ok(Json(Joined { token, grant }))
}

/// In a demo only: takes any role in a game, with no code.
#[utoipa::path(post, path = "/api/visit", request_body = Grant,
    responses((status = 200, body = Joined), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn visit(
    State(access): State<Arc<Access>>,
    State(computer): State<Arc<Computer>>,
    State(games): State<Arc<Games>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    JsonBody(grant): JsonBody<Grant>,
) -> Reply<Json<Joined>> {
    if computer.purpose != Purpose::Demo || grant.role == Role::Organiser {
        return Err(Problem::forbidden("That role takes a code from the organiser.").into());
    }
    let pass = access.issue(checked(&games, grant)?).await?;
    admit(access, pass.code, new_token(), from).await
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
    State(access): State<Arc<Access>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    JsonBody(Joining { code, device }): JsonBody<Joining>,
) -> Reply<Json<Asked>> {
    Ok(Json(Asked { mark: access.ask_to_take_over(Code::typed(&code), device_secret(device)?, from.ip()).await? }))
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
pub async fn list(
    State(access): State<Arc<Access>>,
    State(games): State<Arc<Games>>,
    State(weekend): State<Arc<Weekend>>,
    bearer: Bearer,
) -> Json<Vec<TakeoverRequest>> {
    let describe = |Takeover { pass, grant, mark, .. }| {
        let person = weekend.plan().and_then(|plan| Some(plan.holder_of(&grant)?.name.clone()));
        let game = grant.game.and_then(|id| games.summary(&id).ok());
        let mut seats = game.iter().flat_map(|game| &game.seats);
        let player = seats.find(|seat| Some(&seat.id) == grant.seat.as_ref()).map(|seat| seat.name.clone()).or(person);
        let title = game.as_ref().map(|game| game.heading.title.clone());
        TakeoverRequest { number: pass, mark, role: grant.role, player, title, own: bearer.pass == Some(pass) }
    };
    Json(access.takeovers_for(&bearer).into_iter().map(describe).collect())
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
    State(access): State<Arc<Access>>,
    bearer: Bearer,
    Named(number): Named<DeviceId>,
    JsonBody(TakeoverAnswer { mark, allow }): JsonBody<TakeoverAnswer>,
) -> Reply<StatusCode> {
    no_content(to_the_end(async move { access.answer_takeover(&bearer, number, &mark, allow).await }).await)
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
    State(access): State<Arc<Access>>,
    _: Organiser,
    RoleOrigin(origin): RoleOrigin,
) -> Reply<Json<SpareKey>> {
    let key = access.make_spare_key().await?;
    Ok(Json(SpareKey { code: key.to_string(), link: key.link(&origin) }))
}
