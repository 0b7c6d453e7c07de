//! Keypads, buzzers and gamepads as veto buttons. On the hub each is a folder of sysfs files, and a pipe that carries
//! the kernel's `input_event` records.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use crate::hub::*;

const KEYPAD_1: u16 = 79;
const KEYPAD_2: u16 = 80;
const NUM_LOCK: u16 = 69;
const SPACE: u16 = 57;
const RED_BUZZER: u16 = 0x2c0;

struct Computer(TempDir);

/// It is unplugged when dropped.
struct Device {
    pipe: File,
    paths: [PathBuf; 2],
}

impl Computer {
    fn start() -> (Self, Hub, String) {
        let root = TempDir::new().unwrap();
        let environment = vec![("ADJUDICATOR_INPUT_ROOT", root.path().to_str().unwrap().into())];
        let hub = Hub::start_under(environment, TempDir::new().unwrap(), vec![]);
        let game = hub.started_game(setup(4));
        (Self(root), hub, game)
    }

    fn plug(&self, number: u32, name: &str, socket: u32) -> Device {
        self.plug_on("0003", number, name, socket)
    }

    fn plug_on(&self, bus: &str, number: u32, name: &str, socket: u32) -> Device {
        let paths =
            ["sys/class/input", "dev/input"].map(|folder| self.0.path().join(format!("{folder}/event{number}")));
        let (draft, place) = (self.0.path().join("draft"), format!("usb-0000:01:00.0-1.{socket}/input0"));
        let ids = [("id/bustype", bus), ("id/vendor", "054c"), ("id/product", "0002"), ("uniq", "")];
        for (file, text) in [("name", name), ("phys", &place), ("capabilities/ev", "120013")].into_iter().chain(ids) {
            let file = draft.join("device").join(file);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, format!("{text}\n")).unwrap();
        }
        paths.iter().for_each(|path| fs::create_dir_all(path.parent().unwrap()).unwrap());
        rustix::fs::mkfifoat(rustix::fs::CWD, &paths[1], 0o600.into()).unwrap();
        let pipe = File::options().read(true).write(true).open(&paths[1]).unwrap();
        fs::rename(draft, &paths[0]).unwrap();
        Device { pipe, paths }
    }
}

impl Device {
    /// Each edge is a code, a value, and how many milliseconds ago it was. It comes between a scan code and a report.
    fn play(&self, edges: &[(u16, i32, u64)]) {
        let (now, mut bytes) = (SystemTime::UNIX_EPOCH.elapsed().unwrap(), vec![]);
        for &(code, value, ago) in edges {
            let stamp = now - Duration::from_millis(ago);
            for (kind, code, value) in [(4_u16, 4_u16, 0x70059), (1, code, value), (0, 0, 0)] {
                bytes.extend(
                    [stamp.as_secs() as usize, stamp.subsec_micros() as usize].map(usize::to_ne_bytes).concat(),
                );
                bytes.extend([kind, code].map(u16::to_ne_bytes).concat());
                bytes.extend(value.to_ne_bytes());
            }
        }
        (&self.pipe).write_all(&bytes).unwrap();
    }

    /// As a keypad does it, with Num Lock first.
    fn tap(&self, code: u16) {
        self.play(&[(NUM_LOCK, 1, 0), (NUM_LOCK, 0, 0), (code, 1, 0), (code, 0, 0)]);
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.paths[0]).unwrap();
        fs::remove_file(&self.paths[1]).unwrap();
    }
}

fn keys(hub: &Hub) -> Vec<Value> {
    hub.get("/api/devices").ok()["keys"]["buttons"].as_array().unwrap().clone()
}

fn each(hub: &Hub, field: &str) -> Value {
    keys(hub).iter().map(|key| key[field].clone()).collect()
}

fn mute(hub: &Hub) {
    hub.call("POST", "/api/devices/mute", b"").ok();
}

/// As the organiser's page does it.
fn give_out(hub: &Hub, game: &str, seat: &str, press: impl Fn()) {
    let mut listed = vec![];
    eventually("a new key is offered", || {
        mute(hub);
        press();
        listed = keys(hub);
        listed.iter().any(|key| key["bound"] == false)
    });
    let bound = |it: &Value| json!({"key": it["key"], "seat": it["seat"].as_str().unwrap_or(seat)});
    hub.put("/api/devices", &json!({"game": game, "keys": Vec::from_iter(listed.iter().map(bound))})).ok();
}

