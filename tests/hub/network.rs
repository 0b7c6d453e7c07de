//! What the codes say, and what phones are told. A change of address is in `tests/package`, since it takes root.

use tempfile::TempDir;

use crate::hub::*;
use crate::pictures::{file, scan};

#[test]
fn every_code_says_the_public_url_and_a_number_that_is_not_the_hubs_is_a_warning() {
    let hub = Hub::start_with(TempDir::new().unwrap(), vec!["--public-url".into(), "192.0.2.2/".into()]);
    let game = hub.started_game(setup(2));
    let card = hub.card(&game, "p1");
    assert_eq!(scan(&file(&hub, &format!("/api/games/{game}/qr.png"))), format!("http://192.0.2.2/watch/{game}"));
    assert_eq!(
        scan(&file(&hub, &format!("/api/passes/{}/qr.png", card["number"]))),
        format!("https://192.0.2.2:80/join#{}", card["code"].as_str().unwrap())
    );
    let check = hub.check("address");
    assert!(check["verdict"] == "warning" && check["finding"].as_str().unwrap().contains(&hub.address), "{check}");
}

#[test]
fn the_wifi_is_the_organisers_to_name_and_outlasts_a_restart() {
    let mut hub = Hub::start();
    let game = hub.started_game(setup(2));
    let wifi = json!({"name": "Azad; Зал", "password": "aubergine"});
    assert_eq!(hub.get("/api/network/wifi.png").status, 404);
    assert_eq!(hub.join(&game, "adjudicator").put("/api/network/wifi", &wifi).status, 403);
    assert_eq!(hub.put("/api/network/wifi", &json!({"name": "Azad", "password": "short"})).code().1, "bad-wifi");
    hub.put("/api/network/wifi", &wifi).ok();
    hub.restart();
    assert_eq!(hub.with_token(None).get(&format!("/api/games/{game}/invitation")).ok()["wifi"], wifi);
    assert_eq!(scan(&file(&hub, "/api/network/wifi.png")), r"WIFI:T:WPA;S:Azad\; Зал;P:aubergine;;");
    hub.call("DELETE", "/api/network/wifi", b"").ok();
    assert_eq!(hub.check("wifi")["verdict"], "warning");
}

#[test]
fn a_phone_that_probes_for_the_internet_gets_the_answer_that_it_wants() {
    let hub = Hub::start();
    let phone = hub.with_token(None);
    assert_eq!(phone.get("/generate_204").status, 204);
    assert!(phone.get("/hotspot-detect.html").ok().as_str().unwrap().contains("<BODY>Success</BODY>"));
    assert_eq!(phone.get("/connecttest.txt").ok(), "Microsoft Connect Test");
}
