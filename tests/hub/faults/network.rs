//! The network goes, in a namespace that the test makes for itself.

use std::net::TcpStream;
use std::process::Command;
use std::time::Duration;

use crate::hub::*;
use crate::screen::Screen;

fn set_network(state: &str) {
    let path = format!("{}:/usr/sbin:/sbin", std::env::var("PATH").unwrap());
    assert!(Command::new("ip").env("PATH", path).args(["link", "set", "lo", state]).status().unwrap().success());
}

#[test]
fn buttons_work_while_the_network_is_lost_and_phones_get_the_gap_when_it_is_back() {
    if std::env::var_os("IN_A_NAMESPACE").is_none() {
        let name = std::thread::current().name().unwrap().to_owned();
        let mut again = Command::new("unshare");
        again.args(["--map-root-user", "--net"]).arg(std::env::current_exe().unwrap());
        let ran = again.args(["--exact", &name, "--nocapture"]).env("IN_A_NAMESPACE", "1").output().unwrap();
        let printed = String::from_utf8_lossy(&ran.stdout);
        println!(
            "{}",
            printed.lines().find_map(|line| line.find("Network:").map(|at| &line[at..])).unwrap_or(&printed)
        );
        return assert!(
            ran.status.success() && printed.contains("Network:"),
            "{}",
            String::from_utf8_lossy(&ran.stderr)
        );
    }
    set_network("up");
    let hub = Hub::start();
    let (game, seconds) = (hub.started_game(setup(3)), scale(3, 60));
    hub.send(&game, &propose("p1")).ok();
    let (player, mut phone, mut screen) = (hub.join(&game, "p3"), hub.listen(&game, ""), Screen::default());
    let _their_socket = player.attend(&game, "other");
    screen.take(&phone.next());
    let beat = phone.beat();
    hub.press(6, 1500);

    set_network("down");
    let (tap, decide_by) = (comment("From the dark."), (beat["now"].as_u64().unwrap() + 1000).to_string());
    assert!(TcpStream::connect_timeout(&hub.address.parse().unwrap(), Duration::from_secs(1)).is_err());
    std::thread::sleep(Duration::from_secs(seconds));
    set_network("up");

    let place = format!("since={}&run={}", screen.seq, beat["run"].as_str().unwrap());
    eventually("the veto is taken", || hub.state(&game)["rules"][0]["vetoed_by"] == "p2");
    screen.take(&hub.listen(&game, &place).next());
    assert_eq!((screen.views, &screen.state["rules"][0]["vetoed_by"]), (1, &json!("p2")));
    assert_eq!(screen.lines.last().unwrap()["kind"], "veto");
    let late = player.send_with(&game, &propose("p3"), &[("Decide-By", &decide_by)]).unwrap();
    assert_eq!(late.code(), (422, "stale"));
    assert_eq!(hub.send_keyed(&game, &tap, "dark").ok(), hub.send_keyed(&game, &tap, "dark").ok());
    assert_eq!(hub.logged_comments(&game).len(), 1);
    hub.attend(&game, "console").until(|message| message["type"] == "hall");
    println!("Network: lost for {seconds} s; a veto was taken meanwhile, and a stale tap refused afterwards");
}
