//! Mutates good files, with a fixed seed. The hub must refuse each with a cause, or else take it and go on working.

use std::io::{Cursor, Read, Write};

use adjudicator::RULESETS;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use crate::hub::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");
const SCRAPS: [&str; 14] =
    ["\"", ",", ";", "\n", "\r", "\t", "\0", "{", "}", "[", "\u{feff}", "\u{202e}👑", "99999999999999999999", "-1"];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{FIXTURES}/{name}")).unwrap()
}

fn scramble(bytes: &[u8], chance: &mut StdRng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..chance.random_range(1..4) {
        let at = chance.random_range(0..=bytes.len());
        let span = at..bytes.len().min(at + chance.random_range(0..24));
        let scrap = match chance.random_range(0..4) {
            0 => vec![],
            1 => bytes[span.clone()].repeat(chance.random_range(2..40)),
            2 => span.clone().map(|_| chance.random::<u8>()).collect(),
            _ => [SCRAPS.choose(chance).unwrap().as_bytes(), &bytes[span.clone()]].concat(),
        };
        bytes.splice(span, scrap);
    }
    bytes
}

fn places(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => (0..items.len()).for_each(|it| places(&items[it], format!("{path}/{it}"), found)),
        Value::Object(fields) => fields.iter().for_each(|(key, it)| places(it, format!("{path}/{key}"), found)),
        _ => {}
    }
    found.push(path);
}

/// It stays JSON, and mostly of the right shape, so that it gets past the reader and into the rules.
fn twist(document: &Value, chance: &mut StdRng) -> Value {
    let (mut twisted, mut paths) = (document.clone(), vec![]);
    places(document, String::new(), &mut paths);
    for _ in 0..chance.random_range(1..4) {
        let path = paths.choose(chance).unwrap();
        let key = path.rsplit('/').next();
        let kin: Vec<_> = paths.iter().filter(|other| other.rsplit('/').next() == key).collect();
        let relative = document.pointer(kin.choose(chance).unwrap()).cloned().unwrap_or_default();
        let Some(value) = twisted.pointer_mut(path) else { continue };
        let extremes = [0, 1, 2, 17, 255, 65_535, i32::MAX.into(), u32::MAX.into(), i64::MAX, -1, i32::MIN.into()];
        match (value, chance.random_range(0..3)) {
            (value, 0) => *value = relative,
            (value @ Value::Number(_), _) => *value = json!(extremes.choose(chance)),
            (Value::String(text), _) => {
                *text = ["", "p1", "p9", "nobody", "👑 <b>"].choose(chance).unwrap().to_string()
            }
            (Value::Bool(truth), _) => *truth = !*truth,
            (Value::Array(items), 1) => items.truncate(chance.random_range(0..=items.len())),
            (Value::Array(items), _) => items.extend(items.clone()),
            (Value::Object(fields), _) => fields.retain(|_, _| chance.random_ratio(3, 4)),
            (value, _) => *value = json!([]),
        }
    }
    twisted
}

struct Fuzzer {
    hub: Hub,
    chance: StdRng,
    taken: usize,
    refused: usize,
    failures: Vec<String>,
}

impl Fuzzer {
    fn new() -> Self {
        Self { hub: Hub::start(), chance: StdRng::seed_from_u64(8), taken: 0, refused: 0, failures: vec![] }
    }

    /// A failure leaves its file behind, to be tried by hand.
    fn call(&mut self, method: &str, path: &str, body: &[u8], file: &[u8]) -> Option<Value> {
        match self.hub.try_call(method, path, &[], body) {
            Ok(Answer { status: 200..300, body }) => return Some(body),
            Ok(Answer { status: 400..500, body }) if body["detail"].is_string() => {}
            failure => {
                let kept = tempfile::Builder::new().prefix("fuzzed-").tempfile_in(env!("CARGO_TARGET_TMPDIR"));
                let (mut kept, name) = kept.unwrap().keep().unwrap();
                kept.write_all(file).unwrap();
                self.failures.push(format!("{method} {path} after {}: {failure:?}", name.display()));
            }
        }
        None
    }

    fn offer(&mut self, method: &str, path: &str, file: &[u8]) -> Option<Value> {
        let answer = self.call(method, path, file, file);
        *if answer.is_some() { &mut self.taken } else { &mut self.refused } += 1;
        answer
    }

