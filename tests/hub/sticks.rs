//! USB sticks, as a stand-in for the system's table of mounts and its links to labels shows them.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::backups::{holds, snapshots_in};
use crate::hub::*;

/// Every stick has the same label, device and mount point.
struct Port(TempDir);

impl Port {
    fn with_hub(flags: &[&str]) -> (Self, Hub) {
        let root = TempDir::new().unwrap();
        for folder in ["proc", "media", "dev/disk/by-label", "mine", "theirs"] {
            fs::create_dir_all(root.path().join(folder)).unwrap();
        }
        std::os::unix::fs::symlink("../../sda1", root.path().join("dev/disk/by-label/MY\\x20STICK")).unwrap();
        let environment = vec![("ADJUDICATOR_STICKS_ROOT", root.path().display().to_string())];
        let flags = flags.iter().map(ToString::to_string).collect();
        (Self(root), Hub::start_under(environment, TempDir::new().unwrap(), flags))
    }

    fn folder(&self) -> PathBuf {
        self.0.path().join("media/adjudicator-sda1")
    }

    fn plug_in(&self, stick: &str) {
        fs::rename(self.0.path().join(stick), self.folder()).unwrap();
        self.list("/dev/sda1 /media/adjudicator-sda1 vfat rw,nosuid,nodev,noexec 0 0\n");
    }

    fn pull_out(&self, stick: &str) {
        self.list("");
        fs::rename(self.folder(), self.0.path().join(stick)).unwrap();
    }

    fn list(&self, mounts: &str) {
        fs::write(self.0.path().join("proc/mounts"), format!("/dev/mmcblk0p2 / ext4 rw 0 0\n{mounts}")).unwrap();
    }

    fn snapshots(&self) -> Vec<PathBuf> {
        fs::read_dir(self.folder()).unwrap().flat_map(|entry| snapshots_in(&entry.unwrap().path())).collect()
    }

    fn choose(&self, client: &Client) -> Answer {
        client.post("/api/backups/sticks", &json!({"folder": self.folder()}))
    }
}

fn take(hub: &Hub) -> Value {
    hub.post("/api/backups", &json!({})).ok()["sticks"].take()
}

fn forget(hub: &Hub, stick: &Value) -> Value {
    hub.call("DELETE", &format!("/api/backups/sticks/{}", stick["id"].as_str().unwrap()), b"").ok()["sticks"].take()
}

#[test]
fn only_a_chosen_stick_gets_snapshots_and_another_in_its_place_is_not_chosen() {
    let (port, mut hub) = Port::with_hub(&[]);
    assert_eq!(port.choose(&hub).code(), (404, "not-found"));
    port.plug_in("mine");
    let unchosen = json!({"name": "MY STICK", "folder": port.folder(), "id": null});
    assert_eq!(take(&hub), json!([unchosen]));
    assert_eq!(fs::read_dir(port.folder()).unwrap().count(), 0);
    let check = hub.check("backups");
    assert!(check["verdict"] == "warning" && check["finding"].as_str().unwrap().contains("not chosen"), "{check}");

    let chosen = port.choose(&hub).ok()["sticks"].take();
    assert_eq!((port.snapshots().len(), &hub.check("backups")["verdict"]), (1, &json!("good")));
    assert_eq!(port.choose(&hub).ok()["sticks"], chosen);
    port.pull_out("mine");
    port.plug_in("theirs");
    // All that a snapshot tells of the chosen one.
    fs::write(port.folder().join("adjudicator-stick.txt"), chosen[0]["id"].as_str().unwrap()).unwrap();
    hub.restart();
    let absent = json!({"name": "MY STICK", "folder": null, "id": chosen[0]["id"]});
    assert_eq!((take(&hub), port.snapshots().len()), (json!([unchosen, absent]), 0));

    port.pull_out("theirs");
    port.plug_in("mine");
    assert_eq!((take(&hub), port.snapshots().len()), (chosen, 3));
    port.pull_out("mine");
    assert_eq!(forget(&hub, &absent), json!([]));
    port.plug_in("mine");
    hub.restart();
    assert_eq!((take(&hub), port.snapshots().len()), (json!([unchosen]), 3));
    assert_eq!(port.choose(&hub.join(&hub.started_game(setup(2)), "adjudicator")).status, 403);
}

#[test]
fn a_stick_that_is_no_longer_chosen_is_still_cleaned() {
    let (port, hub) = Port::with_hub(&[]);
    let game = hub.started_game(setup(2));
    hub.send(&game, &comment("Codswallop")).ok();
    port.plug_in("mine");
    forget(&hub, &port.choose(&hub).ok()["sticks"][0]);
    let before = port.snapshots();
    assert!(holds(&before[0], "Codswallop"));
    hub.send(&game, &json!({"type": "redact", "text": "Codswallop"})).ok();
    eventually("it is cleaned", || !holds(&before[0], "Codswallop"));
    assert_eq!(port.snapshots(), before);
}

#[test]
fn an_unclaimed_hub_writes_its_claim_code_to_any_stick() {
    let (port, hub) = Port::with_hub(&["--appliance"]);
    port.plug_in("theirs");
    let code = fs::read_to_string(hub.data().join("claim.code")).unwrap();
    eventually("the code is there", || holds(&port.folder().join("adjudicator-claim.txt"), &code));
    take(&hub);
    assert!(port.snapshots().is_empty());
}
