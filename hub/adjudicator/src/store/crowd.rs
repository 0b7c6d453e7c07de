use adjudicator_engine::Redaction;
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::json_column;
use crate::archive::to_json;
use crate::crowd::{Fan, Offering};
use crate::game::GameId;

/// With the hash of each one's key.
pub fn fans(db: &Connection, game: &GameId) -> Result<Vec<(String, Fan)>> {
    let mut query = db.prepare_cached("SELECT device_hash, fan FROM fans WHERE game = ?")?;
    query.query_map([game.as_str()], |row| Ok((row.get(0)?, json_column(row, 1)?)))?.collect()
}

pub fn save_fan(db: &Connection, game: &GameId, device_hash: &str, fan: &Fan) -> Result<()> {
    let mut save = db.prepare_cached("INSERT OR REPLACE INTO fans (game, device_hash, fan) VALUES (?, ?, ?)")?;
    save.execute([game.as_str(), device_hash, &to_json(fan)]).map(drop)
}

/// Oldest first.
pub fn offerings(db: &Connection, game: &GameId) -> Result<Vec<Offering>> {
    let mut query = db.prepare_cached("SELECT number, offering FROM offerings WHERE game = ? ORDER BY number")?;
    query.query_map([game.as_str()], |row| Ok(Offering { number: row.get(0)?, ..json_column(row, 1)? }))?.collect()
}

/// Gives it back with its number.
pub fn add_offering(db: &Connection, game: &GameId, offering: Offering, photo: Option<&[u8]>) -> Result<Offering> {
    let insert = "INSERT INTO offerings (game, offering, photo) VALUES (?, ?, ?) RETURNING number";
    let number = db.query_row(insert, params![game.as_str(), to_json(&offering), photo], |row| row.get(0))?;
    Ok(Offering { number, ..offering })
}

/// It is read afresh, so that a redaction just saved is not written over.
pub fn set_approved(db: &Connection, game: &GameId, number: u32, approved: bool) -> Result<()> {
    let query = "SELECT offering FROM offerings WHERE game = ? AND number = ?";
    let stored = db.query_row(query, params![game.as_str(), number], |row| json_column(row, 0))?;
    update_offering(db, &Offering { number, approved, ..stored })
}

fn update_offering(db: &Connection, offering: &Offering) -> Result<()> {
    db.execute("UPDATE offerings SET offering = ? WHERE number = ?", params![to_json(offering), offering.number])
        .map(drop)
}

pub fn delete_offering(db: &Connection, number: u32) -> Result<()> {
    db.execute("DELETE FROM offerings WHERE number = ?", [number]).map(drop)
}

pub fn photo(db: &Connection, number: u32) -> Result<Option<Vec<u8>>> {
    let photo = db.query_row("SELECT photo FROM offerings WHERE number = ?", [number], |row| row.get(0));
    photo.optional().map(Option::flatten)
}

pub fn redact(db: &Connection, game: &GameId, redaction: &Redaction) -> Result<()> {
    for offering in offerings(db, game)? {
        let barred = offering.redacted(redaction);
        if barred != offering {
            update_offering(db, &barred)?;
        }
    }
    Ok(())
}
