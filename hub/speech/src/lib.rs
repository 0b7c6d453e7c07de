//! Turns speech into words, offline, with the Moonshine model. It keeps no sound.

mod barred;
mod clip;
pub mod download;
mod network;
mod recogniser;
mod search;
mod vocabulary;
mod voice;

pub use clip::{CLIP_SECONDS_LIMIT, Clip, SAMPLE_RATE};
pub use recogniser::Recogniser;
pub use voice::{Level, Utterances};
