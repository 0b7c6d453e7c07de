//! A beam search for the likeliest words, which favours those of a vocabulary.

use rten_tensor::prelude::*;

use crate::Clip;
use crate::network::{Network, START, STOP};
use crate::vocabulary::{Vocabulary, words};

/// How many of the model's next tokens are weighed against the vocabulary.
const CANDIDATES: usize = 48;
/// Nobody speaks faster, so more means that the model is repeating itself.
const TOKENS_A_SECOND: f32 = 8.0;

#[derive(Clone, Default)]
pub struct Guess {
    pub text: String,
    tokens: usize,
    /// The model's own log-probability.
    likelihood: f32,
    /// With the vocabulary's favour.
    score: f32,
}

impl Guess {
    /// The mean score of a token.
    pub fn confidence(&self) -> f32 {
        self.score / self.tokens.max(1) as f32
    }
}

/// With a `width` of one and an empty vocabulary, this is plain greedy decoding.
pub fn best(network: &Network, clip: &Clip, vocabulary: &Vocabulary, width: usize) -> anyhow::Result<Option<Guess>> {
    let mut decoding = network.begin(clip)?;
    let (mut beam, mut best) = (vec![((0, START), Guess::default())], None::<Guess>);
    for _ in 0..(clip.seconds() * TOKENS_A_SECOND) as usize + 4 {
        let logits = decoding.step(&Vec::from_iter(beam.iter().map(|(step, _)| *step)))?;
        let mut next = vec![];
        for (place, (_, guess)) in beam.iter().enumerate() {
            let candidates = likeliest(&logits.slice([place, 0]).to_vec());
            // The model knows noise best at the start. Past that, it would make up a fluent sentence.
            if guess.tokens == 0 && candidates.first().is_some_and(|&(token, _)| token == STOP) {
                return Ok(None);
            }
            for (token, likelihood) in candidates {
                let piece = network.tokens.get(token).and_then(Option::as_deref);
                let Some(piece) = piece.or((token == STOP && guess.tokens > 0).then_some("")) else { continue };
                let (text, likelihood) = (guess.text.clone() + piece, guess.likelihood + likelihood);
                let score = likelihood + vocabulary.favour(&text, token == STOP);
                next.push(((place, token), Guess { text, tokens: guess.tokens + 1, likelihood, score }));
            }
        }
        next.sort_by(|(_, a), (_, b)| b.score.total_cmp(&a.score));
        beam.clear();
        let mut seen = vec![];
        for ((place, token), guess) in next {
            // Guesses that differ only in case or punctuation would crowd out those with other words.
            let key = (Vec::from_iter(words(&guess.text)), token == STOP);
            if seen.len() == width {
                break;
            } else if seen.contains(&key) {
                continue;
            }
            seen.push(key);
            match token {
                STOP => best = best.filter(|best| best.score > guess.score).or(Some(guess)),
                _ => beam.push(((place, token), guess)),
            }
        }
        beam.retain(|(_, guess)| best.as_ref().is_none_or(|best| guess.score > best.score));
        if beam.is_empty() {
            break;
        }
    }
    Ok(best)
}

/// The likeliest tokens, with their log-probabilities.
fn likeliest(logits: &[f32]) -> Vec<(usize, f32)> {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    let mut plausible: Vec<_> = logits.iter().copied().enumerate().filter(|&(_, logit)| logit > most - 14.0).collect();
    let total = most + plausible.iter().map(|(_, logit)| (logit - most).exp()).sum::<f32>().ln();
    plausible.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    plausible.into_iter().take(CANDIDATES).map(|(token, logit)| (token, logit - total)).collect()
}
