//! Starts each contender on loopback.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::hub::*;
use crate::keep_alive::KeepAlive;
use crate::load::{Door, Welcome};
use crate::script::Step;

const PEERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/bench/peers");

#[derive(Clone, Copy, PartialEq)]
pub enum Contender {
    Adjudicator,
    Nchan { workers: u8 },
    SocketIo,
    Bare,
}

pub enum Server {
    Hub { hub: Hub, game: String },
    Peer { process: Child, door: Door, _folder: TempDir },
}

impl Contender {
    pub const ALL: [Self; 5] =
        [Self::Adjudicator, Self::Nchan { workers: 2 }, Self::Nchan { workers: 1 }, Self::SocketIo, Self::Bare];

    pub fn name(self) -> &'static str {
        match self {
            Self::Adjudicator => "Adjudicator",
            Self::Nchan { workers: 1 } => "Nchan, one worker",
            Self::Nchan { .. } => "Nchan, two workers",
            Self::SocketIo => "Socket.IO",
            Self::Bare => "A bare loop",
        }
    }

    pub fn start(self) -> Server {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let (folder, port) = (TempDir::new().unwrap(), address.port().to_string());
        let (process, path, welcome) = match self {
            Self::Adjudicator => {
                let hub = hub_on_disk();
                return Server::Hub { game: hub.started_game(setup(10)), hub };
            }
            Self::Nchan { workers } => {
                let settings = std::fs::read_to_string(format!("{PEERS}/nginx.conf")).unwrap();
                let settings = settings.replace("WORKERS", &workers.to_string()).replace("PORT", &port);
                std::fs::write(folder.path().join("nginx.conf"), settings).unwrap();
                let process = Command::new("nginx").args(["-c", "nginx.conf", "-p"]).arg(folder.path()).spawn();
                (process, "/live", Welcome::Handshake)
            }
            Self::SocketIo => {
                let process = Command::new("node").args([format!("{PEERS}/socket-io.js"), port]).spawn();
                (process, "/socket.io/?EIO=4&transport=websocket", Welcome::SocketIo)
            }
            Self::Bare => {
                let process = Command::new(std::env::current_exe().unwrap()).args(["bare", &port]).spawn();
                (process, "/live", Welcome::Handshake)
            }
        };
        let door = Door { address, path: path.into(), welcome };
        let server = Server::Peer { process: process.expect("run it by `tests/run bench`"), door, _folder: folder };
        eventually("the peer listens", || TcpStream::connect(address).is_ok());
        server
    }
}

/// Not in the system's temporary folder, which may be in memory.
pub fn hub_on_disk() -> Hub {
    Hub::start_in(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
}

pub fn door_of(hub: &Client, game: &str) -> Door {
    let address: SocketAddr = hub.address.parse().unwrap();
    Door { address, path: format!("/api/games/{game}/live"), welcome: Welcome::View }
}

impl Server {
    pub fn door(&self) -> Door {
        match self {
            Self::Hub { hub, game } => door_of(hub, game),
            Self::Peer { door, .. } => door.clone(),
        }
    }

    /// For a spectator who has kept up and needs nothing, and for one who needs the whole `view`. A hub has its own.
    pub fn doors_for_rejoining(&self, view: &str) -> [Door; 2] {
        let door = self.door();
        match self {
            Self::Hub { hub, game } => {
                let beat = hub.listen(game, "").beat();
                let path = format!("{}?since={}&run={}", door.path, beat["seq"], beat["run"].as_str().unwrap());
                [Door { path, welcome: Welcome::Handshake, ..door.clone() }, door]
            }
            Self::Peer { .. } => {
                KeepAlive::to(&Client { address: door.address.to_string(), token: None }).post("/view", view).ok();
                let with_a_view = match door.welcome {
                    Welcome::SocketIo => Door { path: format!("{}&view=1", door.path), welcome: Welcome::View, ..door },
                    _ => Door { path: "/viewed".into(), welcome: Welcome::View, ..door },
                };
                [door, with_a_view]
            }
        }
    }

    pub fn process(&self) -> u32 {
        match self {
            Self::Hub { hub, .. } => hub.process.id(),
            Self::Peer { process, .. } => process.id(),
        }
    }

    /// Gives what sends one step, and waits for the answer.
    pub fn publisher(&self) -> impl FnMut(&Step) + Send + use<> {
        let (client, game) = match self {
            Self::Hub { hub, game } => (hub.client.clone(), Some(game.clone())),
            Self::Peer { door, .. } => (Client { address: door.address.to_string(), token: None }, None),
        };
        let mut connection = KeepAlive::to(&client);
        move |step| match &game {
            Some(game) => drop(connection.post(&format!("/api/games/{game}/commands"), &step.command).ok()),
            None => drop(connection.post("/publish", &step.message).ok()),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Self::Peer { process, .. } = self {
            // Not a kill, which would leave nginx's workers behind.
            kill_process(Pid::from_child(process), Signal::TERM).unwrap();
            process.wait().unwrap();
        }
    }
}
