//! Building pieces, the blind shuffle, placing them, and the opening hands.

use adjudicator_engine::{Refusal, Ruled, Secret, wrong_phase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::card::Card;
use super::map::Province;
use super::piece::Colour;
use super::question::Matter;
use super::side::Side;
use super::state::{OneNight, Stage};
use super::{Decision, Event};

const OPENING_HAND: usize = 6;
const SEVERE_DISPARITY: u32 = 9;

/// The cores of the six pieces that a player builds. The last of each three goes to the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NightWorkshop)]
#[ts(rename = "NightWorkshop")]
pub struct Workshop {
    /// Each is a drone, and then a pawn.
    pub majors: [[Colour; 2]; 3],
    pub minors: [Colour; 3],
}

impl OneNight {
    fn hand_value(&self, side: Side) -> u32 {
        self.vault.hands[side].iter().map(|card| card.value()).sum()
    }

    pub fn lowest_card(&self, side: Side) -> Option<Card> {
        self.vault.hands[side].iter().copied().min_by_key(|card| card.value())
    }
}

impl Decision<'_, '_> {
    /// Until the opponent is ready too, a player may think again.
    pub fn assemble(&mut self, side: Side, pieces: Workshop) -> Ruled {
        if self.game.stage != Stage::Assembling {
            return Err(wrong_phase("The pieces have been built and shuffled."));
        }
        self.emit(Event::Assembled { side, hidden: Some(Secret(pieces)) })?;
        if self.game.players[!side].is_ready { self.emit(Event::Shuffled) } else { Ok(()) }
    }

    pub fn place(&mut self, side: Side, places: [Province; 6]) -> Ruled {
        if self.game.stage != Stage::Placing {
            return Err(wrong_phase("Pieces are placed once, when both players have built theirs."));
        }
        if let Some(stray) = places.iter().find(|place| !self.game.players[side].homes.contains(place)) {
            let detail = format!("Starting pieces go in your homes, and {} is not one.", self.game.map.name(*stray));
            return Err(Refusal::new("not-yours", detail));
        }
        self.emit(Event::Placed { side, hidden: Some(Secret(places)) })?;
        if !self.game.players[!side].is_ready {
            return Ok(());
        }
        Side::BOTH.into_iter().try_for_each(|side| self.deploy(side))?;
        self.deal()
    }

    fn deploy(&mut self, side: Side) -> Ruled {
        let vault = &self.game.vault;
        let (Some(own), Some(gift), Some(places)) = (vault.workshops[side], vault.workshops[!side], vault.places[side])
        else {
            return Ok(());
        };
        let majors = [own.majors[0], own.majors[1], gift.majors[2]].map(Vec::from);
        let minors = [own.minors[0], own.minors[1], gift.minors[2]].map(|colour| vec![colour]);
        for (pieces, places) in [majors, minors].into_iter().zip(places.chunks(3)) {
            let mut pieces = pieces.to_vec();
            for &province in places {
                let cores = self.by_lot(&mut pieces).unwrap_or_default();
                self.raise(side, province, cores, 1, false)?;
            }
        }
        self.game.players[side].homes.into_iter().try_for_each(|home| self.raise(side, home, vec![], 1, false))
    }

    /// The totals stay with the hub, which says only who leads and whether they are far behind.
    fn deal(&mut self) -> Ruled {
        Side::BOTH.into_iter().try_for_each(|side| self.draw(side, OPENING_HAND))?;
        let lowest = Side::BOTH.map(|side| self.game.hand_value(side)).into_iter().min();
        let mut lower: Vec<_> =
            Side::BOTH.into_iter().filter(|side| Some(self.game.hand_value(*side)) == lowest).collect();
        let side = self.by_lot(&mut lower).unwrap_or(Side::South);
        self.emit(Event::Led { side })?;
        self.offer_redraw(side)
    }

    fn offer_redraw(&mut self, side: Side) -> Ruled {
        let is_severe = self.game.hand_value(!side) >= self.game.hand_value(side) + SEVERE_DISPARITY;
        if is_severe { self.ask(side, Matter::Redraw) } else { Ok(()) }
    }

    pub fn redraw(&mut self, side: Side) -> Ruled {
        let lowest = self.game.lowest_card(side).filter(|_| self.game.is_asked(side, Matter::Redraw));
        let card = lowest.ok_or_else(|| wrong_phase("Only a much weaker opening hand is redrawn."))?;
        self.emit(Event::Discarded { side, card })?;
        self.draw(side, 1)?;
        self.offer_redraw(side)
    }
}
