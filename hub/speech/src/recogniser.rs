use std::path::Path;

use crate::barred::without_barred;
use crate::network::Network;
use crate::vocabulary::Vocabulary;
use crate::{Clip, Utterances, search};

const BEAM: usize = 6;
/// The confidence below which the words are more likely made up than heard.
const LEAST_CONFIDENCE: f32 = -0.8;
/// As a root mean square.
const LOUDNESS: f32 = 0.05;

pub struct Recogniser(Network);

impl Recogniser {
    pub fn load(folder: &Path) -> anyhow::Result<Self> {
        Network::load(folder).map(Self)
    }

    /// The words of a recording, or nothing if it holds no speech. It favours the words of the `expected` phrases.
    pub fn transcribe(&self, clip: &Clip, expected: &[String]) -> anyhow::Result<String> {
        // The model has one token for each word that it has often met.
        let vocabulary = &Vocabulary::of(expected, |word| word.len() > 1 && !self.0.common_words.contains(word));
        let mut heard = vec![];
        for utterance in Utterances::of(clip) {
            let guess = search::best(&self.0, &normalised(utterance), vocabulary, BEAM)?;
            heard.extend(guess.filter(|guess| guess.confidence() > LEAST_CONFIDENCE).map(|guess| guess.text));
        }
        Ok(without_barred(&vocabulary.capitalised(&heard.join(" ")), vocabulary))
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
