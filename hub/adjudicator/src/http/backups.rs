use std::sync::Arc;

use adjudicator_live::backup::{BackupReport, Backups};
use adjudicator_live::blocking::blocking;
use adjudicator_types::Problem;
use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::ToSchema;

use super::body::JsonBody;
use super::extract::{Named, Organiser};
use super::reply::{Reply, attachment};
use super::{streaming, to_the_end};

async fn report(backups: Arc<Backups>) -> Json<BackupReport> {
    Json(blocking(move || backups.report()).await)
}

/// When the latest snapshot was taken, where it went, and the USB sticks.
#[utoipa::path(get, path = "/api/backups", operation_id = "show_backups", security(("token" = [])),
    responses((status = 200, body = BackupReport), (status = "4XX", body = Problem)))]
pub async fn show(State(backups): State<Arc<Backups>>, _: Organiser) -> Json<BackupReport> {
    report(backups).await
}

/// Takes a snapshot now.
#[utoipa::path(post, path = "/api/backups", operation_id = "take_backup", security(("token" = [])),
    responses((status = 200, body = BackupReport), (status = "4XX", body = Problem)))]
pub async fn take(State(backups): State<Arc<Backups>>, _: Organiser) -> Json<BackupReport> {
    to_the_end(async move {
        backups.take().await;
        report(backups).await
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
    State(backups): State<Arc<Backups>>,
    _: Organiser,
    JsonBody(StickToChoose { folder }): JsonBody<StickToChoose>,
) -> Reply<Json<BackupReport>> {
    to_the_end(async move {
        backups.choose_stick(folder).await?;
        Ok(report(backups).await)
    })
    .await
}

/// Sends no more snapshots to a stick, which need not be plugged in. It keeps those that it has.
#[utoipa::path(delete, path = "/api/backups/sticks/{stick}", params(("stick" = String, Path)), security(("token" = [])),
    responses((status = 200, body = BackupReport), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn forget_stick(
    State(backups): State<Arc<Backups>>,
    _: Organiser,
    Named(stick): Named<String>,
) -> Reply<Json<BackupReport>> {
    to_the_end(async move {
        backups.forget_stick(&stick).await?;
        Ok(report(backups).await)
    })
    .await
}

/// A snapshot of this moment, for `adjudicator restore`. It holds every game's codes and secrets, and no organiser's code.
#[utoipa::path(get, path = "/api/backup.sqlite", operation_id = "download_backup", security(("token" = [])),
    responses((status = 200, content_type = "application/vnd.sqlite3"), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn download(State(backups): State<Arc<Backups>>, _: Organiser) -> Reply<impl IntoResponse> {
    Ok(attachment("adjudicator-backup.sqlite", "application/vnd.sqlite3", streaming::file(backups.download().await?)))
}
