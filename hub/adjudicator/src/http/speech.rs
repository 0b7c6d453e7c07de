//! The speech model, recordings to be written down, and each game's live microphone.

use std::sync::Arc;

use adjudicator_audience::show::Shows;
use adjudicator_live::access::Bearer;
use adjudicator_live::game::LiveGame;
use adjudicator_microphones::{Input, MicrophoneView, Microphones, ModelState, Sound, SoundCard};
use adjudicator_types::{GameId, Problem, Role};
use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::{self, JsonBody};
use super::extract::{self, Named, Organiser, Paced, TheGame};
use super::reply::{Reply, no_content};
use super::to_the_end;

/// A minute of 16-bit stereo at 48,000 samples a second.
const WAV_LIMIT: usize = 12 << 20;
/// Eight seconds.
const SAMPLES_LIMIT: usize = 256_000;

#[derive(Serialize, TS, ToSchema)]
pub struct Transcript {
    /// Empty if there was no speech.
    text: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CardToTest {
    id: String,
}

#[derive(Serialize, TS, ToSchema)]
pub struct CardTest {
    text: String,
    /// In decibels below full scale.
    level: f32,
    is_too_far: bool,
}

fn may_listen(role: Role) -> bool {
    role.is_official() || role.directs()
}

fn allow(bearer: &Bearer, game: &LiveGame) -> Result<(), Problem> {
    extract::allow(bearer, game, may_listen, "The live microphone is for officials and commentators.")
}

/// Whether the hub has its speech model.
#[utoipa::path(get, path = "/api/speech/model", security(("token" = [])),
    responses((status = 200, body = ModelState), (status = "4XX", body = Problem)))]
pub async fn model(State(microphones): State<Arc<Microphones>>, _: Paced) -> Json<ModelState> {
    Json(microphones.transcriber.model.state())
}

/// Starts to download the speech model, or whatever of it is missing or damaged.
#[utoipa::path(post, path = "/api/speech/model", security(("token" = [])),
    responses((status = 202, body = ModelState), (status = "4XX", body = Problem)))]
pub async fn fetch_model(State(microphones): State<Arc<Microphones>>, _: Organiser) -> (StatusCode, Json<ModelState>) {
    microphones.transcriber.fetch();
    (StatusCode::ACCEPTED, Json(microphones.transcriber.model.state()))
}

async fn transcribe(
    microphones: &Microphones,
    bearer: &Bearer,
    game: Option<&LiveGame>,
    file: Body,
) -> Reply<Json<Transcript>> {
    let _turn = microphones.transcriber.turn(bearer.pass).await?;
    let file = body::bytes(file, WAV_LIMIT).await?;
    Ok(Json(Transcript { text: microphones.transcriber.words_of(Sound::Wav(file), game).await? }))
}

/// The words of a WAV file of up to a minute, with this game's names favoured. Nothing changes, and nothing is kept.
#[utoipa::path(post, path = "/api/games/{id}/transcript", request_body(content_type = "application/octet-stream"),
    params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = Transcript), (status = "4XX", body = Problem)))]
pub async fn transcript(
    State(microphones): State<Arc<Microphones>>,
    Paced(bearer): Paced,
    TheGame(game): TheGame,
    file: Body,
) -> Reply<Json<Transcript>> {
    bearer.actor_in(&game.id)?;
    transcribe(&microphones, &bearer, Some(&game), file).await
}

/// The same with no game, to try a microphone.
#[utoipa::path(post, path = "/api/speech/transcript", request_body(content_type = "application/octet-stream"), security(("token" = [])),
    responses((status = 200, body = Transcript), (status = "4XX", body = Problem)))]
pub async fn try_recording(
    State(microphones): State<Arc<Microphones>>,
    Organiser(bearer): Organiser,
    file: Body,
) -> Reply<Json<Transcript>> {
    transcribe(&microphones, &bearer, None, file).await
}

/// The microphones and mixers that are plugged into the hub.
#[utoipa::path(get, path = "/api/speech/cards", security(("token" = [])),
    responses((status = 200, body = Vec<SoundCard>), (status = "4XX", body = Problem)))]
pub async fn cards(State(microphones): State<Arc<Microphones>>, Paced(bearer): Paced) -> Reply<Json<Vec<SoundCard>>> {
    if !may_listen(bearer.grant.role) {
        return Err(Problem::forbidden("The hub's microphones are for officials and commentators.").into());
    }
    Ok(Json(microphones.cards().await))
}

/// Listens to one of those for five seconds.
#[utoipa::path(post, path = "/api/speech/cards/test", request_body = CardToTest, security(("token" = [])),
    responses((status = 200, body = CardTest), (status = "4XX", body = Problem)))]
pub async fn try_card(
    State(microphones): State<Arc<Microphones>>,
    _: Organiser,
    JsonBody(CardToTest { id }): JsonBody<CardToTest>,
) -> Reply<Json<CardTest>> {
    let (level, is_too_far, text) = microphones.test_card(&id).await?;
    Ok(Json(CardTest { text, level, is_too_far }))
}

/// The game's live microphone.
#[utoipa::path(get, path = "/api/games/{id}/microphone", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = MicrophoneView), (status = "4XX", body = Problem)))]
pub async fn microphone(
    State(microphones): State<Arc<Microphones>>,
    Paced(bearer): Paced,
    TheGame(game): TheGame,
) -> Reply<Json<MicrophoneView>> {
    allow(&bearer, &game)?;
    Ok(Json(microphones.view(&game.id).await))
}

/// Chooses the live microphone, or switches it off.
#[utoipa::path(put, path = "/api/games/{id}/microphone", request_body = Input, params(("id" = String, Path)),
    security(("token" = [])), responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn set_microphone(
    State(microphones): State<Arc<Microphones>>,
    State(shows): State<Arc<Shows>>,
    Paced(bearer): Paced,
    TheGame(game): TheGame,
    JsonBody(input): JsonBody<Input>,
) -> Reply<StatusCode> {
    allow(&bearer, &game)?;
    no_content(to_the_end(async move { microphones.choose(&shows.of(&game), input).await }).await)
}

/// The next sound from the phone that is the live microphone: 16,000 signed 16-bit samples a second, low byte first.
#[utoipa::path(post, path = "/api/games/{id}/microphone/{stream}", request_body(content_type = "application/octet-stream"),
    params(("id" = String, Path), ("stream" = u32, Path)), security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn send_sound(
    State(microphones): State<Arc<Microphones>>,
    State(shows): State<Arc<Shows>>,
    Paced(bearer): Paced,
    TheGame(game): TheGame,
    Named((_, stream)): Named<(GameId, u32)>,
    samples: Body,
) -> Reply<StatusCode> {
    allow(&bearer, &game)?;
    no_content(microphones.feed(&shows.of(&game), stream, &body::bytes(samples, SAMPLES_LIMIT).await?).await)
}
