//! A game's seats, and what every game asks of those who take them: at the start, late, or from somebody else.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Context, Game, Millis, Name, Refusal, Ruled, SeatId, Seq, bad_setup};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Seat {
    pub id: SeatId,
    pub name: Name,
    /// Whether its player has left the game.
    pub out: bool,
    #[serde(skip)]
    pub lamp: Lamp,
    /// The entry at which its present player took it, or 0 if they were in the setup. When it changes, the hub ends
    /// the seat's codes and issues a new one.
    #[serde(skip)]
    pub since: Seq,
}

impl Seat {
    pub fn new(id: &SeatId, name: &Name, since: Seq, lamp: Lamp) -> Self {
        Self { id: id.clone(), name: name.clone(), out: false, lamp, since }
    }
}

/// What a seat's lamp should show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lamp {
    /// A press would do nothing.
    #[default]
    Dark,
    /// The player has a veto in hand.
    Ready,
    /// A press now would count.
    Open,
    /// The player won a veto at this time; after the fanfare they are `ready` or not.
    Won { at: Millis, ready: bool },
}

/// The players of a setup. It takes one at a time, so that a game's own checks can go between.
#[derive(Default)]
pub struct Lineup(BTreeMap<SeatId, Name>);

impl Lineup {
    /// Gives the player's id: the one that is given, or else `p1`, `p2` and so on.
    pub fn admit(&mut self, id: Option<SeatId>, name: &Name) -> Result<SeatId, Refusal> {
        let id = id.unwrap_or_else(|| numbered(self.0.len() + 1));
        if name.is_blank() {
            return Err(bad_setup(format!("Player {id} has no name.")));
        }
        if self.0.values().any(|other| other.is_like(name)) {
            return Err(bad_setup(format!("Two players are called {name}. Tell them apart, with an initial perhaps.")));
        }
        if self.0.insert(id.clone(), name.clone()).is_some() {
            return Err(bad_setup(format!("Two players have the id {id}.")));
        }
        Ok(id)
    }
}

pub fn check_size(count: usize, sizes: RangeInclusive<usize>) -> Ruled {
    let (least, most) = (sizes.start(), sizes.end());
    let fault = || bad_setup(format!("A game takes {least} to {most} players, and this has {count}."));
    sizes.contains(&count).then_some(()).ok_or_else(fault)
}

/// The id of one more seat. It follows from the count, so a latecomer cannot be undone from under a later one, whose
/// colour would change.
pub fn next_id(seats: &[Seat], limit: usize) -> Result<SeatId, Refusal> {
    let mut ids = (seats.len() + 1..).map(numbered);
    let free = ids.find(|id| seats.iter().all(|seat| seat.id != *id)).filter(|_| seats.len() < limit);
    free.ok_or_else(|| {
        Refusal::new("too-many-players", format!("This game seats {limit} at most. A seat can still be handed over."))
    })
}

/// Checks a newcomer's name. One that is in use is most likely the same person entered twice, so it takes an overruling.
pub fn check_newcomer(name: &Name, seats: &[Seat], context: &mut Context) -> Ruled {
    check_name(name)?;
    match seats.iter().find(|seat| seat.name.is_like(name)) {
        Some(seat) => context.object(Refusal::new("name-taken", format!("{} has a seat already.", seat.name))),
        None => Ok(()),
    }
}

/// Checks that the command's player can be renamed, and gives their seat.
pub fn rename(game: &impl Game, name: &Name, context: &mut Context) -> Result<SeatId, Refusal> {
    let mut seats = game.seats();
    let own = named(&seats, context)?;
    seats.retain(|seat| seat.id != own);
    check_newcomer(name, &seats, context).map(|()| own)
}

/// Checks that the seat of the command's player can go to somebody new, and gives that seat.
pub fn hand_over(game: &impl Game, name: &Name, context: &mut Context) -> Result<SeatId, Refusal> {
    let seats = game.seats();
    named(&seats, context).and_then(|seat| check_newcomer(name, &seats, context).map(|()| seat))
}

fn named(seats: &[Seat], context: &Context) -> Result<SeatId, Refusal> {
    let id = context.named_player()?;
    seats.iter().any(|seat| seat.id == *id).then(|| id.clone()).ok_or_else(|| Refusal::unknown_player(id))
}

pub fn check_name(name: &Name) -> Ruled {
    if name.is_blank() { Err(Refusal::new("blank-text", "A player needs a name.")) } else { Ok(()) }
}

fn numbered(number: usize) -> SeatId {
    SeatId::known(format!("p{number}"))
}
