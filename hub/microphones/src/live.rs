//! Each game's one live microphone: which it is, and switching it on and off.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use adjudicator_audience::show::Show;
use adjudicator_live::blocking::blocking;
use adjudicator_speech::{Clip, Level};
use adjudicator_types::{GameId, Problem};
use serde::{Deserialize, Serialize};
use tokio::sync::{Mutex, mpsc};
use tokio::task::JoinHandle;
use tokio::time::timeout;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::listening::Listener;
use crate::sound_card::{self, SoundCard};
use crate::{Sound, Transcriber};

const PIECES_WAITING: usize = 16;
const TEST_SECONDS: u64 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "is", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(rename = "MicrophoneInput")]
#[schema(as = MicrophoneInput)]
pub enum Input {
    Off {},
    /// An official's phone, which sends its sound under a `stream` number of its own choosing.
    Phone {
        stream: u32,
    },
    Card {
        id: String,
    },
}

#[derive(Serialize, TS, ToSchema)]
pub struct MicrophoneView {
    input: Input,
    /// In decibels below full scale. Null while no sound is coming.
    level: Option<f32>,
}

pub struct Microphones {
    pub transcriber: Arc<Transcriber>,
    /// False where anybody can have a role, so that nobody can listen to the room in which a demo runs.
    has_cards: bool,
    /// A game is here from when its microphone is first set, and has None once that is off.
    by_game: Mutex<HashMap<GameId, Option<Open>>>,
}

struct Open {
    input: Input,
    listener: Listener,
    sounds: mpsc::Sender<Clip>,
    task: JoinHandle<()>,
}

impl Microphones {
    pub fn new(transcriber: Transcriber, has_cards: bool) -> Self {
        Self { transcriber: Arc::new(transcriber), has_cards, by_game: Mutex::default() }
    }

    pub async fn cards(&self) -> Vec<SoundCard> {
        if self.has_cards { blocking(sound_card::list).await } else { vec![] }
    }

    async fn check_card(&self, id: &str) -> Result<(), Problem> {
        let is_there = self.cards().await.iter().any(|card| card.id == id);
        is_there.then_some(()).ok_or_else(|| Problem::not_found("That microphone is not plugged into the hub."))
    }

    pub async fn view(&self, game: &GameId) -> MicrophoneView {
        let by_game = self.by_game.lock().await;
        let open = by_game.get(game).and_then(Option::as_ref);
        let level = open.and_then(|open| open.listener.readings.lock().level);
        MicrophoneView { input: open.map_or(Input::Off {}, |open| open.input.clone()), level }
    }

    pub async fn choose(&self, show: &Arc<Show>, input: Input) -> Result<(), Problem> {
        if input != (Input::Off {}) {
            self.transcriber.model.check_is_here()?;
        }
        if let Input::Card { id } = &input {
            self.check_card(id).await?;
        }
        let mut by_game = self.by_game.lock().await;
        for (game, open) in by_game.iter_mut() {
            // One card cannot be read twice, so it leaves whichever game had it.
            close(open.take_if(|open| *game == show.game.id || open.input == input)).await;
        }
        by_game.insert(show.game.id.clone(), self.open(show, input));
        Ok(())
    }

    fn open(&self, show: &Arc<Show>, input: Input) -> Option<Open> {
        let (sounds, received) = mpsc::channel(PIECES_WAITING);
        match &input {
            Input::Off {} => return None,
            Input::Phone { .. } => {}
            Input::Card { id } => sound_card::record(id.clone(), sounds.clone()),
        }
        let listener = Listener { show: show.clone(), transcriber: self.transcriber.clone(), readings: Arc::default() };
        Some(Open { input, sounds, task: tokio::spawn(listener.clone().run(received)), listener })
    }

    /// A phone's next samples. After a restart, the phone that was live takes its place again just by sending them.
    pub async fn feed(&self, show: &Arc<Show>, stream: u32, samples: &[u8]) -> Result<(), Problem> {
        let (mut by_game, input) = (self.by_game.lock().await, Input::Phone { stream });
        self.transcriber.model.check_is_here()?;
        let open = by_game.entry(show.game.id.clone()).or_insert_with(|| self.open(show, input.clone()));
        let not_live = || Problem::conflict("not-live", "This phone is no longer the live microphone.");
        let sounds = &open.as_ref().filter(|open| open.input == input).ok_or_else(not_live)?.sounds;
        sounds
            .try_send(Clip::from_pcm(samples))
            .map_err(|_| Problem::too_fast("That is more sound than there has been time for."))
    }

    /// Listens to a card for a few seconds. Gives how loud it was, whether that is too poor, and what was heard.
    pub async fn test_card(&self, id: &str) -> Result<(f32, bool, String), Problem> {
        self.transcriber.model.check_is_here()?;
        self.check_card(id).await?;
        let ((sounds, mut received), mut clip) = (mpsc::channel(PIECES_WAITING), Clip::default());
        sound_card::record(id.into(), sounds);
        while clip.seconds() < TEST_SECONDS as f32 {
            let silent =
                || Problem::conflict("no-sound", "It sends no sound. It may be a game's live microphone already.");
            clip.0.extend(
                timeout(Duration::from_secs(TEST_SECONDS), received.recv()).await.ok().flatten().ok_or_else(silent)?.0,
            );
        }
        drop(received);
        let level = Level::of(&clip);
        Ok((level.peak, level.is_poor(), self.transcriber.words_of(Sound::Clip(clip), None).await?))
    }
}

async fn close(open: Option<Open>) {
    let Some(Open { listener: Listener { show, .. }, task, .. }) = open else { return };
    task.abort();
    task.await.ok();
    show.game.update_presence(|presence| presence.microphone = None);
    show.set_listening(false);
}
