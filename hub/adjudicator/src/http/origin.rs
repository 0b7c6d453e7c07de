//! Where the links in an answer lead.

use adjudicator_sockets::address::{Reached, SecureOrigin};
use adjudicator_sockets::listener::Encrypted;
use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;

use super::reply::{Failure, Reply};
use crate::hub::Hub;

/// Where a spectator's phone would find the hub.
pub struct Origin(pub String);

impl FromRequestParts<Hub> for Origin {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        let (host, reached) = requested_host(&parts.headers);
        let is_direct = reached == Reached::ByHttp && parts.extensions.get::<Encrypted>().is_some();
        Ok(Self(hub.network.address.origin_for(host, if is_direct { Reached::ByHttps } else { reached })))
    }
}

/// Where a phone with a role would find the hub.
pub struct RoleOrigin(pub SecureOrigin);

impl FromRequestParts<Hub> for RoleOrigin {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, hub: &Hub) -> Reply<Self> {
        let Origin(origin) = Origin::from_request_parts(parts, hub).await?;
        Ok(Self(hub.network.address.secure(&origin)))
    }
}

/// The host that the browser asked for, and whether through an https proxy. A false header misleads nobody but its sender.
pub fn requested_host(headers: &HeaderMap) -> (Option<&str>, Reached) {
    // In a chain of proxies, the first is the one that the browser reached.
    let first = |name: &str| headers.get(name)?.to_str().ok()?.split(',').next().map(str::trim);
    let forwarded = |key: &str| {
        let mut pairs = first("forwarded")?.split(';').filter_map(|pair| pair.trim().split_once('='));
        pairs.find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value.trim_matches('"'))
    };
    let host = forwarded("host").or(first("x-forwarded-host")).or(first("host"));
    let reached = match forwarded("proto").or(first("x-forwarded-proto")) {
        Some(scheme) if scheme.eq_ignore_ascii_case("https") => Reached::ThroughHttpsProxy,
        _ => Reached::ByHttp,
    };
    (host, reached)
}
