//! SQLite. It keeps what it is given, and each feature has its own queries. A write is on the disk when it returns.

pub mod settings;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use adjudicator_types::Problem;
use anyhow::{Context, ensure};
use parking_lot::Mutex;
use rusqlite::config::DbConfig;
use rusqlite::types::Type;
use rusqlite::{Connection, OpenFlags, Row, TransactionBehavior};
use serde::de::DeserializeOwned;
use tokio::sync::watch;

use crate::background;

/// Only append to this list. A database's `user_version` is the number of migrations applied to it.
const MIGRATIONS: &[&str] =
    &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql"), include_str!("migrations/3.sql")];
pub const IN_MEMORY: &str = ":memory:";
/// How long to wait for other connections. It is rusqlite's default.
const PATIENCE: Duration = Duration::from_secs(5);
const BETWEEN_TRIES: Duration = Duration::from_millis(20);
/// SQLite's default.
const PAGES_BETWEEN_CHECKPOINTS: u32 = 1000;

#[derive(Clone)]
pub struct Store {
    path: Arc<Path>,
    connection: Arc<Mutex<Connection>>,
    large_reads: Arc<tokio::sync::Mutex<()>>,
    writes: Arc<AtomicU64>,
    /// Signals a write after which a backup should not wait for its interval.
    milestones: watch::Sender<()>,
    is_checked: watch::Sender<bool>,
}

impl Store {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        Self::open_as(path, true)
    }

    /// Until a database is checked, every write stays in the write-ahead log, and its own file is left untouched.
    pub fn open_as(path: &Path, is_checked: bool) -> anyhow::Result<Self> {
        let open = || {
            let mut connection = Connection::open(path)?;
            allow_checkpoints(&connection, is_checked)?;
            let version = known_version(&connection)?;
            // `secure_delete` makes redaction reach the file's free pages too.
            connection.execute_batch(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                 PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
            )?;
            for (done, migration) in (1_u32..).zip(MIGRATIONS).skip(version) {
                let transaction = connection.transaction()?;
                transaction.execute_batch(migration)?;
                transaction.pragma_update(None, "user_version", done)?;
                transaction.commit()?;
            }
            anyhow::Ok(connection)
        };
        let connection = open().with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Self {
            connection: Arc::new(Mutex::new(connection)),
            path: path.into(),
            large_reads: Arc::default(),
            writes: Arc::default(),
            milestones: watch::Sender::default(),
            is_checked: watch::Sender::new(is_checked),
        })
    }

    pub fn is_checked(&self) -> bool {
        *self.is_checked.borrow()
    }

    pub async fn mark_checked(&self) -> Result<(), Problem> {
        self.is_checked.send_replace(true);
        self.read(|connection| allow_checkpoints(connection, true)).await
    }

    /// Opens a database read-only. This is safe while a hub is running on the same file.
    pub fn peek(path: &Path) -> anyhow::Result<Connection> {
        ensure!(path.exists(), "there is no database at {}", path.display());
        let open = || {
            let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            known_version(&connection).map(|_| connection)
        };
        open().with_context(|| format!("cannot open {}", path.display()))
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        let connection = self.connection.clone();
        off_the_runtime(move || work(&connection.lock())).await
    }

    /// Reads something large, such as a photo. These reads queue on a separate connection, so they delay no write.
    pub async fn read_large<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        let (store, turn) = (self.clone(), self.large_reads.clone().lock_owned().await);
        off_the_runtime(move || {
            let _turn = turn;
            store.read_apart(work)
        })
        .await
    }

    /// Reads and works for longer still, with a connection of its own and at a low priority.
    pub async fn read_in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let store = self.clone();
        background::REPLAYS.run(move || store.read_apart(|db| Ok(work(db)))).await?.map_err(disk_problem)
    }

    fn read_apart<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> rusqlite::Result<T> {
        match *self.path == *Path::new(IN_MEMORY) {
            true => work(&self.connection.lock()),
            false => work(&Connection::open_with_flags(&self.path, OpenFlags::SQLITE_OPEN_READ_ONLY)?),
        }
    }

    /// Runs `work` in one transaction.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        let (connection, writes) = (self.connection.clone(), self.writes.clone());
        off_the_runtime(move || {
            let connection = &mut *connection.lock();
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let result = work(&transaction)?;
            transaction.commit().inspect_err(|_| drop(overwrite_failed_commit(connection)))?;
            writes.fetch_add(1, Ordering::Release);
            Ok(result)
        })
        .await
    }

    /// How many writes there have been since it was opened.
    pub fn writes(&self) -> u64 {
        self.writes.load(Ordering::Acquire)
    }

    pub fn milestones(&self) -> watch::Receiver<()> {
        self.milestones.subscribe()
    }

    pub fn mark_milestone(&self) {
        self.milestones.send_replace(());
    }

    /// Call it after a write that took words away for good.
    pub async fn mark_rewritten(&self) {
        if let Err(error) = self.forget_old_pages().await {
            tracing::warn!("redacted words may remain in the write-ahead log until it is next emptied. {error}");
        }
        self.mark_milestone();
    }

    /// Empties the write-ahead log, which still holds the pages that a redaction replaced.
    pub async fn forget_old_pages(&self) -> Result<(), Problem> {
        self.is_checked.subscribe().wait_for(|is_checked| *is_checked).await.ok();
        // It waits for readers between tries, since SQLite's own wait would hold up every write.
        let is_held_up = |connection: &Connection| {
            connection.busy_timeout(Duration::ZERO)?;
            let is_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
            connection.busy_timeout(PATIENCE).and(is_busy)
        };
        let began = Instant::now();
        while self.read(is_held_up).await? && began.elapsed() < PATIENCE {
            tokio::time::sleep(BETWEEN_TRIES).await;
        }
        Ok(())
    }
}

