use std::sync::Arc;
use std::time::Instant;

use adjudicator_audience::screens::{ScreenChoice, ScreenListing, ScreenName, Screens};
use adjudicator_engine::Status;
use adjudicator_live::games::Games;
use adjudicator_types::{GameId, Problem};
use adjudicator_weekend::{Interlude, Weekend};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::JsonBody;
use super::extract::{Organiser, Params};
use super::reply::{Reply, no_content};
use super::to_the_end;
use crate::drill::Drills;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ForScreen {
    /// 1 to 40 characters, in any case.
    #[param(value_type = String)]
    name: ScreenName,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Showing {
    /// The games to show in turn. Never a private one.
    pub rotation: Vec<GameId>,
    pub choice: ScreenChoice,
    /// The bots' game of a clerk's drill, to show instead. It never takes the place of a game in play.
    pub drill: Option<GameId>,
    /// During an event, what a screen that follows the hub shows between the games.
    pub interlude: Option<Interlude>,
}

/// A screen says that it is on, and learns what to show.
#[utoipa::path(get, path = "/api/screens/showing", operation_id = "announce_screen", params(ForScreen),
    responses((status = 200, body = Showing), (status = "4XX", body = Problem)))]
pub async fn announce(
    State(drills): State<Arc<Drills>>,
    State(games): State<Arc<Games>>,
    State(screens): State<Arc<Screens>>,
    State(weekend): State<Arc<Weekend>>,
    Params(ForScreen { name }): Params<ForScreen>,
) -> Json<Showing> {
    let mut choice = screens.announce(name, Instant::now());
    choice.games.retain(|id| games.summary(id).is_ok());
    let interlude = (choice.games.is_empty() && !choice.all_in_play).then(|| weekend.interlude()).flatten();
    let in_play = games.newest_first().into_iter().filter(|game| !game.heading.private && !game.is_finished());
    let current = games.public().next();
    let rotation = choice.rotation(in_play.map(|game| game.heading.id.clone()), current);
    let is_playing = |id| games.summary(id).is_ok_and(|game| game.status == Status::Playing);
    let drill = drills.on_show().await.filter(|_| !rotation.iter().any(is_playing));
    Json(Showing { rotation, choice, drill, interlude })
}

/// The screens that are on, or have a choice.
#[utoipa::path(get, path = "/api/screens", operation_id = "list_screens", security(("token" = [])),
    responses((status = 200, body = Vec<ScreenListing>), (status = "4XX", body = Problem)))]
pub async fn list(State(screens): State<Arc<Screens>>, _: Organiser) -> Json<Vec<ScreenListing>> {
    Json(screens.list(Instant::now()))
}

/// Chooses what a screen shows. It need not be on yet.
#[utoipa::path(put, path = "/api/screens", operation_id = "choose_for_screen", params(ForScreen),
    request_body = ScreenChoice, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn choose(
    State(games): State<Arc<Games>>,
    State(screens): State<Arc<Screens>>,
    _: Organiser,
    Params(ForScreen { name }): Params<ForScreen>,
    JsonBody(choice): JsonBody<ScreenChoice>,
) -> Reply<StatusCode> {
    choice.check()?;
    for id in &choice.games {
        if games.summary(id)?.heading.private {
            return Err(
                Problem::refused("private-game", format!("Game {id} is private, so no big screen shows it.")).into()
            );
        }
    }
    no_content(to_the_end(async move { screens.choose(name, choice).await }).await)
}

/// Forgets a screen's choice.
#[utoipa::path(delete, path = "/api/screens", operation_id = "forget_screen", params(ForScreen),
    security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn forget(
    State(screens): State<Arc<Screens>>,
    _: Organiser,
    Params(ForScreen { name }): Params<ForScreen>,
) -> Reply<StatusCode> {
    no_content(to_the_end(async move { screens.forget(&name).await }).await)
}
