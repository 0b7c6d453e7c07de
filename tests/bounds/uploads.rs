//! Plant Managers' photos, all at once.

use std::time::{Duration, Instant};

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

use crate::hub::*;
use crate::photos::progressive_jpeg;
use crate::{SCALES, capped_hub, peak_mb, table};

/// Each one's game, and their number in its crowd. A floor has only a few plants, so it takes several games.
fn managers(hub: &Hub, count: usize) -> Vec<(String, usize)> {
    let mut managers = vec![];
    while managers.len() < count {
        let game = hub.started_game(setup(10));
        let state = hub.state(&game);
        let plants = state["territories"].as_object().unwrap().iter().filter(|(_, it)| it["plant"].is_object());
        for (fan, (at, _)) in plants.enumerate() {
            hub.send(&game, &json!({"type": "correct", "territory": at, "holder": "p1", "units": {"infantry": 1}}))
                .ok();
            hub.as_fan(fan, &format!("/api/games/{game}/crowd"), br#"{"type": "volunteer", "willing": true}"#).ok();
            hub.post(&format!("/api/games/{game}/summons"), &json!({"commission": at})).ok();
            managers.push((game.clone(), fan));
        }
    }
    managers.truncate(count);
    managers
}

/// Twelve megapixels, with a film after them to make up 15 MB, as a phone's moving photo has.
fn moving_photo() -> Vec<u8> {
    let (picture, mut file) =
        (RgbImage::from_fn(4000, 3000, |x, y| Rgb([x as u8, y as u8, ((x ^ y) >> 3) as u8])), vec![]);
    JpegEncoder::new(&mut file).encode_image(&picture).unwrap();
    file.resize(15 << 20, 0);
    file
}

fn send_all(what: &str, count: usize, each: usize, photo: &[u8]) {
    let hub = capped_hub();
    let (managers, began) = (managers(&hub, count), Instant::now());
    let send = |(game, fan): &(String, usize)| loop {
        match hub.as_fan(*fan, &format!("/api/games/{game}/crowd/photo"), photo) {
            answer if answer.status == 429 => std::thread::sleep(Duration::from_secs(1)),
            answer => return drop(answer.ok()),
        }
    };
    // 150 at a time, which keeps the test's own client within its patience.
    for uploads in Vec::from_iter(managers.iter().cycle().take(count * each)).chunks(150) {
        std::thread::scope(|scope| uploads.iter().for_each(|manager| _ = scope.spawn(|| send(manager))));
    }
    println!("| {count} × {each} {what} | {:.0} | {} |", began.elapsed().as_secs_f32(), peak_mb(&hub));
}

pub fn run() {
    table(&["Managers and photos", "Seconds", "Peak, MB"]);
    let (photo, progressive) = (moving_photo(), progressive_jpeg(8824, 5888, 3));
    SCALES.iter().for_each(|scale| send_all("of 15 MB", 15 * scale, 6, &photo));
    SCALES.iter().for_each(|scale| send_all("progressive, of 52 megapixels", *scale, 1, &progressive));
}