    fn use_game(&mut self, made: Option<Value>, file: &[u8]) {
        let Some(game) = made.map(|made| format!("/api/games/{}", made["id"].as_str().unwrap())) else { return };
        for command in [json!({"type": "start"}), comment("Hello."), json!({"type": "undo"})] {
            self.call("POST", &format!("{game}/commands"), command.to_string().as_bytes(), file);
        }
        let slow = ["/chronicle.pdf", "/paper.pdf", "/board.png"].into_iter().filter(|_| self.taken.is_multiple_of(25));
        for route in ["", "/log", "/show", "/replay", "/chronicle.html", "/results.csv", "/export"]
            .into_iter()
            .chain(slow)
            .collect::<Vec<_>>()
        {
            self.call("GET", &format!("{game}{route}"), b"", file);
        }
        // Every game stays in memory, and has timers.
        if self.taken.is_multiple_of(100) {
            self.hub = Hub::start();
        }
    }

    fn finish(self, what: &str) {
        println!("{what}: {} taken, {} refused with a cause", self.taken, self.refused);
        assert!(self.failures.is_empty(), "{}", self.failures.join("\n"));
        assert!(self.taken > 0 && self.refused > 0);
    }
}

fn exports() -> Vec<Value> {
    let names = std::fs::read_dir(FIXTURES).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let names = std::collections::BTreeSet::from_iter(names.filter(|name| name.contains("export")));
    names.iter().map(|name| serde_json::from_slice(&fixture(name)).unwrap()).collect()
}

/// Each is a twist of the command that really came next, so that it is nearly legal.
#[test]
fn a_mutated_command_is_refused_or_played() {
    let (exports, mut fuzzer) = (exports(), Fuzzer::new());
    let entries = |export: &Value| 0..export["entries"].as_array().unwrap().len();
    let moments = Vec::from_iter(exports.iter().flat_map(|export| entries(export).map(move |at| (export, at))));
    for (number, &(export, at)) in moments.iter().step_by(scale(70, 1)).enumerate() {
        let (mut before, command) = (export.clone(), &export["entries"][at]["command"]);
        before["game"]["id"] = format!("g{number}").into();
        before["entries"].as_array_mut().unwrap().truncate(at);
        let made = fuzzer.hub.call("POST", "/api/import", before.to_string().as_bytes()).ok();
        let path = format!("/api/games/g{number}/commands");
        let mut sent = vec![before];
        for _ in 0..scale(4, 16) {
            let mut twisted = twist(command, &mut fuzzer.chance);
            twisted["type"] = command["type"].clone();
            twisted["overrule"] = fuzzer.chance.random_bool(0.5).into();
            fuzzer.offer("POST", &path, twisted.to_string().as_bytes());
            sent.push(twisted);
        }
        fuzzer.use_game(Some(made), json!(sent).to_string().as_bytes());
    }
    fuzzer.finish("Commands");
}

#[test]
fn a_mutated_export_is_refused_or_plays() {
    let (exports, mut fuzzer) = (exports(), Fuzzer::new());
    for (number, export) in exports.iter().cycle().take(scale(16, 4000)).enumerate() {
        let mut export = export.clone();
        export["game"]["id"] = format!("g{number}").into();
        let entries = export["entries"].as_array_mut().unwrap();
        entries.truncate(fuzzer.chance.random_range(0..=entries.len()));
        let file = match number % 7 {
            0 => scramble(export.to_string().as_bytes(), &mut fuzzer.chance),
            _ => twist(&export, &mut fuzzer.chance).to_string().into_bytes(),
        };
        let made = fuzzer.offer("POST", "/api/import", &file);
        fuzzer.use_game(made, &file);
    }
    fuzzer.finish("Exports");
}

