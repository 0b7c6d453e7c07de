//! Removes redacted words from older snapshots and set-aside databases.

use std::collections::HashMap;
use std::fs;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::snapshot;
use crate::files::sync_folder;
use crate::folder::Folder;
use crate::redactions::{self, SavedRedaction};
use crate::registry::Registry;
use crate::store::Store;

/// A damaged file is searched in pieces, which overlap by more than the longest phrase.
const PIECE: u64 = 4 << 20;
const OVERLAP: u64 = 64 << 10;

pub struct Cleaner {
    registry: Registry,
    /// How many redactions have been applied to each damaged file in this run, since such a file cannot record that.
    overwritten: HashMap<PathBuf, usize>,
}

impl Cleaner {
    pub fn new(registry: Registry) -> Self {
        Self { registry, overwritten: HashMap::new() }
    }

    /// A failure in one database does not stop the others from being cleaned.
    pub fn clean(&mut self, folder: &Path, databases: &[PathBuf], all: &[SavedRedaction]) -> anyhow::Result<()> {
        snapshot::remove_unfinished(folder)?;
        let results: Vec<_> = databases.iter().map(|database| self.clean_one(database, all)).collect();
        results.into_iter().collect()
    }

    /// Applies the redactions that a database has not had.
    fn clean_one(&mut self, database: &Path, all: &[SavedRedaction]) -> anyhow::Result<()> {
        let due = Store::peek(database).ok().and_then(|db| redactions::due(&db, all).ok());
        let due = due.unwrap_or_else(|| all.iter().collect());
        if due.is_empty() || self.overwritten.get(database) == Some(&all.len()) {
            return Ok(());
        }
        if snapshot::damage_in(database)?.is_none() && Store::peek(database)?.table_exists(None, "games")? {
            return rewrite(database, self.registry, all);
        }
        let parts = [database.to_owned(), database.with_extension("sqlite-wal")];
        parts.iter().filter(|part| part.exists()).try_for_each(|part| overwrite(part, &due))?;
        self.overwritten.insert(database.to_owned(), all.len());
        Ok(())
    }
}

/// The folders of the databases that restores have replaced.
pub fn set_aside_in(data: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(data).into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("set-aside-"));
    folders
        .map(|folder| folder.path())
        .filter(|folder| Folder::database_in(folder).try_exists().unwrap_or(true))
        .collect()
}

/// Replaces the database with a cleaned copy, so that a power cut leaves one or the other intact.
fn rewrite(database: &Path, registry: Registry, all: &[SavedRedaction]) -> anyhow::Result<()> {
    let folder = database.parent().unwrap_or(database);
    // Merges the write-ahead log into the original first, or SQLite would later apply it to the copy.
    Connection::open(database)?.execute_batch("PRAGMA journal_mode = DELETE")?;
    let copy = snapshot::take_edited(database, folder, |db| redactions::catch_up(db, registry, all))?;
    copy.persist(database)?;
    Ok(sync_folder(folder)?)
}

fn overwrite(file: &Path, due: &[&SavedRedaction]) -> anyhow::Result<()> {
    let mut file = fs::OpenOptions::new().read(true).write(true).open(file)?;
    for start in (0..file.metadata()?.len()).step_by(PIECE as usize) {
        let mut before = vec![];
        file.seek(SeekFrom::Start(start))?;
        (&file).take(PIECE + OVERLAP).read_to_end(&mut before)?;
        let mut bytes = before.clone();
        due.iter().for_each(|redaction| redaction.words.overwrite(&mut bytes));
        if bytes != before {
            file.seek(SeekFrom::Start(start))?;
            file.write_all(&bytes)?;
        }
    }
    Ok(file.sync_all()?)
}
