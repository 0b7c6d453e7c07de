//! The parts of a request, each refused with a `Problem` that names the cause.

use std::sync::Arc;

use adjudicator_types::{Role, Viewer};
use axum::extract::{FromRequestParts, OptionalFromRequestParts, Path, Query};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use serde::de::DeserializeOwned;

use super::Shared;
use crate::access::Bearer;
use crate::feed::{Audience, blanked};
use crate::game::{Game, GameId};
use crate::gate::Ticket;
use crate::problem::Problem;

const KEY_LIMIT: usize = 255;

impl OptionalFromRequestParts<Shared> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hub: &Shared) -> Result<Option<Self>, Problem> {
        let bearer = token(&parts.headers)?.map(|token| hub.access.bearer(token)).transpose()?;
        if let (Some(_), Some(ticket)) = (&bearer, parts.extensions.get::<Arc<Ticket>>()) {
            ticket.vouch();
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

impl FromRequestParts<Shared> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hub: &Shared) -> Result<Self, Problem> {
        Option::<Self>::from_request_parts(parts, hub).await?.ok_or_else(no_token)
    }
}

fn no_token() -> Problem {
    Problem::unauthorised("That needs a token, sent as `Authorization: Bearer TOKEN`.")
}

pub struct Organiser(pub Bearer);

impl FromRequestParts<Shared> for Organiser {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hub: &Shared) -> Result<Self, Problem> {
        match <Bearer as FromRequestParts<_>>::from_request_parts(parts, hub).await? {
            bearer if bearer.grant.role == Role::Organiser => Ok(Self(bearer)),
            _ => Err(Problem::forbidden("That is for the organiser.")),
        }
    }
}

/// The one variable part of the path.
pub struct Named<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Named<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let path = <Path<T> as FromRequestParts<_>>::from_request_parts(parts, state).await;
        path.map(|Path(name)| Self(name)).map_err(|_| Problem::not_found("That is not the id of anything on this hub."))
    }
}

pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Query::try_from_uri(&parts.uri)
            .map(|Query(params)| Self(params))
            .map_err(|fault| Problem::malformed(fault.body_text()))
    }
}

/// The game that the path names.
pub struct TheGame(pub Arc<Game>);

impl FromRequestParts<Shared> for TheGame {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hub: &Shared) -> Result<Self, Problem> {
        let Named(id) = Named::<GameId>::from_request_parts(parts, hub).await?;
        hub.game(&id).map(Self)
    }
}

/// The game that the path names, if the caller may see it.
pub struct Watched(pub Arc<Game>);

impl FromRequestParts<Shared> for Watched {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hub: &Shared) -> Result<Self, Problem> {
        let bearer = Option::<Bearer>::from_request_parts(parts, hub).await?;
        let TheGame(game) = TheGame::from_request_parts(parts, hub).await?;
        watched(game, bearer.as_ref()).map(Self)
    }
}

/// For what has no withheld form, and so is refused to spectators while the game is blanked.
pub fn watched(game: Arc<Game>, bearer: Option<&Bearer>) -> Result<Arc<Game>, Problem> {
    match audience(&game, bearer)?.is_denied(&game.feed.edition()) {
        true => Err(blanked()),
        false => Ok(game),
    }
}

/// Whose frames a request gets, if it may see the game at all.
pub fn audience(game: &Game, bearer: Option<&Bearer>) -> Result<Audience, Problem> {
    viewer(game, bearer)?;
    Ok(Audience::of(bearer.and_then(|bearer| bearer.actor_in(&game.id).ok()).as_ref()))
}

/// Whose view of a game a request gets. A token for another game is a spectator's.
pub fn viewer(game: &Game, bearer: Option<&Bearer>) -> Result<Viewer, Problem> {
    match bearer.map(|bearer| bearer.actor_in(&game.id)) {
        Some(Ok(actor)) => Ok(actor.viewer()),
        _ if !game.feed.edition().heading.private => Ok(Viewer::Public),
        Some(Err(problem)) => Err(problem),
        None => Err(Problem::unauthorised("This game is private: it takes a code.")),
    }
}

pub fn idempotency_key(headers: &HeaderMap) -> Result<Option<String>, Problem> {
    let Some(key) = headers.get("idempotency-key") else { return Ok(None) };
    let key = key.to_str().ok().filter(|key| (1..=KEY_LIMIT).contains(&key.len()));
    key.map(|key| Some(key.to_owned()))
        .ok_or_else(|| Problem::malformed(format!("An Idempotency-Key is 1 to {KEY_LIMIT} ASCII characters.")))
}
