//! Codes: handing them out, and taking them back.

use std::sync::Arc;

use adjudicator_live::access::{Access, Grant, Pass};
use adjudicator_live::games::Games;
use adjudicator_sockets::address::SecureOrigin;
use adjudicator_types::{DeviceId, GameId, Problem, Role};
use adjudicator_weekend::Weekend;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::JsonBody;
use super::extract::{Named, Organiser, Params, TheGame};
use super::origin::RoleOrigin;
use super::reply::{Reply, no_content, qr_image};
use super::to_the_end;

/// A code, as the organiser hands it out.
#[derive(Serialize, TS, ToSchema)]
pub struct Card {
    pub number: DeviceId,
    pub grant: Grant,
    pub code: String,
    pub link: String,
    /// Whether a device has used it.
    pub taken: bool,
    /// Whether it is the caller's own. Only the list of codes says so.
    pub own: bool,
}

impl Card {
    pub(super) fn of(pass: Pass, origin: &SecureOrigin) -> Self {
        let (code, link) = (pass.code.to_string(), pass.code.link(origin));
        Self { number: pass.number, grant: pass.grant, code, link, taken: pass.device_hash.is_some(), own: false }
    }

    pub(super) fn all(passes: Vec<Pass>, origin: &SecureOrigin) -> Vec<Self> {
        passes.into_iter().map(|pass| Self::of(pass, origin)).collect()
    }
}

pub(super) fn checked(games: &Games, grant: Grant) -> Result<Grant, Problem> {
    let seats = grant.game.as_ref().map(|id| games.summary(id)).transpose()?.map(|game| game.seats.clone());
    match (grant.role, seats, &grant.seat) {
        (Role::Organiser, None, None) | (Role::Adjudicator | Role::Clerk | Role::Commentator, Some(_), None) => {
            Ok(grant)
        }
        (Role::Player, Some(seats), Some(id)) if seats.iter().any(|seat| seat.id == *id) => Ok(grant),
        _ => Err(Problem::refused(
            "bad-role",
            "An organiser has no `game`; any other role has one, and a player also has a `seat` of it.",
        )),
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Whose {
    /// Left out, the organisers' codes.
    #[param(value_type = Option<String>)]
    game: Option<GameId>,
}

/// The codes in force.
#[utoipa::path(get, path = "/api/passes", operation_id = "list_passes", params(Whose), security(("token" = [])),
    responses((status = 200, body = Vec<Card>), (status = "4XX", body = Problem)))]
pub async fn list(
    State(access): State<Arc<Access>>,
    Organiser(bearer): Organiser,
    RoleOrigin(origin): RoleOrigin,
    Params(whose): Params<Whose>,
) -> Reply<Json<Vec<Card>>> {
    let cards = Card::all(access.passes(whose.game).await?, &origin).into_iter();
    Ok(Json(cards.map(|card| Card { own: bearer.pass == Some(card.number), ..card }).collect()))
}

/// Another code, such as for a second clerk. During an event, an official's with no `game` lasts the event.
#[utoipa::path(post, path = "/api/passes", request_body = Grant, security(("token" = [])),
    responses((status = 201, body = Card), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn issue(
    State(access): State<Arc<Access>>,
    State(games): State<Arc<Games>>,
    State(weekend): State<Arc<Weekend>>,
    _: Organiser,
    RoleOrigin(origin): RoleOrigin,
    JsonBody(grant): JsonBody<Grant>,
) -> Reply<(StatusCode, Json<Card>)> {
    let grant = if weekend.officials().contains(&grant) { grant } else { checked(&games, grant)? };
    Ok((StatusCode::CREATED, Json(Card::of(access.issue(grant).await?, &origin))))
}

/// Ends a code. Its device is shut out at once.
#[utoipa::path(delete, path = "/api/passes/{number}", params(("number" = u32, Path)), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn revoke(
    State(access): State<Arc<Access>>,
    _: Organiser,
    Named(number): Named<DeviceId>,
) -> Reply<StatusCode> {
    no_content(to_the_end(async move { access.revoke(number, false).await }).await)
}

/// Ends a code, and gives a new one for the same role.
#[utoipa::path(post, path = "/api/passes/{number}/reissue", params(("number" = u32, Path)), security(("token" = [])),
    responses((status = 200, body = Card), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn reissue(
    State(access): State<Arc<Access>>,
    _: Organiser,
    RoleOrigin(origin): RoleOrigin,
    Named(number): Named<DeviceId>,
) -> Reply<Json<Option<Card>>> {
    let replacement = to_the_end(async move { access.revoke(number, true).await }).await?;
    Ok(Json(replacement.map(|pass| Card::of(pass, &origin))))
}

/// Ends all of a game's codes and gives new ones, as for a hub at a new address.
#[utoipa::path(post, path = "/api/games/{id}/passes/reissue", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = Vec<Card>), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn reissue_all(
    State(access): State<Arc<Access>>,
    _: Organiser,
    RoleOrigin(origin): RoleOrigin,
    TheGame(game): TheGame,
) -> Reply<Json<Vec<Card>>> {
    let replacements = to_the_end(async move { access.reissue_all(game.id.clone()).await }).await?;
    Ok(Json(Card::all(replacements, &origin)))
}

/// What the organiser should see to.
#[derive(Serialize, TS, ToSchema)]
pub struct CodeReview {
    /// The codes that came back with a restore, any of which may have been revoked since.
    pub restored: Vec<Card>,
    pub has_spare_key: bool,
}

#[utoipa::path(get, path = "/api/code-review", security(("token" = [])),
    responses((status = 200, body = CodeReview), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn review(
    State(access): State<Arc<Access>>,
    _: Organiser,
    RoleOrigin(origin): RoleOrigin,
) -> Reply<Json<CodeReview>> {
    let restored = Card::all(access.restored_passes().await?, &origin);
    Ok(Json(CodeReview { restored, has_spare_key: access.has_spare_key().await? }))
}

/// Says that the restored codes which are left should stand.
#[utoipa::path(delete, path = "/api/code-review", security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn end_review(State(access): State<Arc<Access>>, _: Organiser) -> Reply<StatusCode> {
    no_content(access.accept_restored_passes().await)
}

/// A code's link, to be scanned.
#[utoipa::path(get, path = "/api/passes/{number}/qr.png", operation_id = "pass_qr_code", params(("number" = u32, Path)),
    security(("token" = [])), responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn qr_code(
    State(access): State<Arc<Access>>,
    _: Organiser,
    RoleOrigin(origin): RoleOrigin,
    Named(number): Named<DeviceId>,
) -> Reply<impl IntoResponse> {
    qr_image(&access.pass(number).await?.code.link(&origin))
}
