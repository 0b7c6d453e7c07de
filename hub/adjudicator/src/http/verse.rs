//! The routes that check metre and rhyme. They only advise, so nothing here touches a game.

use adjudicator_live::blocking::blocking;
use adjudicator_types::{Name, Problem, Verse};
use adjudicator_verse::{self as verse, HeardFigure, Scansion};
use axum::Json;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::body::JsonBody;
use super::extract::{Paced, Params};
use super::reply::{Failure, Reply};

const ITEM_LIMIT: usize = 5000;
const TEXT_LIMIT: usize = 2000;
const BATCH_BYTES_LIMIT: usize = 2 << 20;
const RHYMES_OFFERED: usize = 24;

/// Batches take turns, so that they never have more than one of a Pi's cores.
static BATCHES: Mutex<()> = Mutex::const_new(());

fn check_size<'a>(items: usize, mut texts: impl Iterator<Item = &'a String>) -> Reply<()> {
    let fault = if items > ITEM_LIMIT {
        format!("A request takes {ITEM_LIMIT} items at most, and this has {items}.")
    } else if texts.any(|text| text.chars().count() > TEXT_LIMIT) {
        format!("A line or a word has {TEXT_LIMIT} characters at most.")
    } else {
        return Ok(());
    };
    Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", fault))
}

async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let turn = BATCHES.lock().await;
    blocking(move || (work(), turn).0).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Lines {
    lines: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Scansions {
    lines: Vec<Scansion>,
}

/// Whether each of up to 5,000 lines reads as iambic pentameter.
#[utoipa::path(post, path = "/api/verse", request_body = Lines, security(("token" = [])),
    responses((status = 200, body = Scansions), (status = "4XX", body = Problem)))]
pub async fn scan(_: Paced, JsonBody(Lines { lines }): JsonBody<Lines, BATCH_BYTES_LIMIT>) -> Reply<Json<Scansions>> {
    check_size(lines.len(), lines.iter())?;
    Ok(Json(Scansions { lines: in_turn(move || lines.iter().map(|line| verse::scan(line)).collect()).await }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WordPairs {
    pairs: Vec<[String; 2]>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct RhymeVerdicts {
    rhymes: Vec<bool>,
}

/// Whether each of up to 5,000 pairs of words rhymes.
#[utoipa::path(post, path = "/api/rhymes", request_body = WordPairs, security(("token" = [])),
    responses((status = 200, body = RhymeVerdicts), (status = "4XX", body = Problem)))]
pub async fn hear_rhymes(
    _: Paced,
    JsonBody(WordPairs { pairs }): JsonBody<WordPairs, BATCH_BYTES_LIMIT>,
) -> Reply<Json<RhymeVerdicts>> {
    check_size(pairs.len(), pairs.iter().flatten())?;
    let rhymes = in_turn(move || pairs.iter().map(|[first, second]| verse::rhymes(first, second)).collect()).await;
    Ok(Json(RhymeVerdicts { rhymes }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RhymeSought {
    #[param(value_type = String)]
    word: Name,
}

#[derive(Serialize, TS, ToSchema)]
pub struct RhymesFound {
    /// The commonest first.
    words: Vec<String>,
}

/// Words that rhyme with one word, for the far side of a card.
#[utoipa::path(get, path = "/api/rhymes", params(RhymeSought), security(("token" = [])),
    responses((status = 200, body = RhymesFound), (status = "4XX", body = Problem)))]
pub async fn find_rhymes(_: Paced, Params(RhymeSought { word }): Params<RhymeSought>) -> Reply<Json<RhymesFound>> {
    Ok(Json(RhymesFound { words: blocking(move || verse::rhymes_for(word.as_str(), RHYMES_OFFERED)).await }))
}

/// A line being typed, with whatever is known of how it should end.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct LineInProgress {
    text: Verse,
    word: Option<Name>,
    rhymes_with: Option<Name>,
    within: Option<Name>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct LineAdvice {
    scansion: Scansion,
    /// Whether it ends on `word`, or else on a rhyme for `rhymes_with`. Null if neither was given.
    ends_well: Option<bool>,
    /// Whether it holds the word `within`. Null if none was given.
    holds_word: Option<bool>,
    figures: Vec<HeardFigure>,
}

/// All that the hub can hear in one line.
#[utoipa::path(post, path = "/api/verse/advice", request_body = LineInProgress, security(("token" = [])),
    responses((status = 200, body = LineAdvice), (status = "4XX", body = Problem)))]
pub async fn advise(_: Paced, JsonBody(line): JsonBody<LineInProgress>) -> Reply<Json<LineAdvice>> {
    Ok(Json(blocking(move || line.advice()).await))
}

impl LineInProgress {
    fn advice(&self) -> LineAdvice {
        let (text, scansion) = (self.text.as_str(), verse::scan(self.text.as_str()));
        let ends_on_rhyme =
            |rhyme: &Name| scansion.words.last().is_some_and(|last| verse::rhymes(&last.text, rhyme.as_str()));
        let ends_on_word = self.word.as_ref().map(|word| verse::ends_on(text, word.as_str()));
        LineAdvice {
            ends_well: ends_on_word.or_else(|| self.rhymes_with.as_ref().map(ends_on_rhyme)),
            holds_word: self.within.as_ref().map(|word| verse::contains_word(text, word.as_str())),
            figures: verse::figures(text),
            scansion,
        }
    }
}
