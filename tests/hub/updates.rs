//! The hub's side of an update. `tests/run image` tries the service that installs the package.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use tempfile::TempDir;

use crate::hub::*;

const UPDATE: &str = "/api/hub/update";

fn package() -> Vec<u8> {
    [b"!<arch>\ndebian-binary".to_vec(), (0..=255).cycle().take(300_000).collect()].concat()
}

/// A hub from the Pi's package, and the folder where the stand-in for `systemctl` keeps its notes.
fn packaged(appliance: &str) -> (Hub, TempDir) {
    let system = TempDir::new().unwrap();
    let environment = vec![
        ("PATH", concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/system").into()),
        ("SYSTEM", system.path().display().to_string()),
        ("ADJUDICATOR_APPLIANCE", appliance.into()),
        ("ADJUDICATOR_PACKAGE_VERSION", "1.0".into()),
    ];
    (Hub::start_under(environment, TempDir::new().unwrap(), vec![]), system)
}

fn has_no_files_of_an_update(hub: &Hub) -> bool {
    !fs::read_dir(hub.data()).unwrap().any(|file| file.unwrap().file_name().to_string_lossy().starts_with("update"))
}

fn begin_sending(hub: &Hub, length: usize) -> TcpStream {
    let token = fs::read_to_string(hub.data().join("organiser.token")).unwrap();
    let mut stream = TcpStream::connect(&hub.address).unwrap();
    let headers = format!("Host: hub\r\nAuthorization: Bearer {}\r\nContent-Length: {length}", token.trim());
    write!(stream, "POST {UPDATE} HTTP/1.1\r\n{headers}\r\n\r\n!<arch>\n").unwrap();
    stream
}

#[test]
fn a_package_is_handed_over_after_a_snapshot_and_its_report_outlasts_the_restart() {
    let (mut hub, system) = packaged("yes");
    assert_eq!(hub.get(UPDATE).ok(), json!({"version": "1.0", "latest": null}));
    assert_eq!(hub.call("POST", UPDATE, &package()).status, 202);
    assert!(fs::read(hub.data().join("update.deb")).unwrap() == package());
    assert_eq!(fs::read_dir(hub.data().join("backups")).unwrap().count(), 1);
    let asked = fs::read_to_string(system.path().join("systemctl")).unwrap();
    assert_eq!(asked, "--no-ask-password restart adjudicator-update.service\n");
    assert_eq!(hub.call("POST", UPDATE, &package()).code(), (409, "updating"));

    fs::write(hub.data().join("update.report"), "installed\nVersion 1.1 is installed.\n").unwrap();
    hub.restart();
    assert_eq!(hub.get(UPDATE).ok()["latest"], json!({"stage": "installed", "detail": "Version 1.1 is installed."}));
}

#[test]
fn only_the_organiser_of_a_packaged_appliance_may_update_it() {
    let (hub, _system) = packaged("yes");
    let adjudicator = hub.join(&hub.started_game(setup(2)), "adjudicator");
    for (caller, status) in [(adjudicator, 403), (hub.with_token(None), 401)] {
        assert_eq!([caller.get(UPDATE).status, caller.call("POST", UPDATE, &package()).status], [status; 2]);
    }
    assert!(has_no_files_of_an_update(&hub));
    for other in [Hub::start(), packaged("no").0] {
        assert_eq!(other.get(UPDATE).ok()["version"], Value::Null);
        assert_eq!(other.call("POST", UPDATE, &package()).code(), (422, "no-updates"));
    }
}

#[test]
fn a_package_that_is_refused_or_breaks_off_leaves_nothing_to_be_installed() {
    let (hub, system) = packaged("yes");
    for other in [&b""[..], b"!<arch>\n", &[7; 100_000]] {
        assert_eq!(hub.call("POST", UPDATE, other).code(), (422, "not-a-package"));
    }
    let mut status = [0; 12];
    begin_sending(&hub, 200_000_001).read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");

    let unfinished = begin_sending(&hub, 1000);
    eventually("it is arriving", || !has_no_files_of_an_update(&hub));
    assert_eq!(hub.call("POST", UPDATE, &package()).code(), (409, "updating"));
    drop(unfinished);
    eventually("the hub takes another", || hub.call("POST", UPDATE, b"").status == 422);

    let backups = hub.data().join("backups");
    fs::remove_dir_all(&backups).ok();
    fs::write(&backups, "A file is in the way.").unwrap();
    assert_eq!(hub.call("POST", UPDATE, &package()).code(), (503, "no-backup"));
    fs::remove_file(backups).unwrap();

    // The stand-in fails without its folder.
    system.close().unwrap();
    assert_eq!(hub.call("POST", UPDATE, &package()).code(), (503, "system-refused"));
    assert!(has_no_files_of_an_update(&hub));
}
