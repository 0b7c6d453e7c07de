//! What a player may do now. A screen offers this and nothing else.

use std::collections::BTreeMap;

use adjudicator_engine::Status;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::bid::Stake;
use super::cards::CardId;
use super::options::CardSource;
use super::square::Square;
use super::state::{Courtier, Phase, Rhetoric};

#[derive(Clone, Debug, Default, Serialize, TS, ToSchema)]
pub struct Offers {
    pub pen: bool,
    pub pick: Vec<CardId>,
    pub set_scene: bool,
    pub write: bool,
    /// Only the squares on which they can afford something.
    pub bids: BTreeMap<Square, Vec<Stake>>,
    pub beseek: bool,
    #[serde(rename = "final")]
    pub final_decision: bool,
    pub forswear: Vec<Square>,
    pub hold: bool,
    pub roll: bool,
    pub reward: bool,
    pub veto: bool,
    pub move_on: bool,
}

impl Rhetoric {
    pub fn offers(&self, courtier: &Courtier) -> Offers {
        let id = &courtier.id;
        if self.lacks_cards {
            return Offers::default();
        }
        if self.status != Status::Playing {
            let pen = self.status == Status::Setup && self.options.cards == CardSource::Written;
            return Offers { pen, ..Offers::default() };
        }
        let has_turn = self.phase == Phase::Debate && self.turn.as_ref() == Some(id);
        let is_free = has_turn && !self.must_write(courtier);
        let caprice = self.caprice.as_ref();
        let may_forswear = caprice.is_some_and(|caprice| caprice.is_chance_open && !caprice.forsworn.contains(id));
        let forswear: Vec<_> = self.bids_of(id).filter(|_| may_forswear).collect();
        Offers {
            pen: false,
            pick: self.may_pick_for(courtier).map(|_| self.cards_offered_to(courtier)).unwrap_or_default(),
            set_scene: self.phase == Phase::Opening && self.setter.as_ref() == Some(id),
            write: (has_turn && self.has_lines_left(courtier)) || self.may_write_first_line(courtier),
            bids: if is_free { self.bids_within_reach(courtier) } else { BTreeMap::new() },
            beseek: is_free,
            final_decision: is_free && self.bar_to_final().is_none(),
            hold: !forswear.is_empty() && caprice.is_some_and(|caprice| !caprice.held.contains(id)),
            forswear,
            roll: caprice.is_some_and(|caprice| caprice.asker == *id) && self.awaited_bidders().next().is_none(),
            reward: self.phase == Phase::Reward && self.laurels.last().is_some_and(|laurel| laurel.player == *id),
            veto: self.may_veto(id),
            move_on: self.is_stalled() && !self.impatient.contains(id),
        }
    }

    fn may_write_first_line(&self, courtier: &Courtier) -> bool {
        let opening = (self.phase == Phase::Opening && courtier.lines_in(self.scene) == 0).then_some(self.scene);
        self.may_write_ahead(courtier).or(opening).is_some_and(|scene| !self.lacks_first_cards(courtier, scene))
    }

    fn bids_within_reach(&self, courtier: &Courtier) -> BTreeMap<Square, Vec<Stake>> {
        let affordable = |square| self.allowed_bids(square).filter(|stake| stake.is_within(courtier.purse)).collect();
        let bids = Square::ALL.into_iter().map(|square| (square, affordable(square)));
        bids.filter(|(_, stakes): &(_, Vec<_>)| !stakes.is_empty()).collect()
    }

    /// Whom the game is waiting for.
    pub fn awaited(&self) -> Vec<&Courtier> {
        let is_awaited = |courtier: &&Courtier| match self.phase {
            _ if self.status != Status::Playing => false,
            Phase::Opening => self.may_pick_for(courtier).is_some() || self.may_write_first_line(courtier),
            Phase::Debate => self.turn.as_ref() == Some(&courtier.id),
            Phase::Caprice => self.caprice.as_ref().is_some_and(|caprice| caprice.asker == courtier.id),
            Phase::Reward => self.laurels.last().is_some_and(|laurel| laurel.player == courtier.id),
        };
        let bidders: Vec<_> = self.awaited_bidders().collect();
        if bidders.is_empty() { self.courtiers.iter().filter(is_awaited).collect() } else { bidders }
    }
}
