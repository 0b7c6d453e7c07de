//! A real NATS server with the manual's settings, and mirrors, all on loopback.

use std::io::{BufRead, BufReader, Read};
use std::net::{TcpListener, TcpStream, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener};
use std::process::{Child, Command, Stdio};

use async_nats::jetstream::consumer::push::OrderedConfig;
use futures_util::StreamExt;
use tempfile::TempDir;

use crate::hub::*;

const SETTINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/nats-server.conf");

/// With every mark that means something in the server's settings, or in an address.
pub fn password(user: &str) -> String {
    format!("{user};secret #$1 \"/@\\n")
}

/// It is killed when dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

pub struct Relay {
    pub process: Option<Process>,
    pub port: u16,
    folder: TempDir,
}

impl Relay {
    pub fn start() -> Self {
        let (folder, port) = (TempDir::new().unwrap(), spare_port());
        let certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
        for rest in [
            "-subj /CN=Authority -keyout ca.key -out ca.pem",
            "-subj /CN=Relay -keyout key.pem -out certificate.pem -CA ca.pem -CAkey ca.key \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
        ] {
            let mut openssl = Command::new("openssl");
            let made = openssl.args(certify.split(' ').chain(rest.split_whitespace())).current_dir(&folder).output();
            assert!(made.unwrap().status.success());
        }
        std::fs::copy(SETTINGS, folder.path().join("nats-server.conf")).unwrap();
        let passwords = ["hub", "mirror"].map(|user| format!("{user}_password: '{}'\n", password(user)));
        std::fs::write(folder.path().join("passwords.conf"), passwords.concat()).unwrap();
        let mut relay = Self { process: None, port, folder };
        relay.restart();
        relay
    }

    pub fn restart(&mut self) {
        self.process = None;
        let address = format!("127.0.0.1:{}", self.port);
        let mut server = Command::new("nats-server");
        server.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        server.args(["--config", "nats-server.conf", "--addr", "127.0.0.1", "--port", &self.port.to_string()]);
        let server = server.current_dir(&self.folder).stderr(log()).spawn();
        self.process = Some(Process(server.expect("nats-server is not installed")));
        eventually("the NATS server listens", || TcpStream::connect(&address).is_ok());
    }

    pub fn address(&self) -> String {
        format!("tls://127.0.0.1:{}", self.port)
    }

    pub fn authority(&self) -> std::path::PathBuf {
        self.folder.path().join("ca.pem")
    }

    pub fn flags(&self, user: &str) -> Vec<String> {
        self.flags_for(user, self.port, "test")
    }

    pub fn flags_for(&self, user: &str, port: u16, event: &str) -> Vec<String> {
        let password: String = password(user).bytes().map(|byte| format!("%{byte:02X}")).collect();
        let address = format!("tls://{user}:{password}@127.0.0.1:{port}/{event}");
        vec!["--uplink".into(), address, "--uplink-ca".into(), self.authority().to_str().unwrap().into()]
    }

    pub async fn connect(&self, user: &str, password: String) -> Result<async_nats::Client, async_nats::ConnectError> {
        let options = async_nats::ConnectOptions::with_user_and_password(user.into(), password);
        options.add_root_certificates(self.authority()).connect(self.address()).await
    }

    /// All that the stream holds, read with a mirror's credentials.
    pub fn everything(&self) -> String {
        let read = async {
            let client = self.connect("mirror", password("mirror")).await.unwrap();
            let config = OrderedConfig { deliver_subject: client.new_inbox(), ..Default::default() };
            let stream = async_nats::jetstream::new(client).get_stream("adjudicator-test").await.unwrap();
            let (mut messages, mut text) =
                (stream.create_consumer(config).await.unwrap().messages().await.unwrap(), String::new());
            loop {
                let message = messages.next().await.unwrap().unwrap();
                text += &message.subject;
                flate2::read::GzDecoder::new(&message.payload[..]).read_to_string(&mut text).unwrap();
                if message.info().unwrap().pending == 0 {
                    return text;
                }
            }
        };
        tokio::runtime::Runtime::new().unwrap().block_on(read)
    }

    pub fn start_hub(&self) -> Hub {
        Hub::start_with(TempDir::new().unwrap(), self.flags("hub"))
    }

    pub fn start_mirror(&self) -> Mirror {
        let mut command = Command::new(BINARY);
        command.args(["mirror", "--listen", "127.0.0.1:0"]).args(self.flags("mirror"));
        let mut process = Process(command.stdout(Stdio::piped()).stderr(log()).spawn().unwrap());
        let printed = BufReader::new(process.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Mirror { client: Client { address: printed.split("http://").nth(1).unwrap().into(), token: None }, process }
    }
}

pub struct Mirror {
    pub client: Client,
    pub process: Process,
}

impl std::ops::Deref for Mirror {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Mirror {
    pub fn is_stale(&self) -> bool {
        !self.get("/api/health").ok()["stale"].is_null()
    }

    /// Waits until it is in touch, and shows what the hub's public sees.
    #[track_caller]
    pub fn catch_up(&self, hub: &Hub, game: &str) {
        let path = format!("/api/games/{game}");
        eventually("the mirror has caught up", || {
            let (mirrored, public) = (self.get(&path).body, hub.with_token(None).get(&path).ok());
            ["seq", "title", "ruleset", "state"].iter().all(|key| mirrored[key] == public[key]) && !self.is_stale()
        });
    }
}

/// Reserves a port, until this process ends, for a server that must be told one. It is below the ports that the system
/// hands out, so no connection takes it while the server is down. Other tests, in any process, see the reservation.
pub fn spare_port() -> u16 {
    let reserve = |port: u16| {
        let name = SocketAddr::from_abstract_name(format!("adjudicator-test-port-{port}"))?;
        let reservation = UnixListener::bind_addr(&name)?;
        TcpListener::bind(("127.0.0.1", port))?;
        UdpSocket::bind(("127.0.0.1", port))?;
        std::mem::forget(reservation);
        std::io::Result::Ok(())
    };
    (20_000..30_000).find(|&port| reserve(port).is_ok()).unwrap()
}
