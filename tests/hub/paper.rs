//! The PDFs, as Poppler reads them and ZXing scans them.

use std::collections::BTreeSet;
use std::process::Command;

use tempfile::TempDir;

use crate::hub::*;

const NAMES: [&str; 3] = ["Łukasz Dvořák-Nguyễn", "Πηνελόπη", "Ґанна Щедрая"];

pub struct Pdf(TempDir);

impl Pdf {
    fn of(hub: &Hub, game: &str, query: &str) -> Self {
        Self::asked_with(&[], hub, game, query)
    }

    fn asked_with(headers: &[(&str, &str)], hub: &Hub, game: &str, query: &str) -> Self {
        Self::from(&hub.download(&format!("/api/games/{game}/paper.pdf?{query}"), headers))
    }

    pub fn from(file: &[u8]) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("it.pdf"), file).unwrap();
        Self(folder)
    }

    fn read_with(&self, script: &str) -> String {
        let output = Command::new("sh").args(["-c", script]).current_dir(self.0.path()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{script}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Of each page, with single spaces.
    pub fn texts(&self) -> Vec<String> {
        let text = self.read_with("pdftotext -raw it.pdf -");
        text.split_terminator('\x0c').map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    }

    /// Each code, with the text of its page. ZBar will not do: on a page of six, it overlooks a sound code now and then.
    pub fn codes(&self) -> Vec<(String, String)> {
        self.read_with("pdftoppm -r 150 -gray it.pdf page && mkdir pages && mv page-* pages");
        let pages = std::fs::read_dir(self.0.path().join("pages")).unwrap().map(|page| page.unwrap().path());
        let scan = |(page, text): (std::path::PathBuf, String)| {
            let report = self.read_with(&format!("ZXingReader -1 -format QRCode '{}'", page.display()));
            let codes = report.lines().filter_map(|line| line.split_once('"')?.1.strip_suffix('"'));
            codes.map(|code| (code.to_owned(), text.clone())).collect::<Vec<_>>()
        };
        pages.collect::<BTreeSet<_>>().into_iter().zip(self.texts()).flat_map(scan).collect()
    }
}

fn game(hub: &Hub, ruleset: &str, private: bool) -> String {
    let setup = json!({"players": NAMES.map(|name| json!({"name": name}))});
    let made =
        hub.post("/api/games", &json!({"ruleset": ruleset, "title": "Heat 1", "private": private, "setup": setup}));
    made.ok()["id"].as_str().unwrap().to_owned()
}

/// Scans a whole pack, which must hold each of the game's codes once, beside the right name, and no other.
fn scan_the_pack(ruleset: &str, size: &str, points: &str) {
    let hub = Hub::start();
    hub.call(
        "PUT",
        "/api/network/wifi",
        json!({"name": "The Hall", "password": "quince;medlar"}).to_string().as_bytes(),
    )
    .ok();
    let (game, origin) = (game(&hub, ruleset, false), format!("http://{}", hub.address));
    let pack = Pdf::of(&hub, &game, &format!("size={size}"));
    assert!(pack.read_with("pdfinfo it.pdf").contains(points));

    let mut wanted = vec![
        (r"WIFI:T:WPA;S:The Hall;P:quince\;medlar;;".to_owned(), "quince;medlar".to_owned()),
        (format!("{origin}/watch/{game}"), hub.address.clone()),
    ];
    let pages = pack.texts();
    let officials = [("adjudicator", "The Adjudicator"), ("clerk", "Clerk"), ("commentator", "Commentator")];
    for (who, name) in ["p1", "p2", "p3"].into_iter().zip(NAMES).chain(officials) {
        let card = hub.card(&game, who);
        let (link, code) = (card["link"].as_str().unwrap(), card["code"].as_str().unwrap());
        // A card's words come in order, so its name lies between its code and the one before.
        let page = pages.iter().find(|page| page.contains(code)).unwrap();
        let this_card = page[..page.find(code).unwrap()].rsplit("and type").nth(1).unwrap().to_owned();
        assert!(this_card.contains(name), "{name} in {this_card}");
        assert!(link.starts_with("https://") && page.contains("A browser may warn once"), "{link} on {page}");
        wanted.push((link.into(), code.into()));
    }
    for (number, region) in (1..).zip(hub.state(&game)["floor"]["territories"].as_array().into_iter().flatten()) {
        wanted.push((format!("{origin}/at/{game}/{number}"), region["name"].as_str().unwrap().into()));
    }
    let mut found = pack.codes();
    found.sort();
    wanted.sort();
    let codes = |list: &[(String, String)]| list.iter().map(|(code, _)| code.clone()).collect::<Vec<_>>();
    assert_eq!(codes(&found), codes(&wanted));
    for ((code, page), (_, words)) in found.iter().zip(&wanted) {
        assert!(page.contains(words), "{code} is on a page without {words}: {page}");
        if let Some(path) = code.strip_prefix(&origin) {
            hub.with_token(None).get(path.split('#').next().unwrap()).ok();
        }
    }
}

#[test]
fn every_code_of_azad_scans_in_a4() {
    scan_the_pack("mornington", "a4", "(A4)");
}

#[test]
fn every_code_of_azad_scans_in_letter() {
    scan_the_pack("mornington", "letter", "(letter)");
}

#[test]
fn every_code_of_rhetoric_scans_in_both_sizes() {
    scan_the_pack("rhetoric", "a4", "(A4)");
    scan_the_pack("rhetoric", "letter", "(letter)");
}

#[test]
fn codes_scan_with_the_longest_address_and_wifi() {
    let host = format!("{}.{}.example", "a".repeat(46), "b".repeat(45));
    let (hub, origin) = (Hub::start(), format!("://{host}"));
    let (name, password) = (";".repeat(32), ":".repeat(63));
    hub.call("PUT", "/api/network/wifi", json!({"name": name, "password": password}).to_string().as_bytes()).ok();
    let game = game(&hub, "mornington", false);
    let territories = hub.state(&game)["floor"]["territories"].as_array().unwrap().len();
    for (query, count) in [("sheet=poster", 2), ("sheet=cards&seat=p1", 1), ("sheet=small-labels", territories)] {
        let codes = Pdf::asked_with(&[("Host", &host)], &hub, &game, &format!("{query}&size=letter")).codes();
        let is_right = |(code, _): &&(String, String)| code.contains(&origin) || code.ends_with(r"\:\:;;");
        assert_eq!(codes.iter().filter(is_right).count(), count, "{query}");
    }
}

#[test]
fn names_in_any_script_are_printed_as_they_are_written() {
    let (hub, names) = (Hub::start(), ["王伟", "王薇", "さくら", "김하늘", "ليلى سلام", "דוד", "สมชาย", "प्रिया"]);
    let setup = json!({"players": names.map(|name| json!({"name": name}))});
    let cards = Pdf::of(&hub, &hub.started_game(setup), "sheet=cards");
    let text = cards.read_with("pdftotext it.pdf -");
    assert!(names.iter().all(|name| text.contains(name)), "{text}");
    let fonts = cards.read_with("pdffonts it.pdf");
    assert!(fonts.contains("Arabic") && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
}

#[test]
fn a_wifi_in_any_script_is_printed_right_and_scans_alike_in_zbar_and_zxing() {
    let hub = Hub::start();
    let game = game(&hub, "rhetoric", false);
    for (name, password) in [("Café Azad", "aubergine"), ("Bob’s iPhone", "mot de passé"), ("さくら", "ひみつのことば")]
    {
        hub.put("/api/network/wifi", &json!({"name": name, "password": password})).ok();
        let (poster, code) = (Pdf::of(&hub, &game, "sheet=poster"), format!("WIFI:T:WPA;S:{name};P:{password};;"));
        assert!([name, password].iter().all(|words| poster.texts()[0].contains(words)));
        std::fs::write(poster.0.path().join("screen.png"), hub.download("/api/network/wifi.png", &[])).unwrap();
        poster.read_with("pdftoppm -r 100 -gray -png -singlefile it.pdf paper");
        for picture in ["screen.png", "paper.png"] {
            for scanner in ["zbarimg --quiet --nodbus --raw", "ZXingReader -format QRCode"] {
                let read = poster.read_with(&format!("{scanner} {picture}"));
                assert!(read.contains(&code), "{scanner} {picture}: {read}");
            }
        }
    }
}

#[test]
fn one_players_paper_has_their_latest_code_and_nobody_elses() {
    let hub = Hub::start();
    let game = game(&hub, "mornington", true);
    let fresh = hub.post(&format!("/api/passes/{}/reissue", hub.card(&game, "p2")["number"]), &json!({})).ok();
    let paper = Pdf::of(&hub, &game, "seat=p2");
    assert_eq!(paper.codes().into_iter().map(|(code, _)| code).collect::<Vec<_>>(), [fresh["link"].as_str().unwrap()]);
    let pages = paper.texts();
    assert!(pages.len() == 7 && pages.iter().all(|page| page.contains(NAMES[1]) && !page.contains("Dvořák")));
    assert_eq!(Pdf::of(&hub, &game, "sheet=poster").codes()[0].0, format!("http://{}/join", hub.address));
}

#[test]
fn paper_is_for_the_organiser_and_a_bad_order_is_explained() {
    let hub = Hub::start();
    let game = game(&hub, "rhetoric", false);
    for route in ["paper", "paper.pdf"].map(|route| format!("/api/games/{game}/{route}")) {
        assert_eq!(hub.with_token(None).get(&route).status, 401);
    }
    for who in ["p1", "adjudicator"] {
        assert_eq!(hub.join(&game, who).get(&format!("/api/games/{game}/paper.pdf?sheet=cards")).status, 403);
    }
    let orders = [
        ("size=a3", 400, "`a4` or `letter`"),
        ("sheet=menu", 400, "`poster`"),
        ("paper=a4", 400, "`paper`"),
        ("sheet=labels", 404, "no such sheet"),
        ("seat=p9", 404, "no seat p9"),
        ("sheet=poster&seat=p1", 400, "cards and flags"),
    ];
    for (query, status, cause) in orders {
        let answer = hub.get(&format!("/api/games/{game}/paper.pdf?{query}"));
        assert!(answer.status == status && answer.body["detail"].as_str().unwrap().contains(cause), "{answer:?}");
    }
}

#[test]
fn the_checks_warn_of_codes_that_were_printed_with_another_address() {
    let hub = Hub::start();
    let game = game(&hub, "rhetoric", false);
    let verdict_after = |sheet: &str, host: &str| {
        Pdf::asked_with(&[("Host", host)], &hub, &game, &format!("sheet={sheet}"));
        let checks = hub.get("/api/checks").ok();
        checks.as_array().unwrap().iter().find(|check| check["id"] == "printed").unwrap()["verdict"].clone()
    };
    assert_eq!(verdict_after("scores", "192.0.2.7"), "absent");
    assert_eq!(verdict_after("poster", &hub.address), "good");
    assert_eq!(verdict_after("cards", "192.0.2.7"), "fault");
}

#[test]
fn house_rules_have_a_sheet_that_says_which_effects_lapse() {
    let (hub, mut setup) = (Hub::start(), setup(2));
    let tunnel = json!({"kind": "passage", "from": "a1", "to": "z9"});
    setup["house_rules"] = json!([{"name": "The Tunnel", "text": "Mind the gap.", "effect": tunnel, "author": "Teal"}]);
    let sheet = Pdf::of(&hub, &hub.started_game(setup), "sheet=house-rules").texts().concat();
    assert!(["by Teal", "Mind the gap.", "Its effect lapses"].iter().all(|words| sheet.contains(words)), "{sheet}");
}
