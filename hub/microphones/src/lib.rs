//! Joins microphones to games. Sound lives only in memory, until its words are known.

mod listening;
mod live;
mod model;
mod sound_card;
mod transcriber;

pub use adjudicator_speech::download;
pub use live::{Input, MicrophoneView, Microphones};
pub use model::{ModelState, SpeechModel};
pub use sound_card::SoundCard;
pub use transcriber::{Sound, Transcriber};
