//! Microphones and mixers that are plugged into the hub, read through ALSA's `arecord`.

use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use adjudicator_speech::{Clip, SAMPLE_RATE};
use serde::Serialize;
use tokio::sync::mpsc;
use ts_rs::TS;
use utoipa::ToSchema;

/// A quarter of a second, in bytes.
const PIECE: usize = SAMPLE_RATE / 2;
const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SoundCard {
    /// ALSA's name, which stays the same when it is plugged in again.
    pub id: String,
    pub name: String,
}

fn arecord() -> Command {
    let mut command = Command::new("arecord");
    command.stdin(Stdio::null()).stderr(Stdio::null()).env_remove("NOTIFY_SOCKET");
    command
}

/// None, where `arecord` is not installed. It blocks.
pub fn list() -> Vec<SoundCard> {
    let listing = arecord().arg("--list-pcms").output().map(|output| output.stdout).unwrap_or_default();
    let listing = String::from_utf8_lossy(&listing);
    // Each name has its description on the next line. A plughw device converts to whatever format is asked of it.
    let named =
        listing.lines().zip(listing.lines().skip(1)).filter(|(id, _)| id.starts_with("plughw:") || *id == "default");
    named.map(|(id, name)| SoundCard { id: id.into(), name: name.trim().into() }).collect()
}

/// Sends the card's sound until nobody is listening. If the card is unplugged, it waits for it to come back.
pub fn record(id: String, sounds: mpsc::Sender<Clip>) {
    let start = move || {
        let format = ["--file-type=raw", "--format=S16_LE", "--channels=1", &format!("--rate={SAMPLE_RATE}")];
        arecord().arg(format!("--device={id}")).args(format).stdout(Stdio::piped()).spawn()
    };
    std::thread::spawn(move || {
        while !sounds.is_closed() {
            if let Ok(mut recorder) = start() {
                forward(&mut recorder, &sounds);
                recorder.kill().and_then(|()| recorder.wait()).ok();
            }
            std::thread::sleep(RETRY_AFTER);
        }
    });
}

fn forward(recorder: &mut Child, sounds: &mpsc::Sender<Clip>) -> Option<()> {
    let mut piece = [0; PIECE];
    loop {
        recorder.stdout.as_mut()?.read_exact(&mut piece).ok()?;
        sounds.blocking_send(Clip::from_pcm(&piece)).ok()?;
    }
}
