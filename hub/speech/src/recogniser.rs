use std::path::Path;

use crate::barred::without_barred;
use crate::network::Network;
use crate::{Clip, Utterances, Vocabulary, search};

const BEAM: usize = 3;
/// The mean log-probability of a token, below which the words are more likely made up than heard.
const LEAST_CONFIDENCE: f32 = -1.1;
/// As a root mean square.
const LOUDNESS: f32 = 0.05;

pub struct Recogniser(Network);

impl Recogniser {
    pub fn load(folder: &Path) -> anyhow::Result<Self> {
        Network::load(folder).map(Self)
    }

    /// The words of a recording, or nothing if it holds no speech.
    pub fn transcribe(&self, clip: &Clip, vocabulary: &Vocabulary) -> anyhow::Result<String> {
        let mut heard = vec![];
        for utterance in Utterances::of(clip) {
            let guess = search::best(&self.0, &normalised(utterance), vocabulary, BEAM)?;
            heard.extend(guess.filter(|guess| guess.confidence() > LEAST_CONFIDENCE).map(|guess| guess.text));
        }
        Ok(without_barred(&heard.join(" "), vocabulary))
    }

    /// What the model gives with no help, for the benchmark to compare.
    pub fn transcribe_plainly(&self, clip: &Clip) -> anyhow::Result<String> {
        Ok(search::best(&self.0, clip, &Vocabulary::default(), 1)?.unwrap_or_default().text)
    }
}

/// Microphones differ by 40 dB, and the model is best at one loudness.
fn normalised(Clip(samples): Clip) -> Clip {
    let loudness = (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt();
    Clip(samples.iter().map(|sample| sample * LOUDNESS / loudness).collect())
}
