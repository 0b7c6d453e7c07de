//! A stretch of sound as the model takes it: one channel, 16,000 samples a second, each from -1 to 1.

use std::io::Cursor;

use anyhow::{Context, ensure};
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Fft, FixedSync, Resampler};
use waveadapter::WavReader;

pub const SAMPLE_RATE: usize = 16_000;
pub const CLIP_SECONDS_LIMIT: usize = 60;

#[derive(Clone, Default)]
pub struct Clip(pub Vec<f32>);

impl Clip {
    /// The error is a sentence for whoever sent the file.
    pub fn from_wav(bytes: &[u8]) -> anyhow::Result<Self> {
        let mut reader = WavReader::new(Cursor::new(bytes)).context("That is not a WAV file")?;
        let (rate, channels) = (reader.sample_rate(), reader.channels());
        ensure!((8_000..=192_000).contains(&rate), "That has {rate} samples a second, and needs 8,000 to 192,000");
        let samples =
            reader.read_all_to_float::<f32>().context("That WAV file is compressed, or cut short")?.take_data();
        let channel = |first| centred(samples.iter().skip(first).step_by(channels).copied());
        let power = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>();
        // Not their mean, since a balanced lead in a stereo socket gives two that cancel out.
        let mono = (0..channels).map(channel).max_by(|a, b| power(a).total_cmp(&power(b))).unwrap_or_default();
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
        Self(centred(bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32_768.0)))
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 / SAMPLE_RATE as f32
    }
}

/// A cheap sound card adds a steady offset, which would be taken for a loud hall.
fn centred(samples: impl Iterator<Item = f32>) -> Vec<f32> {
    let samples = Vec::from_iter(samples.map(|sample| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 }));
    let offset = (samples.iter().copied().map(f64::from).sum::<f64>() / samples.len() as f64) as f32;
    samples.into_iter().map(|sample| (sample - offset).clamp(-1.0, 1.0)).collect()
}
