//! The hotspot's settings for dnsmasq, in a real one on loopback that has no internet.

use std::net::UdpSocket;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::hub::eventually;
use crate::relay::{Process, spare_port};

const SETTINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../debian/pi/adjudicator-probes.conf");
const A: u8 = 1;
const AAAA: u8 = 28;
const HTTPS: u8 = 65;
const NO_ERROR: u8 = 0;
const REFUSED: u8 = 5;

/// Gives the answer's code, and the address in it if it has any record.
fn ask(port: u16, name: &str, kind: u8) -> (u8, Option<[u8; 4]>) {
    let mut query = vec![0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0];
    query.extend(name.split('.').flat_map(|label| [label.len() as u8].into_iter().chain(label.bytes())));
    query.extend([0, 0, kind, 0, 1]);
    let (socket, mut answer, mut length) = (UdpSocket::bind("127.0.0.1:0").unwrap(), [0; 512], 0);
    socket.set_read_timeout(Some(Duration::from_millis(100))).unwrap();
    eventually("dnsmasq answers", || {
        socket.send_to(&query, ("127.0.0.1", port)).unwrap();
        socket.recv(&mut answer).map(|received| length = received).is_ok()
    });
    (answer[3] & 0xf, answer[..length].last_chunk().copied().filter(|_| answer[7] > 0))
}

#[test]
fn each_probe_name_has_the_hubs_address_and_no_other_record() {
    let port = spare_port();
    let mut dnsmasq = Command::new("dnsmasq");
    dnsmasq.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap())).stderr(Stdio::null());
    dnsmasq.args(["--no-daemon", "--no-resolv", "--no-hosts", "--bind-interfaces", "--listen-address=127.0.0.1"]);
    dnsmasq.args([format!("--port={port}"), format!("--conf-file={SETTINGS}")]);
    let _running = Process(dnsmasq.spawn().expect("dnsmasq is not installed"));

    let settings = std::fs::read_to_string(SETTINGS).unwrap();
    let lists = settings.lines().filter_map(|line| Some(line.strip_prefix("address=/")?.rsplit_once('/')?.0));
    let names: Vec<_> = lists.flat_map(|list| list.split('/')).collect();
    assert!(names.contains(&"captive.apple.com"));
    for name in names {
        let answers = [A, AAAA, HTTPS].map(|kind| ask(port, name, kind));
        assert_eq!(answers, [(NO_ERROR, Some([10, 42, 0, 1])), (NO_ERROR, None), (NO_ERROR, None)], "{name}");
    }
    assert_eq!(ask(port, "elsewhere.example", A), (REFUSED, None));
}
