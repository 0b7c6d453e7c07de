//! The task of one live microphone: it writes down what is being dictated, and captions the rest.

use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_audience::show::Show;
use adjudicator_live::presence::LiveMicrophone;
use adjudicator_speech::{CLIP_SECONDS_LIMIT, Clip, Level, SAMPLE_RATE, Utterances};
use adjudicator_types::{Actor, Role};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::timeout_at;

use crate::{Sound, Transcriber};

/// A speaker starts before the Adjudicator's finger is down, and the last word is still on its way as it lifts.
const LEAD_IN: usize = SAMPLE_RATE * 3 / 4;
const RUN_ON: Duration = Duration::from_millis(600);
const SILENT_AFTER: Duration = Duration::from_secs(4);
/// A hub that falls further behind than this many utterances drops the next.
const BACKLOG: usize = 2;

const SILENT: &str = "The live microphone is sending no sound. Wake its phone, or plug it in again.";
const TOO_FAR: &str = "The live microphone is too far from the speaker. Hold it near their mouth.";

/// What the task tells those who ask after it.
#[derive(Clone, Default)]
pub struct Readings {
    /// Of the latest sound, in decibels below full scale. None while there is none.
    pub level: Option<f32>,
    pub fault: Option<&'static str>,
}

struct Dictation {
    subject: u32,
    sound: Clip,
    ended_at: Option<Instant>,
}

#[derive(Clone)]
pub struct Listener {
    pub show: Arc<Show>,
    pub transcriber: Arc<Transcriber>,
    pub readings: Arc<Mutex<Readings>>,
}

impl Listener {
    pub async fn run(self, mut sounds: mpsc::Receiver<Clip>) {
        self.report(|_| ());
        let (to_caption, utterances) = mpsc::channel(BACKLOG);
        // One task, so that no caption comes after it is stopped.
        tokio::join!(self.caption(utterances), self.listen(&mut sounds, to_caption));
    }

    async fn listen(&self, sounds: &mut mpsc::Receiver<Clip>, to_caption: mpsc::Sender<Clip>) {
        let (mut saves, mut heard_at) = (self.show.game.feed.saves(), Instant::now());
        let (mut utterances, mut recent, mut dictation) = (Utterances::default(), vec![], None::<Dictation>);
        loop {
            let subject = saves.borrow_and_update().devices().dictation();
            if let Some(dictation) = dictation.as_mut().filter(|dictation| Some(dictation.subject) != subject) {
                dictation.ended_at.get_or_insert_with(Instant::now);
            }
            if let Some(subject) = subject.filter(|&subject| dictation.as_ref().is_none_or(|it| it.subject != subject))
            {
                let next = Dictation { subject, sound: Clip(recent.clone()), ended_at: None };
                self.write_down(dictation.replace(next));
                utterances.flush().and_then(|utterance| to_caption.try_send(utterance).ok());
            }
            let sound = tokio::select! {
                Ok(()) = saves.changed() => continue,
                sound = timeout_at((heard_at + SILENT_AFTER).into(), sounds.recv()) => sound,
            };
            heard_at = Instant::now();
            let sound = match sound {
                Ok(Some(sound)) => sound,
                Ok(None) => return,
                Err(_) => {
                    self.report(|readings| (readings.level, readings.fault) = (None, Some(SILENT)));
                    self.write_down(dictation.take_if(|dictation| dictation.ended_at.is_some()));
                    utterances.flush().and_then(|utterance| to_caption.try_send(utterance).ok());
                    recent.clear();
                    continue;
                }
            };
            self.report(|readings| {
                readings.level = Some(Level::of(&sound).peak);
                readings.fault.take_if(|fault| *fault == SILENT);
            });
            recent.extend(&sound.0);
            recent.drain(..recent.len().saturating_sub(LEAD_IN));
            match &mut dictation {
                Some(Dictation { sound: Clip(so_far), .. }) => {
                    so_far.extend(sound.0.iter().take(CLIP_SECONDS_LIMIT * SAMPLE_RATE - so_far.len()));
                }
                None if self.show.game.saved().is_captioned() => {
                    utterances.push(&sound).into_iter().for_each(|utterance| drop(to_caption.try_send(utterance)));
                }
                None => utterances = Utterances::default(),
            }
            self.write_down(dictation.take_if(|it| it.ended_at.is_some_and(|at| at.elapsed() >= RUN_ON)));
        }
    }

    /// Changes the readings, and tells the officials and the hall.
    fn report(&self, change: impl FnOnce(&mut Readings)) {
        let mut readings = self.readings.lock();
        change(&mut readings);
        let Readings { fault, level } = *readings;
        let microphone = LiveMicrophone { fault: fault.map(str::to_owned) };
        self.show.game.update_presence(|presence| presence.microphone = Some(microphone));
        self.show.set_listening(level.is_some());
    }

    async fn words_of(&self, sound: Clip) -> Option<String> {
        let is_too_far = Level::of(&sound).is_poor();
        let words = self.transcriber.words_of(Sound::Clip(sound), Some(&self.show.game)).await;
        // It is passed on with the next sound, since the microphone may be off by now.
        self.readings.lock().fault = is_too_far.then_some(TOO_FAR);
        words.inspect_err(|problem| tracing::warn!("The live microphone: {problem}")).ok().filter(|it| !it.is_empty())
    }

    fn write_down(&self, dictation: Option<Dictation>) {
        let (Some(Dictation { subject, sound, .. }), listener) = (dictation, self.clone()) else { return };
        tokio::spawn(async move {
            let (game, words) = (&listener.show.game, listener.words_of(sound).await?);
            let command = game.saved().devices().dictated(subject, &words);
            // It is refused if somebody has typed the words meanwhile, and theirs are better.
            game.submit(game.request(Actor::new(Role::Hub), command)).await.ok()
        });
    }

    async fn caption(&self, mut utterances: mpsc::Receiver<Clip>) {
        while let Some(utterance) = utterances.recv().await {
            if let Some(words) = self.words_of(utterance).await {
                self.show.caption(words);
            }
        }
    }
}
