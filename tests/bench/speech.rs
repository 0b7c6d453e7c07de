//! How well and how quickly a real hub hears the clips that `tests/speech/clips.py` makes. `tests/run speech` runs it.
#![allow(clippy::unwrap_used, dead_code, reason = "it shares the tests' client")]

#[path = "../hub/hub.rs"]
mod hub;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use adjudicator_speech::{Clip, Recogniser};
use hub::*;

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                       sixteen seventeen eighteen nineteen twenty";

/// Case, punctuation, and whether a number is in digits, are not errors.
fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('+', " plus ").replace(['\'', '’'], "").replace("defense", "defence");
    let letters = Vec::from_iter(text.chars().map(|letter| if letter.is_alphanumeric() { letter } else { ' ' }));
    let runs = letters.chunk_by(|a, b| (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric()));
    let spelt =
        |word: String| word.parse().ok().and_then(|number| NUMBERS.split(' ').nth(number)).map_or(word, str::to_owned);
    runs.filter(|run| run[0] != ' ')
        .map(String::from_iter)
        .map(spelt)
        .map(|it| if it == "mr" { "mister".into() } else { it })
        .collect()
}

/// The hall that the rules were written for.
fn hall(hub: &Hub) -> String {
    let names = "Empress Clementine, Baron Russet, Admiral Plantain, The Dowager Quince, Marshal Bramley, Lady Muscat, \
                 Vizier Kumquat, Count Damson, Satrap Satsuma, Old King Medlar";
    let ids = Vec::from_iter(('a'..='f').flat_map(|column| (1..=6).map(move |row| format!("{column}{row}"))));
    let terrain = ["Swamp", "Forest", "The City", "Mountain", "River", "Desert", "The Cake", "The Chair"];
    hub.started_game(json!({
        "floor": {"territories": Vec::from_iter(ids.iter().map(|id| json!({"id": id}))), "borders": Vec::from_iter(ids.windows(2))},
        "players": Vec::from_iter(names.split(", ").zip(ids.iter().step_by(3)).map(|(name, home)| json!({"name": name, "home": home}))),
        "terrain": Value::from_iter(ids[1..].iter().step_by(3).zip(terrain).map(|(id, name)| (id, json!({"name": name})))),
    }))
}

fn clips(folder: &Path) -> Vec<(Vec<u8>, String)> {
    let said = std::fs::read_to_string(folder.join("said.tsv")).unwrap();
    let lines = said.lines().map(|line| line.split_once('\t').unwrap());
    lines.map(|(file, said)| (std::fs::read(folder.join(file)).unwrap(), said.to_owned())).collect()
}

fn cpu_seconds(hub: &Hub) -> f32 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", hub.process.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f32>().unwrap()).sum::<f32>() / 100.0
}

fn median_command(hub: &Hub, game: &str) -> f32 {
    let mut times = Vec::from_iter((0..300).map(|_| {
        std::thread::sleep(Duration::from_millis(10));
        let began = Instant::now();
        hub.send(game, &comment("Hm.")).ok();
        began.elapsed()
    }));
    times.sort();
    times[times.len() / 2].as_secs_f32()
}

fn main() {
    let Some(folder) = std::env::var_os("SPEECH_CLIPS").map(PathBuf::from) else { return };
    let model = folder.join("model");
    let plain = Recogniser::load(&model).unwrap();
    let flags = vec!["--speech-model".into(), model.to_str().unwrap().into()];
    let hub = Hub::start_with(tempfile::TempDir::new().unwrap(), flags);
    let game = hall(&hub);
    let hear = |file: &[u8]| {
        hub.call("POST", &format!("/api/games/{game}/transcript"), file).ok()["text"].as_str().unwrap().to_owned()
    };
    let suggested = |text: &str| {
        let command = json!({"type": "propose", "player": "p5", "text": text});
        hub.post(&format!("/api/games/{game}/preview"), &command).ok()["effect"].take()
    };
    let noise = clips(&folder.join("noise"));
    let plainly = |file: &[u8]| plain.transcribe_plainly(&Clip::from_wav(file).unwrap()).unwrap();
    let wordy = |hear: &dyn Fn(&[u8]) -> String| noise.iter().filter(|(file, _)| !hear(file).is_empty()).count();
    println!("noise: words in {} of {} clips, and in {} by plain decoding", wordy(&hear), noise.len(), wordy(&plainly));

    for set in ["tuning", "held-out", "readers", "readers-in-a-hall"] {
        let (clips, began) = (clips(&folder.join(set)), cpu_seconds(&hub));
        let heard = Vec::from_iter(clips.iter().map(|(file, _)| hear(file)));
        let seconds: f32 = clips.iter().map(|(file, _)| Clip::from_wav(file).unwrap().seconds()).sum();
        let pace = (cpu_seconds(&hub) - began) / seconds;
        let count: usize = clips.iter().map(|(_, said)| words(said).len()).sum();
        let wrong = |heard: &[String]| {
            let errors =
                clips.iter().zip(heard).map(|((_, said), it)| strsim::generic_levenshtein(&words(said), &words(it)));
            100.0 * errors.sum::<usize>() as f32 / count as f32
        };
        let baseline = wrong(&Vec::from_iter(clips.iter().map(|(file, _)| plainly(file))));
        println!(
            "{set}: {:.1}% of {count} words wrong, {baseline:.1}% by plain decoding, in {pace:.3} of their length",
            wrong(&heard)
        );
        let effects =
            Vec::from_iter(clips.iter().zip(&heard).map(|((_, said), heard)| (suggested(said), suggested(heard))));
        let share = |holds: fn(&&(Value, Value)) -> bool| effects.iter().filter(holds).count();
        let (typed, kept) =
            (share(|(typed, _)| !typed.is_null()), share(|(typed, heard)| !typed.is_null() && typed == heard));
        let changed = share(|(typed, heard)| !heard.is_null() && typed != heard);
        if typed > 0 {
            println!(
                "  of {typed} suggestions for the typed words, {kept} are the same when heard; {changed} others are made"
            );
        }
    }

    let tuning = clips(&folder.join("tuning"));
    let sound = Vec::from_iter(tuning.iter().flat_map(|(file, _)| file[44..].iter().copied()).take(59 * 32_000));
    let minute = [&tuning[0].0[..40], &(sound.len() as u32).to_le_bytes(), &sound].concat();
    let (quiet, is_done) = (median_command(&hub, &game), AtomicBool::new(false));
    let busy = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                hear(&minute);
            }
        });
        let busy = median_command(&hub, &game);
        is_done.store(true, Ordering::Relaxed);
        busy
    });
    println!("a command while a minute of speech is written down, over one on a quiet hub: {:.2}", busy / quiet);
    let status = std::fs::read_to_string(format!("/proc/{}/status", hub.process.id())).unwrap();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<u64>().ok());
    println!("the whole hub's peak memory: {} MB", peak.unwrap() * 1024 / 1_000_000);
}
