//! Stores the answer for each Idempotency-Key, so that a request that is sent twice acts once.

use adjudicator_engine::Redaction;
use adjudicator_types::{DeviceId, GameId, Problem, to_json};
use rusqlite::{Connection, OptionalExtension, Result, params};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::access::hash;
use crate::store::json_column;

/// An Idempotency-Key, with its game, its sender and a hash of the request's body.
#[derive(Clone, Debug)]
pub struct Key {
    game: String,
    pass: u32,
    key: String,
    fingerprint: String,
}

/// The stored form of an answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer<T> {
    Accepted(T),
    Refused(Problem),
}

impl Key {
    pub fn new(game: Option<&GameId>, pass: Option<DeviceId>, key: String, body: &Value) -> Self {
        // The same body with its fields in another order is the same request.
        let mut body = body.clone();
        body.sort_all_objects();
        let game = game.map(ToString::to_string).unwrap_or_default();
        Self { game, pass: pass.map_or(0, |pass| pass.0), key, fingerprint: hash(&body.to_string()) }
    }

    /// For a command whose sender must stay unknown. The row names no pass, and only the sender's `credentials`, which
    /// are not stored, could tie it to them.
    pub fn anonymous(game: &GameId, credentials: &str, key: &str, body: &Value) -> Self {
        let salted = serde_json::json!([credentials, key, body]);
        Self::new(Some(game), None, hash(&format!("{credentials}\n{key}")), &salted)
    }

    /// The answer to give, if this key repeats `first`, which was given `answer`.
    pub fn repeats<T: Clone>(&self, first: &Self, answer: &Answer<T>) -> Option<Result<T, Problem>> {
        ((self.pass, &self.key) == (first.pass, &first.key)).then(|| self.again(&first.fingerprint, answer.clone()))
    }

    fn again<T>(&self, first_fingerprint: &str, answer: Answer<T>) -> Result<T, Problem> {
        match answer {
            _ if first_fingerprint != self.fingerprint => {
                Err(Problem::conflict("key-reused", "That Idempotency-Key has already been used with another body."))
            }
            Answer::Accepted(answer) => Ok(answer),
            Answer::Refused(problem) => Err(problem),
        }
    }
}

/// What to answer, if the key has been seen before.
pub fn recall<T: serde::de::DeserializeOwned>(db: &Connection, key: &Key) -> Result<Option<Result<T, Problem>>> {
    let mut query =
        db.prepare_cached("SELECT fingerprint, answer FROM answers WHERE game = ? AND pass = ? AND key = ?")?;
    let again = |row: &rusqlite::Row| Ok(key.again(&row.get::<_, String>(0)?, json_column(row, 1)?));
    query.query_row(params![key.game, key.pass, key.key], again).optional()
}

pub fn remember<T: Serialize>(db: &Connection, key: &Key, answer: &Answer<T>) -> Result<()> {
    let mut insert =
        db.prepare_cached("INSERT INTO answers (game, pass, key, fingerprint, answer) VALUES (?, ?, ?, ?, ?)")?;
    insert.execute(params![key.game, key.pass, key.key, key.fingerprint, to_json(answer)]).map(drop)
}

/// Redacts the stored refusals, since they may quote the redacted words.
pub fn redact(db: &Connection, game: &GameId, redaction: &Redaction) -> Result<()> {
    let mut query = db.prepare(
        "SELECT pass, key, answer ->> '$.refused.detail' AS detail FROM answers
         WHERE game = ? AND answer NOT GLOB '{\"accepted*' AND detail NOT NULL",
    )?;
    let refusals = query.query_map([game.as_str()], |row| <(u32, String, String)>::try_from(row))?;
    for (pass, key, detail) in refusals.collect::<Result<Vec<_>>>()? {
        let redacted = redaction.apply(&detail);
        if redacted == detail {
            continue;
        }
        db.execute(
            "UPDATE answers SET answer = json_set(answer, '$.refused.detail', ?) WHERE game = ? AND pass = ? AND key = ?",
            params![redacted, game.as_str(), pass, key],
        )?;
    }
    Ok(())
}
