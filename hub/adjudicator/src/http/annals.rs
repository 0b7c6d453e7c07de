//! Games afterwards. A token lets a private game be seen, and shows no more of it than the public would see.

use std::sync::Arc;

use adjudicator_types::{SeatId, Seq};
use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::IntoParams;

use super::Shared;
use super::extract::{self, Params, Watched};
use crate::access::Bearer;
use crate::annals::Record;
use crate::annals::chronicle::Volume;
use crate::annals::event::{FIXTURE_LIMIT, Fixture, Fixtures};
use crate::annals::replay::{ReplayFrame, Timeline};
use crate::annals::results::Results;
use crate::archive::to_json;
use crate::game::Game;
use crate::hub::aside;
use crate::paper::PaperSize;
use crate::problem::Problem;

fn json(text: String) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], text)
}

fn file(game: &Game, name: &str, media_type: &str, body: Bytes) -> impl IntoResponse + use<> {
    let handling = if media_type.starts_with("text/html") { "inline" } else { "attachment" };
    let disposition = format!("{handling}; filename=\"{}-{name}\"", game.id);
    ([(header::CONTENT_TYPE, media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)], body)
}

fn results(record: &Record) -> Results {
    Results::of(&record.edition, &record.edition.table.chronicle().course)
}

/// The latest hundred games that the caller may see, with their standings.
#[utoipa::path(get, path = "/api/event", security((), ("token" = [])),
    responses((status = 200, body = Fixtures), (status = "4XX", body = Problem)))]
pub async fn event(State(hub): State<Shared>, bearer: Option<Bearer>) -> Json<Fixtures> {
    let visible = |game: Arc<Game>| Some((game.feed.edition(), extract::audience(&game, bearer.as_ref()).ok()?));
    let editions: Vec<_> = hub.games_newest_first().into_iter().filter_map(visible).take(FIXTURE_LIMIT).collect();
    let games = aside(move || editions.iter().map(|(edition, audience)| Fixture::of(edition, audience)).collect());
    Json(Fixtures { games: games.await })
}

/// The steps of a game's replay, and its big moments.
#[utoipa::path(get, path = "/api/games/{id}/replay", params(("id" = String, Path)), security((), ("token" = [])),
    responses((status = 200, body = Timeline), (status = "4XX", body = Problem)))]
pub async fn timeline(State(hub): State<Shared>, Watched(game): Watched) -> Result<impl IntoResponse, Problem> {
    hub.annals.look_back(&game, |record| to_json(&record.timeline())).await.map(json)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct AsOf {
    /// 0 is the opening.
    seq: u32,
}

/// The public view just after an entry, without anything that has since been undone or redacted.
#[utoipa::path(get, path = "/api/games/{id}/replay/frame", params(("id" = String, Path), AsOf),
    security((), ("token" = [])), responses((status = 200, body = ReplayFrame), (status = "4XX", body = Problem)))]
pub async fn frame(
    State(hub): State<Shared>,
    Watched(game): Watched,
    Params(AsOf { seq }): Params<AsOf>,
) -> Result<impl IntoResponse, Problem> {
    hub.annals.look_back(&game, move |record| record.frame(Seq(seq)).map(|frame| to_json(&frame))).await?.map(json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Excerpt {
    /// Only this player's poem.
    #[param(value_type = Option<String>)]
    poem: Option<SeatId>,
}

/// The game's chronicle, as one file that needs no hub.
#[utoipa::path(get, path = "/api/games/{id}/chronicle.html", params(("id" = String, Path), Excerpt),
    security((), ("token" = [])), responses((status = 200, content_type = "text/html"), (status = "4XX", body = Problem)))]
pub async fn chronicle_html(
    State(hub): State<Shared>,
    Watched(game): Watched,
    Params(Excerpt { poem }): Params<Excerpt>,
) -> Result<impl IntoResponse, Problem> {
    let (key, name) = (format!("html {poem:?}"), if poem.is_some() { "poem.html" } else { "chronicle.html" });
    let make = move |record: &Record| match &poem {
        Some(poet) => Volume::of(record).keepsake(poet),
        None => Volume::of(record).html(),
    };
    Ok(file(&game, name, "text/html; charset=utf-8", hub.annals.document(&game, key, make).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Format {
    #[serde(default)]
    #[param(inline)]
    size: PaperSize,
}

/// The same chronicle, to print.
#[utoipa::path(get, path = "/api/games/{id}/chronicle.pdf", params(("id" = String, Path), Format),
    security((), ("token" = [])), responses((status = 200, content_type = "application/pdf"), (status = "4XX", body = Problem)))]
pub async fn chronicle_pdf(
    State(hub): State<Shared>,
    Watched(game): Watched,
    Params(Format { size }): Params<Format>,
) -> Result<impl IntoResponse, Problem> {
    let body = hub.annals.document(&game, format!("pdf {size:?}"), move |record| Volume::of(record).pdf(size)).await?;
    Ok(file(&game, "chronicle.pdf", "application/pdf", body))
}

/// A row for each player, best first.
#[utoipa::path(get, path = "/api/games/{id}/results.csv", params(("id" = String, Path)),
    security((), ("token" = [])), responses((status = 200, content_type = "text/csv"), (status = "4XX", body = Problem)))]
pub async fn results_csv(State(hub): State<Shared>, Watched(game): Watched) -> Result<impl IntoResponse, Problem> {
    let body = hub.annals.document(&game, "csv".into(), |record| results(record).csv()).await?;
    Ok(file(&game, "results.csv", "text/csv; charset=utf-8", body))
}

/// The same results, with every name as it was typed.
#[utoipa::path(get, path = "/api/games/{id}/results.json", params(("id" = String, Path)),
    security((), ("token" = [])), responses((status = 200, body = Results), (status = "4XX", body = Problem)))]
pub async fn results_json(State(hub): State<Shared>, Watched(game): Watched) -> Result<impl IntoResponse, Problem> {
    let body = hub.annals.document(&game, "json".into(), |record| results(record).json()).await?;
    Ok(file(&game, "results.json", "application/json", body))
}
