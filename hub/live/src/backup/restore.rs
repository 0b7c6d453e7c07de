//! Restores a snapshot. The database that it replaces is set aside, never deleted.

use std::fs;
use std::path::{Path, PathBuf};

use adjudicator_types::GameId;
use anyhow::{Context, bail, ensure};

use super::snapshot;
use super::snapshot_folder::SnapshotFolder;
use crate::access::rows;
use crate::files::sync_folder;
use crate::folder::Folder;
use crate::registry::Registry;
use crate::store::Store;
use crate::{redactions, stored_games};

pub struct Restored {
    pub from: PathBuf,
    pub games: usize,
    /// The games that cannot be opened, each with the reason.
    pub damaged: Vec<(GameId, String)>,
    /// The folder that the replaced database was moved to.
    pub set_aside: Option<PathBuf>,
}

/// Checks that a snapshot is undamaged, and returns how many games it has.
fn check(snapshot: &Path) -> anyhow::Result<usize> {
    if let Some(damage) = snapshot::damage_in(snapshot)? {
        bail!("it is damaged, or not a backup ({damage})");
    }
    let db = Store::peek(snapshot)?;
    let games = stored_games::headings(&db).context("it is not a backup of Adjudicator")?.len();
    rows::in_use(&db).context("its codes are damaged")?;
    Ok(games)
}

fn damaged_games(snapshot: &Path, registry: Registry) -> anyhow::Result<Vec<(GameId, String)>> {
    let db = Store::peek(snapshot)?;
    let fault = |heading| {
        stored_games::load(&db, heading).map_err(|error| error.to_string()).and_then(|game| game.replay(registry)).err()
    };
    let headings = stored_games::headings(&db)?.into_iter();
    Ok(headings.filter_map(|heading| Some((heading.id.clone(), fault(heading)?))).collect())
}

fn newest_good(data: &Path) -> Option<PathBuf> {
    SnapshotFolder::in_data_folder(data)
        .newest_first()
        .into_iter()
        .map(|(_, path)| path)
        .find(|path| check(path).is_ok())
}

pub struct Damage {
    pub what: String,
    /// The newest undamaged snapshot.
    pub snapshot: Option<PathBuf>,
}

/// Call this before opening the database for writing, which could make the damage worse.
pub fn damage_in(folder: &Folder) -> Option<Damage> {
    let (data, database) = (folder.path(), folder.database());
    let what = match fs::metadata(&database) {
        Err(_) => None,
        // SQLite would take an emptied file for a new one.
        Ok(file) if file.len() == 0 => newest_good(data).map(|_| "it is empty".to_owned()),
        // A failed check is not damage. Opening the database will either succeed or report the cause.
        Ok(_) => snapshot::damage_in(&database).unwrap_or_default(),
    };
    if what.is_none() {
        fs::remove_file(folder.damage_mark()).ok();
    }
    what.map(|what| Damage { what, snapshot: newest_good(data) })
}

impl Damage {
    pub fn advice(&self, folder: &Folder) -> String {
        let command = format!("adjudicator restore --data \"{}\"", folder.path().display());
        let offer = match &self.snapshot {
            Some(snapshot) => {
                format!("The newest good snapshot is {}. To go on from it, run:\n  {command}", snapshot.display())
            }
            None => format!(
                "There is no good snapshot beside it. With one from a stick or a download, run:\n  {command} FILE"
            ),
        };
        let database = folder.database();
        format!("the database {} is damaged ({}), and has been left as it is.\n{offer}", database.display(), self.what)
    }
}

/// With no `file`, the newest good snapshot in the data folder.
pub async fn restore(folder: &Folder, file: Option<&Path>, registry: Registry) -> anyhow::Result<Restored> {
    let data = folder.path();
    let from = file.map(Path::to_owned).or_else(|| newest_good(data));
    let from = from
        .with_context(|| format!("there is no good snapshot in {}: name one", SnapshotFolder::in_data_folder(data)))?;
    let prepare = async {
        ensure!(from.is_file(), "there is no such file");
        let games = check(&from)?;
        // The snapshot may predate redactions that were made on this hub.
        let mut here = [folder.database()].into_iter().chain(newest_good(data));
        let redacted = here.find_map(|it| redactions::all(&Store::peek(&it).ok()?).ok()).unwrap_or_default();
        let copy = snapshot::take_edited(&from, data, |db| redactions::catch_up(db, registry, &redacted))?;
        let replaced = Store::peek(&folder.database()).ok();
        Store::open(&copy)?.write(move |db| rows::settle_after_restore(db, replaced.as_ref())).await?;
        Ok((games, damaged_games(&from, registry)?, copy))
    };
    let (games, damaged, copy) = prepare.await.with_context(|| format!("{} cannot be restored", from.display()))?;
    let set_aside = set_aside(&folder.database(), data).context("the present database cannot be set aside")?;
    give_to_the_owner_of(data, &copy);
    copy.persist(folder.database())?;
    sync_folder(data)?;
    Ok(Restored { from, games, damaged, set_aside })
}

/// Moves the write-ahead log along with the database, or SQLite would apply it to the restored snapshot.
fn set_aside(database: &Path, data: &Path) -> anyhow::Result<Option<PathBuf>> {
    let parts = ["sqlite", "sqlite-wal", "sqlite-shm"].map(|extension| database.with_extension(extension));
    let parts: Vec<_> = parts.into_iter().filter(|part| part.exists()).collect();
    if parts.is_empty() {
        return Ok(None);
    }
    let destination = tempfile::Builder::new().prefix("set-aside-").tempdir_in(data)?.keep();
    parts.iter().try_for_each(|part| fs::rename(part, destination.join(part.file_name().unwrap_or_default())))?;
    give_to_the_owner_of(data, &destination);
    sync_folder(&destination)?;
    Ok(Some(destination))
}

/// After `sudo adjudicator restore`, the service must still be able to write the file. Only root needs this.
#[cfg_attr(not(unix), allow(unused_variables))]
fn give_to_the_owner_of(data: &Path, file: &Path) {
    #[cfg(unix)]
    if let Ok(folder) = fs::metadata(data) {
        use std::os::unix::fs::{MetadataExt, lchown};
        lchown(file, Some(folder.uid()), Some(folder.gid())).ok();
    }
}
