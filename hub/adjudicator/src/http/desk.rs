//! The commentators' desk: talking points, moderation, premises and cues. What they say goes in as commands.

use std::sync::Arc;

use adjudicator_engine::ledger::Posting;
use adjudicator_types::{Actor, Role, Seq};
use axum::Json;
use axum::body::Body;
use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::{self, JsonBody};
use super::extract::{Named, Params, TheGame};
use super::games::allow;
use super::{Shared, to_the_end};
use crate::access::Bearer;
use crate::crowd::{Gift, Offering, OfferingStatus};
use crate::game::{Accepted, Game, GameId};
use crate::hub::aside;
use crate::problem::Problem;
use crate::roster;
use crate::show::{Cueing, DeskPages, DeskView};

const NOT_AT_THE_DESK: &str = "That is for a commentator, the Adjudicator or the organiser.";

pub struct AtTheDesk(Arc<Game>, Actor);

impl FromRequestParts<Shared> for AtTheDesk {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hub: &Shared) -> Result<Self, Problem> {
        let bearer = <Bearer as FromRequestParts<_>>::from_request_parts(parts, hub).await?;
        let TheGame(game) = TheGame::from_request_parts(parts, hub).await?;
        hub.access.check_pace(&bearer)?;
        Self::of(game, &bearer)
    }
}

impl AtTheDesk {
    fn of(game: Arc<Game>, bearer: &Bearer) -> Result<Self, Problem> {
        allow(bearer, &game, Role::directs, NOT_AT_THE_DESK)?;
        let actor = bearer.actor_in(&game.id)?;
        Ok(Self(game, actor))
    }
}

/// A commentator, and the offering or comment that the path names by its number.
pub struct Numbered(AtTheDesk, u32);

impl FromRequestParts<Shared> for Numbered {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hub: &Shared) -> Result<Self, Problem> {
        let bearer = <Bearer as FromRequestParts<_>>::from_request_parts(parts, hub).await?;
        let Named((id, number)) = Named::<(GameId, u32)>::from_request_parts(parts, hub).await?;
        Ok(Self(AtTheDesk::of(hub.game(&id)?, &bearer)?, number))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Attendance {
    /// Keeps the automatic commentator quiet for the next six seconds.
    attending: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Seen {
    /// If it is no longer there, the call is refused as `changed`.
    #[param(inline)]
    saw: Option<OfferingStatus>,
}

/// What the commentators have before them.
#[utoipa::path(get, path = "/api/games/{id}/desk", operation_id = "show_desk", params(("id" = String, Path), Attendance, DeskPages),
    security(("token" = [])), responses((status = 200, body = DeskView), (status = "4XX", body = Problem)))]
pub async fn show(
    AtTheDesk(game, _): AtTheDesk,
    Params(Attendance { attending }): Params<Attendance>,
    Params(starts): Params<DeskPages>,
) -> Json<DeskView> {
    if attending == Some(true) {
        game.show.attend_desk();
    }
    let story = game.show.story().await;
    Json(aside(move || DeskView::of(&*game.feed.edition().table, &game.show.crowd, &story, &starts)).await)
}

/// A comment as it is worded now, by the `seq` of any of its wordings.
#[utoipa::path(get, path = "/api/games/{id}/comments/{seq}", operation_id = "show_comment",
    params(("id" = String, Path), ("seq" = u32, Path)),
    security(("token" = [])), responses((status = 200, body = Posting), (status = "4XX", body = Problem)))]
pub async fn comment(Numbered(AtTheDesk(game, _), seq): Numbered) -> Result<Json<Posting>, Problem> {
    let posting = game.feed.edition().table.posting(Seq(seq));
    posting.map(Json).ok_or_else(|| Problem::not_found("That is no comment, or has been taken back."))
}

