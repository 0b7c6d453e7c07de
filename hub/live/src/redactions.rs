//! Each redaction is a setting, named `redaction/…`, that holds hashes of its words. A database that lacks one is older
//! than it, and has yet to be cleaned.

use std::collections::HashSet;
use std::time::Duration;

use adjudicator_engine::{Redaction, SensitiveFields};
use adjudicator_types::{GameId, Seq, to_json};
use rusqlite::{Connection, OptionalExtension, Result, params};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::registry::Registry;
use crate::store::{Store, json_column, settings};
use crate::{answers, stored_games};

const PREFIX: &str = "redaction/";
/// A log is wiped in pieces of this many entries, with a rest for other writes after each.
const ENTRIES_MOVED_AT_ONCE: u32 = 500;
const REST: Duration = Duration::from_millis(5);

/// This is the stored format: fields may be added, never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedRedaction {
    pub game: GameId,
    /// The redaction was made in another game, and applies only to the rules that this one carried over.
    pub is_carried: bool,
    pub words: Redaction,
    #[serde(default)]
    pub reach: Reach,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// The words go from the game, and from the rules that others have carried over from it.
    #[default]
    OneGame,
    /// The game itself goes.
    WholeGame,
    /// The words are a person's names, and go from the hub's other records too.
    AllGamesBut(Vec<GameId>),
}

impl SavedRedaction {
    /// Whether it rewrites that game's log.
    pub fn reaches(&self, id: &str) -> bool {
        match &self.reach {
            Reach::AllGamesBut(spared) => spared.iter().all(|game| game.as_str() != id),
            _ => id == self.game.as_str() && !self.is_carried,
        }
    }

    /// Whether it applies to what that game has carried over from others.
    pub fn reaches_copies_in(&self, id: &GameId) -> bool {
        match &self.reach {
            Reach::OneGame => !self.is_carried && self.game != *id,
            Reach::WholeGame => false,
            Reach::AllGamesBut(spared) => !spared.contains(id),
        }
    }

    fn name(&self) -> String {
        format!("{PREFIX}{}/{}", self.game, self.words.id())
    }
}

/// Oldest first. A damaged one is skipped, so that it cannot stop a game or a snapshot.
pub fn all(db: &Connection) -> Result<Vec<SavedRedaction>> {
    let mut query = db.prepare_cached("SELECT value FROM settings WHERE name GLOB ? ORDER BY rowid")?;
    query.query_map([format!("{PREFIX}*")], |row| Ok(json_column(row, 0).ok()))?.filter_map(Result::transpose).collect()
}

/// Stores a redaction, and applies it to the game's data outside the log.
pub fn save(db: &Connection, registry: Registry, redaction: &SavedRedaction) -> Result<()> {
    let SavedRedaction { game, is_carried, words, reach } = redaction;
    answers::redact(db, game, words)?;
    match reach {
        Reach::OneGame if *is_carried || words.is_of_a_person() => {}
        Reach::OneGame => (registry.redact_stored)(db, game, words)?,
        Reach::WholeGame => stored_games::erase(db, game)?,
        Reach::AllGamesBut(_) => (registry.forget_stored)(db, words)?,
    }
    settings::set(db, &redaction.name(), redaction)
}

/// Rids the database's files of the words that a game's log has lost.
pub(crate) async fn wipe(store: &Store, game: &GameId, last: Seq) {
    for first in (1..=last.0).step_by(ENTRIES_MOVED_AT_ONCE as usize) {
        let id = game.clone();
        let piece = store.write(move |db| stored_games::move_entries(db, &id, first, ENTRIES_MOVED_AT_ONCE));
        if let Err(problem) = piece.await {
            tracing::error!("Redacted words of game {game} may be left in the database's free space. {problem}");
        }
        tokio::time::sleep(REST).await;
    }
    store.mark_rewritten().await;
}

/// The `known` redactions that have not been applied to a database.
pub fn due<'a>(db: &Connection, known: &'a [SavedRedaction]) -> Result<Vec<&'a SavedRedaction>> {
    let had: HashSet<_> = all(db)?.iter().map(SavedRedaction::name).collect();
    Ok(known.iter().filter(|redaction| !had.contains(&redaction.name())).collect())
}

/// Applies missing redactions to a database that no hub has open. It replays no log, so it cleans damaged games too.
pub fn catch_up(db: &Connection, registry: Registry, known: &[SavedRedaction]) -> Result<()> {
    due(db, known)?.into_iter().try_for_each(|redaction| apply(db, registry, redaction, |_| true))
}

/// Saves a redaction, after applying it to the stored games whose ids are `closed`. No task may have one open.
pub fn apply(
    db: &Connection,
    registry: Registry,
    redaction: &SavedRedaction,
    closed: impl Fn(&str) -> bool,
) -> Result<()> {
    let words = &redaction.words;
    let ids: Vec<String> =
        db.prepare("SELECT id FROM games")?.query_map([], |row| row.get(0))?.collect::<Result<_>>()?;
    for id in ids {
        let is_reached = redaction.reaches(&id);
        if redaction.reach == Reach::WholeGame || !closed(&id) || !is_reached && redaction.reach != Reach::OneGame {
            continue;
        }
        let query = "SELECT ruleset, title, opening FROM games WHERE id = ?";
        let (ruleset, mut title, opening): (String, String, String) =
            db.query_row(query, [&id], |row| row.try_into())?;
        let fields = SensitiveFields::of(registry.ruleset(&ruleset).ok());
        if is_reached {
            apply_to_log(db, &id, words, fields)?;
            stored_games::delete_summary(db, &id)?;
            GameId::try_from(id.clone()).iter().try_for_each(|game| answers::redact(db, game, words))?;
            title = if words.is_of_a_person() { title } else { words.apply(&title) };
        }
        let redact = |value: &mut Value| {
            (is_reached && words.apply_to_opening(value, fields)) | words.apply_to_carried(value, fields)
        };
        let opening = edited(&opening, words, redact).unwrap_or(opening);
        db.execute("UPDATE games SET title = ?, opening = ? WHERE id = ?", [title, opening, id])?;
    }
    save(db, registry, redaction)
}

/// It reads one entry at a time, since a log may be large.
fn apply_to_log(db: &Connection, game: &str, words: &Redaction, fields: &SensitiveFields) -> Result<()> {
    let mut next = db.prepare("SELECT seq, entry FROM entries WHERE game = ? AND seq > ? ORDER BY seq LIMIT 1")?;
    let mut update = db.prepare("UPDATE entries SET entry = ? WHERE game = ? AND seq = ?")?;
    let mut last = i64::MIN;
    while let Some((seq, entry)) =
        next.query_row(params![game, last], |row| <(i64, String)>::try_from(row)).optional()?
    {
        if let Some(entry) = edited(&entry, words, |value| words.apply_to_entry(value, fields)) {
            update.execute(params![entry, game, seq])?;
        }
        last = seq;
    }
    Ok(())
}

/// Returns `None` if nothing changes. Damaged JSON is redacted as plain text.
fn edited(json: &str, words: &Redaction, edit: impl FnOnce(&mut Value) -> bool) -> Option<String> {
    match serde_json::from_str(json) {
        Ok(mut value) => edit(&mut value).then(|| to_json(&value)),
        Err(_) => Some(words.apply(json)),
    }
}
