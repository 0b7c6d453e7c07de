//! `tests/run bounds [games] [photos] [imports] [requests] [vetoes] [phones] [story]`. Each part runs at the usual size
//! and at ten times it, on a hub that cannot allocate more than 512 MB. It fails if the hub dies or refuses what it must
//! take.
#![allow(dead_code, clippy::unwrap_used)]

#[path = "../bench/feed/figures.rs"]
mod figures;
mod games;
mod history;
#[path = "../hub/hub.rs"]
mod hub;
mod imports;
#[path = "../hub/keep_alive.rs"]
mod keep_alive;
mod logs;
#[path = "../hub/photos.rs"]
mod photos;
mod requests;
mod uploads;
mod vetoes;

use hub::*;

const CAP: usize = 512 << 20;
const SCALES: [usize; 2] = [1, 10];
const USUAL_ENTRIES: usize = 2000;

fn capped_hub() -> Hub {
    let folder = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    Hub::start_under(vec![(MEMORY_CAP, CAP.to_string())], folder, vec![])
}

/// The most that has been resident, which includes the binary's own pages.
fn peak_mb(hub: &Hub) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", hub.process.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok());
    let peak: usize = peak.expect("the hub has died");
    assert!(peak << 10 <= CAP, "the hub took {peak} KB");
    peak >> 10
}

fn table(headings: &[&str]) {
    println!("\n| {} |\n|{}", headings.join(" | "), " --- |".repeat(headings.len()));
}

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|part| !part.starts_with("--")).collect();
    allow_many_files();
    let parts: [(_, fn()); 7] = [
        ("games", games::run),
        ("photos", uploads::run),
        ("imports", imports::run),
        ("requests", requests::run),
        ("vetoes", vetoes::run),
        ("phones", history::phones),
        ("story", history::story),
    ];
    for (_, run) in parts.into_iter().filter(|(name, _)| named.is_empty() || named.iter().any(|it| it == name)) {
        run();
    }
}
