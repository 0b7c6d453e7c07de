use adjudicator_engine::placard::Placard;
use adjudicator_hardware::panel::{Pace, Picture};
use adjudicator_types::Name;
use embedded_graphics::geometry::Size;

/// Everything that decides the board's picture, but for its size.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardContent {
    /// No game has the board.
    Welcome {
        link: String,
    },
    /// The hub has no organiser yet.
    Claim {
        link: String,
    },
    /// The public screens are blanked, so no user's text may show, not even the title.
    Interval {
        link: String,
    },
    Game {
        link: String,
        title: Name,
        placard: Box<Placard>,
    },
}

impl BoardContent {
    /// The placard of a blanked game is empty.
    pub fn of_game(link: String, title: Name, placard: Placard) -> Self {
        match placard == Placard::default() {
            true => Self::Interval { link },
            false => Self::Game { link, title, placard: Box::new(placard) },
        }
    }

    pub fn pace(&self) -> Pace {
        if matches!(self, Self::Welcome { .. }) { Pace::Idle } else { Pace::Game }
    }

    pub fn draw(&self, size: Size) -> Picture {
        match self {
            Self::Welcome { link } => super::poster(size, "Join the game", link),
            Self::Claim { link } => super::poster(size, "Claim this hub", link),
            Self::Interval { link } => super::poster(size, "Back shortly", link),
            Self::Game { link, title, placard } => super::placard(size, title.as_str(), placard, link),
        }
    }
}
