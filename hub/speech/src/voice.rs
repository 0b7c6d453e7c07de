//! Finds the speech in sound. The model invents words for noise, so it is given nothing else.

use std::collections::VecDeque;

use earshot::Detector;

use crate::{Clip, SAMPLE_RATE};

/// The detector's frame, of 16 ms. The other lengths are in frames.
const FRAME: usize = 256;
const SECOND: usize = SAMPLE_RATE / FRAME;
const MARGIN: usize = SECOND / 2;
const PAUSE: usize = SECOND * 7 / 10;
const SHORTEST_SPEECH: usize = SECOND / 5;
/// The model's memory grows with the square of an utterance's length, and a caption should not lag.
const LONGEST: usize = SECOND * 12;
/// Speech that is less than this far above the hall's noise is mostly misheard.
const LEAST_DECIBELS: f32 = 7.0;
/// How far back the hall's noise is measured.
const NOISE_MEMORY: usize = SECOND * 10;

#[derive(Clone, Copy)]
struct Frame {
    decibels: f32,
    is_voice: bool,
}

/// How well a microphone is placed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Level {
    /// The loudest parts, in decibels below full scale.
    pub peak: f32,
    /// The quietest parts.
    pub noise: f32,
}

impl Level {
    pub fn of(clip: &Clip) -> Self {
        Self::among(clip.0.chunks(FRAME).map(decibels))
    }

    fn among(frames: impl Iterator<Item = f32>) -> Self {
        // A microphone that is starting up gives exact zeros, which say nothing of the hall.
        let mut sorted: Vec<f32> = frames.filter(|&it| it > SILENCE).collect();
        sorted.sort_by(f32::total_cmp);
        let percentile = |percent: usize| sorted.get(sorted.len() * percent / 100).copied().unwrap_or(SILENCE);
        Self { peak: percentile(95), noise: percentile(10) }
    }

    /// Whether the speaker should come closer.
    pub fn is_poor(self) -> bool {
        self.peak - self.noise < LEAST_DECIBELS + 6.0
    }
}

const SILENCE: f32 = -100.0;

fn decibels(frame: &[f32]) -> f32 {
    let power = frame.iter().map(|sample| sample * sample).sum::<f32>() / frame.len() as f32;
    (10.0 * power.log10()).max(SILENCE)
}

/// Cuts a stream of sound into utterances, at the pauses.
#[derive(Default)]
pub struct Utterances {
    detector: Box<Detector>,
    /// All that is not yet handed out or dropped. `frames` describes its whole frames.
    samples: Vec<f32>,
    frames: Vec<Frame>,
    /// The loudness of the latest frames, whatever has become of them.
    recent: VecDeque<f32>,
}

impl Utterances {
    /// All that a finished recording holds, in as few pieces as the model can take.
    pub fn of(clip: &Clip) -> Vec<Clip> {
        let mut all = Self::default();
        all.measure(clip);
        std::iter::from_fn(|| (!all.frames.is_empty()).then(|| all.cut(all.longest_piece()))).flatten().collect()
    }

    /// Gives any utterances that this sound completes.
    pub fn push(&mut self, sound: &Clip) -> Vec<Clip> {
        let mut finished = vec![];
        for piece in sound.0.chunks(FRAME * 4) {
            self.measure(&Clip(piece.to_vec()));
            let threshold = self.threshold();
            let quiet = self.frames.iter().rev().take_while(|frame| !frame.is_speech(threshold)).count();
            if quiet == self.frames.len() {
                self.cut(quiet.saturating_sub(MARGIN));
            } else if quiet >= PAUSE || self.frames.len() > LONGEST {
                finished.extend(self.cut(self.longest_piece()));
            }
        }
        finished
    }

    /// Gives the utterance that is under way, however it ends.
    pub fn flush(&mut self) -> Option<Clip> {
        self.cut(self.frames.len())
    }

    fn measure(&mut self, sound: &Clip) {
        self.samples.extend(&sound.0);
        for samples in self.samples.chunks_exact(FRAME).skip(self.frames.len()) {
            let frame = Frame { decibels: decibels(samples), is_voice: self.detector.predict_f32(samples) > 0.5 };
            self.frames.push(frame);
            self.recent.push_back(frame.decibels);
        }
        self.recent.drain(..self.recent.len().saturating_sub(NOISE_MEMORY.max(self.frames.len())));
    }

    fn threshold(&self) -> f32 {
        Level::among(self.recent.iter().copied()).noise + LEAST_DECIBELS
    }

    /// All of the frames, or if they are too many, those up to the quietest moment in the second half of the limit.
    fn longest_piece(&self) -> usize {
        let loudness = |&at: &usize| self.frames[at - 8..at].iter().map(|frame| frame.decibels as i32).sum::<i32>();
        let is_too_long = self.frames.len() > LONGEST;
        (LONGEST / 2..LONGEST).filter(|_| is_too_long).min_by_key(loudness).map_or(self.frames.len(), |at| at - 4)
    }

    /// Removes the first frames, and gives the speech in them.
    fn cut(&mut self, count: usize) -> Option<Clip> {
        let threshold = self.threshold();
        let speech = self.frames.drain(..count).enumerate().filter(|(_, frame)| frame.is_speech(threshold));
        let speech: Vec<usize> = speech.map(|(at, _)| at).collect();
        let samples: Vec<f32> = self.samples.drain(..count * FRAME).collect();
        let (start, end) = (speech.first()?.saturating_sub(MARGIN), count.min(speech.last()? + MARGIN));
        (speech.len() >= SHORTEST_SPEECH).then(|| Clip(samples[start * FRAME..end * FRAME].to_vec()))
    }
}

impl Frame {
    fn is_speech(&self, threshold: f32) -> bool {
        self.is_voice && self.decibels > threshold
    }
}
