//! Keeps the players' codes in step with who holds each seat. It compares two states and reads no command, so an undo
//! or a redo needs no special case. A revoked code never works again.

use adjudicator_engine::AnyGame;
use adjudicator_types::{DeviceId, GameId, Role, SeatId};
use rusqlite::{Connection, Result};

use crate::access::{Grant, rows};

/// The seats that have come, gone or changed hands.
pub(super) fn changed(before: &dyn AnyGame, after: &dyn AnyGame) -> Vec<SeatId> {
    let gone = before.seats().into_iter().filter(|seat| after.held_since(&seat.id).is_none());
    let taken = after.seats().into_iter().filter(|seat| after.held_since(&seat.id) != before.held_since(&seat.id));
    gone.chain(taken).map(|seat| seat.id).collect()
}

/// Revokes those seats' codes, and issues one for each seat that still exists. Returns the revoked codes.
pub(super) fn renew_codes(
    db: &Connection,
    game: &GameId,
    state: &dyn AnyGame,
    seats: &[SeatId],
) -> Result<Vec<DeviceId>> {
    let mut ended = vec![];
    for seat in seats {
        ended.extend(rows::revoke_seat(db, game, seat)?);
        if state.held_since(seat).is_some() {
            rows::issue(db, Grant { game: Some(game.clone()), role: Role::Player, seat: Some(seat.clone()) })?;
        }
    }
    Ok(ended)
}