/// Approves something that a spectator has sent in.
#[utoipa::path(put, path = "/api/games/{id}/offerings/{number}", params(("id" = String, Path), ("number" = u32, Path), Seen),
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn approve(
    Numbered(AtTheDesk(game, _), number): Numbered,
    Params(Seen { saw }): Params<Seen>,
) -> Result<StatusCode, Problem> {
    to_the_end(async move { game.show.crowd.approve(&game, number, saw).await.map(|()| game.show.nudge()) }).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Declines it, withdraws an approval, or takes a card out of the pile. It is deleted.
#[utoipa::path(delete, path = "/api/games/{id}/offerings/{number}", params(("id" = String, Path), ("number" = u32, Path), Seen),
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn decline(
    Numbered(AtTheDesk(game, _), number): Numbered,
    Params(Seen { saw }): Params<Seen>,
) -> Result<StatusCode, Problem> {
    to_the_end(async move { game.show.crowd.decline(&game, number, saw).await.map(|()| game.show.nudge()) }).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Approves a question, posts it and shows it large. One that is no longer waiting is refused as `changed`.
#[utoipa::path(post, path = "/api/games/{id}/offerings/{number}/air", params(("id" = String, Path), ("number" = u32, Path)),
    security(("token" = [])), responses((status = 200, body = Accepted), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn air(Numbered(AtTheDesk(game, actor), number): Numbered) -> Result<Json<Accepted>, Problem> {
    to_the_end(async move {
        let accepted = game.show.crowd.air(&game, actor, number).await?;
        // It fails only if the comment has been retracted already.
        game.show.direct(Some(Cueing::Words { seq: accepted.seq }), game.clock.now()).ok();
        Ok(Json(accepted))
    })
    .await
}

#[derive(Serialize, TS, ToSchema)]
pub struct CardsRead {
    pub read: usize,
    /// Those that the game did not have already.
    pub added: usize,
}

/// Adds approved premises to the pile, from pasted text, CSV or xlsx.
#[utoipa::path(post, path = "/api/games/{id}/premises", request_body(content_type = "application/octet-stream"),
    params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = CardsRead), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn add_premises(AtTheDesk(game, _): AtTheDesk, file: Body) -> Result<Json<CardsRead>, Problem> {
    let file = body::bytes(file, roster::SIZE_LIMIT).await?;
    let cards = aside(move || roster::premises::read(&file)).await;
    let cards = cards.map_err(|fault| fault.problem("The cards"))?;
    let offering = |(character, text)| Offering {
        number: 0,
        fan: None,
        commission: None,
        gift: Gift::Premise { character, text },
        approved: true,
    };
    let (read, offerings) = (cards.len(), cards.into_iter().map(offering).collect());
    Ok(Json(CardsRead { read, added: to_the_end(async move { game.show.crowd.offer(offerings, None).await }).await? }))
}

/// Shuffles the pile, and deals it as far as it goes, to the emptiest hands first.
#[utoipa::path(post, path = "/api/games/{id}/deal", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = Accepted), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn deal(AtTheDesk(game, actor): AtTheDesk) -> Result<Json<Accepted>, Problem> {
    to_the_end(async move { game.show.crowd.deal(&game, actor).await }).await.map(Json)
}

/// Puts something on the big screen, for 15 seconds, or 30 for the primer. A long comment stays for its reading.
#[utoipa::path(put, path = "/api/games/{id}/cue", request_body = Cueing, params(("id" = String, Path)), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn cue(AtTheDesk(game, _): AtTheDesk, JsonBody(cueing): JsonBody<Cueing>) -> Result<StatusCode, Problem> {
    game.show.direct(Some(cueing), game.clock.now()).map(|()| StatusCode::NO_CONTENT)
}

/// Gives the big screen back to the game.
#[utoipa::path(delete, path = "/api/games/{id}/cue", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn end_cue(AtTheDesk(game, _): AtTheDesk) -> Result<StatusCode, Problem> {
    game.show.direct(None, game.clock.now()).map(|()| StatusCode::NO_CONTENT)
}
