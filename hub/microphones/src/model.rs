//! Whether the speech model is here, and getting it.

use std::path::PathBuf;

use adjudicator_speech::download;
use adjudicator_types::Problem;
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

const HOW_TO_GET: &str = "The organiser can get it under Checks, or with `adjudicator model fetch`.";

pub struct SpeechModel {
    pub folder: PathBuf,
    /// Hugging Face, or a mirror of it.
    site: String,
    /// Set while a download is under way, or once it or the loading has failed.
    latest: Mutex<Option<ModelState>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum ModelState {
    Missing { bytes: u64 },
    Fetching { done: u64, bytes: u64 },
    Failed { why: String },
    Ready,
}

impl SpeechModel {
    pub fn new(folder: PathBuf, site: String) -> Self {
        Self { folder, site, latest: Mutex::default() }
    }

    /// It looks at the folder, since the command line can fill that while the hub runs.
    pub fn state(&self) -> ModelState {
        self.latest.lock().clone().unwrap_or_else(|| match download::is_in(&self.folder) {
            true => ModelState::Ready,
            false => ModelState::Missing { bytes: download::BYTES },
        })
    }

    /// A model that has failed to load is tried again, in case it has been mended.
    pub fn check_is_here(&self) -> Result<(), Problem> {
        let detail = || format!("The hub has no speech model yet. {HOW_TO_GET}");
        download::is_in(&self.folder).then_some(()).ok_or_else(|| Problem::conflict("no-speech-model", detail()))
    }

    pub(crate) fn note_loading<Loaded>(&self, outcome: anyhow::Result<Loaded>) -> Result<Loaded, Problem> {
        let mut latest = self.latest.lock();
        if !matches!(*latest, Some(ModelState::Fetching { .. })) {
            *latest = outcome.as_ref().err().map(|error| ModelState::Failed { why: format!("{error:#}") });
        }
        outcome.map_err(|_| Problem::conflict("no-speech-model", format!("The speech model is damaged. {HOW_TO_GET}")))
    }

    /// Says whether the caller should now `fetch`, which it should not if somebody else is.
    pub(crate) fn begin_fetch(&self) -> bool {
        let mut latest = self.latest.lock();
        let is_idle = !matches!(*latest, Some(ModelState::Fetching { .. }));
        if is_idle {
            *latest = Some(ModelState::Fetching { done: 0, bytes: download::BYTES });
        }
        is_idle
    }

    pub(crate) fn fetch(&self) -> bool {
        let progress = |done| *self.latest.lock() = Some(ModelState::Fetching { done, bytes: download::BYTES });
        let fault = download::fetch(&self.site, &self.folder, progress).err();
        *self.latest.lock() = fault.as_ref().map(|error| ModelState::Failed { why: format!("{error:#}") });
        fault.is_none()
    }
}
