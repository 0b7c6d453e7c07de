//! One seat's code, so that whoever seats a newcomer can let them in.

use adjudicator_types::{Role, SeatId};
use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{Params, TheGame};
use super::games::allow;
use super::origin::RoleOrigin;
use super::passes::Card;
use super::{Shared, qr_image};
use crate::access::Bearer;
use crate::problem::Problem;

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
    State(hub): State<Shared>,
    bearer: Bearer,
    RoleOrigin(origin): RoleOrigin,
    TheGame(game): TheGame,
    Params(WhichSeat { seat }): Params<WhichSeat>,
) -> Result<Json<Card>, Problem> {
    allow(&bearer, &game, Role::presides, "A player's code is for the organiser or the Adjudicator to show.")?;
    let passes = hub.access.passes(Some(game.id.clone())).await?;
    let newest = passes.into_iter().rfind(|pass| pass.grant.seat.as_ref() == Some(&seat));
    let pass = newest.ok_or_else(|| Problem::not_found(format!("This game has no code for a seat {seat}.")))?;
    Ok(Json(Card::of(pass, &origin)))
}

/// The same code's link, to be scanned.
#[utoipa::path(get, path = "/api/games/{id}/code.png", operation_id = "seat_qr_code", security(("token" = [])),
    params(("id" = String, Path), WhichSeat),
    responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn qr_code(
    hub: State<Shared>,
    bearer: Bearer,
    origin: RoleOrigin,
    game: TheGame,
    seat: Params<WhichSeat>,
) -> Result<impl IntoResponse, Problem> {
    qr_image(&code(hub, bearer, origin, game, seat).await?.link)
}
