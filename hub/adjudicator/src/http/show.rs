//! The public side of a game's show, and the automatic commentator's grammar.

use std::collections::{BTreeMap, BTreeSet};

use adjudicator_engine::ledger::Premise;
use adjudicator_engine::show::{GRAMMAR_LIMIT, Lap, Remark};
use adjudicator_types::{Name, SeatId};
use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::{self, JsonBody};
use super::extract::{self, Named, Organiser, Params, TheGame, Watched};
use super::{Shared, to_the_end};
use crate::access::Bearer;
use crate::game::{Game, GameId};
use crate::problem::Problem;
use crate::roster;
use crate::show::ShowView;

const LAPS_SHOWN: usize = 200;
const REMARKS_SHOWN: usize = 30;
const NAMES_OFFERED: usize = 4;

/// The show as it stands. A socket that asks for it is sent patches to this.
#[utoipa::path(get, path = "/api/games/{id}/show", operation_id = "show_show", params(("id" = String, Path)),
    responses((status = 200, body = ShowView), (status = "4XX", body = Problem)))]
pub async fn show(Watched(game): Watched) -> Json<ShowView> {
    Json(game.show.view(game.clock.now(), None).await)
}

#[derive(Serialize, TS, ToSchema)]
pub struct StoryView {
    /// What the race is for, such as `territories`.
    pub measure: &'static str,
    /// Thinned evenly, but for the last.
    pub race: Vec<Lap>,
    pub premises: Vec<Premise>,
    /// The latest, oldest first.
    pub remarks: Vec<Remark>,
}

/// The game so far: its race, its players' premises, and the latest automatic commentary.
#[utoipa::path(get, path = "/api/games/{id}/story", params(("id" = String, Path)),
    responses((status = 200, body = StoryView), (status = "4XX", body = Problem)))]
pub async fn story(Watched(game): Watched) -> Json<StoryView> {
    Json(StoryView::of(&game).await)
}

impl StoryView {
    pub async fn of(game: &Game) -> Self {
        let (story, edition) = (game.show.story().await, game.feed.edition());
        let (laps, shown) = (story.race.len(), story.race.len().min(LAPS_SHOWN));
        let race = (0..shown).filter_map(|index| story.race.get(index * (laps - 1) / (shown - 1).max(1)));
        Self {
            measure: edition.table.scoreboard().measure,
            race: race.cloned().collect(),
            premises: edition.table.premises(),
            remarks: story.remarks.iter().skip(story.remarks.len().saturating_sub(REMARKS_SHOWN)).cloned().collect(),
        }
    }
}

/// A photo from the crowd. Until it is approved, only those who can approve it may see it.
#[utoipa::path(get, path = "/api/games/{id}/photos/{number}", params(("id" = String, Path), ("number" = u32, Path)),
    security((), ("token" = [])), responses((status = 200, content_type = "image/jpeg"), (status = "4XX", body = Problem)))]
pub async fn photo(
    State(hub): State<Shared>,
    bearer: Option<Bearer>,
    Named((id, number)): Named<(GameId, u32)>,
) -> Result<impl IntoResponse, Problem> {
    let game = extract::watched(hub.game(&id)?, bearer.as_ref())?;
    let moderates = bearer.is_some_and(|bearer| bearer.actor_in(&id).is_ok_and(|actor| actor.role.directs()));
    Ok(([(header::CONTENT_TYPE, "image/jpeg")], game.show.crowd.photo(number, !moderates).await?))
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
    State(hub): State<Shared>,
    bearer: Bearer,
    TheGame(game): TheGame,
    Params(Author { player }): Params<Author>,
) -> Result<Json<Vec<Name>>, Problem> {
    bearer.actor_in(&game.id)?;
    hub.access.check_pace(&bearer)?;
    let author = game.feed.edition().table.seats().into_iter().find(|seat| Some(&seat.id) == player.as_ref());
    let grammar = hub.phrasebook.grammars().borrow().clone();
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
    State(hub): State<Shared>,
    bearer: Bearer,
    TheGame(game): TheGame,
    JsonBody(Summons { commission, saw }): JsonBody<Summons>,
) -> Result<Json<String>, Problem> {
    let actor = bearer.actor_in(&game.id)?;
    hub.access.check_pace(&bearer)?;
    to_the_end(async move {
        let name = game.show.crowd.summon(&game, actor, &commission, saw).await?;
        game.show.nudge();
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
pub async fn phrases(State(hub): State<Shared>, _: Organiser) -> Json<Phrases> {
    let (additions, grammar) = (hub.phrasebook.additions().await, &hub.phrasebook.built_in);
    Json(Phrases { additions, built_in: grammar.built_in_source.clone(), headings: grammar.headings.clone() })
}

/// Replaces the organiser's own lines with this text file.
#[utoipa::path(put, path = "/api/commentary", request_body(content_type = "text/plain"), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn set_phrases(State(hub): State<Shared>, _: Organiser, file: Body) -> Result<StatusCode, Problem> {
    let file = body::bytes(file, 2 * GRAMMAR_LIMIT).await?;
    let source = roster::plain(&file, None).map_err(|fault| match fault {
        roster::Fault::Content(_) => Problem::malformed("The grammar must be a plain text file."),
        fault => fault.problem("The grammar"),
    })?;
    to_the_end(async move { hub.phrasebook.set_additions(source).await }).await.map(|()| StatusCode::NO_CONTENT)
}
