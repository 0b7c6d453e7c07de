//! What the two simulated controllers share. They share no constants with the drivers, so that a typo is caught.

use std::time::Duration;

use embedded_graphics::geometry::Point;

use crate::panel::{Picture, Refresh};

/// A frame's memory, which holds nothing dependable until it is written.
pub type Memory = Vec<Option<u8>>;

pub type Violation = String;

pub enum Effect {
    Nothing,
    Busy(Duration),
    Refresh(Refresh, Duration),
    Sleep,
}

/// A simulated controller, which is created afresh at each reset.
pub trait Controller: Send {
    /// The least and most bytes of data that a command takes, or `None` if the command is unknown.
    fn data_length(&self, command: u8) -> Option<(usize, usize)>;

    fn execute(&mut self, command: u8, data: &[u8], display: &mut Picture) -> Result<Effect, Violation>;

    fn has_high_voltage_on(&self) -> bool;
}

pub fn require(holds: bool, otherwise: &str) -> Result<(), Violation> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// Eight pixels of the two frames, with 1 for black, and where the byte lies in the controller's memory.
pub struct Octet {
    pub column: usize,
    pub row: usize,
    pub old: Option<u8>,
    pub new: Option<u8>,
}

/// `place` maps a pixel of the memory to one of the display. A refresh that is a violation changes nothing.
pub fn drive(
    display: &mut Picture,
    refresh: Refresh,
    octets: impl Iterator<Item = Octet>,
    place: fn(i32, i32) -> Point,
) -> Result<(), Violation> {
    let mut driven = display.clone();
    for Octet { column, row, old, new } in octets {
        let new = new.ok_or("a refresh of memory that was never written")?;
        for bit in 0..8 {
            let (point, mask) = (place(column as i32 * 8 + bit, row as i32), 0x80 >> bit);
            if refresh == Refresh::Partial {
                let old = old.ok_or("a partial refresh with the old frame lost")?;
                require((old & mask != 0) == display.is_black(point), "a partial refresh from the wrong old frame")?;
            }
            driven.set(point, new & mask != 0);
        }
    }
    *display = driven;
    Ok(())
}
