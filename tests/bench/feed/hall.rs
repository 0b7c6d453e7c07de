//! A veto in a hall with everything on: officials on https, live captions, two cameras and a crowd.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use crate::hub::*;
use crate::keep_alive::KeepAlive;
use crate::load::Crowd;
use crate::race::JOINING_AT_ONCE;
use crate::servers::door_of;
use crate::{tls, veto};

const REMARK: &[u8] = include_bytes!("../../fixtures/speech/remark.wav");
/// A quarter of a second, as a phone sends it.
const BYTES_OF_SOUND: usize = 8000;

/// A frame of 1080p, with twelve labels as the record has them on a noisy carpet.
fn picture(hub: &Hub, game: &str) -> Vec<u8> {
    let (mut chance, state) = (StdRng::seed_from_u64(1), hub.state(game));
    let mut floor =
        RgbImage::from_fn(1920, 1080, |_, _| Rgb([90, 70, 60].map(|level| level + chance.random_range(0..24))));
    for (place, (id, territory)) in (0..12).zip(state["territories"].as_object().unwrap()) {
        let holder = territory["holder"].as_str().unwrap_or("");
        let label = hub.download(&format!("/api/games/{game}/marker.png?territory={id}&holder={holder}"), &[]);
        let label = imageops::thumbnail(&image::load_from_memory(&label).unwrap().into_rgb8(), 198, 140);
        imageops::overlay(&mut floor, &label, 100 + place % 4 * 480, 100 + place / 4 * 340);
    }
    let mut file = vec![];
    JpegEncoder::new(&mut file).encode_image(&floor).unwrap();
    file
}

pub fn run(size: usize, rounds: usize) {
    let flags = vec!["--speech-model".into(), std::env::var("SPEECH_MODEL").expect("run it by `tests/run bench`")];
    let hub = Hub::start_with(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), flags);
    let game = hub.started_game(setup(10));
    let path = |rest: &str| format!("/api/games/{game}/{rest}");
    hub.send(&game, &json!({"type": "caption", "on": true})).ok();
    hub.send(&game, &json!({"type": "propose", "player": "p1"})).ok();
    hub.send(&game, &json!({"type": "configure", "options": {"veto_seconds": 3600}})).ok();
    hub.put(&path("microphone"), &json!({"is": "phone", "stream": 1})).ok();
    let speech = hound::WavReader::new(REMARK).unwrap().into_samples::<i16>().map(Result::unwrap);
    let sound = Vec::from_iter(speech.chain([0; 16_000]).flat_map(i16::to_le_bytes));
    let (picture, mut crowd) = (picture(&hub, &game), Crowd::at(door_of(&hub, &game), size));
    assert_eq!(hub.call("POST", &path("sighting"), &picture).ok()["seen"].as_object().unwrap().len(), 12);

    let (mut calm, mut busy) = (vec![], vec![]);
    for _ in 0..rounds {
        calm.push(veto::vetoes(&hub, &game));
        crowd.join(JOINING_AT_ONCE);
        let is_over = AtomicBool::new(false);
        // An official's device, which sends each of some bodies in turn, and keeps to its pace if it can.
        let device = |method, route: &str, millis, bodies: Vec<&[u8]>| {
            let (mut connection, began) = (KeepAlive::over(tls::own(&hub), &hub), Instant::now());
            for (turn, body) in (1..).zip(bodies.iter().cycle()).take_while(|_| !is_over.load(Ordering::Relaxed)) {
                connection.call(method, &path(route), body).ok();
                sleep((Duration::from_millis(millis) * turn).saturating_sub(began.elapsed()));
            }
        };
        std::thread::scope(|scope| {
            scope.spawn(|| device("POST", "microphone/1", 250, sound.chunks(BYTES_OF_SOUND).collect()));
            scope.spawn(|| device("POST", "sighting", 700, vec![&picture]));
            scope.spawn(|| device("POST", "sighting", 700, vec![&picture]));
            scope.spawn(|| device("GET", "desk", 1000, vec![b""]));
            scope.spawn(|| device("GET", "log", 1000, vec![b""]));
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    crowd.listen();
                }
            });
            eventually("there are captions", || hub.get(&path("show")).ok()["captions"] != json!({}));
            sleep(Duration::from_secs(1));
            busy.push(veto::vetoes(&hub, &game));
            is_over.store(true, Ordering::Relaxed);
        });
        crowd.leave();
        sleep(Duration::from_secs(3));
    }
    veto::report("The hall", &calm, &busy);
}
