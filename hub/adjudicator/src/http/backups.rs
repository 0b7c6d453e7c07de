use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::extract::{Named, Organiser};
use super::{Shared, to_the_end};
use crate::backup::BackupReport;
use crate::hub::aside;
use crate::problem::Problem;

async fn report(hub: Shared) -> Json<BackupReport> {
    Json(aside(move || hub.backups.report()).await)
}

/// When the latest snapshot was taken, where it went, and the USB sticks.
#[utoipa::path(get, path = "/api/backups", operation_id = "show_backups", security(("token" = [])),
    responses((status = 200, body = BackupReport), (status = "4XX", body = Problem)))]
pub async fn show(State(hub): State<Shared>, _: Organiser) -> Json<BackupReport> {
    report(hub).await
}

/// Takes a snapshot now.
#[utoipa::path(post, path = "/api/backups", operation_id = "take_backup", security(("token" = [])),
    responses((status = 200, body = BackupReport), (status = "4XX", body = Problem)))]
pub async fn take(State(hub): State<Shared>, _: Organiser) -> Json<BackupReport> {
    to_the_end(async move {
        hub.backups.take().await;
        report(hub).await
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StickToChoose {
    /// Where it is mounted, as the report gives it.
    folder: String,
}

/// Chooses a stick that is plugged in, and puts a snapshot on it.
#[utoipa::path(post, path = "/api/backups/sticks", request_body = StickToChoose, security(("token" = [])),
    responses((status = 200, body = BackupReport), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn choose_stick(
    State(hub): State<Shared>,
    _: Organiser,
    JsonBody(StickToChoose { folder }): JsonBody<StickToChoose>,
) -> Result<Json<BackupReport>, Problem> {
    to_the_end(async move {
        hub.backups.choose_stick(folder).await?;
        Ok(report(hub).await)
    })
    .await
}

/// Sends no more snapshots to a stick, which need not be plugged in. It keeps those that it has.
#[utoipa::path(delete, path = "/api/backups/sticks/{stick}", params(("stick" = String, Path)), security(("token" = [])),
    responses((status = 200, body = BackupReport), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn forget_stick(
    State(hub): State<Shared>,
    _: Organiser,
    Named(stick): Named<String>,
) -> Result<Json<BackupReport>, Problem> {
    to_the_end(async move {
        hub.backups.forget_stick(&stick).await?;
        Ok(report(hub).await)
    })
    .await
}

/// A snapshot of this moment, for `adjudicator restore`. It holds every game's codes and secrets, and no organiser's code.
#[utoipa::path(get, path = "/api/backup.sqlite", operation_id = "download_backup", security(("token" = [])),
    responses((status = 200, content_type = "application/vnd.sqlite3"), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn download(State(hub): State<Shared>, _: Organiser) -> Result<impl IntoResponse, Problem> {
    let headers = [
        (header::CONTENT_TYPE, "application/vnd.sqlite3"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"adjudicator-backup.sqlite\""),
    ];
    Ok((headers, hub.backups.download().await?))
}
