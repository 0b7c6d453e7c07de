//! The flags of the commands that run a hub or a mirror. The package's config sets `serve`'s through the environment.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use adjudicator_live::backup::Schedule;
use adjudicator_relay::crew::Peer;
use adjudicator_relay::server::NatsServer;
use adjudicator_sockets::address::public_url;
use adjudicator_sockets::announcement::local_name;
use clap::Args;
use clap::builder::BoolishValueParser;

const BACKUP_SECONDS: u64 = 120;

#[derive(Args)]
pub struct HubFlags {
    /// The address and port to listen on, for both http and https
    #[arg(long, env = "ADJUDICATOR_LISTEN", default_value = "0.0.0.0:8080", value_name = "ADDR", value_parser = socket_address)]
    pub listen: SocketAddr,
    /// The address that the codes lead to, such as http://192.168.8.2 [default: the hub's own on the network]
    #[arg(long, env = "ADJUDICATOR_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,
    /// The PEM certificate for https, with its chain [default: one that the hub makes, and keeps in the data folder]
    #[arg(long, env = "ADJUDICATOR_CERTIFICATE", value_name = "FILE")]
    pub certificate: Option<PathBuf>,
    /// That certificate's private key, in PEM [default: in the same file]
    #[arg(long, env = "ADJUDICATOR_CERTIFICATE_KEY", value_name = "FILE", requires = "certificate")]
    pub certificate_key: Option<PathBuf>,
    /// The buttons' pins and the e-ink panel [default: wiring.toml in the data folder, if it is there]
    #[arg(long, env = "ADJUDICATOR_WIRING", value_name = "FILE")]
    pub wiring: Option<PathBuf>,
    /// A serial port to try for a dice pad, besides those found on USB; may be given more than once
    #[arg(long = "pad-port", value_name = "PATH")]
    pub pad_ports: Vec<String>,
    /// The firmware that the organiser can flash a dice pad with
    #[arg(
        long,
        env = "ADJUDICATOR_PAD_FIRMWARE",
        default_value = "/usr/share/adjudicator/pad.uf2",
        value_name = "FILE"
    )]
    pub pad_firmware: PathBuf,
    #[command(flatten)]
    pub speech: Speech,
    #[command(flatten)]
    pub crowd: Crowd,
    #[command(flatten)]
    pub uplink: Uplink,
    /// The address of the mirrors, for the spectators' codes to lead to, such as https://azad.example
    #[arg(long, env = "ADJUDICATOR_MIRROR_URL", value_name = "URL", value_parser = public_url, requires = "relay")]
    pub mirror_url: Option<String>,
    /// The MQTT broker to publish moments to, such as mqtt://user:password@192.168.8.5:1883 [default: the one that is
    /// set on the organiser's page]
    #[arg(long, env = "ADJUDICATOR_MQTT", hide_env_values = true, value_name = "URL")]
    mqtt: Option<String>,
}

impl HubFlags {
    pub fn broker(&self) -> anyhow::Result<Option<Peer>> {
        let read = self.mqtt.as_deref().filter(|address| !address.is_empty()).map(Peer::broker);
        read.transpose().map_err(|fault| anyhow::anyhow!("the MQTT broker's address {fault}"))
    }
}

#[derive(Args)]
pub struct Speech {
    /// The folder of the speech model [default: speech-model in the data folder]
    #[arg(long, env = "ADJUDICATOR_SPEECH_MODEL", value_name = "DIR")]
    speech_model: Option<PathBuf>,
    /// Where to get it: Hugging Face, or a mirror of it
    #[arg(long, env = "HF_ENDPOINT", default_value = "https://huggingface.co", value_name = "URL")]
    pub model_site: String,
}

impl Speech {
    pub fn folder(&self, data: &Path) -> PathBuf {
        self.speech_model.clone().unwrap_or_else(|| data.join("speech-model"))
    }
}

