//! Hands a newer package to `adjudicator-update.service`, which checks and installs it as root. The two share two
//! files in the data folder: the package, and a report that outlasts the hub's restart.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use adjudicator_live::blocking::blocking;
use adjudicator_live::files::{read_text, write_secret};
use adjudicator_types::Problem;
use serde::Serialize;
use tokio::sync::{Mutex, OwnedMutexGuard};
use ts_rs::TS;
use utoipa::ToSchema;

use super::run;

const ARRIVING: &str = "update.part";
const PACKAGE: &str = "update.deb";
/// A line with the stage, and then a sentence.
const REPORT: &str = "update.report";
const REPORT_LIMIT: u64 = 16 << 10;
const DEBIAN_MAGIC: &[u8; 21] = b"!<arch>\ndebian-binary";
/// What an upload must leave free, so that games can still be saved.
const SPARE_BYTES: u64 = 100_000_000;

#[derive(Clone, Copy, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum UpdateStage {
    Working,
    Installed,
    Failed,
}

#[derive(Serialize, TS, ToSchema)]
pub struct UpdateReport {
    pub stage: UpdateStage,
    pub detail: String,
}

pub struct Updates {
    /// That of the package that this hub came from, if it can be updated.
    pub version: Option<String>,
    data: PathBuf,
    receiving: Arc<Mutex<()>>,
}

impl Updates {
    pub fn new(version: Option<String>, data: &Path) -> Self {
        Self { version, data: data.to_owned(), receiving: Arc::default() }
    }

    pub async fn latest(&self) -> Option<UpdateReport> {
        let path = self.data.join(REPORT);
        let text = blocking(move || read_text(&path, REPORT_LIMIT)).await.ok()?;
        let (stage, detail) = text.split_once('\n')?;
        let stage = match stage {
            "working" => UpdateStage::Working,
            "installed" => UpdateStage::Installed,
            _ => UpdateStage::Failed,
        };
        Some(UpdateReport { stage, detail: detail.trim().to_owned() })
    }

    /// Makes ready for a package of this many bytes, one at a time.
    pub async fn receive(&self, bytes: u64) -> Result<Upload, Problem> {
        if self.version.is_none() {
            let detail = "Only a hub that runs from the Raspberry Pi's package can be updated from here.";
            return Err(Problem::refused("no-updates", detail));
        }
        let busy = || Problem::conflict("updating", "Another package is being sent or installed. Wait for it to end.");
        let turn = self.receiving.clone().try_lock_owned().map_err(|_| busy())?;
        if self.latest().await.is_some_and(|report| report.stage == UpdateStage::Working) {
            return Err(busy());
        }
        let data = self.data.clone();
        let create = move || {
            if free_bytes(&data)? < bytes + SPARE_BYTES {
                return Err(ErrorKind::StorageFull.into());
            }
            let file = File::options().read(true).write(true).create(true).truncate(true).open(data.join(ARRIVING))?;
            Ok(Upload { file, data, _turn: turn })
        };
        blocking(create).await.map_err(unsaved)
    }
}

/// A package on its way to the disk. Dropping it deletes what has not been handed over.
pub struct Upload {
    file: File,
    data: PathBuf,
    _turn: OwnedMutexGuard<()>,
}

impl Upload {
    pub async fn add(self, part: impl AsRef<[u8]> + Send + 'static) -> Result<Self, Problem> {
        blocking(move || (&self.file).write_all(part.as_ref()).map(|()| self)).await.map_err(unsaved)
    }

    /// Refuses a file that is plainly something else. The service makes the full checks.
    pub async fn finish(mut self) -> Result<Self, Problem> {
        blocking(move || {
            let mut start = [0; DEBIAN_MAGIC.len()];
            if self.file.rewind().and_then(|()| self.file.read_exact(&mut start)).is_err() || &start != DEBIAN_MAGIC {
                let detail = "That file is not a package. Choose one named like adjudicator_VERSION_arm64.deb.";
                return Err(Problem::refused("not-a-package", detail));
            }
            self.file.sync_all().map(|()| self).map_err(unsaved)
        })
        .await
    }

    pub async fn hand_over(self) -> Result<(), Problem> {
        let (package, report) = (self.data.join(PACKAGE), self.data.join(REPORT));
        let files = [package.clone(), report.clone()];
        let arrived = self.data.join(ARRIVING);
        let leave = move || {
            write_secret(&report, "working\nChecking the package…\n").map_err(io::Error::other)?;
            fs::rename(arrived, package)
        };
        // A `start` would do nothing if the service were still exiting after the package before.
        let start = ["--no-ask-password", "restart", "adjudicator-update.service"];
        let started = match blocking(leave).await {
            Ok(()) => run("systemctl", &start).await.map(drop),
            Err(error) => Err(unsaved(error)),
        };
        if started.is_err() {
            // Otherwise the next boot would install a package that the organiser was told had failed.
            blocking(|| files.map(fs::remove_file).map(drop)).await;
        }
        started
    }
}

impl Drop for Upload {
    fn drop(&mut self) {
        fs::remove_file(self.data.join(ARRIVING)).ok();
    }
}

fn unsaved(error: io::Error) -> Problem {
    match error.kind() {
        ErrorKind::StorageFull => Problem::unavailable("no-room", "The hub's card has no room for the package."),
        _ => Problem::unavailable("not-saved", format!("The package cannot be saved: {error}.")),
    }
}

#[cfg(target_os = "linux")]
fn free_bytes(folder: &Path) -> io::Result<u64> {
    let disk = rustix::fs::statvfs(folder)?;
    Ok(disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(target_os = "linux"))]
fn free_bytes(_: &Path) -> io::Result<u64> {
    Err(ErrorKind::Unsupported.into())
}
