use adjudicator_engine::placard::Placard;
use adjudicator_hardware::panel::{Pace, Picture};
use adjudicator_types::Name;
use embedded_graphics::geometry::Size;

use super::drawing;
use crate::feed::Edition;
use crate::network::Address;

/// Everything that decides the board's picture, but for its size.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// No game has the board.
    Welcome {
        link: String,
    },
    /// The hub has no organiser yet.
    Claim {
        link: String,
    },
    /// The public screens are blanked, so no word of a user's may show, not even the title.
    Interval {
        link: String,
    },
    Game {
        link: String,
        title: Name,
        placard: Box<Placard>,
    },
}

impl Subject {
    pub fn welcome(origin: &str) -> Self {
        Self::Welcome { link: origin.into() }
    }

    pub fn of(Edition { heading, table }: &Edition, address: &Address, origin: &str) -> Self {
        let link = format!("{}/watch/{}", address.mirror_for(heading).unwrap_or(origin), heading.id);
        match table.placard() {
            placard if placard == Placard::default() => Self::Interval { link },
            placard => Self::Game { link, title: heading.title.clone(), placard: Box::new(placard) },
        }
    }

    pub(super) fn pace(&self) -> Pace {
        if matches!(self, Self::Welcome { .. }) { Pace::Idle } else { Pace::Game }
    }

    pub fn draw(&self, size: Size) -> Picture {
        match self {
            Self::Welcome { link } => drawing::poster(size, "Join the game", link),
            Self::Claim { link } => drawing::poster(size, "Claim this hub", link),
            Self::Interval { link } => drawing::poster(size, "Back shortly", link),
            Self::Game { link, title, placard } => drawing::placard(size, title.as_str(), placard, link),
        }
    }
}
