//! What every game asks of the players that it is made with.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use adjudicator_floor::bad_setup;

use crate::{Name, Refusal, SeatId};

pub fn check_size(count: usize, sizes: RangeInclusive<usize>) -> Result<(), Refusal> {
    if sizes.contains(&count) {
        return Ok(());
    }
    let (least, most) = sizes.into_inner();
    Err(bad_setup(format!("A game takes {least} to {most} players, and this has {count}.")))
}

/// It takes one player at a time, so that a game's own checks can go between and the first fault is the one named.
#[derive(Default)]
pub struct Lineup<'a> {
    ids: BTreeSet<&'a SeatId>,
}

impl<'a> Lineup<'a> {
    pub fn admit(&mut self, id: &'a SeatId, name: &Name) -> Result<(), Refusal> {
        if name.is_blank() {
            return Err(bad_setup(format!("Player {id} has no name.")));
        }
        if !self.ids.insert(id) {
            return Err(bad_setup(format!("Two players have the id {id}.")));
        }
        Ok(())
    }
}
