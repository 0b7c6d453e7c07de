//! The NATS server between a hub and its mirrors, and the names of things on it.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use adjudicator_live::files;
use anyhow::{Context, ensure};
use async_nats::{Client, ConnectOptions, ServerAddr};
use percent_encoding::percent_decode_str;

pub const RETRY: Duration = Duration::from_secs(1);
/// How long the stream keeps a message.
pub const STREAM_AGE: Duration = Duration::from_secs(7 * 24 * 3600);
const FILE_LIMIT: u64 = 1 << 20;
const NAME_LIMIT: usize = 40;
const CONNECTING: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct NatsServer {
    server: ServerAddr,
    /// Lets several events share a server.
    event: String,
    options: ConnectOptions,
}

impl NatsServer {
    /// No error repeats the address, which may hold a password.
    pub fn at(address: &str, credentials: Option<&Path>, authority: Option<&Path>) -> anyhow::Result<Self> {
        let advice = "the uplink's address should be like tls://user:password@nats.example:4222/event";
        let server: ServerAddr = address.trim().parse().ok().context(advice)?;
        let url = server.clone().into_inner();
        ensure!(matches!(url.scheme(), "nats" | "tls") && url.host_str().is_some_and(|it| !it.is_empty()), advice);
        let event = Some(url.path().trim_matches('/')).filter(|name| !name.is_empty()).unwrap_or("main").to_lowercase();
        ensure!(
            event.len() <= NAME_LIMIT && event.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'),
            "the event's name, after the uplink's host, is up to {NAME_LIMIT} letters, digits and hyphens"
        );

        // The callers reconnect by themselves, since they must then start from the beginning.
        let mut options = ConnectOptions::new().name("adjudicator").connection_timeout(CONNECTING).max_reconnects(1);
        let plain = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        options = match (server.username(), server.password()) {
            (Some(user), Some(password)) => options.user_and_password(plain(user), plain(password)),
            (Some(token), None) => options.token(plain(token)),
            (None, _) => options,
        };
        if let Some(path) = credentials {
            options = (options.credentials(&read_text(path)?))
                .with_context(|| format!("{} is not a NATS credentials file", path.display()))?;
        }
        if let Some(path) = authority {
            let is_pem = read_text(path)?.contains("-----BEGIN CERTIFICATE-----");
            ensure!(is_pem, "{} holds no certificate in PEM form", path.display());
            options = options.add_root_certificates(path.into()).require_tls(true);
        }
        Ok(Self { server, event, options })
    }

    pub async fn connect(&self) -> anyhow::Result<Client> {
        Ok(self.options.clone().connect(self.server.clone()).await?)
    }

    pub fn stream(&self) -> String {
        format!("adjudicator-{}", self.event)
    }

    /// A subject on which the hubs publish. The stream stores these.
    pub fn all_hubs(&self, topic: &str) -> String {
        format!("adjudicator.{}.hall.{topic}", self.event)
    }

    /// A subject under `all_hubs` that belongs to one hub.
    pub fn hub(&self, hub: &str, topic: &str) -> String {
        self.all_hubs(&format!("hub.{hub}.{topic}"))
    }

    /// The subject on which the mirrors report. It is not stored.
    pub fn crowd(&self) -> String {
        format!("adjudicator.{}.crowd", self.event)
    }

    /// The subject on which the mirrors ask one run of one hub to save their spectators' taps.
    pub fn taps(&self, run: &str) -> String {
        format!("{}.{run}", self.crowd())
    }
}

impl fmt::Display for NatsServer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.server.host(), self.server.port())
    }
}

/// Reads a text file, and converts its line ends to Unix's.
fn read_text(path: &Path) -> anyhow::Result<String> {
    let text = files::read_text(path, FILE_LIMIT).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.replace('\r', ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_names_the_event_and_never_shows_its_password() {
        let server = NatsServer::at(" tls://hub:xyzzy@nats.example/Eastercon/ ", None, None).unwrap();
        assert_eq!([server.to_string(), server.crowd()], ["nats.example:4222", "adjudicator.eastercon.crowd"]);
        assert_eq!(NatsServer::at("nats.example:7", None, None).unwrap().stream(), "adjudicator-main");
        for bad in ["https://hub:xyzzy@a.example", "nats://hub:xyzzy@a.example/a.b", "nats://hub:xyzzy@", ""] {
            assert!(!format!("{:#}", NatsServer::at(bad, None, None).err().unwrap()).contains("xyzzy"));
        }
    }
}