fn wait_for_play(hub: &Hub) {
    eventually("presses count again", || hub.get("/api/devices").ok()["faults"] == json!([]));
}

/// Opens a rule of p1's, and says whose press vetoes it.
fn vetoer(hub: &Hub, game: &str, press: impl Fn()) -> Value {
    hub.send(game, &propose("p1")).ok();
    let rule = || hub.state(game)["rules"].as_array().unwrap().last().unwrap().clone();
    eventually("the rule is vetoed", || {
        let is_vetoed = rule()["status"] == "vetoed";
        if !is_vetoed {
            press();
        }
        is_vetoed
    });
    rule()["vetoed_by"].take()
}

#[test]
fn two_identical_keypads_are_kept_apart_through_a_replug_a_move_a_restart_and_the_next_game() {
    let (computer, mut hub, game) = Computer::start();
    let [first, second] = [1, 2].map(|socket| computer.plug(socket, "Keypad", socket));
    give_out(&hub, &game, "p2", || first.tap(KEYPAD_1));
    give_out(&hub, &game, "p3", || second.tap(KEYPAD_1));
    assert_eq!((hub.view(&game)["seq"].take(), &keys(&hub)[0]["key"]["name"]), (json!(1), &json!("Keypad 1")));

    drop((first, second));
    let mut console = hub.attend(&game, "console");
    console.until(|message| {
        message["hall"]["buttons"]["p2"] == "offline" && message["hall"]["buttons"]["p3"] == "offline"
    });
    assert_eq!(hub.check("keys")["verdict"], "warning");
    let stranger = computer.plug(1, "Keypad", 4);
    eventually("it is found", || hub.get("/api/devices").ok()["keys"]["on_hub"] != json!([]));
    assert_eq!(each(&hub, "state"), json!(["offline", "offline"]));
    drop(stranger);

    let second = computer.plug(5, "Keypad", 2);
    eventually("the second is back", || each(&hub, "state") == json!(["offline", "ready"]));
    let first = computer.plug(6, "Keypad", 3);
    eventually("the first is known in its new socket", || each(&hub, "state") == json!(["ready", "ready"]));
    wait_for_play(&hub);
    assert_eq!(vetoer(&hub, &game, || first.tap(KEYPAD_1)), "p2");

    hub.restart();
    let next = hub.started_game(setup(3));
    hub.put("/api/devices", &json!({"game": next})).ok();
    assert_eq!(each(&hub, "seat"), json!(["p2", "p3"]));
    assert_eq!(vetoer(&hub, &next, || second.tap(KEYPAD_1)), "p3");
    hub.call("DELETE", &format!("/api/games/{next}"), b"").ok();
    assert_eq!(each(&hub, "state"), json!(["ready", "ready"]));
}

#[test]
fn a_repeat_a_bounce_and_a_key_that_is_nobodys_are_no_press_and_twin_gamepads_are_two() {
    let (computer, hub, game) = Computer::start();
    let twins = [1, 2].map(|number| computer.plug(number, "Twin adapter", 1));
    give_out(&hub, &game, "p2", || twins[0].tap(RED_BUZZER));
    give_out(&hub, &game, "p3", || twins[1].tap(RED_BUZZER));
    give_out(&hub, &game, "p4", || twins[0].tap(RED_BUZZER + 5));
    wait_for_play(&hub);
    let before = each(&hub, "latest_press");
    let noise =
        [(RED_BUZZER, 2, 300), (RED_BUZZER, 0, 200), (RED_BUZZER, 1, 195), (RED_BUZZER, 0, 190), (KEYPAD_2, 1, 0)];
    twins[0].play(&noise);
    assert_eq!(vetoer(&hub, &game, || twins[0].tap(RED_BUZZER + 5)), "p4");
    assert_eq!((&each(&hub, "latest_press")[0], keys(&hub).len()), (&before[0], 3));
}

