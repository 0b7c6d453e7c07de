//! Replays, chronicles and results. A token gives access to a private game, but only to its public view.

use std::sync::Arc;

use adjudicator_audience::history::chronicle::ChronicleFile;
use adjudicator_audience::history::event::{FIXTURE_LIMIT, Fixture, Fixtures};
use adjudicator_audience::history::replay::{ReplayFrame, Timeline};
use adjudicator_audience::history::results::Results;
use adjudicator_audience::history::{Cache, History, Record};
use adjudicator_audience::show::Show;
use adjudicator_live::access::Bearer;
use adjudicator_live::blocking::blocking;
use adjudicator_live::feed::Recipient;
use adjudicator_live::games::Games;
use adjudicator_live::summary::Summary;
use adjudicator_print::typeset::PaperSize;
use adjudicator_types::{Problem, SeatId, Seq, to_json};
use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{Params, Watched};
use super::pages::either_form;
use super::reply::{Failure, Reply, attachment};
use crate::hub::Hub;

/// A request for something of the history of the game that the path names.
pub struct LookingBack {
    history: Arc<History>,
    show: Arc<Show>,
    headers: HeaderMap,
}

impl FromRequestParts<Hub> for LookingBack {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        let Watched(show) = Watched::from_request_parts(parts, hub).await?;
        Ok(Self { history: hub.history.clone(), show, headers: parts.headers.clone() })
    }
}

trait Make: FnOnce(&Record) -> Result<Vec<u8>, Problem> + Send + 'static {}

impl<Maker: FnOnce(&Record) -> Result<Vec<u8>, Problem> + Send + 'static> Make for Maker {}

impl LookingBack {
    async fn body(&self, cache: &Cache, key: &str, make: impl Make) -> Reply<Response> {
        // `Watched` has refused any token that is bad.
        let document = cache.get(&self.show, self.headers.contains_key(header::AUTHORIZATION), key, make).await?;
        Ok(either_form(&self.headers, || document.plain, || document.gzipped))
    }

    async fn replay(&self, key: &str, make: impl Make) -> Reply<Response> {
        let body = self.body(&self.history.replays, key, make).await?;
        Ok(([(header::CONTENT_TYPE, "application/json")], body).into_response())
    }

    async fn file(&self, key: &str, name: &str, media_type: &str, make: impl Make) -> Reply<Response> {
        let body = self.body(&self.history.documents, key, make).await?;
        Ok(attachment(&format!("{}-{name}", self.show.game.id), media_type, body))
    }
}

fn results(record: &Record) -> Results {
    Results::of(&record.saved, &record.saved.chronicle().course)
}

/// The latest hundred games that the caller may see, with their standings.
#[utoipa::path(get, path = "/api/event", security((), ("token" = [])),
    responses((status = 200, body = Fixtures), (status = "4XX", body = Problem)))]
pub async fn event(State(games): State<Arc<Games>>, bearer: Option<Bearer>) -> Json<Fixtures> {
    let visible = |game: Arc<Summary>| Some((Recipient::of(&game.heading, bearer.as_ref()).ok()?, game));
    let listed: Vec<_> = games.newest_first().into_iter().filter_map(visible).take(FIXTURE_LIMIT).collect();
    let games = blocking(move || listed.iter().map(|(recipient, game)| Fixture::of(game, recipient)).collect());
    Json(Fixtures { games: games.await })
}

/// The steps of a game's replay, and its big moments.
#[utoipa::path(get, path = "/api/games/{id}/replay", params(("id" = String, Path)), security((), ("token" = [])),
    responses((status = 200, body = Timeline), (status = "4XX", body = Problem)))]
pub async fn timeline(asked: LookingBack) -> Reply<Response> {
    asked.replay("timeline", |record| Ok(to_json(&record.timeline()).into())).await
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
pub async fn frame(asked: LookingBack, Params(AsOf { seq }): Params<AsOf>) -> Reply<Response> {
    asked.replay(&seq.to_string(), move |record| Ok(to_json(&record.frame(Seq(seq))?).into())).await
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
pub async fn chronicle_html(asked: LookingBack, Params(Excerpt { poem }): Params<Excerpt>) -> Reply<Response> {
    let (key, name) = (format!("html {poem:?}"), if poem.is_some() { "poem.html" } else { "chronicle.html" });
    let make = move |record: &Record| match &poem {
        Some(poet) => ChronicleFile::of(record).poem_html(poet),
        None => ChronicleFile::of(record).html(),
    };
    asked.file(&key, name, "text/html; charset=utf-8", make).await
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
pub async fn chronicle_pdf(asked: LookingBack, Params(Format { size }): Params<Format>) -> Reply<Response> {
    let make = move |record: &Record| ChronicleFile::of(record).pdf(size);
    asked.file(&format!("pdf {size:?}"), "chronicle.pdf", "application/pdf", make).await
}

/// A row for each player, best first.
#[utoipa::path(get, path = "/api/games/{id}/results.csv", params(("id" = String, Path)),
    security((), ("token" = [])), responses((status = 200, content_type = "text/csv"), (status = "4XX", body = Problem)))]
pub async fn results_csv(asked: LookingBack) -> Reply<Response> {
    asked.file("csv", "results.csv", "text/csv; charset=utf-8", |record| results(record).csv()).await
}

/// The same results, with every name as it was typed.
#[utoipa::path(get, path = "/api/games/{id}/results.json", params(("id" = String, Path)),
    security((), ("token" = [])), responses((status = 200, body = Results), (status = "4XX", body = Problem)))]
pub async fn results_json(asked: LookingBack) -> Reply<Response> {
    asked.file("json", "results.json", "application/json", |record| results(record).json()).await
}