#[derive(Args)]
pub struct Mirroring {
    /// The address and port to listen on
    #[arg(long, env = "ADJUDICATOR_LISTEN", default_value = "0.0.0.0:8080", value_name = "ADDR", value_parser = socket_address)]
    pub listen: SocketAddr,
    /// The address that its codes lead to, such as https://azad.example [default: the one that it was reached by]
    #[arg(long, env = "ADJUDICATOR_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,
    #[command(flatten)]
    pub crowd: Crowd,
    #[command(flatten)]
    pub uplink: Uplink,
}

#[derive(Args)]
pub struct Uplink {
    /// The NATS server between the hub and its mirrors, such as tls://user:password@nats.example/event
    #[arg(long = "uplink", env = "ADJUDICATOR_UPLINK", hide_env_values = true, value_name = "URL")]
    relay: Option<String>,
    /// A NATS credentials file, in place of a user and password
    #[arg(long, env = "ADJUDICATOR_UPLINK_CREDENTIALS", value_name = "FILE", requires = "relay")]
    uplink_credentials: Option<PathBuf>,
    /// The PEM certificate of the authority that signed the NATS server's; it makes TLS compulsory [default: the system's]
    #[arg(long, env = "ADJUDICATOR_UPLINK_CA", value_name = "FILE", requires = "relay")]
    uplink_ca: Option<PathBuf>,
}

impl Uplink {
    pub fn server(&self) -> anyhow::Result<Option<NatsServer>> {
        let at = |address| NatsServer::at(address, self.uplink_credentials.as_deref(), self.uplink_ca.as_deref());
        self.relay.as_deref().filter(|address| !address.is_empty()).map(at).transpose()
    }
}

#[derive(Args)]
pub struct Crowd {
    /// The most spectators at once; players and officials are let in besides
    #[arg(long, env = "ADJUDICATOR_SPECTATORS", default_value_t = 10_000, value_name = "COUNT", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    pub spectators: u32,
}

/// What a hub has, and a demo does not.
#[derive(Args)]
pub struct Service {
    /// Announce the hub as NAME.local; an empty name announces nothing
    #[arg(long, env = "ADJUDICATOR_NAME", default_value = "adjudicator", value_parser = local_name)]
    pub name: String,
    /// The computer is there only to be the hub: show a code to claim it with, let the organiser switch it off or make
    /// it a hotspot, answer on port 443 too, and offer a snapshot on the web if the database is damaged
    #[arg(long, env = "ADJUDICATOR_APPLIANCE", value_parser = BoolishValueParser::new())]
    pub appliance: bool,
    /// The version of the Pi's package, which sets this so that an appliance's organiser can install a newer one
    #[arg(long, env = "ADJUDICATOR_PACKAGE_VERSION", hide = true)]
    pub package_version: Option<String>,
    /// Seconds between snapshots, while anything is changing
    #[arg(long, env = "ADJUDICATOR_BACKUP_EVERY", default_value_t = BACKUP_SECONDS, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=86_400))]
    backup_every: u64,
    /// A further folder for snapshots, such as a USB stick's; may be given more than once. A Pi finds its sticks itself
    #[arg(long, env = "ADJUDICATOR_BACKUP_TO", value_name = "DIR")]
    backup_to: Vec<PathBuf>,
}

impl Service {
    pub fn of_a_demo() -> Self {
        Self {
            name: String::new(),
            appliance: false,
            package_version: None,
            backup_every: BACKUP_SECONDS,
            backup_to: vec![],
        }
    }

    pub fn schedule(&self) -> Schedule {
        Schedule { every: Duration::from_secs(self.backup_every), folders: self.backup_to.clone() }
    }
}

/// On Windows this is the user's own folder, since a double-click may start in any other.
pub fn usual_data_folder() -> PathBuf {
    let users_own = std::env::var_os("LOCALAPPDATA").filter(|_| cfg!(windows));
    users_own.map_or_else(|| "adjudicator-data".into(), |folder| Path::new(&folder).join("Adjudicator"))
}

fn socket_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.replacen("localhost:", "127.0.0.1:", 1);
    text.parse().map_err(|_| "give an address and a port, such as 0.0.0.0:8080".into())
}
