//! https on the same port as http, and the links that lead to each.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

use tempfile::TempDir;
use tungstenite::Message;

use crate::hub::*;
use crate::tls::{connect, next, own};

fn get(mut stream: impl Read + Write, path: &str, headers: &str) -> Value {
    write!(stream, "GET {path} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
}

fn with_flags(flags: &[&str]) -> Hub {
    Hub::start_with(TempDir::new().unwrap(), flags.iter().map(|flag| flag.to_string()).collect())
}

#[test]
fn the_port_answers_https_with_a_certificate_that_is_kept_and_is_in_no_backup() {
    let mut hub = Hub::start();
    let (game, file) = (hub.started_game(setup(2)), hub.data().join("https.pem"));
    let pem = std::fs::read_to_string(&file).unwrap();
    hub.restart();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), pem);
    assert_eq!(get(own(&hub), &format!("/api/games/{game}"), "Host: a\r\n"), hub.with_token(None).view(&game));
    assert!(!String::from_utf8_lossy(&hub.download("/api/backup.sqlite", &[])).contains("PRIVATE KEY"));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077, 0);

    std::fs::write(&file, &pem[..100]).unwrap();
    hub.restart();
    assert_eq!(get(own(&hub), &format!("/api/games/{game}"), "Host: a\r\n")["seq"], 1);
}

#[test]
fn a_socket_over_https_brings_every_change_to_a_slow_spectator_who_then_shows_a_token() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let (mut socket, _) = tungstenite::client(format!("wss://a/api/games/{game}/live"), own(&hub)).unwrap();
    assert_eq!(next(&mut socket)["type"], "view");
    (0..150).for_each(|_| drop(hub.send(&game, &comment(&"Long. ".repeat(300))).ok()));
    let mut lines = 0;
    while lines < 150 {
        lines += next(&mut socket)["lines"].as_array().unwrap().len();
    }
    socket.send(Message::text(json!({"token": hub.token, "station": "other"}).to_string())).unwrap();
    assert_eq!([next(&mut socket)["type"].take(), next(&mut socket)["type"].take()], ["view", "hall"]);
    socket.send(Message::text("a wrong token")).unwrap();
    assert_eq!(next(&mut socket)["code"], "unauthorised");
}

#[test]
fn the_organisers_own_certificate_is_served_and_a_bad_one_is_named() {
    let folder = TempDir::new().unwrap();
    let file = |name: &str, text: String| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let [ours, other] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap());
    let chain = file("chain.pem", format!("Bag Attributes\n{}", ours.cert.pem()).replace('\n', "\r\n"));
    let key = file("key.pem", ours.signing_key.serialize_pem());
    let hub = with_flags(&["--certificate", &chain, "--certificate-key", &key]);
    assert_eq!(get(connect(&hub.address, chain.as_ref()), "/api/hub", "Host: a\r\n")["claimed"], false);

    let wrong_key = file("wrong.pem", other.signing_key.serialize_pem());
    for (flags, cause) in [
        (&["--certificate", &chain][..], "no private key"),
        (&["--certificate", &key], "no certificate"),
        (&["--certificate", &chain, "--certificate-key", &wrong_key], "does not go with"),
        (&["--certificate", "nowhere.pem"], "cannot read nowhere.pem"),
    ] {
        let ended = run(&[&["serve", "--listen", "127.0.0.1:0"], flags].concat(), &folder.path().join("data"));
        let said = String::from_utf8_lossy(&ended.stderr);
        assert!(!ended.status.success() && said.contains(cause), "{said}");
    }
}

#[test]
fn a_roles_link_is_https_and_a_spectators_is_http_unless_a_proxy_serves_https() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    assert!(hub.printed.contains(&format!("https://{}/join#", hub.address)) && hub.printed.contains("may warn once"));
    let origins = |is_encrypted: bool, headers: &str| {
        let headers = format!("Authorization: Bearer {}\r\n{headers}\r\n", hub.token.as_ref().unwrap());
        [format!("/api/games/{game}/code?seat=p1"), format!("/api/games/{game}/invitation")].map(|path| {
            let answer = match is_encrypted {
                true => get(own(&hub), &path, &headers),
                false => get(TcpStream::connect(&hub.address).unwrap(), &path, &headers),
            };
            answer["link"].as_str().unwrap().split('/').take(3).collect::<Vec<_>>().join("/")
        })
    };
    for is_encrypted in [false, true] {
        assert_eq!(origins(is_encrypted, "Host: hall.test:81"), ["https://hall.test:81", "http://hall.test:81"]);
    }
    for proxied in [
        "Host: azad.test\r\nX-Forwarded-Proto: https",
        "Host: 127.0.0.1\r\nX-Forwarded-Host: azad.test, inner.test\r\nX-Forwarded-Proto: https, http",
        "Host: 127.0.0.1\r\nForwarded: for=192.0.2.1; proto=https; host=\"azad.test\"",
    ] {
        assert_eq!(origins(false, proxied), ["https://azad.test"; 2], "{proxied}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_appliance_answers_on_443_too_and_its_codes_lead_there() {
    // An address of its own, since other tests' appliances take 127.0.0.1's port.
    let host = format!("127.44.3.{}", 1 + std::process::id() % 250);
    if TcpListener::bind((&*host, 443)).is_err() {
        return eprintln!("Skipped, since this user may not take port 443.");
    }
    let data = TempDir::new().unwrap();
    let mut command = Command::new(BINARY);
    command.args(["serve", "--appliance", "--listen", &format!("{host}:80"), "--data"]).arg(data.path());
    let mut process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let seen = std::panic::catch_unwind(|| {
        eventually("it has started", || data.path().join("claim.code").exists());
        let status =
            get(connect(&format!("{host}:443"), &data.path().join("https.pem")), "/api/hub", "Host: a.test\r\n");
        (status["origin"].clone(), String::from_utf8(run(&["claim"], data.path()).stdout).unwrap())
    });
    process.kill().and_then(|()| process.wait()).unwrap();
    let (origin, claim) = seen.unwrap();
    assert_eq!(origin, "http://a.test");
    assert!(claim.contains(&format!("https://{host}/join#")), "{claim}");
}
