//! The queries for a crowd. The database and the API call a submission an offering.

use adjudicator_engine::Redaction;
use adjudicator_types::{GameId, to_json};
use rusqlite::{Connection, OptionalExtension, Result, params};

use crate::crowd::{Fan, Submission};
use adjudicator_live::store::json_column;

pub fn fans(db: &Connection, game: &GameId) -> Result<Vec<(String, Fan)>> {
    let mut query = db.prepare_cached("SELECT device_hash, fan FROM fans WHERE game = ?")?;
    query.query_map([game.as_str()], |row| Ok((row.get(0)?, json_column(row, 1)?)))?.collect()
}

pub fn save_fan(db: &Connection, game: &GameId, device_hash: &str, fan: &Fan) -> Result<()> {
    let mut save = db.prepare_cached("INSERT OR REPLACE INTO fans (game, device_hash, fan) VALUES (?, ?, ?)")?;
    save.execute([game.as_str(), device_hash, &to_json(fan)]).map(drop)
}

/// Oldest first.
pub fn submissions(db: &Connection, game: &GameId) -> Result<Vec<Submission>> {
    let mut query = db.prepare_cached("SELECT number, offering FROM offerings WHERE game = ? ORDER BY number")?;
    query.query_map([game.as_str()], |row| Ok(Submission { number: row.get(0)?, ..json_column(row, 1)? }))?.collect()
}

pub fn add_submission(
    db: &Connection,
    game: &GameId,
    submission: Submission,
    photo: Option<&[u8]>,
) -> Result<Submission> {
    let insert = "INSERT INTO offerings (game, offering, photo) VALUES (?, ?, ?) RETURNING number";
    let number = db.query_row(insert, params![game.as_str(), to_json(&submission), photo], |row| row.get(0))?;
    Ok(Submission { number, ..submission })
}

/// The row is read again, so that a redaction that was just saved is not overwritten.
pub fn set_approved(db: &Connection, game: &GameId, number: u32, approved: bool) -> Result<()> {
    let query = "SELECT offering FROM offerings WHERE game = ? AND number = ?";
    let stored = db.query_row(query, params![game.as_str(), number], |row| json_column(row, 0))?;
    update_submission(db, &Submission { number, approved, ..stored })
}

fn update_submission(db: &Connection, submission: &Submission) -> Result<()> {
    db.execute("UPDATE offerings SET offering = ? WHERE number = ?", params![to_json(submission), submission.number])
        .map(drop)
}

pub fn delete_submission(db: &Connection, number: u32) -> Result<()> {
    db.execute("DELETE FROM offerings WHERE number = ?", [number]).map(drop)
}

pub fn photo(db: &Connection, number: u32) -> Result<Option<Vec<u8>>> {
    let photo = db.query_row("SELECT photo FROM offerings WHERE number = ?", [number], |row| row.get(0));
    photo.optional().map(Option::flatten)
}

pub fn redact_stored(db: &Connection, game: &GameId, redaction: &Redaction) -> Result<()> {
    // A database of format 1 has no crowd.
    if !db.table_exists(None, "offerings")? {
        return Ok(());
    }
    for submission in submissions(db, game)? {
        let redacted = submission.redacted(redaction);
        if redacted != submission {
            update_submission(db, &redacted)?;
        }
    }
    Ok(())
}
