//! Each floor is a setting, named `floor/` and its id.

use rusqlite::{Connection, Result, Row};

use crate::floors::{FloorId, FloorListing, SavedFloor};
use crate::store::{settings, text_column};

const PREFIX: &str = "floor/";

fn setting(id: &FloorId) -> String {
    format!("{PREFIX}{}", id.as_str())
}

/// In order of name.
pub fn list(db: &Connection) -> Result<Vec<FloorListing>> {
    let listing = |row: &Row| {
        Ok(FloorListing { id: text_column(row, 0)?, ruleset: row.get(1)?, name: text_column(row, 2)?, version: None })
    };
    let query = "SELECT substr(name, length(?1) + 1), value ->> 'ruleset', value ->> 'name' FROM settings
                 WHERE name GLOB ?2 ORDER BY 3 COLLATE NOCASE";
    db.prepare(query)?.query_map([PREFIX, &format!("{PREFIX}*")], listing)?.collect()
}

pub fn get(db: &Connection, id: &FloorId) -> Result<Option<SavedFloor>> {
    settings::get(db, &setting(id))
}

pub fn set(db: &Connection, id: &FloorId, floor: &SavedFloor) -> Result<()> {
    settings::set(db, &setting(id), floor)
}

pub fn delete(db: &Connection, id: &FloorId) -> Result<()> {
    db.execute("DELETE FROM settings WHERE name = ?", [setting(id)]).map(drop)
}
