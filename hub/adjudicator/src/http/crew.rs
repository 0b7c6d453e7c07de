use std::sync::Arc;

use adjudicator_relay::crew::{Crew, CrewReport, MomentTrial, MqttChange, ObsChange};
use adjudicator_types::Problem;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;

use super::body::JsonBody;
use super::extract::Organiser;
use super::reply::{Reply, json, no_content};
use super::to_the_end;

/// The settings for MQTT and OBS, without their passwords, and how each link is doing.
#[utoipa::path(get, path = "/api/crew", operation_id = "show_stage_crew", security(("token" = [])),
    responses((status = 200, body = CrewReport), (status = "4XX", body = Problem)))]
pub async fn show(State(crew): State<Arc<Crew>>, _: Organiser) -> Json<CrewReport> {
    Json(crew.report())
}

/// Changes the MQTT broker, or whether commands are taken from it. A link that is down tries again at once.
#[utoipa::path(patch, path = "/api/crew/mqtt", request_body = MqttChange, security(("token" = [])),
    responses((status = 200, body = CrewReport), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn change_mqtt(
    State(crew): State<Arc<Crew>>,
    _: Organiser,
    JsonBody(change): JsonBody<MqttChange>,
) -> Reply<Json<CrewReport>> {
    json(to_the_end(async move { crew.change_mqtt(change).await.map(|()| crew.report()) }).await)
}

/// Changes where OBS is, or which moments have scenes. A link that is down tries again at once.
#[utoipa::path(patch, path = "/api/crew/obs", request_body = ObsChange, security(("token" = [])),
    responses((status = 200, body = CrewReport), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn change_obs(
    State(crew): State<Arc<Crew>>,
    _: Organiser,
    JsonBody(change): JsonBody<ObsChange>,
) -> Reply<Json<CrewReport>> {
    json(to_the_end(async move { crew.change_obs(change).await.map(|()| crew.report()) }).await)
}

/// Publishes a made-up moment on `adjudicator/test/moment`.
#[utoipa::path(post, path = "/api/crew/mqtt/test", request_body = MomentTrial, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn try_mqtt(
    State(crew): State<Arc<Crew>>,
    _: Organiser,
    JsonBody(trial): JsonBody<MomentTrial>,
) -> Reply<StatusCode> {
    no_content(crew.try_mqtt(trial))
}

/// Cuts OBS to the scene that is tied to a moment, and then back.
#[utoipa::path(post, path = "/api/crew/obs/test", request_body = MomentTrial, security(("token" = [])),
    responses((status = 204), (status = "4XX", body = Problem)))]
pub async fn try_obs(
    State(crew): State<Arc<Crew>>,
    _: Organiser,
    JsonBody(trial): JsonBody<MomentTrial>,
) -> Reply<StatusCode> {
    no_content(crew.try_obs(trial))
}
