//! The commentators' desk: talking points, moderation, premises and cues. What they say goes in as commands.

use std::sync::Arc;

use adjudicator_audience::crowd::{Gift, Submission, SubmissionStatus};
use adjudicator_audience::show::{Cueing, DeskPages, DeskView, Show};
use adjudicator_engine::ledger::Posting;
use adjudicator_live::blocking::blocking;
use adjudicator_live::game::Accepted;
use adjudicator_roster as roster;
use adjudicator_types::{Actor, GameId, Problem, Role, Seq};
use axum::Json;
use axum::body::Body;
use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::{self, JsonBody};
use super::extract::{Named, Paced, Params, TheGame, allow};
use super::reply::{Failure, Reply, json, no_content};
use super::to_the_end;
use crate::hub::Hub;

const NOT_AT_THE_DESK: &str = "That is for a commentator, the Adjudicator or the organiser.";

pub struct AtTheDesk(Arc<Show>, Actor);

impl FromRequestParts<Hub> for AtTheDesk {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        let Paced(bearer) = Paced::from_request_parts(parts, hub).await?;
        let TheGame(game) = TheGame::from_request_parts(parts, hub).await?;
        allow(&bearer, &game, Role::directs, NOT_AT_THE_DESK)?;
        Ok(Self(hub.shows.of(&game), bearer.actor_in(&game.id)?))
    }
}

/// The number that follows a game's id in the path.
type Numbered = Named<(GameId, u32)>;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Attending {
    /// Keeps the automatic commentator quiet for the next six seconds.
    attending: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Seen {
    /// If it is no longer there, the call is refused as `changed`.
    #[param(inline)]
    saw: Option<SubmissionStatus>,
}

/// What the commentators have before them.
#[utoipa::path(get, path = "/api/games/{id}/desk", operation_id = "show_desk", params(("id" = String, Path), Attending, DeskPages),
    security(("token" = [])), responses((status = 200, body = DeskView), (status = "4XX", body = Problem)))]
pub async fn show(
    AtTheDesk(show, _): AtTheDesk,
    Params(Attending { attending }): Params<Attending>,
    Params(starts): Params<DeskPages>,
) -> Json<DeskView> {
    if attending == Some(true) {
        show.attend_desk();
    }
    let story = show.story().await;
    Json(blocking(move || DeskView::of(&*show.game.saved().state, &show.crowd, &story, &starts)).await)
}

/// A comment as it is worded now, by the `seq` of any of its wordings.
#[utoipa::path(get, path = "/api/games/{id}/comments/{seq}", operation_id = "show_comment",
    params(("id" = String, Path), ("seq" = u32, Path)),
    security(("token" = [])), responses((status = 200, body = Posting), (status = "4XX", body = Problem)))]
pub async fn comment(AtTheDesk(show, _): AtTheDesk, Named((_, seq)): Numbered) -> Reply<Json<Posting>> {
    let posting = show.game.saved().posting(Seq(seq));
    json(posting.ok_or_else(|| Problem::not_found("That is no comment, or has been taken back.")))
}

/// Approves something that a spectator has sent in.
#[utoipa::path(put, path = "/api/games/{id}/offerings/{number}", params(("id" = String, Path), ("number" = u32, Path), Seen),
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn approve(
    AtTheDesk(show, _): AtTheDesk,
    Named((_, number)): Numbered,
    Params(Seen { saw }): Params<Seen>,
) -> Reply<StatusCode> {
    no_content(to_the_end(async move { show.crowd.approve(&show.game, number, saw).await.map(|()| show.wake()) }).await)
}

/// Declines it, withdraws an approval, or takes a card out of the pile. It is deleted.
#[utoipa::path(delete, path = "/api/games/{id}/offerings/{number}", params(("id" = String, Path), ("number" = u32, Path), Seen),
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn decline(
    AtTheDesk(show, _): AtTheDesk,
    Named((_, number)): Numbered,
    Params(Seen { saw }): Params<Seen>,
) -> Reply<StatusCode> {
    no_content(to_the_end(async move { show.crowd.decline(&show.game, number, saw).await.map(|()| show.wake()) }).await)
}

/// Approves a question, posts it and shows it large. One that is no longer waiting is refused as `changed`.
#[utoipa::path(post, path = "/api/games/{id}/offerings/{number}/air", params(("id" = String, Path), ("number" = u32, Path)),
    security(("token" = [])), responses((status = 200, body = Accepted), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn air(AtTheDesk(show, actor): AtTheDesk, Named((_, number)): Numbered) -> Reply<Json<Accepted>> {
    to_the_end(async move {
        let accepted = show.crowd.air(&show.game, actor, number).await?;
        // It fails only if the comment has been retracted already.
        show.set_cue(Some(Cueing::Words { seq: accepted.seq })).ok();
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
pub async fn add_premises(AtTheDesk(show, _): AtTheDesk, file: Body) -> Reply<Json<CardsRead>> {
    let file = body::bytes(file, roster::SIZE_LIMIT).await?;
    let cards = blocking(move || roster::premises::read(&file)).await;
    let cards = cards.map_err(|fault| fault.problem("The cards"))?;
    let submission = |(character, text)| Submission {
        number: 0,
        fan: None,
        commission: None,
        gift: Gift::Premise { character, text },
        approved: true,
    };
    let (read, submissions) = (cards.len(), cards.into_iter().map(submission).collect());
    Ok(Json(CardsRead { read, added: to_the_end(async move { show.crowd.add(submissions, None).await }).await? }))
}

/// Shuffles the pile, and deals it as far as it goes, to the emptiest hands first.
#[utoipa::path(post, path = "/api/games/{id}/deal", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = Accepted), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn deal(AtTheDesk(show, actor): AtTheDesk) -> Reply<Json<Accepted>> {
    json(to_the_end(async move { show.crowd.deal(&show.game, actor).await }).await)
}

/// Puts something on the big screen, for 15 seconds, or 30 for the primer. A long comment stays for its reading.
#[utoipa::path(put, path = "/api/games/{id}/cue", request_body = Cueing, params(("id" = String, Path)), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn cue(AtTheDesk(show, _): AtTheDesk, JsonBody(cueing): JsonBody<Cueing>) -> Reply<StatusCode> {
    no_content(show.set_cue(Some(cueing)))
}

/// Gives the big screen back to the game.
#[utoipa::path(delete, path = "/api/games/{id}/cue", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn end_cue(AtTheDesk(show, _): AtTheDesk) -> Reply<StatusCode> {
    no_content(show.set_cue(None))
}
