//! What a game would have on a board across the table. It says what to show; the board's size decides how.

use crate::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Placard {
    /// Where the game stands, in a few words.
    pub heading: String,
    /// Who is waited for, or who has won.
    pub cue: Option<Cue>,
    /// The faces of the last roll.
    pub dice: Vec<u8>,
    pub body: Body,
    pub notice: Option<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    /// Such as "To play".
    pub label: String,
    pub text: String,
}

/// A longer text, cut short if there is no room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub label: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Body {
    #[default]
    Empty,
    /// Outcomes of a roll that players stake on, in order.
    Squares(Vec<Square>),
    Standings(Standings),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    pub number: u8,
    pub label: String,
    /// Its chance: so many ways, out of so many.
    pub odds: (u8, u8),
    /// It takes no stake, and nobody wants it rolled.
    pub is_hazard: bool,
    pub was_rolled: bool,
    pub stake: Option<Stake>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stake {
    pub owner: Name,
    pub amount: u32,
    pub currency: String,
    /// The dearer of two currencies, which must be told from the other at a glance.
    pub is_dear: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    /// What each figure of a row counts.
    pub columns: Vec<String>,
    /// The leader first.
    pub rows: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub name: Name,
    pub figures: Vec<u32>,
    pub is_out: bool,
}
