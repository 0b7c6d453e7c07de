//! A hub with no keyboard. `systemctl` and `nmcli` are the stand-ins in `tests/fixtures/system`.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::net::UnixDatagram;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use crate::closed_games::{add_large_game, damage_a_large_database};
use crate::hub::*;
use crate::pictures::{file, scan};

struct Pi {
    hub: Hub,
    /// Where the stand-ins keep their notes. It is the USB stick too.
    system: TempDir,
    systemd: UnixDatagram,
}

impl Pi {
    fn boot() -> Self {
        let system = TempDir::new().unwrap();
        let (folder, socket) = (system.path().display().to_string(), system.path().join("notify"));
        let systemd = UnixDatagram::bind(&socket).unwrap();
        systemd.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let stand_ins = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/system");
        let environment = vec![
            ("PATH", format!("{stand_ins}:/usr/bin:/bin")),
            ("SYSTEM", folder.clone()),
            ("NOTIFY_SOCKET", socket.display().to_string()),
            ("ADJUDICATOR_APPLIANCE", "yes".into()),
            ("ADJUDICATOR_BACKUP_TO", folder),
        ];
        Self { hub: Hub::start_under(environment, TempDir::new().unwrap(), vec![]), system, systemd }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.system.path().join(name)
    }

    fn claim_code(&self) -> String {
        fs::read_to_string(self.hub.data().join("claim.code")).unwrap()
    }
}

#[test]
fn the_claim_code_is_only_where_somebody_at_the_pi_can_read_it_and_goes_once_it_is_used() {
    let mut pi = Pi::boot();
    let mut said = [0; 64];
    let length = pi.systemd.recv(&mut said).unwrap();
    assert!(said[..length].starts_with(b"READY=1"));
    let code = pi.claim_code();
    pi.hub.restart();
    assert_eq!(pi.claim_code(), code);

    let (hub, stranger) = (&pi.hub, pi.hub.with_token(None));
    let link = format!("https://{}/join#{code}", hub.address);
    assert!(fs::read_to_string(pi.path("adjudicator-claim.txt")).unwrap().contains(&link));
    assert!(String::from_utf8(run(&["claim"], &hub.data()).stdout).unwrap().contains(&link));
    eventually("the panel has been drawn", || hub.get("/api/devices").ok()["board"]["state"] == "showing");
    assert_eq!(scan(&file(hub, "/api/bench/panel.png")), link);
    for path in ["/api/bench/panel.png", "/api/passes"] {
        assert_eq!(stranger.get(path).status, 401);
    }
    let status = stranger.get("/api/hub").ok();
    assert!(status["claimed"] == false && !status.to_string().contains(&code));

    assert_eq!(stranger.post("/api/join", &json!({"code": code})).ok()["grant"]["role"], "organiser");
    assert_eq!(stranger.get("/api/hub").ok()["claimed"], true);
    eventually("the notes are gone", || {
        !pi.path("adjudicator-claim.txt").exists() && !hub.data().join("claim.code").exists()
    });
}

#[test]
fn shutting_down_takes_a_snapshot_and_only_an_appliance_switches_its_computer_off() {
    let pi = Pi::boot();
    let game = pi.hub.started_game(setup(2));
    assert_eq!(pi.hub.join(&game, "adjudicator").call("POST", "/api/hub/shutdown", b"").status, 403);
    assert!(!pi.path("systemctl").exists());
    assert_eq!(pi.hub.call("POST", "/api/hub/shutdown", b"").status, 202);
    assert_eq!(fs::read_to_string(pi.path("systemctl")).unwrap(), "--no-ask-password poweroff\n");
    assert!(pi.hub.get("/api/backups").ok()["age_seconds"].is_u64());

    let mut laptop = Hub::start();
    assert_eq!(laptop.put("/api/network/hotspot", &json!({"on": true})).code().1, "not-an-appliance");
    assert_eq!(laptop.call("POST", "/api/hub/shutdown", b"").status, 202);
    assert!(laptop.process.wait().unwrap().success());
}

#[test]
fn a_hotspot_takes_its_name_as_text_and_one_that_fails_is_not_left_behind() {
    let pi = Pi::boot();
    let switch = |on| pi.hub.put("/api/network/hotspot", &json!({"on": on}));
    assert_eq!(switch(true).code().1, "no-wifi");
    let name = "$(date) \"Azad\" *";
    let mut command = std::process::Command::new(BINARY);
    command.args(["hotspot", "on", "--name", name, "--password", "aubergine", "--data"]).arg(pi.hub.data());
    assert!(command.output().unwrap().status.success());
    let connection = fs::read_to_string(pi.path("connection")).unwrap();
    assert!(connection.contains(&format!("wifi.ssid\n{name}\n")) && connection.contains("psk\naubergine\n"));
    assert_eq!(pi.hub.get("/api/network/hotspot").ok()["on"], true);
    switch(false).ok();
    assert_eq!(pi.hub.get("/api/network/hotspot").ok()["on"], false);

    fs::write(pi.path("no-radio"), "").unwrap();
    let refusal = switch(true);
    assert!(refusal.status == 503 && refusal.body["detail"].as_str().unwrap().contains("No suitable device"));
    assert!(!pi.path("connection").exists());
}

#[test]
fn a_damaged_database_is_replaced_from_an_organisers_phone_and_nobody_elses() {
    let mut pi = Pi::boot();
    let organiser = pi.hub.post("/api/join", &json!({"code": pi.claim_code()})).ok()["token"].take();
    let game = pi.hub.started_game(setup(2));
    let (player, view) = (pi.hub.join(&game, "p1").token, pi.hub.view(&game));
    pi.hub.post("/api/backups", &json!({})).ok();
    pi.hub.kill();
    let database = pi.hub.data().join("adjudicator.sqlite");
    fs::remove_file(database.with_extension("sqlite-wal")).unwrap();
    fs::write(&database, [7; 8192]).unwrap();
    pi.hub.restart();

    let hub = &pi.hub;
    assert_eq!(hub.get(&format!("/api/games/{game}")).code(), (503, "damaged-database"));
    assert!(hub.get("/api/rescue").ok()["snapshot"].is_string());
    for token in [None, player.as_deref()] {
        assert_eq!(hub.with_token(token).call("POST", "/api/rescue", b"").status, 401);
    }
    assert_eq!(fs::read(&database).unwrap(), [7; 8192]);
    hub.with_token(organiser.as_str()).call("POST", "/api/rescue", b"").ok();
    eventually("the hub is back", || hub.try_call("GET", "/api/games", &[], b"").is_ok_and(|it| it.status == 200));
    assert_eq!(hub.view(&game), view);
}

#[test]
fn damage_that_is_found_while_the_hub_runs_stops_it_and_its_next_start_offers_a_snapshot() {
    let hub = &mut Pi::boot().hub;
    let game = hub.started_game(setup(2));
    let view = hub.view(&game);
    hub.post("/api/backups", &json!({})).ok();
    let large = add_large_game(hub);
    hub.restart();
    damage_a_large_database(hub, &large);
    hub.restart();
    assert!(!hub.process.wait().unwrap().success());
    hub.restart();

    assert_eq!(hub.get(&format!("/api/games/{game}")).code(), (503, "damaged-database"));
    hub.call("POST", "/api/rescue", b"").ok();
    eventually("the hub is back", || hub.try_call("GET", "/api/games", &[], b"").is_ok_and(|it| it.status == 200));
    assert_eq!(hub.view(&game), view);
}
