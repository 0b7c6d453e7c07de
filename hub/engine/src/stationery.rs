//! What a game would have on paper. It says what to print; the size of the page decides how. Any part may be missing,
//! and then so is its sheet.

use std::collections::BTreeMap;
use std::sync::Arc;

use adjudicator_floor::Floor;

use crate::chronicle::Deed;
use crate::placard::Square;
use crate::{Role, SeatId, TerritoryId};

#[derive(Clone, Debug, Default)]
pub struct Stationery {
    /// The game's own name.
    pub game: String,
    /// A line for the poster, to stop somebody who is passing.
    pub slogan: String,
    pub emblems: Vec<Emblem>,
    /// The rules, short enough for a player's card.
    pub crib: Vec<Topic>,
    /// A line for each player's card, such as where they start.
    pub places: BTreeMap<SeatId, String>,
    /// What each official's card says.
    pub duties: BTreeMap<Role, Vec<Topic>>,
    pub briefing: Vec<Passage>,
    /// What holds in this game besides its usual rules.
    pub house_rules: Vec<Deed>,
    pub flags: Option<Flags>,
    pub plan: Option<Plan>,
    pub blanks: Option<Blanks>,
    /// For keeping the game without the hub.
    pub forms: Vec<Form>,
    pub board: Option<Board>,
    /// A map to play on, printed on A3.
    pub play_map: Option<Plan>,
    pub characters: Vec<CharacterSheet>,
}

/// One player's character, on a page of its own.
#[derive(Clone, Debug)]
pub struct CharacterSheet {
    pub seat: SeatId,
    pub title: String,
    pub byline: String,
    /// One with no text gets lines to write on.
    pub fields: Vec<Topic>,
    /// Boxes along the foot, for what changes in play.
    pub counters: Vec<Topic>,
}

/// A picture on a grid of 24: SVG paths from the back forwards, each with its colour as 0xRRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Emblem(pub &'static [(&'static str, u32)]);

#[derive(Clone, Debug)]
pub struct Topic {
    pub title: String,
    pub text: String,
}

impl Topic {
    pub fn new(title: &str, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into() }
    }
}

/// A part of the opening speech.
#[derive(Clone, Debug)]
pub struct Passage {
    pub title: String,
    /// What the speaker does meanwhile.
    pub direction: String,
    pub speech: String,
}

impl Passage {
    pub fn new(title: &str, direction: &str, speech: impl Into<String>) -> Self {
        Self { title: title.into(), direction: direction.into(), speech: speech.into() }
    }
}

/// Slips with a player's shield, to mark what is theirs.
#[derive(Clone, Debug)]
pub struct Flags {
    pub each: usize,
    pub directions: String,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub floor: Arc<Floor>,
    pub homes: BTreeMap<TerritoryId, SeatId>,
    pub features: Vec<Feature>,
}

/// Something that stands in a territory.
#[derive(Clone, Debug)]
pub struct Feature {
    pub at: TerritoryId,
    pub emblem: Emblem,
    /// What the plan's key calls all that have this emblem.
    pub kind: String,
    pub name: String,
}

/// Cards with two sides, for people to write on.
#[derive(Clone, Debug)]
pub struct Blanks {
    pub title: String,
    pub directions: String,
    pub count: usize,
    /// What goes on the face, and on the back.
    pub prompts: [String; 2],
    /// Whether a side must hold a sentence, and not just a word.
    pub are_large: bool,
}

/// A table to fill in, on a page of its own.
#[derive(Clone, Debug)]
pub struct Form {
    pub title: String,
    pub directions: String,
    /// Each heading, with its share of the width.
    pub columns: Vec<(String, u8)>,
    pub rows: Vec<FormRow>,
}

#[derive(Clone, Debug, Default)]
pub struct FormRow {
    /// A player, for the first column.
    pub seat: Option<SeatId>,
    /// What is printed already in the next few.
    pub cells: Vec<String>,
}

impl Form {
    pub fn new(title: &str, directions: &str, columns: &[(&str, u8)], rows: impl Iterator<Item = FormRow>) -> Self {
        let columns = columns.iter().map(|&(heading, share)| (heading.into(), share)).collect();
        Self { title: title.into(), directions: directions.into(), columns, rows: rows.collect() }
    }
}

/// Squares to put coins on.
#[derive(Clone, Debug)]
pub struct Board {
    pub title: String,
    pub squares: Vec<Square>,
    /// What happens when a hazard is rolled.
    pub hazard: String,
    pub note: String,
}
