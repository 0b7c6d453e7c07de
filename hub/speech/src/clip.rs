//! A stretch of sound as the model takes it: one channel, 16,000 samples a second, each from -1 to 1.

use anyhow::{Context, ensure};
use hound::{SampleFormat, WavReader};
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Fft, FixedSync, Resampler};

pub const SAMPLE_RATE: usize = 16_000;
pub const CLIP_SECONDS_LIMIT: usize = 60;

#[derive(Clone, Default)]
pub struct Clip(pub Vec<f32>);

impl Clip {
    /// The error is a sentence for whoever sent the file.
    pub fn from_wav(bytes: &[u8]) -> anyhow::Result<Self> {
        let mut reader = WavReader::new(bytes).context("That is not a WAV file of uncompressed sound")?;
        let spec = reader.spec();
        let rate = spec.sample_rate as usize;
        ensure!((8_000..=192_000).contains(&rate), "That has {rate} samples a second, and needs 8,000 to 192,000");
        let full_scale = 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
        // A recorder that writes to a pipe cannot know the length, so the samples may end before the header says.
        let samples: Vec<f32> = match spec.sample_format {
            SampleFormat::Float => reader.samples().map_while(Result::ok).collect(),
            SampleFormat::Int => reader.samples().map_while(Result::ok).map(|it: i32| it as f32 / full_scale).collect(),
        };
        let mean = |frame: &[f32]| frame.iter().filter(|it| it.is_finite()).sum::<f32>() / frame.len() as f32;
        let mono: Vec<f32> = samples.chunks(spec.channels.into()).map(|it| mean(it).clamp(-1.0, 1.0)).collect();
        let seconds = mono.len().div_ceil(rate);
        ensure!(seconds <= CLIP_SECONDS_LIMIT, "That is {seconds} seconds long, and the limit is {CLIP_SECONDS_LIMIT}");
        if rate == SAMPLE_RATE || mono.is_empty() {
            return Ok(Self(mono));
        }
        let mut resampler = Fft::new(rate, SAMPLE_RATE, 1024, 1, FixedSync::Both)?;
        let resampled = resampler.process_all(&InterleavedSlice::new(&mono, 1, mono.len())?, mono.len(), None)?;
        Ok(Self(resampled.take_data().into_iter().map(|sample| sample.clamp(-1.0, 1.0)).collect()))
    }

    /// From signed 16-bit samples, low byte first, that are already at the model's rate.
    pub fn from_pcm(bytes: &[u8]) -> Self {
        Self(bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32_768.0).collect())
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 / SAMPLE_RATE as f32
    }
}
