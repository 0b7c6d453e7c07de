//! What the organiser prints.

use adjudicator_types::SeatId;
use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::Shared;
use super::extract::{Organiser, Params, TheGame};
use super::origin::Origin;
use crate::hub::aside;
use crate::paper::{Order, PaperSize, Sheet, SheetOnOffer};
use crate::problem::Problem;

#[derive(Serialize, TS, ToSchema)]
pub struct PaperList {
    pub sheets: Vec<SheetOnOffer>,
    /// Where the codes would lead.
    pub origin: String,
    /// The name of the Wi-Fi that the poster would show.
    pub wifi: Option<String>,
}

/// The sheets that a game has to print.
#[utoipa::path(get, path = "/api/games/{id}/paper", operation_id = "list_paper", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 200, body = PaperList), (status = "4XX", body = Problem)))]
pub async fn list(
    State(hub): State<Shared>,
    _: Organiser,
    Origin(origin): Origin,
    TheGame(game): TheGame,
) -> Json<PaperList> {
    let order = Order::new(&game.feed.edition(), &hub.network.address, origin);
    Json(PaperList { sheets: order.on_offer(), origin: order.origin, wifi: hub.network.wifi().map(|wifi| wifi.name) })
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// Left out, all of them in one pack.
    #[param(inline)]
    sheet: Option<Sheet>,
    #[serde(default)]
    #[param(inline)]
    size: PaperSize,
    /// Only this player's card and flags.
    #[param(value_type = Option<String>)]
    seat: Option<SeatId>,
}

impl Wanted {
    fn sheets_of(&self, order: &Order) -> Result<Vec<SheetOnOffer>, Problem> {
        let mut sheets = order.on_offer();
        sheets.retain(|offer| self.sheet.is_none_or(|sheet| sheet == offer.sheet));
        if sheets.is_empty() {
            return Err(Problem::not_found("This game has no such sheet."));
        }
        let Some(seat) = &self.seat else { return Ok(sheets) };
        order.seat(seat).ok_or_else(|| Problem::not_found(format!("This game has no seat {seat}.")))?;
        sheets.retain(|offer| offer.sheet.is_personal());
        if sheets.is_empty() {
            Err(Problem::malformed("`seat` goes only with cards and flags, or with character sheets."))
        } else {
            Ok(sheets)
        }
    }
}

/// One sheet, or the pack of all. Cards hold the game's codes.
#[utoipa::path(get, path = "/api/games/{id}/paper.pdf", operation_id = "print_paper", params(("id" = String, Path), Wanted),
    security(("token" = [])), responses((status = 200, content_type = "application/pdf"), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn print(
    State(hub): State<Shared>,
    _: Organiser,
    Origin(origin): Origin,
    TheGame(game): TheGame,
    Params(wanted): Params<Wanted>,
) -> Result<impl IntoResponse, Problem> {
    let mut order = Order::new(&game.feed.edition(), &hub.network.address, origin.clone());
    let sheets = wanted.sheets_of(&order)?;
    (order.size, order.only, order.wifi) = (wanted.size, wanted.seat, hub.network.wifi());
    // The others need no disk, so score sheets can be had when it has failed.
    if sheets.iter().any(|offer| offer.sheet.has_passes()) {
        order.passes = hub.access.passes(Some(game.id.clone())).await?;
    }
    let has_codes = sheets.iter().any(|offer| offer.sheet.has_codes());
    let file = aside(move || order.print(&sheets)).await.map_err(|error| {
        Problem::new(StatusCode::INTERNAL_SERVER_ERROR, "no-paper", format!("The PDF cannot be made: {error}."))
    })?;
    if has_codes {
        hub.network.note_printed(&game.id, &origin).await;
    }
    let attachment = format!("attachment; filename=\"game-{}.pdf\"", game.id);
    Ok(([(header::CONTENT_TYPE, "application/pdf".into()), (header::CONTENT_DISPOSITION, attachment)], file))
}
