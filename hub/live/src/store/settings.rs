use rusqlite::{Connection, OptionalExtension, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::json_column;
use crate::archive::to_json;

pub fn get<T: DeserializeOwned>(db: &Connection, name: &str) -> Result<Option<T>> {
    db.query_row("SELECT value FROM settings WHERE name = ?", [name], |row| json_column(row, 0)).optional()
}

/// A damaged setting must not keep the hub from starting.
pub fn or_default<T: DeserializeOwned + Default>(db: &Connection, name: &str) -> Result<T> {
    match get(db, name) {
        Err(error) if error.sqlite_error().is_none() => {
            tracing::error!("The setting `{name}` cannot be read, and has its default: {error}");
            Ok(T::default())
        }
        read => read.map(Option::unwrap_or_default),
    }
}

pub fn set(db: &Connection, name: &str, value: &impl Serialize) -> Result<()> {
    db.execute("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", [name, &to_json(value)]).map(drop)
}
