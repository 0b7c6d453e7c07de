//! A folder of one hub's snapshots. They are numbered, because a Pi's calendar may run backwards.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::ensure;
use tempfile::TempPath;

use super::snapshot::remove_unfinished;
use crate::files::sync_folder;

const KEPT: usize = 12;
const PREFIX: &str = "snapshot-";
const SUFFIX: &str = ".sqlite";

pub struct SnapshotFolder {
    /// This is never created, so that an unplugged stick's mount point does not become a plain folder.
    root: PathBuf,
    folder: PathBuf,
}

impl SnapshotFolder {
    pub fn in_data_folder(data: &Path) -> Self {
        Self { root: data.to_owned(), folder: data.join("backups") }
    }

    pub fn under(root: &Path, hub_name: &str) -> Self {
        Self { root: root.to_owned(), folder: root.join(format!("adjudicator-{hub_name}")) }
    }

    pub fn prepare(&self) -> anyhow::Result<&Path> {
        ensure!(self.root.is_dir(), "there is no folder {}", self.root.display());
        if !self.folder.is_dir() {
            fs::create_dir(&self.folder)?;
        }
        remove_unfinished(&self.folder)?;
        Ok(&self.folder)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn newest_first(&self) -> Vec<(u64, PathBuf)> {
        let numbered = |entry: fs::DirEntry| {
            let name =
                entry.file_name().into_string().ok().filter(|_| entry.file_type().is_ok_and(|it| it.is_file()))?;
            Some((name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?.split('-').next()?.parse().ok()?, entry.path()))
        };
        let mut snapshots: Vec<_> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(numbered).collect();
        snapshots.sort_by(|a, b| b.cmp(a));
        snapshots
    }

    pub fn highest_number(&self) -> Option<u64> {
        self.newest_first().first().map(|(number, _)| *number)
    }

    /// Older snapshots are deleted only after the new one is on the disk.
    pub fn put(&self, snapshot: TempPath, number: u64) -> anyhow::Result<()> {
        // A stick's file system does not allow colons.
        let date = crate::calendar::date().replace(':', "");
        snapshot.persist(self.folder.join(format!("{PREFIX}{number:06}-{date}{SUFFIX}")))?;
        sync_folder(&self.folder)?;
        let mut old = self.newest_first().into_iter().skip(KEPT);
        Ok(old.try_for_each(|(_, path)| fs::remove_file(path))?)
    }
}

impl fmt::Display for SnapshotFolder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.folder.display().fmt(f)
    }
}
