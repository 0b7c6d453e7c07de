//! A snapshot is an ordinary database in one file.

use std::path::Path;
use std::{fs, io};

use rusqlite::{Connection, ErrorCode, Params, params_from_iter};
use tempfile::TempPath;

use crate::store::{Store, missing_column};

const UNFINISHED: &str = ".unfinished-";

/// Deletes any partial copy that a power cut left behind.
pub fn remove_unfinished(folder: &Path) -> io::Result<()> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut unfinished = files.filter(|file| file.file_name().to_string_lossy().starts_with(UNFINISHED));
    unfinished.try_for_each(|file| fs::remove_file(file.path()))
}

/// Copies the database as it was at one instant, through a connection of its own, so that no write waits for it. The
/// copy is a temporary file in `folder`, and has been checked. No organiser's code is ever written to it.
pub fn take(database: &Path, folder: &Path) -> anyhow::Result<TempPath> {
    take_edited(database, folder, |_| Ok(()))
}

pub fn take_edited(
    database: &Path,
    folder: &Path,
    edit: impl FnOnce(&Connection) -> rusqlite::Result<()>,
) -> anyhow::Result<TempPath> {
    let copy = tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(folder)?;
    let mut source = Store::peek(database)?;
    let mut target = Connection::open(copy.path())?;
    // An unfinished copy is thrown away, so it needs no journal.
    target.execute_batch(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON; PRAGMA foreign_keys = OFF;",
    )?;
    let writing = target.transaction()?;
    copy_rows(&*source.transaction()?, &writing)?;
    edit(&writing)?;
    writing.commit()?;
    drop(target);
    copy.as_file().sync_all()?;
    match damage_in(copy.path())? {
        Some(damage) => anyhow::bail!("the copy is damaged ({damage})"),
        None => Ok(copy.into_temp_path()),
    }
}

/// Copies row by row, since `VACUUM INTO` would write the organisers' codes to the stick before they could be removed.
fn copy_rows(source: &Connection, target: &Connection) -> rusqlite::Result<()> {
    let version: u32 = source.pragma_query_value(None, "user_version", |row| row.get(0))?;
    target.pragma_update(None, "user_version", version)?;
    let own = "SELECT sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY type != 'table'";
    source
        .prepare(own)?
        .query_map([], |row| target.execute(row.get_ref(0)?.as_str()?, []))?
        .try_for_each(|done| done.map(drop))?;

    // `sqlite_sequence` is copied first, or inserting the other tables' rows would add entries to it.
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name != 'sqlite_sequence'";
    for table in names(target, tables, [])? {
        let columns = names(source, "SELECT name FROM pragma_table_info(?)", [&table])?;
        let values: Vec<_> = columns.iter().map(|column| value_in_a_copy(&table, column)).collect();
        let mut insert = target.prepare(&format!(
            "INSERT INTO {} VALUES ({})",
            quoted(&table),
            vec!["?"; values.len()].join(", ")
        ))?;
        let mut query = source.prepare(&format!("SELECT {} FROM {} NOT INDEXED", values.join(", "), quoted(&table)))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let cells = (0..values.len()).map(|index| row.get_ref(index)).collect::<rusqlite::Result<Vec<_>>>()?;
            insert.execute(params_from_iter(cells))?;
        }
    }
    Ok(())
}

/// An organiser's pass keeps its token, and has a code that nobody can type. One that was never used is revoked.
fn value_in_a_copy(table: &str, column: &str) -> String {
    match (table, column) {
        ("passes", "code") => "iif(role = 'organiser', 'withheld-' || number, code)".into(),
        ("passes", "revoked") => "revoked OR role = 'organiser' AND token_hash IS NULL".into(),
        _ => quoted(column),
    }
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

fn names(db: &Connection, query: &str, parameters: impl Params) -> rusqlite::Result<Vec<String>> {
    db.prepare(query)?.query_map(parameters, |row| row.get(0))?.collect()
}

/// Describes any damage to a database, without writing to it. An error means that the check could not run.
pub fn damage_in(database: &Path) -> anyhow::Result<Option<String>> {
    let check = || {
        let db = Store::peek(database)?;
        match db.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))?.as_str() {
            "ok" => anyhow::Ok(missing_column(&db)?.map(|column| format!("it has no column {column}"))),
            verdict => Ok(verdict.lines().last().map(str::to_owned)),
        }
    };
    match check() {
        Ok(damage) => Ok(damage),
        Err(error) => match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Ok(Some(error.root_cause().to_string())),
            _ => Err(error),
        },
    }
}
