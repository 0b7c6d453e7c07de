//! Which tag stands for what. Paper outlasts a release, so these numbers and lengths must never change.

/// Of the black square, in millimetres.
pub const MARKER_SIDE: f32 = 100.0;
/// From the middle of a label's left marker to the middle of its right one.
pub const SPACING: f32 = 148.0;

const SEATS: usize = 32;
/// The family's first codes. Each has 36 bits, row by row from the top left, with 1 for white.
const CODES: &str = include_str!("tag36h11.txt");
const BITS_ACROSS: usize = 6;

/// Seats and territories are counted from 0, in their game's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Vacant,
    Flag(usize),
    Territory(usize),
}

impl Marker {
    pub fn of_tag(id: usize) -> Self {
        match id {
            0 => Self::Vacant,
            1..=SEATS => Self::Flag(id - 1),
            _ => Self::Territory(id - 1 - SEATS),
        }
    }

    /// Row by row, with the black border. True is black. None if there is no tag for it.
    pub fn cells(self) -> Option<Vec<Vec<bool>>> {
        let id = match self {
            Self::Vacant => 0,
            Self::Flag(seat) => (seat < SEATS).then_some(1 + seat)?,
            Self::Territory(place) => 1 + SEATS + place,
        };
        let code = u64::from_str_radix(CODES.split_whitespace().nth(id)?, 16).ok()?;
        let is_black = |x, y| {
            let is_border = [x, y].iter().any(|at| !(1..=BITS_ACROSS).contains(at));
            is_border || (code >> ((BITS_ACROSS - y) * BITS_ACROSS + BITS_ACROSS - x)) & 1 == 0
        };
        let side = 0..BITS_ACROSS + 2;
        Some(side.clone().map(|y| side.clone().map(|x| is_black(x, y)).collect()).collect())
    }
}
