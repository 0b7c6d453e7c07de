//! Large imports, and a full log.

use std::time::Instant;

use crate::hub::*;
use crate::logs::{Log, import};
use crate::{capped_hub, peak_mb, table};

const FILE: usize = 250 << 20;

/// Indents every line, to make up the size.
fn padded(export: &str, size: usize) -> String {
    export.replace('\n', &format!("\n{}", " ".repeat(size.saturating_sub(export.len()) / export.lines().count())))
}

/// Repeats the last entry, which is a comment, until the file has that size.
fn overlong(export: &str, size: usize) -> String {
    let (mut file, last) = export.trim_end_matches("\n]}").rsplit_once(",\n").map(|(a, b)| (a.to_owned(), b)).unwrap();
    let (first, rest) = last.strip_prefix("{\"seq\":").unwrap().split_once(',').unwrap();
    for seq in first.parse::<usize>().unwrap().. {
        file += &format!(",\n{{\"seq\":{seq},{rest}");
        if file.len() > size {
            break;
        }
    }
    file + "\n]}"
}

fn row(what: &str, file: &str, work: impl FnOnce(&Hub)) {
    let (hub, began) = (capped_hub(), Instant::now());
    work(&hub);
    println!("| {what} | {} | {:.0} | {} |", file.len() >> 20, began.elapsed().as_secs_f32(), peak_mb(&hub));
}

fn full(what: &str, log: &Log) {
    let file = padded(&log.export(), FILE);
    row(&format!("{what}, of {} entries: imported, read, redacted, ended and moved", log.entries()), &file, |hub| {
        let game = import(hub, &file, 1);
        assert_eq!(hub.send(&game, &comment("More.")).code(), (422, "log-full"));
        hub.download(&format!("/api/games/{game}/chronicle.html"), &[]);
        hub.send(&game, &json!({"type": "blank", "blanked": true})).ok();
        hub.send(&game, &json!({"type": "redact", "text": "word7"})).ok();
        hub.send(&game, &json!({"type": "redact", "text": "tape"})).ok();
        hub.send(&game, &json!({"type": "finish"})).ok();
        let other = capped_hub();
        other.call("POST", "/api/import", &hub.download(&format!("/api/games/{game}/export"), &[])).ok();
        assert_eq!(other.state(&game)["status"], "finished");
    });
}

pub fn run() {
    table(&["An import", "File, MB", "Seconds", "Peak, MB"]);
    let mut log = Log::of(20_000);
    let file = padded(&log.export(), FILE / 10);
    row("20,000 entries", &file, |hub| _ = import(hub, &file, 1));
    log.official(comment("Again."));
    let file = overlong(&log.export(), FILE);
    row("Too many entries: refused", &file, |hub| {
        assert!(hub.call("POST", "/api/import", file.as_bytes()).body["detail"].as_str().unwrap().contains("too long"));
    });
    log.lengthen(usize::MAX);
    full("A full log of play", &log);

    // Comments are held twice, so these take the most memory that both limits allow. They reach the limit of entries.
    let (mut log, words) = (Log::of(0), comment(&format!("The tape {}.", "m".repeat(149))));
    while log.official(words.clone()) {}
    full("A full log of comments", &log);
}