#[test]
fn a_mutated_setup_or_floor_is_refused_or_plays() {
    let (mut fuzzer, floor) = (Fuzzer::new(), serde_json::from_slice(&fixture("floor-1.json")).unwrap());
    for ruleset in RULESETS.iter().cycle().take(scale(8, 600)) {
        let game =
            json!({"ruleset": ruleset.name, "setup": twist(&(ruleset.demo)().1, &mut fuzzer.chance)}).to_string();
        let made = fuzzer.offer("POST", "/api/games", game.as_bytes());
        fuzzer.use_game(made, game.as_bytes());
        for _ in 0..2 {
            let file = twist(&floor, &mut fuzzer.chance);
            fuzzer.offer("POST", "/api/plan/review?ruleset=mornington", file["layout"].to_string().as_bytes());
            if let Some(saved) = fuzzer.offer("POST", "/api/floors", file.to_string().as_bytes()) {
                fuzzer.hub.call("DELETE", &format!("/api/floors/{}", saved["id"].as_str().unwrap()), b"").ok();
            }
        }
    }
    fuzzer.finish("Setups and floors");
}

/// One of the files inside is scrambled, since a zip's checksums would stop anything else.
fn scrambled_inside(workbook: &[u8], chance: &mut StdRng) -> Vec<u8> {
    let (mut old, mut new) =
        (zip::ZipArchive::new(Cursor::new(workbook)).unwrap(), zip::ZipWriter::new(Cursor::new(vec![])));
    let victim = chance.random_range(0..old.len());
    for index in 0..old.len() {
        let (mut part, mut bytes) = (old.by_index(index).unwrap(), vec![]);
        part.read_to_end(&mut bytes).unwrap();
        new.start_file(String::from_utf8_lossy(part.name_raw()), zip::write::SimpleFileOptions::default()).unwrap();
        new.write_all(&if index == victim { scramble(&bytes, chance) } else { bytes }).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn a_mutated_roster_pack_of_premises_or_grammar_is_refused_or_read() {
    let mut fuzzer = Fuzzer::new();
    let premises = format!("/api/games/{}/premises", fuzzer.hub.started_game(setup(2)));
    let grammar = fuzzer.hub.get("/api/commentary").ok()["built_in"]
        .as_str()
        .unwrap()
        .lines()
        .take(60)
        .collect::<Vec<_>>()
        .join("\n");
    let (workbook, ods, xls) = (fixture("roster.xlsx"), fixture("rosters/heats.ods"), fixture("rosters/heats.xls"));
    for _ in 0..scale(6, 1000) {
        let chance = &mut fuzzer.chance;
        let files = [
            (
                "POST",
                "/api/roster?ruleset=mornington",
                scramble(b"Name,Prize\nRed,2 grapes\n\"Blue, Jr\",a pepper\nGold,\n", chance),
            ),
            ("POST", "/api/roster?ruleset=mornington", scramble(&workbook, chance)),
            ("POST", "/api/roster?ruleset=mornington", scrambled_inside(&workbook, chance)),
            ("POST", "/api/roster?ruleset=mornington&table=true", scrambled_inside(&ods, chance)),
            ("POST", "/api/roster?ruleset=mornington&table=true", scramble(&xls, chance)),
            (
                "POST",
                &premises,
                scramble(b"Character,Premise\nThe Duke,Fruit is destiny.\nA Fig,\"Nothing, twice.\"\n", chance),
            ),
            ("PUT", "/api/commentary", scramble(grammar.as_bytes(), chance)),
        ];
        files.into_iter().for_each(|(method, path, file)| drop(fuzzer.offer(method, path, &file)));
    }
    fuzzer.finish("Rosters, premises and grammars");
}

#[test]
fn a_mutated_backup_is_refused_or_opens() {
    let (good, mut chance, mut counts) = (fixture("database-2.sqlite"), StdRng::seed_from_u64(8), [0, 0]);
    for _ in 0..scale(4, 500) {
        let (folder, mut bytes) = (TempDir::new().unwrap(), good.clone());
        // Most of a page is empty, and a change there tests nothing.
        let used: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at] != 0).collect();
        (0..3).for_each(|_| bytes[*used.choose(&mut chance).unwrap()] = chance.random());
        let file = folder.path().join("backup.sqlite");
        std::fs::write(&file, bytes).unwrap();
        let restored = run(&["restore", file.to_str().unwrap()], folder.path());
        assert!(matches!(restored.status.code(), Some(0 | 1)), "{}", String::from_utf8_lossy(&restored.stderr));
        counts[usize::from(restored.status.success())] += 1;
        if restored.status.success() {
            Hub::start_in(folder).get("/api/games").ok();
        }
    }
    println!("Backups: {} taken, {} refused with a cause", counts[1], counts[0]);
}
