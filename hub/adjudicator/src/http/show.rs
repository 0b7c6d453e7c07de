//! The public side of a game's show, and the automatic commentator's grammar.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use adjudicator_audience::show::{ShowView, Shows, StoryView};
use adjudicator_engine::show::GRAMMAR_LIMIT;
use adjudicator_live::access::Bearer;
use adjudicator_roster as roster;
use adjudicator_types::{GameId, Name, Problem, SeatId};
use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::{self, JsonBody};
use super::extract::{Named, Organiser, Paced, Params, TheGame, Watched};
use super::reply::{Reply, no_content};
use super::to_the_end;

const NAMES_OFFERED: usize = 4;

/// The show as it stands. A socket that asks for it is sent patches to this.
#[utoipa::path(get, path = "/api/games/{id}/show", operation_id = "show_show", params(("id" = String, Path)),
    responses((status = 200, body = ShowView), (status = "4XX", body = Problem)))]
pub async fn show(Watched(show): Watched) -> Json<ShowView> {
    Json(show.view(None).await)
}

/// The game so far: its race, its players' premises, and the latest automatic commentary.
#[utoipa::path(get, path = "/api/games/{id}/story", params(("id" = String, Path)),
    responses((status = 200, body = StoryView), (status = "4XX", body = Problem)))]
pub async fn story(Watched(show): Watched) -> Json<StoryView> {
    Json(show.story_view().await)
}

/// A photo from the crowd. Until it is approved, only those who can approve it may see it.
#[utoipa::path(get, path = "/api/games/{id}/photos/{number}", params(("id" = String, Path), ("number" = u32, Path)),
    security((), ("token" = [])), responses((status = 200, content_type = "image/jpeg"), (status = "4XX", body = Problem)))]
pub async fn photo(
    Watched(show): Watched,
    bearer: Option<Bearer>,
    Named((id, number)): Named<(GameId, u32)>,
) -> Reply<impl IntoResponse> {
    let moderates = bearer.is_some_and(|bearer| bearer.actor_in(&id).is_ok_and(|actor| actor.role.directs()));
    Ok(([(header::CONTENT_TYPE, "image/jpeg")], show.crowd.photo(number, !moderates).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Author {
    #[param(value_type = Option<String>)]
    player: Option<SeatId>,
}

/// Some pompous names for a new rule, different each time.
#[utoipa::path(get, path = "/api/games/{id}/rule-names", params(("id" = String, Path), Author), security(("token" = [])),
    responses((status = 200, body = Vec<String>), (status = "4XX", body = Problem)))]
pub async fn rule_names(
    State(shows): State<Arc<Shows>>,
    Paced(bearer): Paced,
    TheGame(game): TheGame,
    Params(Author { player }): Params<Author>,
) -> Reply<Json<Vec<Name>>> {
    bearer.actor_in(&game.id)?;
    let author = game.saved().seats().into_iter().find(|seat| Some(&seat.id) == player.as_ref());
    let grammar = shows.phrasebook.grammars().borrow().clone();
    Ok(Json(grammar.rule_names(author.as_ref().map(|seat| &seat.name), rand::random(), NAMES_OFFERED)))
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summons {
    /// In Azad, the id of a plant's territory.
    commission: String,
    /// As in a command: the part of `state` that the appointment relies on.
    #[ts(optional, type = "unknown")]
    saw: Option<serde_json::Value>,
}

/// Appoints the volunteer who has waited longest, and tells their phone. It is for whoever may make the appointment.
#[utoipa::path(post, path = "/api/games/{id}/summons", request_body = Summons, params(("id" = String, Path)),
    security(("token" = [])), responses((status = 200, body = String), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn summon(
    State(shows): State<Arc<Shows>>,
    Paced(bearer): Paced,
    TheGame(game): TheGame,
    JsonBody(Summons { commission, saw }): JsonBody<Summons>,
) -> Reply<Json<String>> {
    let actor = bearer.actor_in(&game.id)?;
    to_the_end(async move {
        let show = shows.of(&game);
        let name = show.crowd.summon(&game, actor, &commission, saw).await?;
        show.wake();
        Ok(Json(name))
    })
    .await
}

#[derive(Serialize, TS, ToSchema)]
pub struct Phrases {
    /// The organiser's own lines.
    pub additions: String,
    pub built_in: String,
    /// Each heading that the hub speaks from, with its facts.
    pub headings: BTreeMap<&'static str, BTreeSet<String>>,
}

/// The automatic commentator's grammar.
#[utoipa::path(get, path = "/api/commentary", security(("token" = [])),
    responses((status = 200, body = Phrases), (status = "4XX", body = Problem)))]
pub async fn phrases(State(shows): State<Arc<Shows>>, _: Organiser) -> Json<Phrases> {
    let (additions, grammar) = (shows.phrasebook.additions.get(), &shows.phrasebook.built_in);
    Json(Phrases { additions, built_in: grammar.built_in_source.clone(), headings: grammar.headings.clone() })
}

/// Replaces the organiser's own lines with this text file.
#[utoipa::path(put, path = "/api/commentary", request_body(content_type = "text/plain"), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn set_phrases(State(shows): State<Arc<Shows>>, _: Organiser, file: Body) -> Reply<StatusCode> {
    let file = body::bytes(file, 2 * GRAMMAR_LIMIT).await?;
    let source = roster::plain(&file, None).map_err(|fault| match fault {
        roster::Fault::Content(_) => Problem::malformed("The grammar must be a plain text file."),
        fault => fault.problem("The grammar"),
    })?;
    no_content(to_the_end(async move { shows.phrasebook.set_additions(source).await }).await)
}
