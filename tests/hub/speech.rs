//! The real model, through the routes. `tests/run` gets it, and names its folder in `SPEECH_MODEL`.

use std::io::{BufRead, BufReader, Cursor, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use crate::hub::*;

const RULE: &[u8] = include_bytes!("../fixtures/speech/rule.wav");
const REMARK: &[u8] = include_bytes!("../fixtures/speech/remark.wav");
const RULES_WORDS: &str = "cavalry charging out of their home get plus three";
const QUARTER_SECOND: usize = 4000;

macro_rules! model {
    () => {
        match std::env::var("SPEECH_MODEL") {
            Ok(folder) => folder,
            Err(_) => return eprintln!("Skipped, since SPEECH_MODEL names no folder."),
        }
    };
}

fn hub_with(model: String, environment: Vec<(&'static str, String)>) -> (Hub, String) {
    let hub = Hub::start_under(environment, TempDir::new().unwrap(), vec!["--speech-model".into(), model]);
    let game = hub.started_game(setup(2));
    (hub, game)
}

fn samples(wav: &[u8]) -> Vec<i16> {
    WavReader::new(wav).unwrap().samples().map(Result::unwrap).collect()
}

fn wav<Sample: hound::Sample>(
    samples: impl IntoIterator<Item = Sample>,
    spec: (u16, u32, u16, SampleFormat),
) -> Vec<u8> {
    let (mut file, (channels, sample_rate, bits_per_sample, sample_format)) = (Cursor::new(vec![]), spec);
    let mut writer =
        WavWriter::new(&mut file, WavSpec { channels, sample_rate, bits_per_sample, sample_format }).unwrap();
    samples.into_iter().for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    file.into_inner()
}

fn plain_wav(samples: impl IntoIterator<Item = i16>) -> Vec<u8> {
    wav(samples, (1, 16_000, 16, SampleFormat::Int))
}

fn hiss(count: usize, loudness: i16) -> Vec<i16> {
    let mut rng = rand::rngs::StdRng::seed_from_u64(1);
    (0..count).map(|_| rng.random_range(-loudness..=loudness)).collect()
}

fn bytes(samples: &[i16]) -> Vec<u8> {
    samples.iter().flat_map(|sample| sample.to_le_bytes()).collect()
}

/// Without its case and punctuation.
fn bare(text: &Value) -> String {
    text.as_str().unwrap_or("").to_lowercase().replace(['.', ','], "").replace('3', "three")
}

fn transcript(client: &Client, game: &str, file: &[u8]) -> Answer {
    client.call("POST", &format!("/api/games/{game}/transcript"), file)
}

/// As a phone would, but as fast as the hub takes it.
fn stream(phone: &Client, game: &str, samples: &[i16]) {
    for piece in samples.chunks(QUARTER_SECOND) {
        let path = format!("/api/games/{game}/microphone/7");
        eventually("the hub takes the sound", || phone.call("POST", &path, &bytes(piece)).status == 204);
    }
}

fn show(hub: &Hub, game: &str) -> Value {
    hub.with_token(None).get(&format!("/api/games/{game}/show")).ok()
}

/// Stands in for Hugging Face. With no folder, it is a Wi-Fi login page.
fn site(folder: Option<PathBuf>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let head =
                Vec::from_iter(BufReader::new(&client).lines().map_while(Result::ok).take_while(|it| !it.is_empty()));
            let pinned =
                head[0].split(' ').nth(1).unwrap().split_once("/resolve/b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad/");
            let body = folder
                .as_ref()
                .map_or(b"<h1>Log in</h1>".into(), |it| std::fs::read(it.join(pinned.unwrap().1)).unwrap());
            write!(client, "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
            client.write_all(&body).ok();
        }
    });
    address
}

fn files_in(folder: &Path) -> Vec<(PathBuf, u64)> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .flat_map(|it| {
            if it.path().is_dir() { files_in(&it.path()) } else { vec![(it.path(), it.metadata().unwrap().len())] }
        })
        .collect()
}

#[test]
fn without_the_model_the_hub_says_how_to_get_it() {
    let hub = Hub::start();
    let game = hub.started_game(setup(2));
    let refusal = transcript(&hub, &game, RULE);
    assert_eq!(refusal.code(), (409, "no-speech-model"));
    assert!(refusal.body["detail"].as_str().unwrap().contains("adjudicator model fetch"));
    assert_eq!(hub.put(&format!("/api/games/{game}/microphone"), &json!({"is": "phone", "stream": 7})).status, 409);
    assert_eq!(
        (&hub.get("/api/speech/model").ok()["is"], &hub.check("speech")["verdict"]),
        (&json!("missing"), &json!("absent"))
    );
    let preview = hub
        .post(&format!("/api/games/{game}/preview"), &json!({"type": "propose", "player": "p1", "text": RULES_WORDS}));
    hub.send(&game, &json!({"type": "propose", "player": "p1", "effect": preview.ok()["effect"]})).ok();
    assert_eq!(hub.state(&game)["rules"][0]["effect"]["amount"], 3);
}

