//! Takes commands from the broker. It has a connection of its own, in MQTT 5, since only that tells a subscriber that
//! a message was published as retained, and keeps one that is too large from ending the connection.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use adjudicator_live::games::Games;
use adjudicator_types::to_json;
use rumqttc::NetworkOptions;
use rumqttc::v5::mqttbytes::QoS;
use rumqttc::v5::mqttbytes::v5::{ConnectReturnCode, Filter, Packet, RetainForwardRule, SubscribeReasonCode};
use rumqttc::v5::{AsyncClient, ConnectionError, Event, MqttOptions, StateError};
use tokio::sync::mpsc;

use super::command::{Commands, Received};
use super::link::{Fault, Link, TIMEOUT};
use super::peer::Peer;
use super::publishing::client_id;

const PACKET_LIMIT: u32 = 16 << 10;
/// More than these, waiting at once, are dropped.
const WAITING_LIMIT: usize = 64;

pub struct Subscriber {
    pub link: Link,
    queue: mpsc::Sender<(Received, Peer, AsyncClient)>,
}

impl Subscriber {
    pub fn start(games: Arc<Games>) -> Arc<Self> {
        let (queue, waiting) = mpsc::channel(WAITING_LIMIT);
        let subscriber = Arc::new(Self { link: Link::new("MQTT commands"), queue });
        let own = subscriber.clone();
        tokio::spawn(async move {
            tokio::join!(own.link.keep_up(|broker| own.session(broker)), own.answer(Commands::new(games), waiting))
        });
        subscriber
    }

    async fn session(&self, broker: Peer) -> Result<Infallible, Fault> {
        let (mut options, mut network) =
            (MqttOptions::new(client_id(), &broker.host, broker.port), NetworkOptions::new());
        network.set_tcp_nodelay(true);
        options.set_network_options(network).set_keep_alive(TIMEOUT).set_max_packet_size(Some(PACKET_LIMIT));
        if broker.has_login() {
            options.set_credentials(&broker.user, &broker.password);
        }
        let (client, mut connection) = AsyncClient::new(options, WAITING_LIMIT);
        // With a new session and the lowest quality of service, the broker queues nothing and sends nothing twice.
        let filter = Filter {
            preserve_retain: true,
            retain_forward_rule: RetainForwardRule::Never,
            ..Filter::new("adjudicator/+/command", QoS::AtMostOnce)
        };
        client.try_subscribe_many([filter]).map_err(|_| Fault::lost())?;
        loop {
            match connection.poll().await? {
                Event::Incoming(Packet::SubAck(answer)) => match answer.return_codes[..] {
                    [SubscribeReasonCode::Success(_)] => self.link.set(&broker, None),
                    _ => return Err(Fault::of_login("the broker does not let the hub read adjudicator/+/command")),
                },
                // An empty message is how a retained one is cleared.
                Event::Incoming(Packet::Publish(message)) if !message.payload.is_empty() => {
                    let received = Received {
                        game: String::from_utf8_lossy(&message.topic).split('/').nth(1).unwrap_or_default().into(),
                        payload: message.payload,
                        is_kept: message.retain || message.dup,
                        at: Instant::now(),
                    };
                    self.queue.try_send((received, broker.clone(), client.clone())).ok();
                }
                _ => {}
            }
        }
    }

    /// Runs beside the sessions, so that a lost connection never leaves a command half done.
    async fn answer(&self, mut commands: Commands, mut waiting: mpsc::Receiver<(Received, Peer, AsyncClient)>) {
        while let Some((received, broker, client)) = waiting.recv().await {
            if self.link.is_wanted(Some(&broker)) {
                let result = commands.give(&received).await;
                self.link.note(result.in_words());
                let topic = format!("adjudicator/{}/result", received.game);
                client.try_publish(topic, QoS::AtMostOnce, false, to_json(&result)).ok();
            }
        }
    }
}

impl From<ConnectionError> for Fault {
    fn from(error: ConnectionError) -> Self {
        use ConnectReturnCode::{BadUserNamePassword, NotAuthorized};
        match error {
            ConnectionError::ConnectionRefused(BadUserNamePassword | NotAuthorized) => {
                Self::of_login("the broker refuses that user name and password")
            }
            ConnectionError::Io(error) | ConnectionError::MqttState(StateError::Io(error)) => error.into(),
            ConnectionError::Timeout(_) | ConnectionError::MqttState(StateError::AwaitPingResp) => Self::silence(),
            _ => Self::new("the connection was closed, or the broker lacks MQTT 5, which commands need"),
        }
    }
}
