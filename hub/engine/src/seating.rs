//! What every game asks of somebody who arrives after it was made.

use crate::{Context, Name, Refusal, Seat, SeatId};

/// A name that is in use is most likely the same person entered twice, so it takes an overruling.
pub fn check_name(name: &Name, seats: &[Seat], context: &mut Context) -> Result<(), Refusal> {
    if name.is_blank() {
        return Err(Refusal::new("blank-text", "A player needs a name."));
    }
    match seats.iter().find(|seat| seat.name.as_str().to_lowercase() == name.as_str().to_lowercase()) {
        Some(seat) => context.object(Refusal::new("name-taken", format!("{} has a seat already.", seat.name))),
        None => Ok(()),
    }
}

/// The id of one more seat. It follows from the count, so a latecomer cannot be undone from under a later one, whose
/// colour would change.
pub fn next_id(seats: &[Seat], limit: usize) -> Result<SeatId, Refusal> {
    let mut ids = (seats.len() + 1..).map(|number| SeatId::known(format!("p{number}")));
    let free = ids.find(|id| seats.iter().all(|seat| seat.id != *id)).filter(|_| seats.len() < limit);
    free.ok_or_else(|| {
        Refusal::new("too-many-players", format!("This game seats {limit} at most. A seat can still be handed over."))
    })
}
