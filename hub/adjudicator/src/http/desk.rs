//! The commentators' desk: talking points, moderation, premises and cues. What they say goes in as commands.

use std::collections::BTreeMap;
use std::sync::Arc;

use adjudicator_rules::ledger::{DeskCommand, PREMISES_IN_HAND, Posting, Premise};
use adjudicator_rules::show::Remark;
use adjudicator_rules::{Actor, Name, Role, Verse, Viewer};
use axum::Json;
use axum::body::Body;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::{self, JsonBody};
use super::extract::{Named, Params, TheGame};
use super::games::allow;
use super::{Shared, to_the_end};
use crate::access::Bearer;
use crate::crowd::{Gift, Offering};
use crate::game::{Accepted, Game, GameId, Request};
use crate::hub::aside;
use crate::problem::Problem;
use crate::roster;
use crate::show::Cueing;

const POINTS_SHOWN: usize = 12;
const POSTINGS_SHOWN: usize = 12;
const LINES_SEARCHED: usize = 2000;
const APPROVED_SHOWN: usize = 60;
const NOT_AT_THE_DESK: &str = "That is for a commentator, the Adjudicator or the organiser.";

pub struct AtTheDesk(Arc<Game>, Actor);

impl FromRequestParts<Shared> for AtTheDesk {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hub: &Shared) -> Result<Self, Problem> {
        let bearer = <Bearer as FromRequestParts<_>>::from_request_parts(parts, hub).await?;
        let TheGame(game) = TheGame::from_request_parts(parts, hub).await?;
        allow(&bearer, &game, Role::directs, NOT_AT_THE_DESK)?;
        hub.access.check_pace(&bearer)?;
        let actor = bearer.actor_in(&game.id)?;
        Ok(Self(game, actor))
    }
}

#[derive(Serialize, TS, ToSchema)]
pub struct DeskView {
    /// Newest first, as are `postings`.
    pub points: Vec<Remark>,
    pub postings: Vec<Posting>,
    /// All that wait, and the latest that have been approved, oldest first.
    pub offerings: Vec<Offering>,
    /// What public screens call those who sent them, by number.
    #[ts(type = "Record<string, string>")]
    pub fans: BTreeMap<u32, String>,
    /// How many approved premises are still to be dealt.
    pub undealt: usize,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Attendance {
    /// Keeps the automatic commentator quiet for the next six seconds.
    attending: Option<bool>,
}

fn undealt(game: &Game) -> Vec<(Name, Verse)> {
    let dealt = game.feed.edition().table.premises();
    let mut seen: Vec<_> = dealt.into_iter().map(|card| (card.character, card.text)).collect();
    let dealt = seen.len();
    for offering in game.show.crowd.offerings().iter().filter(|offering| offering.approved) {
        if let Gift::Premise { character, text } = &offering.gift
            && !seen.iter().any(|card| (&card.0, &card.1) == (character, text))
        {
            seen.push((character.clone(), text.clone()));
        }
    }
    seen.split_off(dealt)
}

/// What the commentators have before them.
#[utoipa::path(get, path = "/api/games/{id}/desk", operation_id = "show_desk", params(("id" = String, Path), Attendance),
    security(("token" = [])), responses((status = 200, body = DeskView), (status = "4XX", body = Problem)))]
pub async fn show(
    AtTheDesk(game, _): AtTheDesk,
    Params(Attendance { attending }): Params<Attendance>,
) -> Json<DeskView> {
    if attending == Some(true) {
        game.show.attend_desk();
    }
    let story = game.show.story().await;
    let view = move || {
        let (table, crowd) = (&game.feed.edition().table, &game.show.crowd);
        let comments = table
            .feed(&Viewer::Public, LINES_SEARCHED)
            .into_iter()
            .rev()
            .filter(|line| line.sentence.kind == "comment");
        let all = crowd.offerings();
        let oldest =
            all.iter().rev().filter(|it| it.approved).nth(APPROVED_SHOWN).map_or(0, |offering| offering.number);
        let offerings: Vec<_> = all.iter().filter(|it| !it.approved || it.number > oldest).cloned().collect();
        let senders: Vec<_> = offerings.iter().filter_map(|offering| offering.fan).collect();
        DeskView {
            points: story.remarks.iter().rev().take(POINTS_SHOWN).cloned().collect(),
            postings: comments.filter_map(|line| table.posting(line.seq)).take(POSTINGS_SHOWN).collect(),
            offerings,
            fans: senders.iter().copied().zip(crowd.names_by_number(&senders)).collect(),
            undealt: undealt(&game).len(),
        }
    };
    Json(aside(view).await)
}

async fn moderate(
    hub: &Shared,
    bearer: Bearer,
    (id, number): (GameId, u32),
    approves: bool,
) -> Result<StatusCode, Problem> {
    let game = hub.game(&id)?;
    allow(&bearer, &game, Role::directs, NOT_AT_THE_DESK)?;
    to_the_end(async move {
        let crowd = &game.show.crowd;
        if approves {
            crowd.approve(number).await?
        } else {
            crowd.decline(number).await?
        }
        game.show.nudge();
        Ok(StatusCode::NO_CONTENT)
    })
    .await
}

/// Approves something that a spectator has sent in.
#[utoipa::path(put, path = "/api/games/{id}/offerings/{number}", params(("id" = String, Path), ("number" = u32, Path)),
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn approve(
    State(hub): State<Shared>,
    bearer: Bearer,
    Named(which): Named<(GameId, u32)>,
) -> Result<StatusCode, Problem> {
    moderate(&hub, bearer, which, true).await
}

/// Declines it, or withdraws an approval. It is deleted.
#[utoipa::path(delete, path = "/api/games/{id}/offerings/{number}", params(("id" = String, Path), ("number" = u32, Path)),
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn decline(
    State(hub): State<Shared>,
    bearer: Bearer,
    Named(which): Named<(GameId, u32)>,
) -> Result<StatusCode, Problem> {
    moderate(&hub, bearer, which, false).await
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
    let (mut pile, edition) = (undealt(&game), game.feed.edition());
    let (mut seats, dealt) = (edition.table.seats(), edition.table.premises());
    pile.shuffle(&mut rand::rng());
    seats.shuffle(&mut rand::rng());
    let held = |seat: &_| dealt.iter().filter(|card| card.player == *seat).count();
    let round = |round| seats.iter().filter(move |seat| !seat.out && held(&seat.id) <= round);
    let hands = (0..PREMISES_IN_HAND).flat_map(round).zip(pile);
    let cards: Vec<_> =
        hands.map(|(seat, (character, text))| Premise { player: seat.id.clone(), character, text }).collect();
    if cards.is_empty() {
        return Err(Problem::refused("nothing-to-deal", "The pile is empty, or every hand is full."));
    }
    game.submit(Request::new(actor, json!(DeskCommand::DealPremises { cards }))).await.map(Json)
}

/// Puts something on the big screen, for 15 seconds, or 30 for the primer.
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
