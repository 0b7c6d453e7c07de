//! One seat's code, so that whoever seats a newcomer can let them in.

use std::sync::Arc;

use adjudicator_live::access::{Access, Bearer};
use adjudicator_types::{Problem, Role, SeatId};
use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{Params, TheGame, allow};
use super::origin::RoleOrigin;
use super::passes::Card;
use super::reply::{Reply, qr_image};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichSeat {
    #[param(value_type = String)]
    seat: SeatId,
}

/// For the organiser or the Adjudicator: a seat's newest code.
#[utoipa::path(get, path = "/api/games/{id}/code", operation_id = "seat_code", security(("token" = [])),
    params(("id" = String, Path), WhichSeat), responses((status = 200, body = Card), (status = "4XX", body = Problem)))]
pub async fn code(
    State(access): State<Arc<Access>>,
    bearer: Bearer,
    RoleOrigin(origin): RoleOrigin,
    TheGame(game): TheGame,
    Params(WhichSeat { seat }): Params<WhichSeat>,
) -> Reply<Json<Card>> {
    allow(&bearer, &game, Role::presides, "A player's code is for the organiser or the Adjudicator to show.")?;
    let passes = access.passes(Some(game.id.clone())).await?;
    let newest = passes.into_iter().rfind(|pass| pass.grant.seat.as_ref() == Some(&seat));
    let pass = newest.ok_or_else(|| Problem::not_found(format!("This game has no code for a seat {seat}.")))?;
    Ok(Json(Card::of(pass, &origin)))
}

/// The same code's link, to be scanned.
#[utoipa::path(get, path = "/api/games/{id}/code.png", operation_id = "seat_qr_code", security(("token" = [])),
    params(("id" = String, Path), WhichSeat),
    responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn qr_code(
    access: State<Arc<Access>>,
    bearer: Bearer,
    origin: RoleOrigin,
    game: TheGame,
    seat: Params<WhichSeat>,
) -> Reply<impl IntoResponse> {
    qr_image(&code(access, bearer, origin, game, seat).await?.link)
}
