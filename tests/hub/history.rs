//! The replay, the chronicle, the results and the day's list.

use crate::hub::*;
use crate::paper::Pdf;

const ROUTES: [&str; 6] =
    ["replay", "replay/frame?seq=1", "chronicle.html", "chronicle.pdf", "results.csv", "results.json"];

fn text(client: &Client, game: &str, name: &str) -> String {
    let file = client.download(&format!("/api/games/{game}/{name}"), &[]);
    if name.contains(".pdf") { Pdf::from(&file).texts().join(" ") } else { String::from_utf8(file).unwrap() }
}

fn named(names: &[&str]) -> Value {
    let mut setup = setup(2);
    setup["players"] = names.iter().map(|name| json!({"name": name})).collect();
    setup
}

fn imported(hub: &Hub, fixture: &str) -> String {
    let file = std::fs::read(format!("{}/../../tests/fixtures/{fixture}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    hub.call("POST", "/api/import", &file).ok()["id"].as_str().unwrap().to_owned()
}

#[test]
fn a_replay_gives_the_public_view_at_any_entry_even_to_an_official() {
    let hub = Hub::start();
    let game = hub.started_game(setup(3));
    let mut seen = vec![];
    for command in [propose("p1"), comment("Bold."), json!({"type": "veto", "player": "p2"})] {
        hub.send(&game, &command).ok();
        seen.push(hub.with_token(None).view(&game));
    }
    for view in seen {
        let frame = hub.get(&format!("/api/games/{game}/replay/frame?seq={}", view["seq"])).ok();
        assert_eq!([&frame["view"]["state"], &frame["view"]["feed"]], [&view["state"], &view["feed"]]);
    }
    let steps = hub.get(&format!("/api/games/{game}/replay")).ok()["steps"].take();
    assert_eq!(steps.as_array().unwrap().iter().map(|step| &step["seq"]).collect::<Vec<_>>(), [0, 1, 2, 3, 4]);
    assert_eq!(hub.get(&format!("/api/games/{game}/replay/frame?seq=5")).code(), (404, "not-found"));
    assert_eq!(hub.get(&format!("/api/games/{game}/replay/frame?seq=-1")).code(), (400, "malformed"));
}

#[test]
fn nothing_undone_retracted_or_redacted_is_remembered_though_it_once_was() {
    let hub = Hub::start();
    let game = hub.started_game(named(&["Baron Turnip", "Blue"]));
    hub.send(&game, &json!({"type": "propose", "player": "p1", "text": "No parsnips."})).ok();
    hub.send(&game, &comment("A swede!")).ok();
    let everything = || {
        let names = ["replay", "replay/frame?seq=3", "chronicle.html", "chronicle.pdf", "results.csv"];
        names.map(|name| text(&hub, &game, name)).concat()
    };
    let words = ["Turnip", "parsnips", "swede"];
    let before = everything();
    assert!(words.iter().all(|word| before.contains(word)));
    hub.send(&game, &json!({"type": "undo", "seq": 2})).ok();
    hub.send(&game, &json!({"type": "retract", "seq": 3})).ok();
    hub.send(&game, &json!({"type": "redact", "text": "turnip"})).ok();
    let after = everything();
    assert_eq!(words.map(|word| after.contains(word)), [false; 3]);
}

#[test]
fn a_private_game_takes_a_code_and_a_blanked_one_shows_nothing() {
    let hub = Hub::start();
    let made = hub.post("/api/games", &json!({"ruleset": "mornington", "private": true, "setup": setup(2)})).ok();
    let game = made["id"].as_str().unwrap();
    let (public, player) = (hub.with_token(None), hub.join(game, "p1"));
    let statuses = |client: &Client| ROUTES.map(|route| client.get(&format!("/api/games/{game}/{route}")).status);
    hub.send(game, &json!({"type": "blank", "blanked": true})).ok();
    assert_eq!([statuses(&public), statuses(&player)], [[401; 6], [403; 6]]);
    assert_eq!(public.get("/api/event").ok()["games"], json!([]));
    assert_eq!(player.get("/api/event").ok()["games"][0]["players"], json!([]));
    hub.send(game, &json!({"type": "blank", "blanked": false})).ok();
    assert_eq!([statuses(&public), statuses(&player)], [[401; 6], [200; 6]]);
    assert_eq!(player.get(&format!("/api/games/{game}/{}", ROUTES[1])).ok()["view"]["state"]["blanked"], false);
}

#[test]
fn names_stay_text_in_the_spreadsheet_and_the_page() {
    let hub = Hub::start();
    let names = ["=1+1", "+1", "-2", "@SUM(A1)", "a;=2", "Zoë, \"the\" Great", "<script>x</script>"];
    let game = hub.started_game(named(&names));
    hub.send(&game, &json!({"type": "finish", "winners": ["p1", "p2"]})).ok();

    let file = text(&hub, &game, "results.csv");
    assert!(file.starts_with("\u{feff}place,name,won,fate,territories,") && file.ends_with("\r\n"), "{file}");
    let rows: Vec<_> = csv::Reader::from_reader(file.as_bytes()).into_records().map(Result::unwrap).collect();
    let column = |index| rows.iter().map(|row| &row[index]).collect::<Vec<_>>();
    assert_eq!(column(1), ["'=1+1", "'+1", "'-2", "'@SUM(A1)", "a;'=2", names[5], names[6]]);
    assert_eq!(column(0), ["1", "1", "3", "3", "3", "3", "3"]);

    let results = hub.get(&format!("/api/games/{game}/results.json")).ok();
    assert_eq!([&results["winners"], &results["players"][0]["name"]], [&json!(["p1", "p2"]), &json!("=1+1")]);
    let page = text(&hub, &game, "chronicle.html");
    assert!(page.contains("Won by =1+1 and +1") && !page.contains("<script"));
}

#[test]
fn the_page_and_the_pdf_tell_every_rule_and_every_line_of_verse() {
    let hub = Hub::start();
    let (azad, court) = (imported(&hub, "export-1.json"), imported(&hub, "rhetoric-export-1.json"));
    let texts = |list: &Value| -> Vec<String> {
        list.as_array().unwrap().iter().filter_map(|item| Some(item["text"].as_str()?.to_owned())).collect()
    };
    let poets = hub.state(&court)["players"].take();
    let verse = poets.as_object().unwrap().values().flat_map(|poet| texts(&poet["poem"])).collect();
    for (game, wanted) in [(&azad, texts(&hub.state(&azad)["rules"])), (&court, verse)] {
        assert!(!wanted.is_empty());
        for name in ["chronicle.html", "chronicle.pdf?size=letter"] {
            let told = text(&hub, game, name).replace("&#39;", "'");
            assert_eq!(wanted.iter().find(|words| !told.contains(*words)), None, "{name}");
        }
    }
    assert_eq!(hub.get(&format!("/api/games/{azad}/chronicle.html?poem=p1")).code(), (404, "not-found"));
}

#[test]
fn a_face_down_rhyme_card_stays_secret() {
    let hub = Hub::start();
    let players = ["Fool", "Monk", "Spy"].map(|name| json!({"name": name}));
    let setup = json!({"players": players, "options": {"cards": "written"}});
    let made = hub.post("/api/games", &json!({"ruleset": "rhetoric", "setup": setup})).ok();
    let game = made["id"].as_str().unwrap();
    hub.send(game, &json!({"type": "pen", "player": "p1", "pairs": [{"face": "quince", "back": "wince"}]})).ok();
    for route in ROUTES {
        assert!(!text(&hub, game, route).contains("wince"), "{route}");
    }
}

#[test]
fn three_hundred_phones_that_look_back_together_are_all_served() {
    let hub = Hub::start();
    let (game, phone) = (hub.started_game(setup(2)), hub.with_token(None));
    let open = |route| phone.download(&format!("/api/games/{game}/{route}"), &[("Accept-Encoding", "gzip")]);
    let files = std::thread::scope(|scope| {
        let phones = Vec::from_iter(ROUTES.iter().cycle().take(300).map(|route| scope.spawn(move || open(route))));
        std::collections::BTreeSet::from_iter(phones.into_iter().map(|phone| phone.join().unwrap()))
    });
    assert_eq!(files.len(), ROUTES.len());
    assert!(files.iter().all(|file| file.starts_with(&[0x1f, 0x8b])));
}
