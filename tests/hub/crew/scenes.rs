use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::obs::{Operator, PASSWORD, StandIn};
use super::{blank, change, reaches, veto};
use crate::hub::*;
use crate::relay::{Process, spare_port};

const LINK: &str = "/obs/link";

fn tie(hub: &Hub, kind: &str, scene: &str, seconds: Option<u16>) {
    change(hub, "obs", json!({"tie": {"kind": kind, "scene": scene, "seconds": seconds}})).ok();
}

#[track_caller]
fn reports(hub: &Hub, latest: &str) {
    eventually(latest, || hub.get("/api/crew").ok()["obs"]["link"]["latest"] == latest);
}

fn set_up(port: u16) -> (Hub, Operator) {
    let (hub, mut operator) = (Hub::start(), Operator::connect(port).unwrap());
    for scene in ["Floor", "Véto ✋", "Interval"] {
        operator.request("CreateScene", scene);
    }
    change(&hub, "obs", json!({"address": format!("127.0.0.1:{port}"), "password": "wrong"})).ok();
    assert_eq!(reaches(&hub, LINK, "down")["why"], "OBS refuses the password");
    assert!(!change(&hub, "obs", json!({"password": PASSWORD})).ok().to_string().contains(PASSWORD));
    reaches(&hub, LINK, "up");
    (hub, operator)
}

fn run_a_show(port: u16) -> (Hub, String) {
    let (mut hub, mut operator) = set_up(port);
    let scenes = json!(["Scene", "Floor", "Véto ✋", "Interval"]);
    eventually("the scenes are listed in order", || hub.get("/api/crew").ok()["obs"]["scenes"] == scenes);
    tie(&hub, "begin", "Floor", None);
    tie(&hub, "veto", "Véto ✋", Some(1));
    tie(&hub, "blank", "Interval", None);
    hub.restart();
    reaches(&hub, LINK, "up");
    assert_eq!(hub.check("obs")["verdict"], "good");

    let game = hub.started_game(setup(4));
    operator.sees("Floor");
    veto(&hub, &game, "p2");
    reports(&hub, "Showed “Floor” again");
    operator.sees("Floor");

    change(&hub, "obs", json!({"usual": "Scene"})).ok();
    blank(&hub, &game, true);
    operator.sees("Interval");
    blank(&hub, &game, false);
    operator.sees("Scene");

    tie(&hub, "veto", "Véto ✋", Some(3600));
    hub.post("/api/crew/obs/test", &json!({"kind": "veto"})).ok();
    operator.sees("Véto ✋");

    tie(&hub, "comment", "Deleted", Some(5));
    hub.send(&game, &comment("Hello.")).ok();
    reports(&hub, "OBS would not show “Deleted” for “comment”");
    assert_eq!(hub.check("obs")["finding"], "OBS has no scene “Deleted”.");
    (hub, game)
}

#[test]
fn moments_cut_to_their_scenes_and_back() {
    let obs = StandIn::start();
    run_a_show(obs.port);
    assert_eq!(obs.studio().cuts, ["Floor", "Véto ✋", "Floor", "Interval", "Scene", "Véto ✋"]);
}

#[test]
fn the_operators_own_cut_stands_and_a_game_that_is_not_on_now_cuts_nothing() {
    let obs = StandIn::start();
    let (hub, mut operator) = set_up(obs.port);
    let [game, side_table] = [3, 3].map(|players| hub.started_game(setup(players)));
    tie(&hub, "blank", "Interval", None);
    tie(&hub, "veto", "Véto ✋", None);
    tie(&hub, "comment", "Floor", None);
    blank(&hub, &game, true);
    operator.sees("Interval");
    operator.request("SetCurrentProgramScene", "Floor");
    blank(&hub, &game, false);
    veto(&hub, &side_table, "p2");
    hub.send(&game, &comment("Done.")).ok();
    reports(&hub, "Showed “Floor” for “comment”");
    assert_eq!(obs.studio().cuts, ["Interval", "Floor", "Floor"]);
}

#[test]
fn an_obs_that_stalls_holds_up_nothing_and_afterwards_goes_back_but_makes_no_late_cut() {
    let obs = StandIn::start();
    let (hub, mut operator) = set_up(obs.port);
    let game = hub.started_game(setup(3));
    tie(&hub, "blank", "Interval", None);
    tie(&hub, "veto", "Véto ✋", None);
    blank(&hub, &game, true);
    reports(&hub, "Showed “Interval” for “blank”");

    let mut stalled = obs.studio();
    blank(&hub, &game, false);
    veto(&hub, &game, "p2");
    assert_eq!(reaches(&hub, LINK, "down")["why"], "it does not answer");
    stalled.loading = 2;
    drop(stalled);
    reports(&hub, "Showed “Scene” again");
    operator.sees("Scene");
    assert_eq!(obs.studio().cuts, ["Interval", "Scene"]);

    obs.studio().close_code = Some(4011);
    assert!(reaches(&hub, LINK, "down")["why"].as_str().unwrap().contains("waits for you"));
    change(&hub, "obs", json!({})).ok();
    reaches(&hub, LINK, "up");
}

#[test]
#[ignore = "needs OBS: tests/run obs"]
fn a_real_obs_cuts_to_the_scenes_and_back_and_is_found_again_after_a_crash() {
    let mut screen = Command::new("Xvfb");
    let screen = screen.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x600x24"]);
    let mut screen = Process(screen.stdout(Stdio::piped()).spawn().unwrap());
    let display = BufReader::new(screen.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let port = spare_port();
    let start = || {
        let home = TempDir::new().unwrap();
        let profile = home.path().join("obs-studio/basic/profiles/Untitled");
        std::fs::create_dir_all(&profile).unwrap();
        let video = "[Video]\nBaseCX=320\nBaseCY=180\nOutputCX=320\nOutputCY=180\nFPSCommon=10\n";
        std::fs::write(profile.join("basic.ini"), format!("[General]\nName=Untitled\n{video}")).unwrap();
        let server = "[OBSWebSocket]\nFirstLoad=false\nServerEnabled=true\nAlertsEnabled=false\n";
        std::fs::write(home.path().join("obs-studio/global.ini"), format!("[General]\nFirstRun=true\n{server}"))
            .unwrap();
        let mut obs = Command::new("obs");
        obs.args(["--multi", "--websocket_port", &port.to_string(), "--websocket_password", PASSWORD]);
        obs.env("DISPLAY", format!(":{display}")).env("HOME", home.path()).env("XDG_CONFIG_HOME", home.path());
        let obs = Process(obs.env("QT_QPA_PLATFORM", "xcb").stdout(log()).stderr(log()).spawn().unwrap());
        eventually("OBS is ready", || Operator::connect(port).is_some_and(|mut it| it.showing() == "Scene"));
        (obs, home)
    };
    let obs = start();
    let (hub, game) = run_a_show(port);
    drop(obs);
    reaches(&hub, LINK, "down");
    let _obs = start();
    reaches(&hub, LINK, "up");
    let mut operator = Operator::connect(port).unwrap();
    operator.request("CreateScene", "Véto ✋");
    veto(&hub, &game, "p3");
    operator.sees("Véto ✋");
}
