use adjudicator_types::{Problem, random_letters, to_json};
use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, json_column};

/// A stored setting with a copy in memory, which changes only once the store has.
pub struct Setting<T> {
    name: &'static str,
    store: Store,
    value: Mutex<T>,
    changing: tokio::sync::Mutex<()>,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static> Setting<T> {
    pub async fn load(store: &Store, name: &'static str) -> Result<Self, Problem> {
        let value = Mutex::new(store.read(|db| or_default(db, name)).await?);
        Ok(Self { name, store: store.clone(), value, changing: Default::default() })
    }

    pub fn get(&self) -> T {
        self.read(T::clone)
    }

    pub fn read<Part>(&self, part: impl FnOnce(&T) -> Part) -> Part {
        part(&self.value.lock())
    }

    /// Saves the edited value, and returns what `edit` returned.
    pub async fn change<Outcome>(&self, edit: impl FnOnce(&mut T) -> Outcome) -> Result<Outcome, Problem> {
        let _changing = self.changing.lock().await;
        let (name, mut value) = (self.name, self.get());
        let outcome = edit(&mut value);
        if self.read(|old| *old != value) {
            let saved = self.store.write(move |db| set(db, name, &value).map(|()| value)).await?;
            *self.value.lock() = saved;
        }
        Ok(outcome)
    }
}

/// A random id that is made once and kept in a setting.
pub async fn lasting_id(store: &Store, name: &'static str, length: usize) -> String {
    match store.read(|db| get(db, name)).await {
        Ok(Some(id)) => id,
        _ => new_id(store, name, length).await,
    }
}

/// The id is returned even if it cannot be saved: backups and mirrors are most needed when the disk is failing.
pub async fn new_id(store: &Store, name: &'static str, length: usize) -> String {
    let id = random_letters(length);
    let saved = id.clone();
    if let Err(problem) = store.write(move |db| set(db, name, &saved)).await {
        tracing::warn!("The setting `{name}` cannot be saved. {problem}");
    }
    id
}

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
