//! Runs Moonshine's encoder and decoder.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use rten::{Model, NodeId, RunOptions, ThreadPool, Value, ValueOrView};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;
use serde::Deserialize;

use crate::Clip;
use crate::download::{DECODER, ENCODER, TOKENS};

const LAYERS: usize = 8;
const EMPTY_CACHE: [usize; 4] = [1, 8, 0, 52];
pub const START: usize = 1;
pub const STOP: usize = 2;

pub struct Network {
    encoder: Model,
    decoder: Model,
    /// The text of each token that is plain text. A word's first has a space before it.
    pub tokens: Vec<Option<String>>,
    /// In lower case.
    pub common_words: HashSet<String>,
    /// One thread, made by the caller's, so that it has the caller's priority.
    threads: Arc<ThreadPool>,
}

/// One clip as it is being decoded, for several guesses at once.
pub struct Decoding<'a> {
    network: &'a Network,
    encoded: NdTensor<f32, 3>,
    /// What each layer has made of the clip. The guesses share it.
    clip_caches: Vec<NdTensor<f32, 4>>,
    /// What each layer has made of each guess so far.
    guess_caches: Vec<NdTensor<f32, 4>>,
}

#[derive(Deserialize)]
struct Tokenizer {
    model: TokenIds,
}

#[derive(Deserialize)]
struct TokenIds {
    vocab: HashMap<String, usize>,
}

impl Network {
    pub fn load(folder: &Path) -> anyhow::Result<Self> {
        let threads = Arc::new(ThreadPool::with_num_threads(1));
        let load = |path: PathBuf| threads.run(|| Model::load_file(path));
        // The decoder needs the most memory while it loads, so it goes first.
        let (decoder, encoder) = (load(DECODER.checked(folder)?)?, load(ENCODER.checked(folder)?)?);
        let ids = serde_json::from_slice::<Tokenizer>(&fs::read(TOKENS.checked(folder)?)?)?.model.vocab;
        let mut tokens = vec![None; ids.len()];
        for (text, id) in ids.into_iter().filter(|(text, _)| !text.starts_with('<')) {
            *tokens.get_mut(id).context("the tokens are not numbered in order")? = Some(text.replace('▁', " "));
        }
        let common_words =
            tokens.iter().flatten().filter_map(|it| Some(it.strip_prefix(' ')?.to_lowercase())).collect();
        Ok(Self { encoder, decoder, tokens, common_words, threads })
    }

    fn options(&self) -> Option<RunOptions> {
        Some(RunOptions::default().with_thread_pool(Some(self.threads.clone())))
    }

    pub fn begin(&self, clip: &Clip) -> anyhow::Result<Decoding<'_>> {
        let samples = NdTensor::from_data([1, clip.0.len()], clip.0.clone());
        let encoded = self.encoder.run_one(samples.into(), self.options())?.try_into()?;
        let empty = vec![NdTensor::zeros(EMPTY_CACHE); LAYERS * 2];
        Ok(Decoding { network: self, encoded, clip_caches: empty.clone(), guess_caches: empty })
    }
}

impl Decoding<'_> {
    /// Each guess is the place of one from the last step, and the token that follows it. Gives each its next logits.
    pub fn step(&mut self, guesses: &[(usize, usize)]) -> anyhow::Result<NdTensor<f32, 3>> {
        let decoder = &self.network.decoder;
        let caches = |prefix: &str, part: &str| -> Result<Vec<NodeId>, _> {
            let names = (0..LAYERS).flat_map(|at| ["key", "value"].map(|half| format!("{prefix}.{at}.{part}.{half}")));
            names.map(|name| decoder.node_id(&name)).collect()
        };
        let is_first = self.clip_caches[0].is_empty();
        let tokens: Vec<i32> = guesses.iter().map(|&(_, token)| token as i32).collect();
        let followed = self.guess_caches.iter().map(|cache| {
            let [_, heads, length, width] = cache.shape();
            let rows: Vec<_> = guesses.iter().map(|&(place, _)| cache.slice(place).to_vec()).collect();
            NdTensor::from_data([guesses.len(), heads, length, width], rows.concat()).into()
        });
        let mut inputs: Vec<(NodeId, ValueOrView)> = vec![
            (decoder.node_id("input_ids")?, NdTensor::from_data([guesses.len(), 1], tokens).into()),
            (decoder.node_id("encoder_hidden_states")?, self.encoded.view().into()),
            (decoder.node_id("use_cache_branch")?, NdTensor::from([i32::from(!is_first)]).into()),
        ];
        inputs.extend(caches("past_key_values", "decoder")?.into_iter().zip(followed));
        let shared = self.clip_caches.iter().map(|cache| cache.view().into());
        inputs.extend(caches("past_key_values", "encoder")?.into_iter().zip(shared));
        let mut wanted = [vec![decoder.node_id("logits")?], caches("present", "decoder")?].concat();
        if is_first {
            wanted.extend(caches("present", "encoder")?);
        }

        let mut outputs = decoder.run(inputs, &wanted, self.network.options())?.into_iter();
        let logits = outputs.next().context("the decoder gave nothing")?.try_into()?;
        self.guess_caches = outputs.by_ref().take(LAYERS * 2).map(Value::try_into).collect::<Result<_, _>>()?;
        if is_first {
            self.clip_caches = outputs.map(Value::try_into).collect::<Result<_, _>>()?;
        }
        Ok(logits)
    }
}
