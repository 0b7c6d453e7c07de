//! A disk that fills, fails or stalls; a clock that jumps; and a second hub.

use std::time::SystemTime;

use super::assert_officials_are_served;
use super::layer::Faults;
use crate::hub::*;

fn disk_fault(console: &mut Socket) -> String {
    console.until(|message| message["hall"]["disk_fault"].is_string())["hall"]["disk_fault"].to_string()
}

fn until_mended(console: &mut Socket) {
    console.until(|message| message["type"] == "hall" && message["hall"]["disk_fault"].is_null());
}

/// The fault comes and goes. Every other time the hub dies before its next write, when a refused one could come back.
fn nothing_is_acknowledged_during(fault: &str, words: &str) {
    let faults = Faults::none();
    let mut hub = faults.start_hub();
    let (game, spells, mut kept) = (hub.started_game(setup(2)), scale(2, 50), vec![]);
    for spell in 0..spells {
        let (mut console, before, key) = (hub.attend(&game, "other"), hub.view(&game), format!("spell {spell}"));
        faults.set(fault, "");
        assert_eq!(hub.send_keyed(&game, &comment(&key), &key).code(), (503, "not-saved"));
        assert!(disk_fault(&mut console).contains(words));
        assert_officials_are_served(&hub, &game, &mut console);
        assert_eq!(hub.view(&game), before);
        if spell % 2 == 1 {
            hub.kill();
            faults.clear(fault);
            hub.restart();
            assert_eq!(hub.view(&game), before);
        } else {
            faults.clear(fault);
        }
        kept.push((hub.send_keyed(&game, &comment(&key), &key).ok()["seq"].as_u64().unwrap(), key));
        if spell % 2 == 0 {
            until_mended(&mut console);
        }
    }
    hub.restart();
    assert_eq!(hub.logged_comments(&game), kept);
    println!("{fault}: {spells} spells; each command was refused, and then taken once");
}

#[test]
fn a_full_disk_refuses_commands_in_plain_words_until_there_is_room() {
    nothing_is_acknowledged_during("full", "disk is full");
}

#[test]
fn a_command_whose_sync_fails_is_refused_and_does_not_come_back() {
    nothing_is_acknowledged_during("sync-fails", "cannot use its disk");
}

#[test]
fn a_prediction_that_cannot_be_saved_is_refused_and_counts_for_nothing() {
    let faults = Faults::none();
    let hub = faults.start_hub();
    let crowd = format!("/api/games/{}/crowd", hub.started_game(setup(2)));
    let predict = || hub.as_fan(1, &crowd, br#"{"type": "predict", "forecast": "winner", "choice": "p2"}"#);
    faults.set("full", "");
    assert_eq!(predict().code(), (503, "not-saved"));
    assert_eq!(hub.as_fan(1, &crowd, b"").ok()["predictions"], json!({}));
    faults.clear("full");
    assert_eq!(predict().ok()["predictions"], json!({"winner": "p2"}));
}

#[test]
fn a_hub_starts_and_shows_its_games_on_a_full_disk() {
    let faults = Faults::none();
    let mut hub = faults.start_hub();
    let game = hub.started_game(setup(2));
    hub.send(&game, &propose("p1")).ok();
    faults.set("full", "");
    hub.restart();
    assert_eq!(hub.view(&game)["seq"], 2);
    faults.clear("full");
    eventually("the open window is paused", || hub.state(&game)["rules"][0]["window"]["countdown"]["is"] == "paused");
}

#[test]
fn a_stalled_write_holds_back_its_answer_but_no_screen_and_a_veto_made_in_time_counts() {
    let faults = Faults::none();
    let hub = faults.start_hub();
    let game = hub.started_game(setup(3));
    let mut console = hub.attend(&game, "other");
    hub.send(&game, &propose("p1")).ok();
    let deadline = hub.state(&game)["rules"][0]["window"]["countdown"]["closes_at"].as_u64().unwrap();
    faults.set("stall", "");
    std::thread::scope(|scope| {
        let stalled = scope.spawn(|| hub.client.send(&game, &comment("In the end.")));
        assert!(disk_fault(&mut console).contains("slow"));
        hub.press(6, 0);
        eventually("the press is seen", || hub.get("/api/devices").ok()["buttons"][1]["latest_press"] == 1);
        assert_officials_are_served(&hub, &game, &mut console);

        faults.set("skip", deadline / 1000 + 1);
        console = hub.attend(&game, "other");
        assert!(console.beat()["now"].as_u64() > Some(deadline), "the window's time should be up");
        assert!(!stalled.is_finished() && hub.view(&game)["seq"] == 2);
        faults.clear("stall");
        assert_eq!(stalled.join().unwrap().ok()["seq"], 3);
    });
    until_mended(&mut console);
    eventually("the veto is counted", || hub.state(&game)["rules"][0]["vetoed_by"] == "p2");
}

#[test]
fn a_clock_that_jumps_either_way_closes_no_window_and_muddles_no_log_or_backup() {
    let faults = Faults::none();
    let mut hub = faults.start_hub();
    let game = hub.started_game(setup(2));
    hub.send(&game, &propose("p1")).ok();
    let today = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs() as i64;
    let true_date = humantime::format_rfc3339_seconds(SystemTime::now());
    let jumps = [10 * 365 * 86_400, -today + 5, 86_400, -today - 1000, -86_400];
    for jump in jumps {
        faults.set("clock", jump);
        hub.send(&game, &comment(&format!("Jump {jump}."))).ok();
        hub.post("/api/backups", &json!({})).ok();
        let checks = hub.get(&format!("/api/checks?now={true_date}")).ok();
        assert_eq!(checks.as_array().unwrap().iter().find(|it| it["id"] == "clock").unwrap()["verdict"], "warning");
        assert_eq!(hub.state(&game)["rules"][0]["window"]["countdown"]["is"], "running");
    }
    let entries = hub.get(&format!("/api/games/{game}/export")).ok()["entries"].take();
    let column = |key: &str| Vec::from_iter(entries.as_array().unwrap().iter().map(|entry| entry[key].clone()));
    assert!(column("at").is_sorted_by_key(Value::as_u64) && column("at").last().unwrap().as_u64() < Some(600_000));
    assert!(column("date")[3].as_str().unwrap().starts_with("1970"));

    hub.kill();
    assert!(run(&["restore"], &hub.data()).status.success());
    hub.restart();
    assert_eq!(hub.logged_comments(&game).len(), jumps.len());
}

#[test]
fn a_second_hub_on_the_same_folder_is_refused_and_does_no_harm() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    for intruder in [&["serve", "--listen", "127.0.0.1:0"][..], &["restore"]] {
        let refusal = run(intruder, &hub.data());
        assert!(!refusal.status.success() && String::from_utf8_lossy(&refusal.stderr).contains("already running"));
        hub.send(&game, &comment("Still here.")).ok();
    }
    assert_eq!(std::fs::read_to_string(hub.data().join("hub.address")).unwrap(), hub.address);
}
