//! One thread of low priority that runs the model, so that no command waits for it.

use std::sync::{Arc, mpsc};

use adjudicator_live::background::{self, Turn, Turns};
use adjudicator_live::game::LiveGame;
use adjudicator_live::redactions;
use adjudicator_live::store::Store;
use adjudicator_speech::{Clip, Recogniser};
use adjudicator_types::{DeviceId, Problem};
use tokio::sync::oneshot;

use crate::SpeechModel;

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
    turns: Turns,
}

impl Transcriber {
    pub fn start(model: SpeechModel, store: Store) -> std::io::Result<Self> {
        let (model, (jobs, queue)) = (Arc::new(model), mpsc::channel());
        let for_thread = model.clone();
        background::spawn("speech", move || work(&for_thread, &queue))?;
        jobs.send(None).ok();
        Ok(Self { model, store, jobs, turns: Turns::default() })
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
        let busy = || Problem::too_fast("The hub is still listening to this device's last recording.");
        self.turns.take(device).await.ok_or_else(busy)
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

fn work(model: &SpeechModel, queue: &mpsc::Receiver<Option<Job>>) {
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
