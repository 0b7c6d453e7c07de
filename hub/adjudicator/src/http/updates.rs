//! The routes that install a newer package on an appliance.

use std::sync::Arc;

use adjudicator_live::backup::Backups;
use adjudicator_live::blocking::blocking;
use adjudicator_types::Problem;
use axum::Json;
use axum::body::{Body, HttpBody};
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::extract::Organiser;
use super::reply::{Failure, Reply};
use super::{body, to_the_end};
use crate::computer::Computer;
use crate::computer::updates::{UpdateReport, Updates, Upload};

const PACKAGE_LIMIT: u64 = 200_000_000;

#[derive(Serialize, TS, ToSchema)]
pub struct UpdateStatus {
    /// The version of the package that is running. It is null on a hub that cannot be updated from here.
    pub version: Option<String>,
    /// What became of the latest package that was handed over.
    pub latest: Option<UpdateReport>,
}

/// The hub's version, and how its latest update went.
#[utoipa::path(get, path = "/api/hub/update", operation_id = "show_update", security(("token" = [])),
    responses((status = 200, body = UpdateStatus), (status = "4XX", body = Problem)))]
pub async fn show(State(computer): State<Arc<Computer>>, _: Organiser) -> Json<UpdateStatus> {
    Json(UpdateStatus { version: computer.updates.version.clone(), latest: computer.updates.latest().await })
}

/// Takes a snapshot, and has a Debian package of up to 200 MB checked and installed. The hub then restarts.
#[utoipa::path(post, path = "/api/hub/update", operation_id = "install_update", security(("token" = [])),
    request_body(content_type = "application/vnd.debian.binary-package"),
    responses((status = 202), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn install(
    State(backups): State<Arc<Backups>>,
    State(computer): State<Arc<Computer>>,
    organiser: Result<Organiser, Failure>,
    package: Body,
) -> Reply<StatusCode> {
    let upload = begin(&computer.updates, organiser, package.size_hint().exact()).await;
    let (upload, package) = body::admitted(upload, package).await?;
    let add = |upload: Result<Upload, Problem>, piece| async { upload?.add(piece).await };
    let upload = body::fold(package, PACKAGE_LIMIT as usize, Ok(upload), add).await??.finish().await?;
    to_the_end(async move {
        backups.take().await;
        let places = blocking(move || backups.report().places).await;
        if places.iter().all(|place| place.fault.is_some()) {
            let detail = "No snapshot could be saved, so nothing was installed. See Backups for the cause.";
            return Err(Problem::unavailable("no-backup", detail).into());
        }
        upload.hand_over().await?;
        Ok(StatusCode::ACCEPTED)
    })
    .await
}

async fn begin(updates: &Updates, organiser: Reply<Organiser>, length: Option<u64>) -> Reply<Upload> {
    organiser?;
    let bytes = length.ok_or_else(|| {
        Failure::new(StatusCode::LENGTH_REQUIRED, "no-length", "Send the package with a Content-Length.")
    })?;
    if bytes > PACKAGE_LIMIT {
        let detail = format!("That file is over the limit of {} MB for a package.", PACKAGE_LIMIT / 1_000_000);
        return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", detail));
    }
    Ok(updates.receive(bytes).await?)
}
