//! The queries for codes, which the database calls passes.

use adjudicator_engine::AnyGame;
use adjudicator_types::{DeviceId, GameId, Role, SeatId, reading};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::access::{Code, Grant, Pass};
use crate::store::{settings, text_column};

/// The setting that holds the highest number of a code that came back with a restore.
const RESTORED: &str = "restored-codes";
const SPARE_KEY: &str = "spare-key";
const SELECT: &str = "SELECT number, game, role, seat, code, device_hash, token_hash FROM passes WHERE NOT revoked";

fn pass(row: &Row) -> Result<Pass> {
    Ok(Pass {
        number: DeviceId(row.get(0)?),
        grant: Grant { game: text_column(row, 1)?, role: text_column(row, 2)?, seat: text_column(row, 3)? },
        code: Code::typed(&row.get::<_, String>(4)?),
        device_hash: row.get(5)?,
        token_hash: row.get(6)?,
    })
}

pub fn in_use(db: &Connection) -> Result<Vec<Pass>> {
    db.prepare(&format!("{SELECT} AND token_hash NOT NULL"))?.query_map([], pass)?.collect()
}

/// Without those that were derived from codes for the event.
pub fn of(db: &Connection, game: &GameId) -> Result<Vec<Pass>> {
    let query = format!("{SELECT} AND game = ? AND code NOT GLOB 'via-*' ORDER BY number");
    db.prepare(&query)?.query_map([game.as_str()], pass)?.collect()
}

pub fn of_organisers(db: &Connection) -> Result<Vec<Pass>> {
    db.prepare(&format!("{SELECT} AND role = 'organiser' ORDER BY number"))?.query_map([], pass)?.collect()
}

pub fn of_the_event(db: &Connection) -> Result<Vec<Pass>> {
    let query = format!("{SELECT} AND game IS NULL AND role != 'organiser' ORDER BY number");
    db.prepare(&query)?.query_map([], pass)?.collect()
}

/// The pass for one game that goes with a code for the event. Its own code names that one, and nobody can type it.
pub fn derived(db: &Connection, parent: DeviceId, grant: Grant) -> Result<Pass> {
    let mut query = db.prepare(&format!("{SELECT} AND code GLOB ?"))?;
    let known = query.query_map([format!("via-{}-*", parent.0)], pass)?.collect::<Result<Vec<_>>>()?;
    if let Some(pass) = known.into_iter().find(|pass| pass.grant == grant) {
        return Ok(pass);
    }
    let number = issue(db, grant)?.number;
    db.execute("UPDATE passes SET code = format('via-%d-%d', ?, number) WHERE number = ?", [parent.0, number.0])?;
    db.query_row(&format!("{SELECT} AND number = ?"), [number.0], pass)
}

/// Returns their numbers.
pub fn revoke_derived(db: &Connection, parent: DeviceId) -> Result<Vec<DeviceId>> {
    db.prepare_cached("UPDATE passes SET revoked = 1 WHERE code GLOB ? RETURNING number")?
        .query_map([format!("via-{}-*", parent.0)], |row| row.get(0).map(DeviceId))?
        .collect()
}

pub fn numbered(db: &Connection, number: DeviceId) -> Result<Option<Pass>> {
    db.query_row(&format!("{SELECT} AND number = ?"), [number.0], pass).optional()
}

pub fn with_code(db: &Connection, code: &Code) -> Result<Option<Pass>> {
    db.query_row(&format!("{SELECT} AND code = ?"), [code.as_str()], pass).optional()
}

pub fn issue(db: &Connection, grant: Grant) -> Result<Pass> {
    let mut insert =
        db.prepare_cached("INSERT INTO passes (game, role, seat, code) VALUES (?, ?, ?, ?) ON CONFLICT (code) DO NOTHING RETURNING number")?;
    let (game, seat) = (grant.game.as_ref().map(GameId::as_str), grant.seat.as_ref().map(SeatId::as_str));
    let role = reading::json(&grant.role);
    loop {
        let code = Code::random();
        if let Some(number) =
            insert.query_row(params![game, role.as_str(), seat, code.as_str()], |row| row.get(0)).optional()?
        {
            return Ok(Pass { number: DeviceId(number), grant, code, device_hash: None, token_hash: None });
        }
    }
}