#[test]
fn neither_typing_nor_a_mouse_nor_a_built_in_keyboard_is_taken_for_a_button() {
    let (computer, hub, game) = Computer::start();
    let (built_in, keyboard) = (computer.plug_on("0011", 0, "Laptop keyboard", 0), computer.plug(1, "Keyboard", 1));
    give_out(&hub, &game, "p2", || {
        built_in.tap(KEYPAD_1);
        keyboard.tap(0x110);
        keyboard.tap(SPACE);
    });
    assert_eq!((keys(&hub).len(), &keys(&hub)[0]["key"]["name"]), (1, &json!("Space")));

    // The device is read to its end before it is found to be unplugged.
    wait_for_play(&hub);
    hub.send(&game, &propose("p1")).ok();
    let before = each(&hub, "latest_press");
    keyboard.play(&[35, 18, 38, 24, SPACE, 35, 23].map(|code| (code, 1, 0)));
    drop(keyboard);
    eventually("it is unplugged", || each(&hub, "state") == json!(["offline"]));
    assert_eq!((hub.view(&game)["seq"].take(), each(&hub, "latest_press")), (json!(2), before));

    let keyboard = computer.plug(1, "Keyboard", 1);
    eventually("it is back", || each(&hub, "state") == json!(["ready"]));
    mute(&hub);
    keyboard.play(&[(35, 1, 600), (18, 1, 300), (38, 1, 0), (KEYPAD_2, 1, 0)]);
    drop(keyboard);
    eventually("it is unplugged", || {
        mute(&hub);
        each(&hub, "state") == json!(["offline"])
    });

    let encoder = computer.plug(2, "Arcade encoder", 2);
    give_out(&hub, &game, "p3", || encoder.tap(44));
    assert_eq!((keys(&hub).len(), &keys(&hub)[1]["key"]["name"]), (2, &json!("Z")));
}

fn browsers_key(name: &str) -> Value {
    json!({"device": {"computer": "laptop", "model": "Keyboard", "port": ""}, "name": name})
}

/// Sends presses, each with its time on the hub's clock.
fn pass_on(browser: &Client, presses: &[(&str, f64)]) -> Answer {
    let presses = Vec::from_iter(presses.iter().map(|(name, at)| json!({"key": browsers_key(name), "at": at})));
    browser.post(
        "/api/devices/keys",
        &json!({"computer": "laptop", "devices": [browsers_key("")["device"]], "presses": presses}),
    )
}

fn bind_browser(hub: &Hub, game: &str) {
    let keys = ["p2", "p3"].map(|seat| json!({"key": browsers_key(seat), "seat": seat}));
    hub.put("/api/devices", &json!({"game": game, "keys": keys})).ok();
}

#[test]
fn a_browsers_presses_race_by_when_they_were_made_and_a_late_one_counts_for_nothing() {
    let hub = Hub::start();
    let [game, other] = [4, 4].map(|players| hub.started_game(setup(players)));
    bind_browser(&hub, &game);
    let console = hub.join(&game, "adjudicator");
    for outsider in [hub.join(&game, "p2"), hub.join(&other, "adjudicator")] {
        assert_eq!(pass_on(&outsider, &[]).status, 403);
    }
    assert_eq!(pass_on(&console, &[("p2", 0.0); 65]).status, 400);
    let now = || pass_on(&console, &[]).ok()["now"].as_f64().unwrap();
    hub.send(&game, &propose("p1")).ok();
    let opened = now();
    eventually("the rule has been open a moment", || now() > opened + 50.0);
    assert_eq!(pass_on(&console, &[("p2", now() - 2500.0)]).ok()["late"], 1);
    eventually("both presses are in time", || {
        let now = now();
        pass_on(&console, &[("p2", now), ("p3", now - 5.0)]).ok()["late"] == 0
    });
    eventually("the earlier has vetoed", || hub.state(&game)["rules"][0]["vetoed_by"] == "p3");
    assert_eq!(hub.state(&game)["players"]["p2"]["peppers"], 1);
    eventually("a silent browser's keys are offline", || each(&hub, "state") == json!(["offline", "offline"]));
}

#[test]
fn a_key_pauses_lakkar_cell_and_nothing_says_whose_it_was() {
    let hub = Hub::start();
    let made = hub.post("/api/games", &json!({"ruleset": "lakkar", "setup": {"players": setup(3)["players"]}})).ok();
    let game = made["id"].as_str().unwrap();
    hub.send(game, &json!({"type": "start"})).ok();
    bind_browser(&hub, game);
    pass_on(&hub, &[("p3", f64::MAX)]).ok();
    eventually("play is paused", || hub.view(game)["seq"] == 2);
    assert_eq!(hub.get(&format!("/api/games/{game}/export")).ok()["entries"][1]["by"], json!({"role": "hub"}));
    assert_eq!(each(&hub, "latest_press"), json!([null, null]));
}
