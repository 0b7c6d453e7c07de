//! A real Mosquitto on loopback that wants a password, and the crew's own client of it.

use std::net::TcpStream;
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use rumqttc::{Event, MqttOptions, Packet, QoS};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::{change, reaches};
use crate::hub::*;
use crate::relay::{Process, spare_port};

pub const PASSWORD: &str = "xyzzy #1/@%";
pub const MOMENTS: &str = "/mqtt/moments_link";
pub const COMMANDS: &str = "/mqtt/commands_link";

pub struct Broker {
    pub process: Option<Process>,
    port: u16,
    folder: TempDir,
}

impl Broker {
    pub fn start() -> Self {
        let (folder, port) = (TempDir::new().unwrap(), spare_port());
        let mut add_user = Command::new("mosquitto_passwd");
        let added = add_user.args(["-c", "-b", "passwords", "crew", PASSWORD]).current_dir(&folder).status();
        assert!(added.expect("mosquitto is not installed").success());
        // Without `user`, a broker that root starts becomes a user who cannot read this folder.
        let settings = format!("listener {port} 127.0.0.1\npassword_file passwords\nuser root\n");
        std::fs::write(folder.path().join("settings"), settings).unwrap();
        let mut broker = Self { process: None, port, folder };
        broker.restart();
        broker
    }

    pub fn restart(&mut self) {
        self.process = None;
        let mut server = Command::new("mosquitto");
        server.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap())).args(["-c", "settings"]);
        self.process = Some(Process(server.current_dir(&self.folder).stderr(log()).spawn().unwrap()));
        eventually("the broker listens", || TcpStream::connect(self.address()).is_ok());
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process.as_ref().unwrap().0), signal).unwrap();
    }

    pub fn address(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    /// A hub that is connected to it, as from the organiser's page.
    pub fn hub(&self) -> Hub {
        let hub = Hub::start();
        change(&hub, "mqtt", json!({"address": self.address(), "user": "crew", "password": PASSWORD})).ok();
        reaches(&hub, MOMENTS, "up");
        hub
    }

    pub fn subscribe(&self, filter: &str) -> Desk {
        let mut options = MqttOptions::new(adjudicator_types::random_letters(8), "127.0.0.1", self.port);
        options.set_credentials("crew", PASSWORD).set_max_packet_size(1 << 20, 1 << 20);
        options.set_keep_alive(Duration::from_secs(600));
        let ((client, mut connection), (sender, packets)) = (rumqttc::Client::new(options, 256), channel());
        std::thread::spawn(move || {
            connection.iter().map_while(Result::ok).try_for_each(|event| match event {
                Event::Incoming(packet) => sender.send(packet).ok(),
                Event::Outgoing(_) => Some(()),
            })
        });
        client.subscribe(filter, QoS::AtLeastOnce).unwrap();
        while !matches!(packets.recv_timeout(PATIENCE).unwrap(), Packet::SubAck(_)) {}
        Desk { client, packets }
    }
}

/// Such as a lighting desk, or Companion.
pub struct Desk {
    client: rumqttc::Client,
    packets: Receiver<Packet>,
}

impl Desk {
    /// The topic and the message.
    #[track_caller]
    pub fn next(&self) -> (String, Value) {
        loop {
            if let Packet::Publish(message) = self.packets.recv_timeout(PATIENCE).expect("no message came") {
                return (message.topic, serde_json::from_slice(&message.payload).unwrap());
            }
        }
    }

    /// Every message before the one with this text.
    pub fn before(&self, text: &str) -> Vec<Value> {
        std::iter::repeat_with(|| self.next().1).take_while(|message| message["text"] != text).collect()
    }

    pub fn send(&self, game: &str, payload: &str, retain: bool) {
        self.client.publish(format!("adjudicator/{game}/command"), QoS::AtLeastOnce, retain, payload).unwrap();
    }

    /// Waits until the broker has taken the one message that has been sent.
    pub fn wait_for_receipt(&self) {
        while !matches!(self.packets.recv_timeout(PATIENCE).unwrap(), Packet::PubAck(_)) {}
    }

    /// Gives the result, for a desk that subscribes to results.
    #[track_caller]
    pub fn command(&self, game: &str, payload: &str) -> Value {
        loop {
            self.send(game, payload, false);
            let (topic, result) = self.next();
            assert_eq!(topic, format!("adjudicator/{game}/result"));
            if result["code"] != "too-fast" {
                return result;
            }
        }
    }
}
