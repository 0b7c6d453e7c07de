//! Publishes moments over MQTT 3.1.1, which every broker speaks.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use adjudicator_live::games::Games;
use adjudicator_types::{random_letters, to_json};
use rumqttc::{
    ConnectReturnCode, ConnectionError, Event, EventLoop, MqttOptions, Outgoing, Packet, PingReq, Publish, QoS,
    Request, StateError,
};
use tokio::time::{sleep, timeout};

use super::link::{Fault, HEARTBEAT, Link, TIMEOUT};
use super::peer::Peer;

const PACKET_LIMIT: usize = 256 << 10;

pub struct Publisher {
    pub link: Link,
    games: Arc<Games>,
}

impl Publisher {
    pub fn start(games: Arc<Games>) -> Arc<Self> {
        let publisher = Arc::new(Self { link: Link::new("MQTT moments"), games });
        let own = publisher.clone();
        tokio::spawn(async move { own.link.keep_up(|broker| own.session(broker)).await });
        publisher
    }

    async fn session(&self, broker: Peer) -> Result<Infallible, Fault> {
        let mut connection = connect(&broker).await?;
        let mut moments = self.link.moments(&self.games);
        self.link.set(&broker, None);
        loop {
            let moment = tokio::select! {
                moment = moments.next() => Some(moment),
                () = sleep(HEARTBEAT) => None,
                event = connection.poll() => event.map(|_| None)?,
            };
            // A moment that is written to a stalled broker would be passed on whenever it woke, so it must answer first.
            send(&mut connection, Request::PingReq(PingReq), Event::Incoming(Packet::PingResp)).await?;
            let Some(moment) = moment.filter(|moment| moment.is_fresh()) else { continue };
            // At this quality of service, the broker keeps nothing for a subscriber that is away.
            let topic = format!("adjudicator/{}/moment", moment.game);
            let publish = Publish::new(&topic, QoS::AtMostOnce, to_json(&moment));
            send(&mut connection, Request::Publish(publish), Event::Outgoing(Outgoing::Publish(0))).await?;
            self.link.note(format!("Sent “{}” on {topic}", moment.kind));
        }
    }
}

pub fn client_id() -> String {
    format!("adjudicator{}", random_letters(10))
}

async fn connect(broker: &Peer) -> Result<EventLoop, Fault> {
    let mut options = MqttOptions::new(client_id(), &broker.host, broker.port);
    options.set_max_packet_size(PACKET_LIMIT, PACKET_LIMIT);
    if broker.has_login() {
        options.set_credentials(&broker.user, &broker.password);
    }
    let mut connection = EventLoop::new(options, 1);
    connection.network_options.set_connection_timeout(TIMEOUT.as_secs()).set_tcp_nodelay(true);
    connection.poll().await?;
    // The session sends its own pings, and the library would take two at once for a failure.
    connection.mqtt_options.set_keep_alive(Duration::ZERO);
    Ok(connection)
}

async fn send(connection: &mut EventLoop, request: Request, done: Event) -> Result<(), Fault> {
    connection.pending.push_back(request);
    let sending = async {
        while connection.poll().await? != done {}
        Ok(())
    };
    timeout(TIMEOUT, sending).await.map_err(|_| Fault::silence())?
}

impl From<ConnectionError> for Fault {
    fn from(error: ConnectionError) -> Self {
        use ConnectReturnCode::{BadUserNamePassword, NotAuthorized};
        match error {
            ConnectionError::ConnectionRefused(BadUserNamePassword | NotAuthorized) => {
                Self::of_login("the broker refuses that user name and password")
            }
            ConnectionError::ConnectionRefused(code) => Self::new(format!("the broker refuses the hub ({code:?})")),
            ConnectionError::Io(error) | ConnectionError::MqttState(StateError::Io(error)) => error.into(),
            ConnectionError::MqttState(StateError::Deserialization(rumqttc::Error::Io(error))) => error.into(),
            ConnectionError::NetworkTimeout | ConnectionError::FlushTimeout => Self::silence(),
            ConnectionError::MqttState(StateError::ConnectionAborted) => Self::lost(),
            _ => Self::new("it does not answer as an MQTT broker does"),
        }
    }
}