#[test]
fn a_login_page_is_not_taken_for_the_model() {
    let (data, site) = (TempDir::new().unwrap(), site(None));
    let fetched = run(&["model", "fetch", "--model-site", &site], data.path());
    assert!(!fetched.status.success() && String::from_utf8_lossy(&fetched.stderr).contains("something other than"));
    assert_eq!(files_in(data.path()), []);

    let hub = Hub::start_with(data, vec!["--model-site".into(), site]);
    assert_eq!(hub.call("POST", "/api/speech/model", b"").status, 202);
    eventually("the download fails", || hub.check("speech")["verdict"] == "warning");
}

#[test]
fn a_running_hub_finds_a_fetched_model_and_fetches_a_damaged_one_again() {
    let site = site(Some(model!().into()));
    let mut hub = Hub::start_with(TempDir::new().unwrap(), vec!["--model-site".into(), site.clone()]);
    let game = hub.started_game(setup(2));
    assert!(run(&["model", "fetch", "--model-site", &site], &hub.data()).status.success());
    assert_eq!(bare(&transcript(&hub, &game, RULE).ok()["text"]), RULES_WORDS);

    let mut file = std::fs::File::options().write(true).open(hub.data().join("speech-model/tokenizer.json")).unwrap();
    file.write_all(b"rot").unwrap();
    hub.restart();
    assert_eq!(transcript(&hub, &game, RULE).code(), (409, "no-speech-model"));
    assert!(hub.check("speech")["finding"].as_str().unwrap().contains("tokenizer.json is damaged"));
    assert_eq!(hub.join(&game, "p1").call("POST", "/api/speech/model", b"").status, 403);
    hub.call("POST", "/api/speech/model", b"").ok();
    eventually("it is mended", || hub.get("/api/speech/model").ok()["is"] == "ready");
    assert_eq!(bare(&transcript(&hub, &game, RULE).ok()["text"]), RULES_WORDS);
}

#[test]
fn a_recording_reads_alike_however_it_was_saved_and_nothing_of_it_is_kept() {
    // On a busy machine this outlasts the usual wait for a snapshot, which would change the folder.
    let (hub, game) = hub_with(model!(), vec![("ADJUDICATOR_BACKUP_EVERY", "86400".into())]);
    let (rule, phone) = (samples(RULE), hub.join(&game, "p1"));
    let before = (hub.view(&game)["seq"].clone(), files_in(&hub.data()));
    let with_length = |length: u32| [&RULE[..40], &length.to_le_bytes(), &RULE[44..]].concat();
    let after_a_note = [&RULE[..36], b"note\x03\0\0\0abc\0", &with_length(u32::MAX)[36..]].concat();
    for file in [
        after_a_note,
        wav(rule.iter().flat_map(|&it| [it / 2 + 9000, 9000 - it / 2]), (2, 16_000, 16, SampleFormat::Int)),
        wav(rule.iter().flat_map(|&it| [i32::from(it) << 8; 6]), (2, 48_000, 24, SampleFormat::Int)),
        wav(rule.iter().flat_map(|&it| [f32::from(it) / 500_000.0; 2]), (1, 32_000, 32, SampleFormat::Float)),
        plain_wav([vec![0; 80_000], rule, vec![0; 300_000]].concat()),
    ] {
        assert_eq!(bare(&transcript(&phone, &game, &file).ok()["text"]), RULES_WORDS);
    }
    assert_eq!((hub.view(&game)["seq"].clone(), files_in(&hub.data())), before);
    assert_eq!(transcript(&hub.with_token(None), &game, RULE).status, 401);
}

#[test]
fn noise_gives_no_words_and_a_bad_file_names_its_fault() {
    let (hub, game) = hub_with(model!(), vec![]);
    let claps = hiss(64_000, 20_000).into_iter().enumerate().map(|(at, it)| it / (1 + at as i32 % 6000 / 40) as i16);
    let tune = (0..64_000)
        .map(|at| ((at as f32 * [0.11, 0.14, 0.17][at / 6000 % 3]).sin() * (6000 - at % 6000) as f32) as i16);
    for file in [
        plain_wav([]),
        plain_wav([5; 9]),
        plain_wav([0; 48_000]),
        plain_wav(hiss(48_000, 9000)),
        plain_wav(claps),
        plain_wav(tune),
    ] {
        assert_eq!(transcript(&hub, &game, &file).ok(), json!({"text": ""}));
    }
    for (file, fault) in [
        (b"OggS and so on".to_vec(), "not a WAV"),
        (RULE[..30].to_vec(), "not a WAV"),
        (plain_wav(vec![0; 61 * 16_000]), "61 seconds"),
        (wav([0_i16; 9], (1, 100, 16, SampleFormat::Int)), "100 samples a second"),
    ] {
        let refusal = transcript(&hub, &game, &file);
        assert!(refusal.status == 400 && refusal.body["detail"].as_str().unwrap().contains(fault), "{refusal:?}");
    }
    assert_eq!(transcript(&hub, &game, &vec![0; 13 << 20]).status, 413);
}

