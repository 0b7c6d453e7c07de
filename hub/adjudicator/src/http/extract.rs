//! The parts of a request, each refused with a `Problem` that names the cause.

use std::sync::Arc;

use adjudicator_audience::show::Show;
use adjudicator_live::access::{Bearer, Grant};
use adjudicator_live::feed::blanked;
use adjudicator_live::game::LiveGame;
use adjudicator_live::summary::Summary;
use adjudicator_sockets::connections::Slot;
use adjudicator_types::{GameId, Problem, Role};
use axum::extract::{FromRequestParts, OptionalFromRequestParts, Path, Query};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::reply::{Failure, Reply};
use crate::hub::Hub;

const KEY_LIMIT: usize = 255;

impl OptionalFromRequestParts<Hub> for Bearer {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Option<Self>> {
        let bearer = token(&parts.headers)?.map(|token| hub.access.bearer(token)).transpose()?;
        if let (Some(_), Some(slot)) = (&bearer, parts.extensions.get::<Arc<Slot>>()) {
            slot.mark_known();
        }
        Ok(bearer)
    }
}

pub fn token(headers: &HeaderMap) -> Result<Option<&str>, Problem> {
    let Some(header) = headers.get(header::AUTHORIZATION) else { return Ok(None) };
    match header.to_str().ok().and_then(|header| header.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        _ => Err(no_token()),
    }
}

impl FromRequestParts<Hub> for Bearer {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        Option::<Self>::from_request_parts(parts, hub).await?.ok_or_else(|| no_token().into())
    }
}

fn no_token() -> Problem {
    Problem::unauthorised("That needs a token, sent as `Authorization: Bearer TOKEN`.")
}

pub struct Organiser(pub Bearer);

impl FromRequestParts<Hub> for Organiser {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        match <Bearer as FromRequestParts<_>>::from_request_parts(parts, hub).await? {
            bearer if bearer.grant.role == Role::Organiser => Ok(Self(bearer)),
            _ => Err(Problem::forbidden("That is for the organiser.").into()),
        }
    }
}

/// Anybody with a token, who is within their limit of requests a second.
pub struct Paced(pub Bearer);

impl FromRequestParts<Hub> for Paced {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        let bearer = <Bearer as FromRequestParts<_>>::from_request_parts(parts, hub).await?;
        hub.access.check_pace(&bearer)?;
        Ok(Self(bearer))
    }
}

/// Somebody who may operate the devices. The bench can veto for any seat, so it is limited to roles that already can.
pub struct DeviceOperator;

impl FromRequestParts<Hub> for DeviceOperator {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        let Grant { role, game, .. } = <Bearer as FromRequestParts<_>>::from_request_parts(parts, hub).await?.grant;
        let has_them =
            role == Role::Adjudicator && game.is_some() && game == hub.devices.bound.game().map(|game| game.id.clone());
        let refusal = "The buttons are for the organiser, and for the Adjudicator of their game.";
        if role == Role::Organiser || has_them { Ok(Self) } else { Err(Problem::forbidden(refusal).into()) }
    }
}

/// The variable parts of the path.
pub struct Named<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Named<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<Self> {
        let path = <Path<T> as FromRequestParts<_>>::from_request_parts(parts, state).await;
        path.map(|Path(name)| Self(name))
            .map_err(|_| Problem::not_found("That is not the id of anything on this hub.").into())
    }
}

pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        Query::try_from_uri(&parts.uri)
            .map(|Query(params)| Self(params))
            .map_err(|fault| Problem::malformed(fault.body_text()).into())
    }
}

/// For a path that may have other variable parts.
#[derive(Deserialize)]
pub struct GamePath {
    pub id: GameId,
}

/// The game that the path names.
pub struct TheGame(pub Arc<LiveGame>);

impl FromRequestParts<Hub> for TheGame {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        let Named(GamePath { id }) = Named::from_request_parts(parts, hub).await?;
        if let Some(game) = hub.games.if_open(&id) {
            return Ok(Self(game));
        }
        // A bad token is for the handler to refuse.
        let open = match Option::<Bearer>::from_request_parts(parts, hub).await {
            Ok(Some(_)) => hub.games.open(&id).await,
            _ => hub.games.open_for_spectators(&id).await,
        };
        Ok(Self(open?))
    }
}

/// The same game's summary, which does not open it.
pub struct Listed(pub Arc<Summary>);

impl FromRequestParts<Hub> for Listed {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        let Named(GamePath { id }) = Named::from_request_parts(parts, hub).await?;
        Ok(Self(hub.games.summary(&id)?))
    }
}

/// The show of the game that the path names, if the caller may see it.
pub struct Watched(pub Arc<Show>);

impl FromRequestParts<Hub> for Watched {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        let bearer = Option::<Bearer>::from_request_parts(parts, hub).await?;
        let TheGame(game) = TheGame::from_request_parts(parts, hub).await?;
        // These routes have no withheld form, so spectators are refused while the game is blanked.
        if game.recipient(bearer.as_ref())?.is_denied(&game.saved()) {
            return Err(blanked().into());
        }
        Ok(Self(hub.shows.of(&game)))
    }
}

pub fn idempotency_key(headers: &HeaderMap) -> Result<Option<String>, Problem> {
    let Some(key) = headers.get("idempotency-key") else { return Ok(None) };
    let key = key.to_str().ok().filter(|key| (1..=KEY_LIMIT).contains(&key.len()));
    key.map(|key| Some(key.to_owned()))
        .ok_or_else(|| Problem::malformed(format!("An Idempotency-Key is 1 to {KEY_LIMIT} ASCII characters.")))
}

pub fn allow(bearer: &Bearer, game: &LiveGame, may: fn(Role) -> bool, otherwise: &str) -> Result<(), Problem> {
    if may(bearer.actor_in(&game.id)?.role) { Ok(()) } else { Err(Problem::forbidden(otherwise)) }
}
