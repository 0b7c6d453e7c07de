//! The routes that install a newer package on an appliance.

use std::sync::Arc;
use std::time::Duration;

use adjudicator_live::backup::Backups;
use adjudicator_live::blocking::blocking;
use adjudicator_types::Problem;
use axum::Json;
use axum::body::{Body, HttpBody};
use axum::extract::State;
use axum::http::StatusCode;
use http_body_util::BodyExt;
use serde::Serialize;
use tokio::time::timeout;
use ts_rs::TS;
use utoipa::ToSchema;

use super::extract::Organiser;
use super::reply::{Failure, Reply};
use super::{body, to_the_end};
use crate::computer::Computer;
use crate::computer::updates::{UpdateReport, Updates, Upload};

const PACKAGE_LIMIT: u64 = 200_000_000;
const STALL: Duration = Duration::from_secs(20);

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
    mut package: Body,
) -> Reply<StatusCode> {
    let received = match organiser {
        Ok(_) => receive(&computer.updates, &mut package).await,
        Err(refusal) => Err(refusal),
    };
    // A browser reads a refusal only after it has sent the rest.
    body::bytes(package, 0).await.ok();
    let upload = received?;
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

async fn receive(updates: &Updates, package: &mut Body) -> Reply<Upload> {
    let bytes = package.size_hint().exact().ok_or_else(|| {
        Failure::new(StatusCode::LENGTH_REQUIRED, "no-length", "Send the package with a Content-Length.")
    })?;
    if bytes > PACKAGE_LIMIT {
        let detail = format!("That file is over the limit of {} MB for a package.", PACKAGE_LIMIT / 1_000_000);
        return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", detail));
    }
    let stalled = |_| Failure::new(StatusCode::REQUEST_TIMEOUT, "too-slow", "The package stopped coming.");
    let mut upload = updates.receive(bytes).await?;
    while let Some(frame) = timeout(STALL, package.frame()).await.map_err(stalled)? {
        let frame = frame.map_err(|error| Problem::malformed(format!("The package broke off: {error}.")))?;
        upload = upload.add(frame.into_data().unwrap_or_default()).await?;
    }
    Ok(upload.finish().await?)
}