#[test]
fn captions_come_only_when_switched_on_and_redaction_reaches_them_for_good() {
    let (mut hub, game) = hub_with(model!(), vec![]);
    let (path, clerk) = (format!("/api/games/{game}/microphone"), hub.join(&game, "clerk"));
    let remark = [samples(REMARK), hiss(24_000, 60)].concat();
    let captions = |hub: &Hub| Vec::from_iter(show(hub, &game)["captions"].as_object().unwrap().values().map(bare));
    assert_eq!(hub.join(&game, "p1").put(&path, &json!({"is": "phone", "stream": 7})).status, 403);
    clerk.put(&path, &json!({"is": "phone", "stream": 7})).ok();
    stream(&clerk, &game, &[samples(RULE), hiss(160_000, 60)].concat());
    eventually("the hall is told of the microphone", || show(&hub, &game)["listening"] == true);

    clerk.send(&game, &json!({"type": "caption", "on": true})).ok();
    stream(&clerk, &game, &remark);
    eventually("there is a caption", || !captions(&hub).is_empty());
    assert_eq!(captions(&hub), ["the leader is looking very pleased with himself"]);
    hub.send(&game, &json!({"type": "redact", "text": "very pleased"})).ok();
    assert!(captions(&hub).iter().all(|caption| caption == "the leader is looking ███ with himself"));

    hub.restart();
    let clerk = hub.with_token(clerk.token.as_deref());
    stream(&clerk, &game, &remark);
    eventually("it is heard again", || captions(&hub) == ["the leader is looking ███ with himself"]);
    hub.send(&game, &json!({"type": "caption", "on": false})).ok();
    assert!(captions(&hub).is_empty());

    hub.put(&path, &json!({"is": "off"})).ok();
    assert_eq!(clerk.call("POST", &format!("{path}/7"), &[0; 8]).code(), (409, "not-live"));
    assert_eq!(show(&hub, &game)["listening"], false);
}

/// ALSA's own `file` plugin is the microphone, and reads a pipe that the test speaks into.
#[cfg(target_os = "linux")]
#[test]
fn a_microphone_on_the_hub_writes_down_the_rule_that_the_adjudicator_holds() {
    let (model, folder) = (model!(), TempDir::new().unwrap());
    let (pipe, config) = (folder.path().join("air"), folder.path().join("alsa.conf"));
    let card = "type file slave.pcm { type null } file \"/dev/null\" hint.description \"A USB microphone\"";
    std::fs::write(&config, format!("pcm.default {{ {card} infile {pipe:?} }}")).unwrap();
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let (hub, game) = hub_with(model, vec![("ALSA_CONFIG_PATH", config.to_str().unwrap().into())]);
    let mut air = std::fs::File::options().read(true).write(true).open(&pipe).unwrap();
    let path = format!("/api/games/{game}/microphone");
    assert_eq!(hub.get("/api/speech/cards").ok(), json!([{"id": "default", "name": "A USB microphone"}]));
    assert_eq!(hub.put(&path, &json!({"is": "card", "id": "file:/etc/passwd"})).status, 404);
    hub.put(&path, &json!({"is": "card", "id": "default"})).ok();

    let (is_speaking, has_spoken) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(false)));
    let flags = (is_speaking.clone(), has_spoken.clone());
    std::thread::spawn(move || {
        loop {
            let is_now = flags.0.swap(false, Ordering::SeqCst);
            // What follows the rule fills the pipe, so the rule has been read once that is written.
            let sound = if is_now { [samples(RULE), hiss(64_000, 60)].concat() } else { hiss(QUARTER_SECOND, 60) };
            air.write_all(&bytes(&sound)).unwrap();
            flags.1.fetch_or(is_now, Ordering::SeqCst);
            std::thread::sleep(Duration::from_millis(250));
        }
    });
    eventually("sound comes", || hub.get(&path).ok()["level"].is_number());
    hub.send(&game, &json!({"type": "propose", "player": "p1", "held": true})).ok();
    is_speaking.store(true, Ordering::SeqCst);
    eventually("the rule is said", || has_spoken.load(Ordering::SeqCst));
    hub.send(&game, &json!({"type": "release", "player": "p1"})).ok();
    eventually("it is written down", || hub.state(&game)["rules"][0]["heard"] == true);
    assert_eq!(bare(&hub.state(&game)["rules"][0]["text"]), RULES_WORDS);
}
