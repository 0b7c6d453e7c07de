//! Writes one hub's part of the stream, and leaves any other hub's alone.

use std::time::Duration;

use adjudicator_live::blocking::blocking;
use adjudicator_types::{GameId, Millis};
use async_nats::jetstream::context::PublishErrorKind;
use async_nats::jetstream::message::PublishMessage;
use async_nats::jetstream::stream::{Config, StorageType, Stream};
use async_nats::{Client, jetstream};

use crate::messages::{self, Content, HubMessage, Part, Source};
use crate::server::{NatsServer, STREAM_AGE};

/// How long an acknowledgement may take, beyond the time for its message to cross the slowest link.
const ACKNOWLEDGEMENT: Duration = Duration::from_secs(5);
const SLOWEST_BYTES_A_SECOND: u64 = 2000;

/// Another hub has published under this hub's id, which happens when a data folder has been copied.
#[derive(Debug, thiserror::Error)]
#[error("another hub has this one's id, so this one is taking a new id")]
pub struct IdTaken;

pub struct Publisher<'a> {
    server: &'a NatsServer,
    source: Source,
    context: jetstream::Context,
    stream: Stream,
    /// The number in the stream of the latest pulse.
    pulse: u64,
}

impl<'a> Publisher<'a> {
    pub async fn open(server: &'a NatsServer, client: Client, source: Source) -> anyhow::Result<Self> {
        let context = jetstream::new(client);
        // It has no `max_bytes`, since the server would set all of that aside for as long as it ran.
        let config = Config {
            name: server.stream(),
            subjects: vec![server.all_hubs(">")],
            // The hub can always send it again, and redacted words should be left on no disk.
            storage: StorageType::Memory,
            allow_rollup: true,
            max_age: STREAM_AGE,
            ..Config::default()
        };
        let stream = context.get_or_create_stream(config).await?;
        // A game may have been closed or redacted while the link was down, and this run may have had another id.
        for own in [server.hub(&source.hub, ">"), server.hub("*", &format!("{}.>", source.run))] {
            stream.purge().filter(own).await?;
        }
        let mut publisher = Self { server, source, context, stream, pulse: 0 };
        publisher.pulse = publisher.publish("pulse", replacing(), Content::Opening).await?;
        Ok(publisher)
    }

    pub async fn pulse(&mut self, games: Vec<(GameId, Millis)>) -> anyhow::Result<()> {
        let pulse = Content::Pulse { version: env!("CARGO_PKG_VERSION").into(), games };
        self.pulse = self.publish("pulse", replacing().expected_last_subject_sequence(self.pulse), pulse).await?;
        Ok(())
    }

    pub async fn send(&self, id: &GameId, part: Part) -> anyhow::Result<()> {
        let (topic, message) = match &part {
            Part::View { .. } => ("view".into(), replacing()),
            Part::Change(_) => ("view".into(), PublishMessage::build()),
            Part::Show(_) => ("show".into(), replacing()),
            Part::Story(_) => ("story".into(), replacing()),
            Part::Photo { number, .. } => (format!("photo.{number}"), PublishMessage::build()),
        };
        let content = Content::Game { id: id.clone(), part: Box::new(part) };
        self.publish(&self.topic(id, &topic), message, content).await.map(drop)
    }

    pub async fn withdraw_game(&self, id: &GameId) -> anyhow::Result<()> {
        self.withdraw(&self.topic(id, ">")).await
    }

    pub async fn withdraw_photo(&self, id: &GameId, number: u32) -> anyhow::Result<()> {
        self.withdraw(&self.topic(id, &format!("photo.{number}"))).await
    }

    fn topic(&self, id: &GameId, rest: &str) -> String {
        format!("{}.{id}.{rest}", self.source.run)
    }

    async fn withdraw(&self, topic: &str) -> anyhow::Result<()> {
        self.stream.purge().filter(self.server.hub(&self.source.hub, topic)).await?;
        Ok(())
    }

    /// Returns the message's sequence number in the stream.
    async fn publish(&self, topic: &str, message: PublishMessage, content: Content) -> anyhow::Result<u64> {
        let envelope = HubMessage { source: self.source.clone(), content };
        let payload = blocking(move || messages::pack(&envelope)).await;
        let mut context = self.context.clone();
        context.set_timeout(ACKNOWLEDGEMENT + Duration::from_secs(payload.len() as u64 / SLOWEST_BYTES_A_SECOND));
        let subject = self.server.hub(&self.source.hub, topic);
        match context.send_publish(subject, message.payload(payload.into())).await?.await {
            Err(error) if error.kind() == PublishErrorKind::WrongLastSequence => Err(IdTaken.into()),
            acknowledged => Ok(acknowledged?.sequence),
        }
    }
}

/// A message that replaces the earlier messages on its subject.
fn replacing() -> PublishMessage {
    PublishMessage::build().header("Nats-Rollup", "sub")
}
