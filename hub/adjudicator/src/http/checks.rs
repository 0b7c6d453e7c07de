use std::time::SystemTime;

use adjudicator_live::blocking::blocking;
use adjudicator_live::calendar;
use adjudicator_types::Problem;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::body::JsonBody;
use super::extract::{Organiser, Params};
use super::reply::Reply;
use super::to_the_end;
use crate::checks::Check;
use crate::hub::Hub;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Asker {
    /// The date and time on the device that asks, such as 2026-08-16T14:00:00Z, to compare with the hub's.
    now: Option<String>,
}

fn date(now: &str) -> Result<SystemTime, Problem> {
    calendar::read(now)
        .map_err(|fault| Problem::malformed(format!("`now` is a date such as 2026-08-16T14:00:00Z: {fault}.")))
}

/// Whether the hub is fit for a show, and what to do where it is not.
#[utoipa::path(get, path = "/api/checks", operation_id = "run_checks", params(Asker), security(("token" = [])),
    responses((status = 200, body = Vec<Check>), (status = "4XX", body = Problem)))]
pub async fn run(
    State(hub): State<Hub>,
    _: Organiser,
    Params(Asker { now }): Params<Asker>,
) -> Reply<Json<Vec<Check>>> {
    let their_date = now.as_deref().map(date).transpose()?;
    let pads = hub.devices.pads.list().await;
    Ok(Json(blocking(move || hub.checks(&pads, their_date)).await))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClockSetting {
    #[schema(format = DateTime)]
    now: Option<String>,
    /// The hall's time zone, such as Europe/Dublin.
    zone: Option<String>,
}

/// Gives the hub the date, until it stops, or the hall's time zone, which it keeps. The computer's own clock is left alone.
#[utoipa::path(put, path = "/api/hub/clock", request_body = ClockSetting, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn set_clock(
    _: Organiser,
    JsonBody(ClockSetting { now, zone }): JsonBody<ClockSetting>,
) -> Reply<StatusCode> {
    let date = now.as_deref().map(date).transpose()?;
    match zone {
        Some(zone) => to_the_end(calendar::set_zone(zone, date.unwrap_or_else(calendar::now))).await?,
        None if date.is_none() => return Err(Problem::malformed("Give `now`, `zone` or both.").into()),
        None => {}
    }
    date.into_iter().for_each(calendar::set);
    Ok(StatusCode::NO_CONTENT)
}
