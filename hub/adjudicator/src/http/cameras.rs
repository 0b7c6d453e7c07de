//! Pictures of the floor, and the labels that they show.

use std::sync::Arc;
use std::time::Instant;

use adjudicator_cameras::{Cameras, Sighting};
use adjudicator_live::blocking::blocking;
use adjudicator_live::network::Network;
use adjudicator_types::{Problem, Role, SeatId, TerritoryId};
use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{Paced, Params, TheGame, allow};
use super::origin::Origin;
use super::reply::{Reply, png};
use super::{body, paper, to_the_end};

const PICTURE_LIMIT: usize = 12 << 20;
const REFUSAL: &str = "Cameras and their markers are for officials.";

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PictureUse {
    /// It is only read, as for a census, and never counts towards an entry.
    #[serde(default)]
    still: bool,
}

/// Reads the labels in a JPEG, which is not kept. A flag that several pictures show steadily becomes an entry.
#[utoipa::path(post, path = "/api/games/{id}/sighting", request_body(content_type = "image/jpeg"),
    params(("id" = String, Path), PictureUse), security(("token" = [])),
    responses((status = 200, body = Sighting), (status = "4XX", body = Problem)))]
pub async fn sight(
    State(cameras): State<Arc<Cameras>>,
    Paced(bearer): Paced,
    TheGame(game): TheGame,
    Params(PictureUse { still }): Params<PictureUse>,
    file: Body,
) -> Reply<Json<Sighting>> {
    let at = Instant::now();
    let turn = match allow(&bearer, &game, Role::is_official, REFUSAL) {
        Ok(()) => cameras.reader.turn(bearer.pass).await,
        Err(problem) => Err(problem),
    };
    let (_turn, file) = body::admitted(turn, file).await?;
    let file = body::bytes(file, PICTURE_LIMIT).await?;
    let (sighting, cameras) = (cameras.read(&game, file).await?, cameras.clone());
    to_the_end(async move {
        if !still {
            cameras.note(&game, bearer.pass, &sighting, at).await;
        }
        Ok(Json(sighting))
    })
    .await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WhichLabel {
    #[param(value_type = String)]
    territory: TerritoryId,
    /// The player whose flag lies on it. Empty or left out, nobody's does.
    #[serde(default)]
    holder: String,
}

/// A territory's label from above, at 2 pixels a millimetre.
#[utoipa::path(get, path = "/api/games/{id}/marker.png", params(("id" = String, Path), WhichLabel), security(("token" = [])),
    responses((status = 200, content_type = "image/png"), (status = "4XX", body = Problem)))]
pub async fn marker(
    State(network): State<Arc<Network>>,
    Paced(bearer): Paced,
    Origin(origin): Origin,
    TheGame(game): TheGame,
    Params(WhichLabel { territory, holder }): Params<WhichLabel>,
) -> Reply<Response> {
    allow(&bearer, &game, Role::is_official, REFUSAL)?;
    let job = paper::job_for(&game.saved(), &network, origin);
    let missing = |what: String| Problem::not_found(format!("This game has no {what}."));
    let place = job.place_of(&territory).ok_or_else(|| missing(format!("label for {territory}")))?;
    let seat =
        || holder.parse().ok().and_then(|id: SeatId| job.seat(&id)).ok_or_else(|| missing(format!("seat {holder}")));
    let seat = (!holder.is_empty()).then(seat).transpose()?.map(|(index, _)| index);
    png(blocking(move || job.label_picture(place, seat)).await)
}
