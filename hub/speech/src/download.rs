//! The model's files: which they are, and getting them from Hugging Face.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, bail, ensure};
use ring::digest::{SHA256, digest};
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

pub const REPOSITORY: &str = "onnx-community/moonshine-base-ONNX";
const REVISION: &str = "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad";
pub const BYTES: u64 = ENCODER.bytes + DECODER.bytes + TOKENS.bytes;

pub(crate) const ENCODER: File = File {
    path: "onnx/encoder_model_quantized.onnx",
    bytes: 20_513_063,
    sha256: "1dd9ab0a7f987113d30affcba5a068d11c8f90fa0223caa3e491ade431ad9751",
};
pub(crate) const DECODER: File = File {
    path: "onnx/decoder_model_merged_quantized.onnx",
    bytes: 42_498_870,
    sha256: "cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3",
};
pub(crate) const TOKENS: File = File {
    path: "tokenizer.json",
    bytes: 3_761_754,
    sha256: "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f",
};
const FILES: [File; 3] = [TOKENS, ENCODER, DECODER];

pub(crate) struct File {
    /// The same in the repository as in a folder, so that a clone of it will do.
    path: &'static str,
    bytes: u64,
    sha256: &'static str,
}

impl File {
    fn is(&self, bytes: &[u8]) -> bool {
        hex::encode(digest(&SHA256, bytes)) == self.sha256
    }

    /// Where it is in the folder, once every byte has been checked.
    pub fn checked(&self, folder: &Path) -> anyhow::Result<PathBuf> {
        let path = folder.join(self.path);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(self.is(&bytes), "{} is damaged, or is from another model", path.display());
        Ok(path)
    }

    fn save(&self, folder: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = folder.join(self.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let unfinished = path.with_extension("part");
        let mut file = fs::File::create(&unfinished)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(unfinished, path)
    }
}

/// A quick look, by size. Loading the model checks every byte.
pub fn is_in(folder: &Path) -> bool {
    FILES.iter().all(|file| fs::metadata(folder.join(file.path)).is_ok_and(|found| found.len() == file.bytes))
}

/// Gets whichever files the folder lacks, from Hugging Face or a mirror of it. `progress` is told how many of `BYTES`
/// are here.
pub fn fetch(site: &str, folder: &Path, mut progress: impl FnMut(u64)) -> anyhow::Result<()> {
    #[expect(deprecated, reason = "it lacks only post-quantum key exchange, and the rest of the hub uses it")]
    let provider = Arc::new(tokio_rustls::rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(provider);
    let agent: Agent = Agent::config_builder()
        .tls_config(tls.build())
        .timeout_connect(Some(Duration::from_secs(15)))
        .timeout_per_call(Some(Duration::from_secs(30 * 60)))
        .build()
        .into();
    let mut done = 0;
    for file in FILES {
        if file.checked(folder).is_err() {
            let url = format!("{}/{REPOSITORY}/resolve/{REVISION}/{}", site.trim_end_matches('/'), file.path);
            let response = agent.get(&url).call().with_context(|| format!("cannot get the model from {site}"))?;
            let (mut body, mut bytes) = (response.into_body().into_reader().take(file.bytes), vec![]);
            while body.by_ref().take(1 << 18).read_to_end(&mut bytes).context("the download was cut off")? > 0 {
                progress(done + bytes.len() as u64);
            }
            if !file.is(&bytes) {
                bail!("{site} sent something other than {}. A Wi-Fi login page can do that", file.path);
            }
            file.save(folder, &bytes).with_context(|| format!("cannot write in {}", folder.display()))?;
        }
        done += file.bytes;
        progress(done);
    }
    Ok(())
}
