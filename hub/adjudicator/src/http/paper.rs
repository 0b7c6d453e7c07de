//! What the organiser prints.

use std::sync::Arc;

use adjudicator_engine::stationery::{Plan, Stationery};
use adjudicator_live::access::{Access, Grant, Pass};
use adjudicator_live::archive::{Heading, SavedGame};
use adjudicator_live::blocking::blocking;
use adjudicator_live::network::Network;
use adjudicator_print::paper::{PrintJob, RoleCode, Sheet, SheetOnOffer};
use adjudicator_print::typeset::PaperSize;
use adjudicator_types::{GameId, Problem, SeatId};
use adjudicator_weekend::Weekend;
use adjudicator_weekend::plan::Arrival;
use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::extract::{Organiser, Params, TheGame};
use super::origin::Origin;
use super::reply::{Reply, attachment};

#[derive(Serialize, TS, ToSchema)]
pub struct PaperList {
    pub sheets: Vec<SheetOnOffer>,
    /// Where the codes would lead.
    pub origin: String,
    /// The name of the Wi-Fi that the poster would show.
    pub wifi: Option<String>,
}

pub(super) fn job_for(saved: &SavedGame, network: &Network, origin: String) -> PrintJob {
    let Heading { id: game, title, private: is_private, .. } = saved.heading.clone();
    let (mirror, wifi) = (network.address.mirror_for(is_private).map(str::to_owned), network.wifi());
    let (seats, stationery, (size, codes, only, people)) =
        (saved.seats(), saved.paper().stationery(), Default::default());
    PrintJob { size, origin, mirror, wifi, codes, only, game, title, is_private, seats, people, stationery }
}

/// Its codes lead to whichever game is on, and nothing in it belongs to one game alone.
async fn job_for_event(weekend: &Weekend, network: &Network, origin: String) -> Result<PrintJob, Problem> {
    let (specimen, plan) = (weekend.specimen().await?, weekend.plan().unwrap_or_default());
    let (seats, whole) = specimen.map(|game| (game.seats(), game.paper().stationery())).unwrap_or_default();
    let floor = whole.plan.map(|floor| Plan { homes: Default::default(), ..floor });
    let accepted = plan.people.iter().filter(|person| person.arrival != Arrival::Applied);
    Ok(PrintJob {
        size: PaperSize::default(),
        origin,
        mirror: network.address.mirror_for(false).map(str::to_owned),
        wifi: network.wifi(),
        codes: vec![],
        only: None,
        game: GameId::now(),
        title: plan.title.clone(),
        is_private: false,
        seats,
        people: Some(accepted.map(|person| (person.id.as_seat(), person.name.clone())).collect()),
        stationery: Stationery { plan: floor, forms: vec![], characters: vec![], ..whole },
    })
}

/// The sheets that a game has to print.
#[utoipa::path(get, path = "/api/games/{id}/paper", operation_id = "list_paper", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 200, body = PaperList), (status = "4XX", body = Problem)))]
pub async fn list(
    State(network): State<Arc<Network>>,
    _: Organiser,
    Origin(origin): Origin,
    TheGame(game): TheGame,
) -> Json<PaperList> {
    Json(job_for(&game.saved(), &network, origin).into())
}

/// The sheets that serve the whole event.
#[utoipa::path(get, path = "/api/weekend/paper", security(("token" = [])),
    responses((status = 200, body = PaperList), (status = "4XX", body = Problem)))]
pub async fn list_for_event(
    State(network): State<Arc<Network>>,
    State(weekend): State<Arc<Weekend>>,
    _: Organiser,
    Origin(origin): Origin,
) -> Reply<Json<PaperList>> {
    Ok(Json(job_for_event(&weekend, &network, origin).await?.into()))
}

impl From<PrintJob> for PaperList {
    fn from(job: PrintJob) -> Self {
        Self { sheets: job.on_offer(), origin: job.origin, wifi: job.wifi.map(|wifi| wifi.name) }
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// Left out, one pack of all but the small labels and flags.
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
    fn sheets_of(&self, job: &PrintJob) -> Result<Vec<SheetOnOffer>, Problem> {
        let mut sheets = job.on_offer();
        sheets.retain(|offer| self.sheet.map_or(offer.sheet.is_in_the_pack(), |sheet| sheet == offer.sheet));
        if sheets.is_empty() {
            return Err(Problem::not_found("This game has no such sheet."));
        }
        let Some(seat) = &self.seat else { return Ok(sheets) };
        if job.people.as_ref().map_or(job.seat(seat).is_none(), |people| people.iter().all(|(id, _)| id != seat)) {
            return Err(Problem::not_found(format!("This game has no seat {seat}.")));
        }
        sheets.retain(|offer| offer.sheet.is_personal() && (job.people.is_none() || offer.sheet == Sheet::Cards));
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
    State(access): State<Arc<Access>>,
    State(network): State<Arc<Network>>,
    _: Organiser,
    Origin(origin): Origin,
    TheGame(game): TheGame,
    Params(wanted): Params<Wanted>,
) -> Reply<impl IntoResponse> {
    let job = job_for(&game.saved(), &network, origin);
    pdf(job, wanted, &network, access.passes(Some(game.id.clone()))).await
}

/// The same for the whole event. Cards hold the event's codes, and `seat` is a person's id.
#[utoipa::path(get, path = "/api/weekend/paper.pdf", params(Wanted), security(("token" = [])),
    responses((status = 200, content_type = "application/pdf"), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn print_for_event(
    State(access): State<Arc<Access>>,
    State(network): State<Arc<Network>>,
    State(weekend): State<Arc<Weekend>>,
    _: Organiser,
    Origin(origin): Origin,
    Params(wanted): Params<Wanted>,
) -> Reply<impl IntoResponse> {
    pdf(job_for_event(&weekend, &network, origin).await?, wanted, &network, access.event_passes()).await
}

async fn pdf(
    mut job: PrintJob,
    wanted: Wanted,
    network: &Network,
    passes: impl Future<Output = Result<Vec<Pass>, Problem>>,
) -> Reply<Response> {
    let (sheets, game, origin) = (wanted.sheets_of(&job)?, job.game.clone(), job.origin.clone());
    (job.size, job.only) = (wanted.size, wanted.seat);
    // Only sheets with role codes read the store, so score sheets can be printed when the disk has failed.
    if sheets.iter().any(|offer| offer.sheet.has_passes()) {
        let secure = network.address.secure(&origin);
        let code = |Pass { number, grant: Grant { role, seat, .. }, code, device_hash, .. }| {
            let (link, is_taken) = (code.link(&secure), device_hash.is_some());
            RoleCode { number: number.0, role, seat, code: code.to_string(), link, is_taken }
        };
        job.codes = passes.await?.into_iter().map(code).collect();
    }
    let has_codes = sheets.iter().any(|offer| offer.sheet.has_codes());
    let file = blocking(move || job.print(&sheets))
        .await
        .map_err(|error| Problem::internal("no-paper", format!("The PDF cannot be made: {error}.")))?;
    if has_codes {
        network.note_printed(&game, &origin).await;
    }
    Ok(attachment(&format!("game-{game}.pdf"), "application/pdf", file))
}