fn allow_checkpoints(connection: &Connection, is_allowed: bool) -> rusqlite::Result<()> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !is_allowed)?;
    connection.pragma_update(None, "wal_autocheckpoint", if is_allowed { PAGES_BETWEEN_CHECKPOINTS } else { 0 })
}

async fn off_the_runtime<T: Send + 'static>(
    work: impl FnOnce() -> rusqlite::Result<T> + Send + 'static,
) -> Result<T, Problem> {
    let done = tokio::task::spawn_blocking(work).await;
    done.unwrap_or_else(|panic| Err(rusqlite::Error::ToSqlConversionFailure(panic.into()))).map_err(disk_problem)
}

pub(crate) fn disk_problem(error: rusqlite::Error) -> Problem {
    let detail = match error.sqlite_error_code() {
        Some(rusqlite::ErrorCode::DiskFull) => {
            "The hub’s disk is full, so nothing was done. Free some space, and try again.".into()
        }
        _ => format!(
            "The hub cannot use its disk, so nothing was done ({error}). If it goes on, move to another computer from a backup."
        ),
    };
    Problem::unavailable("not-saved", detail)
}

/// Whether `Store::open` would write nothing to it.
pub fn is_up_to_date(db: &Connection) -> anyhow::Result<bool> {
    let journal: String = db.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
    Ok(journal == "wal" && known_version(db)? == MIGRATIONS.len())
}

/// A commit whose sync failed may still be in the write-ahead log, and would reappear at the next start although it was
/// refused. Any later write overwrites its first page, even if that write also fails.
fn overwrite_failed_commit(connection: &Connection) -> rusqlite::Result<()> {
    connection.pragma_update(None, "user_version", MIGRATIONS.len() as u32)
}

fn known_version(connection: &Connection) -> anyhow::Result<usize> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        version as usize <= MIGRATIONS.len(),
        "it was written by a newer release (schema {version}); upgrade Adjudicator"
    );
    Ok(version as usize)
}

/// Finds a damaged column name, which SQLite's integrity check does not detect.
pub fn missing_column(db: &Connection) -> anyhow::Result<Option<String>> {
    let columns = |db: &Connection| {
        let query = "SELECT CAST(t.name || '.' || c.name AS BLOB) FROM sqlite_schema t, pragma_table_info(t.name) c";
        db.prepare(query)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<Vec<Vec<u8>>>>()
    };
    let model = Connection::open_in_memory()?;
    MIGRATIONS[..known_version(db)?].iter().try_for_each(|migration| model.execute_batch(migration))?;
    let found = columns(db)?;
    let missing = columns(&model)?.into_iter().find(|column| !found.contains(column));
    Ok(missing.map(|column| String::from_utf8_lossy(&column).into()))
}

fn unreadable(column: usize, error: serde_json::Error) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
}

pub fn json_column<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| unreadable(column, error))
}

/// A column of plain text, or null, as a type that is a string in JSON.
pub(crate) fn text_column<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_value(row.get::<_, Option<String>>(column)?.into()).map_err(|error| unreadable(column, error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_write_does_not_wait_for_a_large_read() -> anyhow::Result<()> {
        let folder = tempfile::tempdir()?;
        let store = Store::open(&folder.path().join("test.sqlite"))?;
        let ((began, has_begun), (wrote, has_written)) = (tokio::sync::oneshot::channel(), std::sync::mpsc::channel());
        let reading = store.read_large(move |db| {
            db.execute_batch("BEGIN; SELECT count(*) FROM settings")?;
            began.send(()).ok();
            Ok(has_written.recv().is_ok())
        });
        let writing = async {
            has_begun.await?;
            store.write(|db| settings::set(db, "veto", &true)).await?;
            anyhow::Ok(wrote.send(())?)
        };
        let (outlasted_the_write, written) = tokio::join!(reading, writing);
        assert!(written.is_ok() && outlasted_the_write?);
        Ok(())
    }
}
