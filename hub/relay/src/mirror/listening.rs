//! A mirror's connection to the NATS server: it receives the hubs' messages, and reports its crowd's totals.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use adjudicator_live::blocking::blocking;
use adjudicator_types::random_letters;
use anyhow::Context;
use async_nats::jetstream::consumer::push::OrderedConfig;
use async_nats::{Client, jetstream};
use futures_util::StreamExt;
use tokio::time::{sleep, timeout};

use super::Mirror;
use crate::messages::{self, Content, HubMessage, Report};
use crate::server::{NatsServer, RETRY};

const MESSAGE_LIMIT: u64 = 32 << 20;
/// After this long with no message the mirror reconnects, in case the fault is at its end.
const SILENCE: Duration = Duration::from_secs(10);
const BETWEEN_REPORTS: Duration = Duration::from_secs(1);

pub async fn keep_listening(mirror: Arc<Mirror>, server: NatsServer) -> Infallible {
    let (name, mut logged_as_up) = (random_letters(12), None);
    loop {
        let session = async {
            let client = server.connect().await?;
            *mirror.connection.lock() = Some((server.clone(), client.clone()));
            let on_pulse = |version: &str| {
                if logged_as_up.replace(true) != Some(true) {
                    tracing::info!("In touch with the hall, through {server}.");
                    if version != env!("CARGO_PKG_VERSION") {
                        tracing::warn!("The hub is at release {version}, and this mirror's screens may not suit it.");
                    }
                }
            };
            tokio::select! {
                ended = listen(&mirror, &server, client.clone(), on_pulse) => ended,
                ended = report(&mirror, &server, client, &name) => ended,
            }
        };
        let Err(error) = session.await;
        *mirror.connection.lock() = None;
        if logged_as_up.replace(false) != Some(false) {
            tracing::warn!("Out of touch with the hall, and trying again through {server}: {error}");
        }
        sleep(RETRY).await;
    }
}

async fn listen(
    mirror: &Mirror,
    server: &NatsServer,
    client: Client,
    mut on_pulse: impl FnMut(&str),
) -> anyhow::Result<Infallible> {
    loop {
        read_stream(mirror, server, client.clone(), &mut on_pulse).await?;
    }
}

/// Reads the stream from its start, and returns if the server has skipped a part. When a subject is rolled up, NATS 2.9
/// skips all that it has not yet delivered, on the other subjects too.
async fn read_stream(
    mirror: &Mirror,
    server: &NatsServer,
    client: Client,
    mut on_pulse: impl FnMut(&str),
) -> anyhow::Result<()> {
    let (may_skip, mut previous) = (client.server_info().version.starts_with("2.9."), 0);
    let (deliver_subject, filter_subject) = (client.new_inbox(), server.hub("*", ">"));
    let config = OrderedConfig { deliver_subject, filter_subject, ..OrderedConfig::default() };
    let stream = jetstream::new(client).get_stream(server.stream()).await;
    let stream =
        stream.map_err(|error| anyhow::anyhow!("no hub seems to have published `{}` ({error})", server.stream()))?;
    let last_of_the_old = stream.cached_info().state.last_sequence;
    let mut messages = stream.create_consumer(config).await?.messages().await?;
    loop {
        let message = timeout(SILENCE, messages.next()).await.context("the hub is silent")?;
        let message = message.context("the connection was lost")??;
        let sequence = message.info().map_err(|error| anyhow::anyhow!(error))?.stream_sequence;
        let is_new = sequence > last_of_the_old;
        if may_skip && is_new && sequence != previous + 1 {
            return Ok(());
        }
        previous = sequence;
        // An unreadable message ends the session, since skipping it would make the mirror seem up to date.
        let HubMessage { source, content } = messages::unpack(&message.payload, MESSAGE_LIMIT).map_err(|error| {
            anyhow::anyhow!("a message cannot be read, so upgrade this mirror to the hub's release ({error})")
        })?;
        match content {
            Content::Opening => {}
            Content::Game { id, part } => mirror.take(source, id, *part),
            Content::Pulse { version, games } => {
                mirror.take_pulse(source, &games, is_new);
                if is_new {
                    on_pulse(&version);
                }
            }
        }
    }
}

async fn report(mirror: &Mirror, server: &NatsServer, client: Client, name: &str) -> anyhow::Result<Infallible> {
    loop {
        sleep(BETWEEN_REPORTS).await;
        for (run, games) in mirror.games_by_run() {
            let mirror = name.to_owned();
            let sum = move || {
                let games = games.iter().map(|game| (game.id.clone(), game.sums())).collect();
                messages::pack(&Report { mirror, run, games })
            };
            client.publish(server.crowd(), blocking(sum).await.into()).await?;
        }
    }
}
