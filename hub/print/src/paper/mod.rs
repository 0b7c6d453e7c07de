//! Everything that an organiser prints. A game says what goes on each sheet, as its `Stationery`.

mod sheets;
#[cfg(test)]
mod tests;

use adjudicator_engine::Seat;
use adjudicator_engine::stationery::Stationery;
use adjudicator_types::{GameId, Name, Role, SeatId, TerritoryId, Wifi};
use anyhow::Context;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::typeset::pdf::{self, Chapter};
use crate::typeset::{PaperSize, raster};

const PIXELS_PER_MILLIMETRE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PaperSheet)]
#[ts(rename = "PaperSheet")]
pub enum Sheet {
    Poster,
    Cards,
    Officials,
    Briefing,
    HouseRules,
    Plan,
    Labels,
    Flags,
    Blanks,
    Scores,
    Board,
    PlayMap,
    Characters,
    SmallLabels,
    SmallFlags,
}

impl Sheet {
    /// In the order of the pack.
    const ALL: [Self; 15] = {
        use Sheet::*;
        [
            Poster,
            Cards,
            Characters,
            Officials,
            Briefing,
            HouseRules,
            Plan,
            Labels,
            Flags,
            Blanks,
            Scores,
            Board,
            PlayMap,
            SmallLabels,
            SmallFlags,
        ]
    };

    /// The others are printed instead of a sheet of the pack.
    pub fn is_in_the_pack(self) -> bool {
        !matches!(self, Self::SmallLabels | Self::SmallFlags)
    }

    /// Whether it bears codes, which hold the hub's address.
    pub fn has_codes(self) -> bool {
        matches!(self, Self::Poster | Self::Cards | Self::Officials | Self::Labels | Self::SmallLabels)
    }

    /// Whether its codes give roles.
    pub fn has_passes(self) -> bool {
        matches!(self, Self::Cards | Self::Officials)
    }

    /// Whether one player's share of it can be printed alone.
    pub fn is_personal(self) -> bool {
        matches!(self, Self::Cards | Self::Flags | Self::SmallFlags | Self::Characters)
    }
}

/// A sheet that a game has.
#[derive(Serialize, TS, ToSchema)]
pub struct SheetOnOffer {
    pub sheet: Sheet,
    pub title: String,
    /// What it is for.
    pub about: String,
}

/// A code that gives a role, as it is printed on a card.
pub struct RoleCode {
    pub number: u32,
    pub role: Role,
    pub seat: Option<SeatId>,
    pub code: String,
    pub link: String,
    pub is_taken: bool,
}

/// Everything that the sheets are made from.
pub struct PrintJob {
    pub size: PaperSize,
    pub origin: String,
    /// Where the poster sends spectators instead.
    pub mirror: Option<String>,
    pub wifi: Option<Wifi>,
    pub codes: Vec<RoleCode>,
    /// Leaves out the other players' cards and flags.
    pub only: Option<SeatId>,
    pub game: GameId,
    pub title: Name,
    pub is_private: bool,
    pub seats: Vec<Seat>,
    /// For a whole event: who gets a player's card, in place of the seats.
    pub people: Option<Vec<(SeatId, Name)>>,
    pub stationery: Stationery,
}

impl PrintJob {
    pub fn on_offer(&self) -> Vec<SheetOnOffer> {
        Sheet::ALL.into_iter().filter_map(|sheet| self.offer(sheet)).collect()
    }

    fn offer(&self, sheet: Sheet) -> Option<SheetOnOffer> {
        let Stationery { briefing, house_rules, flags, plan, blanks, forms, board, play_map, characters, .. } =
            &self.stationery;
        let (title, about) = match sheet {
            Sheet::Poster => ("Poster", "The Wi-Fi and the scores, for the door"),
            Sheet::Cards if self.people.as_ref().is_some_and(Vec::is_empty) => return None,
            Sheet::Cards => ("Players’ cards", "Each one’s code, and a crib of the rules"),
            Sheet::Officials => ("Officials’ cards", "Each one’s code, and their duties"),
            Sheet::Briefing => briefing.first().and(Some(("Briefing", "The Adjudicator’s opening speech")))?,
            Sheet::HouseRules => {
                house_rules.first().and(Some(("House rules", "What was carried over, for the wall")))?
            }
            Sheet::Plan => plan.as_ref().and(Some(("Floor plan", "The map, and every run of tape measured")))?,
            Sheet::Labels => {
                plan.as_ref().and(Some(("Territory labels", "A page each, with markers for the cameras")))?
            }
            Sheet::SmallLabels => {
                plan.as_ref().and(Some(("Small labels", "Six to a page, for a game with no camera")))?
            }
            Sheet::SmallFlags => flags
                .as_ref()
                .and(plan.as_ref())
                .and(Some(("Small flags", "For cocktail sticks, in a game with no camera")))?,
            Sheet::Flags => flags.as_ref().and(Some(("Flags", "To mark what is whose")))?,
            Sheet::Blanks => (blanks.as_ref()?.title.as_str(), "Blank cards to write on"),
            Sheet::Scores => forms.first().and(Some(("Score sheets", "For when all else fails")))?,
            Sheet::Board => board.as_ref().and(Some(("Board", "To play on with real coins")))?,
            Sheet::PlayMap => play_map.as_ref().and(Some(("Play map", "On A3, for real pieces")))?,
            Sheet::Characters => {
                characters.first().and(Some(("Character sheets", "As they stand, with room to write")))?
            }
        };
        Some(SheetOnOffer { sheet, title: title.into(), about: about.into() })
    }

    pub fn print(&self, sheets: &[SheetOnOffer]) -> anyhow::Result<Vec<u8>> {
        let chapter = |it: &SheetOnOffer| Ok(Chapter { title: it.title.clone(), pages: sheets::lay_out(self, it)? });
        let chapters = sheets.iter().map(chapter).collect::<anyhow::Result<Vec<_>>>()?;
        let contents = if let [only] = sheets { &only.title } else { "Everything to print" };
        pdf::render(&format!("{}: {contents}", self.title), &chapters)
    }

    /// Where a territory comes in the floor's list, if it has a label.
    pub fn place_of(&self, id: &TerritoryId) -> Option<usize> {
        self.stationery.plan.as_ref()?.floor.territories.iter().position(|region| region.id == *id)
    }

    /// A PNG of the label in that place, with the flag of the seat with that index on it.
    pub fn label_picture(&self, place: usize, seat: Option<usize>) -> anyhow::Result<Vec<u8>> {
        let plan = self.stationery.plan.as_ref().context("this game has no floor")?;
        let mut label = sheets::markers::label(self, plan, place)?;
        seat.into_iter().try_for_each(|seat| sheets::markers::lay_flag(self, &mut label, seat))?;
        raster::png(&label, PIXELS_PER_MILLIMETRE)
    }

    /// A seat, and its index, which picks its shield.
    pub fn seat(&self, id: &SeatId) -> Option<(usize, &Seat)> {
        self.seats.iter().enumerate().find(|(_, seat)| seat.id == *id)
    }

    fn players(&self) -> impl Iterator<Item = (usize, &Seat)> {
        self.seats.iter().enumerate().filter(|(_, seat)| self.only.as_ref().is_none_or(|only| seat.id == *only))
    }

    fn address(&self) -> &str {
        self.origin.trim_start_matches("http://")
    }
}
