use adjudicator_hardware::panel::Picture;
use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::JsonBody;
use super::devices::allow;
use super::extract::{self, Params, TheGame};
use super::origin::Origin;
use super::{Shared, png_answer};
use crate::access::Bearer;
use crate::board::{self, BenchPanel, PanelCondition, Subject};
use crate::hub::aside;
use crate::problem::Problem;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ForPanel {
    /// `7in5-v2` (800 by 480) or `2in9-v2` (296 by 128). Left out, the hub's own.
    panel: Option<String>,
}

/// The game as the e-ink board would show it, whether or not it has the board.
#[utoipa::path(get, path = "/api/games/{id}/board.png", operation_id = "board_picture",
    params(("id" = String, Path), ForPanel), security((), ("token" = [])),
    responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn picture(
    State(hub): State<Shared>,
    bearer: Option<Bearer>,
    Origin(origin): Origin,
    TheGame(game): TheGame,
    Params(ForPanel { panel }): Params<ForPanel>,
) -> Result<impl IntoResponse, Problem> {
    extract::viewer(&game, bearer.as_ref())?;
    let kind = panel.map_or(Ok(hub.board.kind()), |name| name.parse());
    let kind = kind.map_err(|fault| Problem::malformed(format!("In `panel`, {fault}.")))?;
    aside(move || image(&Subject::of(&game.feed.edition(), &hub.network.address, &origin).draw(kind.size()))).await
}

/// Off a Pi: the simulated panel's state, and its controller's record of refreshes.
#[utoipa::path(get, path = "/api/bench/panel", operation_id = "show_bench_panel", security(("token" = [])),
    responses((status = 200, body = BenchPanel), (status = "4XX", body = Problem)))]
pub async fn show_bench(State(hub): State<Shared>, bearer: Bearer) -> Result<Json<BenchPanel>, Problem> {
    allow(&hub, &bearer)?;
    Ok(Json(BenchPanel::of(hub.board.bench()?)))
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PanelSetting {
    pub condition: PanelCondition,
}

/// Off a Pi: unplugs the simulated panel, hangs it, or puts it right.
#[utoipa::path(put, path = "/api/bench/panel", operation_id = "set_bench_panel", request_body = PanelSetting,
    security(("token" = [])), responses((status = 200, body = BenchPanel), (status = "4XX", body = Problem)))]
pub async fn set_bench(
    State(hub): State<Shared>,
    bearer: Bearer,
    JsonBody(PanelSetting { condition }): JsonBody<PanelSetting>,
) -> Result<Json<BenchPanel>, Problem> {
    allow(&hub, &bearer)?;
    hub.access.check_pace(&bearer)?;
    hub.board.set_bench(condition)?;
    Ok(Json(BenchPanel::of(hub.board.bench()?)))
}

/// Off a Pi: the picture that the simulated controller has decoded from the SPI bytes.
#[utoipa::path(get, path = "/api/bench/panel.png", operation_id = "bench_panel_picture", security(("token" = [])),
    responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn bench_picture(State(hub): State<Shared>, bearer: Bearer) -> Result<impl IntoResponse, Problem> {
    allow(&hub, &bearer)?;
    let picture = hub.board.bench()?.picture();
    aside(move || image(&picture)).await
}

fn image(picture: &Picture) -> Result<impl IntoResponse + use<>, Problem> {
    png_answer(board::png(picture))
}
