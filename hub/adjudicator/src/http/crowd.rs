//! What a spectator can do, with no sign-up: a device names itself by a random key, in the header `Fan`.

use std::collections::BTreeMap;
use std::sync::Arc;

use adjudicator_audience::crowd::{Fan, FanKey, Gift, Outcomes, Submission, outcomes, photo};
use adjudicator_audience::show::Show;
use adjudicator_live::access::Access;
use adjudicator_live::games::Games;
use adjudicator_types::{Problem, SeatId};
use axum::Json;
use axum::body::Body;
use axum::extract::{FromRequestParts, State};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::{self, JsonBody};
use super::extract::Watched;
use super::reply::{Failure, Reply};
use super::to_the_end;
use crate::computer::Computer;
use crate::hub::Hub;

pub const TAP_LIMIT: usize = 4 << 10;

pub struct Spectator(Arc<Show>, FanKey, Arc<Access>);

impl FromRequestParts<Hub> for Spectator {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        let Watched(show) = Watched::from_request_parts(parts, hub).await?;
        Ok(Self(show, fan_key(&parts.headers)?, hub.access.clone()))
    }
}

pub fn fan_key(headers: &HeaderMap) -> Result<FanKey, Problem> {
    FanKey::of(headers.get("fan").and_then(|key| key.to_str().ok()).unwrap_or_default())
}

/// One spectator, as they see themselves.
#[derive(Serialize, TS, ToSchema)]
pub struct FanView {
    /// 0 until they have done something.
    pub number: u32,
    /// What public screens call them.
    pub name: Option<String>,
    pub follows: Option<SeatId>,
    /// Their choice in each forecast.
    pub predictions: BTreeMap<String, String>,
    pub points: u32,
    pub volunteering: bool,
    pub would_scribe: bool,
    /// Set once an official has given them a player.
    pub scribing: Option<Scribing>,
    /// What they have sent in, unless it was declined.
    pub offerings: Vec<Submission>,
    /// Whether they watch through a mirror, where they can neither volunteer nor send things in.
    pub afar: bool,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Scribing {
    pub seat: SeatId,
    /// To join with.
    pub code: String,
}

impl FanView {
    pub fn of(fan: &Fan, outcomes: &Outcomes) -> Self {
        Self {
            number: fan.number,
            name: None,
            follows: fan.follows.clone(),
            predictions: fan.predictions.iter().map(|(id, it)| (id.clone(), it.choice.clone())).collect(),
            points: fan.points(outcomes),
            volunteering: fan.ticket.is_some(),
            would_scribe: fan.would_scribe,
            scribing: None,
            offerings: vec![],
            afar: false,
        }
    }
}

impl Spectator {
    async fn view(&self) -> Json<FanView> {
        let (crowd, state) = (&self.0.crowd, &self.0.game.saved().state);
        let known = crowd.fan(&self.1);
        let fan = known.clone().unwrap_or_default();
        let scribing = crowd.scribe_code(&self.2, &fan).await;
        Json(FanView {
            scribing: scribing.map(|(seat, code)| Scribing { seat, code: code.to_string() }),
            name: known.map(|fan| crowd.name_of(&fan)),
            offerings: crowd
                .submissions()
                .iter()
                .filter(|submission| submission.fan == Some(fan.number))
                .cloned()
                .collect(),
            ..FanView::of(&fan, &outcomes(&state.audience().forecasts()))
        })
    }

    fn submission(&self, fan: &Fan, gift: Gift) -> Result<Submission, Problem> {
        let theirs = || self.0.crowd.commission_of(fan, &*self.0.game.saved().state);
        let commission = match gift {
            Gift::Work { .. } | Gift::Photo {} => Some(
                theirs()
                    .ok_or_else(|| Problem::refused("no-commission", "That is for somebody who has been called up."))?,
            ),
            _ => None,
        };
        Ok(Submission { number: 0, fan: Some(fan.number), commission, gift, approved: false })
    }

    async fn submit(self, submission: Submission, photo: Option<Vec<u8>>) -> Reply<Json<FanView>> {
        to_the_end(async move {
            self.0.crowd.add(vec![submission], photo).await?;
            Ok(self.view().await)
        })
        .await
    }
}

/// This spectator's own part in the game.
#[utoipa::path(get, path = "/api/games/{id}/crowd", operation_id = "show_fan", params(("id" = String, Path), ("Fan" = String, Header)),
    responses((status = 200, body = FanView), (status = "4XX", body = Problem)))]
pub async fn show(spectator: Spectator) -> Json<FanView> {
    spectator.view().await
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum FanTap {
    Follow {
        seat: Option<SeatId>,
    },
    Predict {
        forecast: String,
        choice: String,
    },
    Volunteer {
        willing: bool,
    },
    /// Offers to enter a player's moves, or stops.
    Scribe {
        willing: bool,
    },
    /// It waits for a commentator's approval.
    Offer {
        gift: Gift,
    },
}

/// Follows a player, predicts, volunteers, or sends something in. The answer comes once that is on the disk.
#[utoipa::path(post, path = "/api/games/{id}/crowd", operation_id = "join_in", request_body = FanTap,
    params(("id" = String, Path), ("Fan" = String, Header)),
    responses((status = 200, body = FanView), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn tap(spectator: Spectator, JsonBody(tap): JsonBody<FanTap, TAP_LIMIT>) -> Reply<Json<FanView>> {
    let Spectator(show, key, access) = &spectator;
    let (crowd, saved) = (&show.crowd, show.game.saved());
    match tap {
        FanTap::Follow { seat } => crowd.follow(key, &*saved.state, seat).await?,
        FanTap::Predict { forecast, choice } => {
            crowd.predict(key, &saved.audience().forecasts(), forecast, choice).await?
        }
        FanTap::Volunteer { willing } => crowd.volunteer(key, willing).await?,
        FanTap::Scribe { willing } => {
            let (crowd, key, access) = (crowd.clone(), key.clone(), access.clone());
            to_the_end(async move { crowd.offer_to_scribe(&access, &key, willing).await }).await?
        }
        FanTap::Offer { gift: Gift::Photo {} } => {
            return Err(Problem::malformed("A photo is sent to `crowd/photo`.").into());
        }
        FanTap::Offer { gift } => {
            gift.check()?;
            let submission = spectator.submission(&*crowd.admit(key).await?, gift)?;
            return spectator.submit(submission, None).await;
        }
    };
    Ok(spectator.view().await)
}

/// A JPEG or PNG of what this spectator's commission makes. Only its pixels are kept, and it waits for approval.
#[utoipa::path(post, path = "/api/games/{id}/crowd/photo", request_body(content_type = "application/octet-stream"),
    params(("id" = String, Path), ("Fan" = String, Header)),
    responses((status = 200, body = FanView), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn send_photo(
    State(computer): State<Arc<Computer>>,
    State(games): State<Arc<Games>>,
    spectator: Spectator,
    file: Body,
) -> Reply<Json<FanView>> {
    let admitted =
        spectator.0.crowd.admit(&spectator.1).await.and_then(|fan| spectator.submission(&fan, Gift::Photo {}));
    let (submission, file) = body::admitted(admitted, file).await?;
    let _place = photo::place().await;
    let file = body::file(file, photo::SIZE_LIMIT, &computer.folder).await?;
    spectator.submit(submission, Some(photo::clean(&games, file).await?)).await
}