/// The codes that every new game needs.
pub fn issue_for(db: &Connection, game: &GameId, state: &dyn AnyGame) -> Result<()> {
    let crew = [Role::Adjudicator, Role::Clerk, Role::Commentator].map(|role| (role, None));
    let players = state.seats().into_iter().map(|seat| (Role::Player, Some(seat.id)));
    crew.into_iter()
        .chain(players)
        .try_for_each(|(role, seat)| issue(db, Grant { game: Some(game.clone()), role, seat }).map(drop))
}

pub fn bind(db: &Connection, pass: &Pass) -> Result<()> {
    let update = "UPDATE passes SET device_hash = ?, token_hash = ? WHERE number = ?";
    db.execute(update, params![pass.device_hash, pass.token_hash, pass.number.0]).map(drop)
}

/// Returns the numbers of the revoked codes: this one, and any that were derived from it.
pub fn revoke(db: &Connection, number: DeviceId) -> Result<Vec<DeviceId>> {
    db.execute("UPDATE passes SET revoked = 1 WHERE number = ?", [number.0])?;
    Ok([vec![number], revoke_derived(db, number)?].concat())
}

/// Returns the numbers of the revoked codes.
pub fn revoke_seat(db: &Connection, game: &GameId, seat: &SeatId) -> Result<Vec<DeviceId>> {
    db.prepare("UPDATE passes SET revoked = 1 WHERE game = ? AND seat = ? AND NOT revoked RETURNING number")?
        .query_map([game.as_str(), seat.as_str()], |row| row.get(0).map(DeviceId))?
        .collect()
}

pub fn spare_key(db: &Connection) -> Result<Option<String>> {
    settings::or_default(db, SPARE_KEY)
}

pub fn set_spare_key(db: &Connection, hash: &str) -> Result<()> {
    settings::set(db, SPARE_KEY, &hash)
}

/// Copies revocations from the `replaced` database. It may be missing or damaged, so every code is marked for review.
pub fn settle_after_restore(db: &Connection, replaced: Option<&Connection>) -> Result<()> {
    if let Some(replaced) = replaced {
        let known = all_passes(replaced).unwrap_or_default();
        let shared = known.iter().map(|pass| catch_up(db, pass)).sum::<Result<usize>>()?;
        if let (1.., Ok(Some(key))) = (shared, spare_key(replaced)) {
            set_spare_key(db, &key)?;
        }
    }
    // A snapshot leaves out the organisers' codes.
    for Pass { number, .. } in of_organisers(db)? {
        db.execute(
            "UPDATE OR IGNORE passes SET code = ? WHERE number = ?",
            params![Code::random().as_str(), number.0],
        )?;
    }
    let latest: Option<u32> = db.query_row("SELECT max(number) FROM passes", [], |row| row.get(0))?;
    settings::set(db, RESTORED, &latest)
}

/// The restored codes, any of which may have been revoked since the snapshot was taken.
pub fn restored(db: &Connection) -> Result<Vec<Pass>> {
    let latest: Option<u32> = settings::or_default(db, RESTORED)?;
    db.prepare(&format!("{SELECT} AND number <= ? AND code NOT GLOB 'via-*' ORDER BY number"))?
        .query_map([latest], pass)?
        .collect()
}

pub fn accept_restored(db: &Connection) -> Result<()> {
    settings::set(db, RESTORED, &None::<u32>)
}

/// Every code that a database has, and whether it is revoked, as far as it can be read.
fn all_passes(db: &Connection) -> Result<Vec<(Pass, bool)>> {
    let mut query =
        db.prepare("SELECT number, game, role, seat, code, device_hash, token_hash, revoked FROM passes")?;
    Ok(query.query_map([], |row| Ok((pass(row)?, row.get(7)?)))?.map_while(Result::ok).collect())
}

/// Marks a code as revoked or used if it was so in another copy of the database.
fn catch_up(db: &Connection, (seen, is_revoked): &(Pass, bool)) -> Result<usize> {
    let update = "UPDATE passes SET revoked = revoked OR ?1, device_hash = coalesce(device_hash, ?2),
        token_hash = coalesce(token_hash, ?3) WHERE number = ?4 AND (code = ?5 OR token_hash = ?3)";
    let values = params![is_revoked, seen.device_hash, seen.token_hash, seen.number.0, seen.code.as_str()];
    db.prepare_cached(update)?.execute(values)
}
