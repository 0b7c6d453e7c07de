//! Replays, chronicles and results. A token gives access to a private game, but only to its public view.

use std::sync::Arc;

use adjudicator_audience::history::chronicle::ChronicleFile;
use adjudicator_audience::history::event::{FIXTURE_LIMIT, Fixture, Fixtures};
use adjudicator_audience::history::replay::{ReplayFrame, Timeline};
use adjudicator_audience::history::results::Results;
use adjudicator_audience::history::{History, Record};
use adjudicator_audience::show::Show;
use adjudicator_live::access::Bearer;
use adjudicator_live::blocking::blocking;
use adjudicator_live::game::LiveGame;
use adjudicator_live::games::Games;
use adjudicator_print::typeset::PaperSize;
use adjudicator_types::{Problem, SeatId, Seq, to_json};
use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{Params, Watched};
use super::reply::{Reply, attachment};

fn json_text(text: String) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], text)
}

fn file(show: &Show, name: &str, media_type: &str, body: Bytes) -> Response {
    attachment(&format!("{}-{name}", show.game.id), media_type, body)
}

fn results(record: &Record) -> Results {
    Results::of(&record.saved, &record.saved.chronicle().course)
}

/// The latest hundred games that the caller may see, with their standings.
#[utoipa::path(get, path = "/api/event", security((), ("token" = [])),
    responses((status = 200, body = Fixtures), (status = "4XX", body = Problem)))]
pub async fn event(State(games): State<Arc<Games>>, bearer: Option<Bearer>) -> Json<Fixtures> {
    let visible = |game: Arc<LiveGame>| Some((game.saved(), game.recipient(bearer.as_ref()).ok()?));
    let saves: Vec<_> = games.newest_first().into_iter().filter_map(visible).take(FIXTURE_LIMIT).collect();
    let games = blocking(move || saves.iter().map(|(saved, recipient)| Fixture::of(saved, recipient)).collect());
    Json(Fixtures { games: games.await })
}

/// The steps of a game's replay, and its big moments.
#[utoipa::path(get, path = "/api/games/{id}/replay", params(("id" = String, Path)), security((), ("token" = [])),
    responses((status = 200, body = Timeline), (status = "4XX", body = Problem)))]
pub async fn timeline(State(history): State<Arc<History>>, Watched(show): Watched) -> Reply<impl IntoResponse> {
    Ok(json_text(history.read(&show, |record| to_json(&record.timeline())).await?))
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
    State(history): State<Arc<History>>,
    Watched(show): Watched,
    Params(AsOf { seq }): Params<AsOf>,
) -> Reply<impl IntoResponse> {
    Ok(json_text(history.read(&show, move |record| record.frame(Seq(seq)).map(|it| to_json(&it))).await??))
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
    State(history): State<Arc<History>>,
    Watched(show): Watched,
    Params(Excerpt { poem }): Params<Excerpt>,
) -> Reply<impl IntoResponse> {
    let (key, name) = (format!("html {poem:?}"), if poem.is_some() { "poem.html" } else { "chronicle.html" });
    let make = move |record: &Record| match &poem {
        Some(poet) => ChronicleFile::of(record).poem_html(poet),
        None => ChronicleFile::of(record).html(),
    };
    Ok(file(&show, name, "text/html; charset=utf-8", history.document(&show, key, make).await?))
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
    State(history): State<Arc<History>>,
    Watched(show): Watched,
    Params(Format { size }): Params<Format>,
) -> Reply<impl IntoResponse> {
    let body =
        history.document(&show, format!("pdf {size:?}"), move |record| ChronicleFile::of(record).pdf(size)).await?;
    Ok(file(&show, "chronicle.pdf", "application/pdf", body))
}

/// A row for each player, best first.
#[utoipa::path(get, path = "/api/games/{id}/results.csv", params(("id" = String, Path)),
    security((), ("token" = [])), responses((status = 200, content_type = "text/csv"), (status = "4XX", body = Problem)))]
pub async fn results_csv(State(history): State<Arc<History>>, Watched(show): Watched) -> Reply<impl IntoResponse> {
    let body = history.document(&show, "csv".into(), |record| results(record).csv()).await?;
    Ok(file(&show, "results.csv", "text/csv; charset=utf-8", body))
}

/// The same results, with every name as it was typed.
#[utoipa::path(get, path = "/api/games/{id}/results.json", params(("id" = String, Path)),
    security((), ("token" = [])), responses((status = 200, body = Results), (status = "4XX", body = Problem)))]
pub async fn results_json(State(history): State<Arc<History>>, Watched(show): Watched) -> Reply<impl IntoResponse> {
    let body = history.document(&show, "json".into(), |record| results(record).json()).await?;
    Ok(file(&show, "results.json", "application/json", body))
}
