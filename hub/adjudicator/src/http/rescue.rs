//! All that an appliance serves while its database is damaged, since nobody is there to read its terminal.

use std::sync::Arc;

use adjudicator_live::access::hash;
use adjudicator_live::backup::{self, Damage};
use adjudicator_live::folder::Folder;
use adjudicator_live::registry::Registry;
use adjudicator_sockets::address::Address;
use adjudicator_types::Problem;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Redirect;
use axum::routing::{any, get};
use axum::{Json, Router};
use serde::Serialize;
use tokio::sync::{Mutex, Notify};
use ts_rs::TS;

use super::reply::{Failure, Reply};
use super::{extract, pages, to_the_end};

pub struct Rescue {
    pub folder: Arc<Folder>,
    pub damage: Damage,
    pub address: Address,
    pub registry: Registry,
    /// Of the tokens that may restore: the token file's, and those of the snapshot's organisers.
    pub token_hashes: Vec<String>,
    pub is_restored: Mutex<bool>,
    pub done: Notify,
}

#[derive(Serialize, TS)]
pub struct RescueOffer {
    pub damage: String,
    /// The file name of the newest good snapshot.
    pub snapshot: Option<String>,
}

pub fn router(rescue: Arc<Rescue>) -> Router {
    let to_rescue = || get(Redirect::temporary("/rescue"));
    let pages = ["/", "/organiser", "/join", "/{screen}/{id}"];
    pages
        .iter()
        .fold(Router::new(), |router, page| router.route(page, to_rescue()))
        .route("/rescue", get(pages::page))
        .route("/screen", get(pages::page))
        .route("/assets/{file}", get(pages::asset))
        .route("/api/rescue", get(offer).post(restore))
        .route("/api/{*rest}", any(unavailable))
        .fallback(pages::asset)
        .with_state(rescue)
}

async fn unavailable(State(rescue): State<Arc<Rescue>>) -> Failure {
    let origin = rescue.address.secure(&rescue.address.origin());
    let detail = format!("The hub's database is damaged. An organiser can restore it at {origin}/rescue");
    Problem::unavailable("damaged-database", detail).into()
}

async fn offer(State(rescue): State<Arc<Rescue>>) -> Json<RescueOffer> {
    let snapshot = rescue.damage.snapshot.as_ref().and_then(|path| Some(path.file_name()?.to_string_lossy().into()));
    Json(RescueOffer { damage: rescue.damage.what.clone(), snapshot })
}

async fn restore(State(rescue): State<Arc<Rescue>>, headers: HeaderMap) -> Reply<StatusCode> {
    if !extract::token(&headers)?.is_some_and(|token| rescue.token_hashes.contains(&hash(token))) {
        return Err(Problem::unauthorised("That is for an organiser of this hub.").into());
    }
    to_the_end(async move {
        let mut is_restored = rescue.is_restored.lock().await;
        if !*is_restored {
            backup::restore(&rescue.folder, rescue.damage.snapshot.as_deref(), rescue.registry)
                .await
                .map_err(|error| Problem::unavailable("not-restored", format!("Nothing was restored: {error:#}.")))?;
            *is_restored = true;
            rescue.done.notify_one();
        }
        Ok(StatusCode::NO_CONTENT)
    })
    .await
}
