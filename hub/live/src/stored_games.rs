//! The queries for games and their logs.

use adjudicator_engine::ledger::Entry;
use adjudicator_types::{GameId, Seq, to_json};
use rusqlite::{Connection, Result, params};
use serde_json::Value;

use crate::access;
use crate::archive::{Archive, Heading, SavedGame};
use crate::store::{json_column, settings, text_column};
use crate::summary::Summary;

/// A game in the bin has a setting, named this and its id.
const BIN: &str = "bin/";
/// The same for the setting that holds its summary.
const SUMMARY: &str = "summary/";

/// The heading of every game that is not in the bin, oldest first.
pub fn headings(db: &Connection) -> Result<Vec<Heading>> {
    headings_where(db, false)
}

pub fn binned(db: &Connection) -> Result<Vec<Heading>> {
    headings_where(db, true)
}

fn headings_where(db: &Connection, is_binned: bool) -> Result<Vec<Heading>> {
    let mut query = db.prepare(
        "SELECT id, ruleset, title, private, created FROM games
         WHERE EXISTS (SELECT 1 FROM settings WHERE name = ? || id) = ? ORDER BY rowid",
    )?;
    let heading = |row: &rusqlite::Row| {
        let (id, title) = (text_column(row, 0)?, text_column(row, 2)?);
        Ok(Heading { id, ruleset: row.get(1)?, title, private: row.get(3)?, created: row.get(4)? })
    };
    query.query_map(params![BIN, is_binned], heading)?.collect()
}

pub fn load(db: &Connection, heading: Heading) -> Result<Archive> {
    let (id, opening) = ([heading.id.as_str()], opening(db, &heading.id)?);
    let mut query = db.prepare_cached("SELECT entry FROM entries WHERE game = ? ORDER BY seq")?;
    let entries = query.query_map(id, |row| json_column(row, 0))?.collect::<Result<_>>()?;
    Ok(Archive { game: heading, opening, entries })
}

pub fn opening(db: &Connection, game: &GameId) -> Result<Value> {
    db.query_row("SELECT opening FROM games WHERE id = ?", [game.as_str()], |row| json_column(row, 0))
}

/// None unless it can be read, and is of the whole log.
pub fn summary(db: &Connection, heading: &Heading) -> Option<Summary> {
    let summary: Summary = settings::get(db, &format!("{SUMMARY}{}", heading.id)).ok()??;
    let mut query = db.prepare_cached("SELECT coalesce(max(seq), 0) FROM entries WHERE game = ?").ok()?;
    let last = query.query_row([heading.id.as_str()], |row| row.get(0)).ok()?;
    (summary.seq == Seq(last)).then(|| summary.with_heading(heading.clone()))
}

pub fn save_summary(db: &Connection, summary: &Summary) -> Result<()> {
    settings::set(db, &format!("{SUMMARY}{}", summary.heading.id), summary)
}

/// It holds the title and the players' names, so it must go whenever they may have been rewritten.
pub fn delete_summary(db: &Connection, game: &str) -> Result<()> {
    db.execute("DELETE FROM settings WHERE name = ? || ?", [SUMMARY, game]).map(drop)
}

pub fn exists(db: &Connection, id: &GameId) -> Result<bool> {
    db.prepare("SELECT 1 FROM games WHERE id = ?")?.exists([id.as_str()])
}

/// Stores a new game, with a code for each of its roles.
pub fn insert(db: &Connection, SavedGame { heading, state }: &SavedGame) -> Result<()> {
    let Heading { id, ruleset, title, private, created } = heading;
    db.execute(
        "INSERT INTO games (id, ruleset, title, private, created, opening) VALUES (?, ?, ?, ?, ?, ?)",
        params![id.as_str(), ruleset, title.as_str(), private, created, to_json(state.opening())],
    )?;
    append(db, id, state.entries())?;
    access::rows::issue_for(db, id, &**state)
}

pub fn append<'a>(db: &Connection, game: &GameId, entries: impl Iterator<Item = &'a Entry>) -> Result<()> {
    write_entries(db, "INSERT", game, entries)
}

fn write_entries<'a>(
    db: &Connection,
    verb: &str,
    game: &GameId,
    mut entries: impl Iterator<Item = &'a Entry>,
) -> Result<()> {
    let mut insert = db.prepare_cached(&format!("{verb} INTO entries (game, seq, entry) VALUES (?, ?, ?)"))?;
    entries.try_for_each(|entry| insert.execute(params![game.as_str(), entry.seq.0, to_json(entry)]).map(drop))
}

pub fn set_private(db: &Connection, game: &GameId, private: bool) -> Result<()> {
    db.execute("UPDATE games SET private = ? WHERE id = ?", params![private, game.as_str()]).map(drop)
}

pub fn set_binned(db: &Connection, game: &GameId, is_binned: bool) -> Result<()> {
    match is_binned {
        true => settings::set(db, &format!("{BIN}{game}"), &true),
        false => db.execute("DELETE FROM settings WHERE name = ? || ?", [BIN, game.as_str()]).map(drop),
    }
}

/// Deletes a game, its rows in every table that has a column `game`, and its own settings.
pub fn erase(db: &Connection, game: &GameId) -> Result<()> {
    let tables =
        "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'game'";
    for table in db.prepare(tables)?.query_map([], |row| row.get::<_, String>(0))?.collect::<Result<Vec<_>>>()? {
        db.execute(&format!("DELETE FROM \"{}\" WHERE game = ?", table.replace('"', "\"\"")), [game.as_str()])?;
    }
    db.execute("DELETE FROM settings WHERE name IN (?1 || ?2, 'pads/' || ?2)", [BIN, game.as_str()])?;
    delete_summary(db, game.as_str())?;
    db.execute("DELETE FROM games WHERE id = ?", [game.as_str()]).map(drop)
}

/// Replaces a game's title and opening, and stores entries that are new or have changed.
pub fn rewrite<'a>(db: &Connection, saved: &SavedGame, entries: impl Iterator<Item = &'a Entry>) -> Result<()> {
    let (id, title) = (saved.heading.id.as_str(), saved.heading.title.as_str());
    db.execute("UPDATE games SET title = ?, opening = ? WHERE id = ?", [title, &to_json(saved.opening()), id])?;
    delete_summary(db, id)?;
    write_entries(db, "REPLACE", &saved.heading.id, entries)
}

/// Moves `count` entries to new pages. SQLite wipes a page that it frees, and not the gaps in one that it rearranges.
pub fn move_entries(db: &Connection, game: &GameId, first: u32, count: u32) -> Result<()> {
    let query = "REPLACE INTO entries SELECT * FROM entries WHERE game = ?1 AND seq >= ?2 AND seq < ?2 + ?3";
    db.execute(query, params![game.as_str(), first, count]).map(drop)
}
