//! One thread of low priority that runs the model, so that no command waits for it.

use std::collections::HashSet;
use std::sync::{Arc, mpsc};

use adjudicator_live::game::LiveGame;
use adjudicator_live::redactions;
use adjudicator_live::store::Store;
use adjudicator_speech::{Clip, Recogniser};
use adjudicator_types::{DeviceId, Problem};
use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit, oneshot};

use crate::SpeechModel;

/// Below the commands. Much lower, and a busy laptop would leave a rule's words waiting for a minute.
#[cfg(target_os = "linux")]
const NICENESS: i32 = 5;
/// How many uploads are held in memory at once. Others wait.
const UPLOADS: usize = 8;

pub enum Sound {
    Wav(Vec<u8>),
    Clip(Clip),
}

struct Job {
    sound: Sound,
    vocabulary: Vec<String>,
    reply: oneshot::Sender<Result<String, Problem>>,
}

pub struct Transcriber {
    pub model: Arc<SpeechModel>,
    store: Store,
    /// None only has the model loaded.
    jobs: mpsc::Sender<Option<Job>>,
    uploads: Semaphore,
    uploaders: Mutex<HashSet<DeviceId>>,
}

/// A device's one place in the queue.
pub struct Turn<'a> {
    transcriber: &'a Transcriber,
    device: Option<DeviceId>,
    _place: Option<SemaphorePermit<'a>>,
}

impl Transcriber {
    pub fn start(model: SpeechModel, store: Store) -> std::io::Result<Self> {
        let (model, (jobs, queue)) = (Arc::new(model), mpsc::channel());
        let for_thread = model.clone();
        std::thread::Builder::new().name("speech".into()).spawn(move || work(&for_thread, &queue))?;
        jobs.send(None).ok();
        Ok(Self { model, store, jobs, uploads: Semaphore::new(UPLOADS), uploaders: Mutex::default() })
    }

    /// Starts to download whatever the model lacks, and then loads it.
    pub fn fetch(&self) {
        let (model, jobs) = (self.model.clone(), self.jobs.clone());
        if model.begin_fetch() {
            std::thread::spawn(move || model.fetch() && jobs.send(None).is_ok());
        }
    }

    /// `device` is left out for a script, which may send any number at once.
    pub async fn turn(&self, device: Option<DeviceId>) -> Result<Turn<'_>, Problem> {
        if device.is_some_and(|device| !self.uploaders.lock().insert(device)) {
            return Err(Problem::too_fast("The hub is still listening to this device's last recording."));
        }
        let mut turn = Turn { transcriber: self, device, _place: None };
        turn._place = self.uploads.acquire().await.ok();
        Ok(turn)
    }

    /// With a game, it favours that game's words, and bars those that have been redacted there.
    pub async fn words_of(&self, sound: Sound, game: Option<&LiveGame>) -> Result<String, Problem> {
        let vocabulary = game.map(LiveGame::saved).map_or(vec![], |saved| {
            let names = saved.seats().into_iter().map(|seat| seat.name.as_str().to_owned());
            names.chain(saved.devices().vocabulary()).collect()
        });
        let (reply, words) = oneshot::channel();
        self.jobs.send(Some(Job { sound, vocabulary, reply })).ok();
        let words =
            words.await.map_err(|_| Problem::unavailable("stopped", "Speech has stopped. Restart the hub."))??;
        let Some(game) = game.filter(|_| !words.is_empty()) else { return Ok(words) };
        let redactions = self.store.read(redactions::all).await?;
        Ok(redactions.iter().filter(|it| it.game == game.id).fold(words, |words, it| it.words.apply(&words)))
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.device.inspect(|device| _ = self.transcriber.uploaders.lock().remove(device));
    }
}

fn work(model: &SpeechModel, queue: &mpsc::Receiver<Option<Job>>) {
    // On Linux a priority belongs to one thread, and to those that it starts.
    #[cfg(target_os = "linux")]
    rustix::process::nice(NICENESS).ok();
    let mut loaded = None;
    let mut recogniser = || -> Result<Arc<Recogniser>, Problem> {
        let recogniser = match loaded.take() {
            Some(recogniser) => recogniser,
            None => model.check_is_here().and_then(|()| model.note_loading(Recogniser::load(&model.folder)))?.into(),
        };
        Ok(Arc::clone(loaded.insert(recogniser)))
    };
    for job in queue {
        let recogniser = recogniser();
        let Some(Job { sound, vocabulary, reply }) = job.filter(|job| !job.reply.is_closed()) else { continue };
        let hear = || {
            let clip = match sound {
                Sound::Wav(file) => Clip::from_wav(&file).map_err(|error| Problem::malformed(format!("{error:#}.")))?,
                Sound::Clip(clip) => clip,
            };
            let words = recogniser?.transcribe(&clip, &vocabulary);
            words.map_err(|error| Problem::internal("not-heard", format!("The speech model failed: {error:#}.")))
        };
        reply.send(hear()).ok();
    }
}
