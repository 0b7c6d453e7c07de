//! Everything that a player may do now, for their screen to light up and for a bot to choose from.

use adjudicator_engine::Status;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::aim::Aim;
use super::card::{Card, Effect};
use super::casualties::Debt;
use super::combat::Front;
use super::map::Province;
use super::movement::{Gait, Route};
use super::piece::Size;
use super::question::Matter;
use super::recruitment::{RANKS, price};
use super::side::Side;
use super::stash::{SlotId, Trigger, triggers};
use super::state::{OneNight, Stage};
use super::turn::Phase;

#[derive(Clone, Debug, Serialize, Default, TS, ToSchema)]
pub struct NightOffers {
    pub start: bool,
    pub assemble: bool,
    /// The homes, while pieces are being placed.
    pub place: Vec<Province>,
    /// The card that a redraw would give up.
    pub redraw: Option<Card>,
    pub recruit: Option<NightLevy>,
    pub attacks: Vec<Front>,
    pub moves: Vec<Route>,
    pub free_moves: Vec<Route>,
    pub plays: Vec<NightPlayOffer>,
    pub stashes: Vec<NightStashOffer>,
    pub losses: Option<Debt>,
    pub discard: Vec<SlotId>,
    pub pass: bool,
    pub end_turn: bool,
    pub concede: bool,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct NightLevy {
    pub provinces: Vec<Province>,
    pub ranks: Vec<NightRank>,
}

/// A kind of unit that can be afforded.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct NightRank {
    pub size: Size,
    /// How many colours to choose.
    pub cores: usize,
    pub price: u32,
    pub most: u32,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct NightPlayOffer {
    pub card: Card,
    pub effect: Effect,
    /// What a number card adds, ignores, recruits or reaches.
    pub power: u32,
    pub aims: Vec<Aim>,
}

/// Any card can also be stashed with no note.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct NightStashOffer {
    pub card: Card,
    pub notes: Vec<NightNoteOffer>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct NightNoteOffer {
    pub effect: Effect,
    pub power: u32,
    pub triggers: Vec<Trigger>,
}

impl OneNight {
    pub fn offers(&self, side: Side) -> NightOffers {
        if self.progress() != Status::Playing || self.vault.is_incomplete {
            return NightOffers { start: self.progress() == Status::Setup, ..NightOffers::default() };
        }
        let when = |phase| self.may_enter(side, phase);
        let is_asked = |matter| self.is_asked(side, matter);
        let player = &self.players[side];
        NightOffers {
            start: false,
            assemble: self.stage == Stage::Assembling,
            place: if self.stage == Stage::Placing { player.homes.into() } else { vec![] },
            redraw: self.lowest_card(side).filter(|_| is_asked(Matter::Redraw)),
            recruit: when(Phase::Recruit).then(|| self.levy(side)).filter(|levy| !levy.ranks.is_empty()),
            attacks: if when(Phase::Attack) { self.fronts(side) } else { vec![] },
            moves: if when(Phase::Move) { self.routes(side, Gait::March) } else { vec![] },
            free_moves: if when(Phase::Build) { self.routes(side, Gait::Free) } else { vec![] },
            plays: self.plays(side),
            stashes: self.stashes(side),
            losses: self.combat.as_ref().filter(|_| is_asked(Matter::Losses)).map(|combat| self.debt(combat)),
            discard: player.stash.iter().filter(|_| is_asked(Matter::Discard)).map(|slot| slot.id).collect(),
            pass: self.question.is_some_and(|it| it.side == side && it.matter.may_be_passed()),
            end_turn: self.has_the_floor(side),
            concede: true,
        }
    }

    fn levy(&self, side: Side) -> NightLevy {
        let rank = |(cores, size)| {
            let supply = if size == Size::Grunt { self.spare_grunts(side) as u32 } else { u8::MAX.into() };
            NightRank { size, cores, price: price(size), most: supply.min(self.turn.points / price(size)) }
        };
        let ranks = RANKS.into_iter().enumerate().map(rank).filter(|rank| rank.most > 0).collect();
        NightLevy { provinces: self.held(side), ranks }
    }

    fn fronts(&self, side: Side) -> Vec<Front> {
        let with_cards = |front: Front| {
            let observer = self.observer_of(side, front.province, self.counts.combats + 1);
            let may_play = observer.is_some() || self.allowance(side).is_some();
            let clubs = self.vault.hands[side].iter().filter(|card| may_play && card.effects().contains(&Effect::Add));
            Front { cards: clubs.copied().collect(), ..front }
        };
        let reach = self.map.within(1, self.occupied(side));
        let targets = self.occupied(!side).into_iter().filter(|province| reach.contains(province));
        targets.map(|it| self.front(side, it)).filter(|front| !front.fighters.is_empty()).map(with_cards).collect()
    }

    fn plays(&self, side: Side) -> Vec<NightPlayOffer> {
        let cards = self.vault.hands[side].iter().copied().chain(self.stash_of(side).map(|(_, it)| it.card));
        let uses = cards.flat_map(|card| card.effects().iter().map(move |effect| (card, *effect)));
        uses.filter(|&(card, effect)| self.is_timely(side, card, effect) && self.source_of(side, card).is_ok())
            .map(|(card, effect)| NightPlayOffer {
                card,
                effect,
                power: card.power(effect),
                aims: self.aims(side, card, effect),
            })
            .filter(|offer| !offer.aims.is_empty())
            .collect()
    }

    fn stashes(&self, side: Side) -> Vec<NightStashOffer> {
        if !self.has_the_floor(side) || self.allowance(side).is_none() || self.check_may_stash(side).is_err() {
            return vec![];
        }
        let offer = |&card: &Card| {
            let note = |&effect: &Effect| NightNoteOffer {
                effect,
                power: card.power(effect),
                triggers: triggers(effect).into(),
            };
            NightStashOffer {
                card,
                notes: card.effects().iter().map(note).filter(|it| !it.triggers.is_empty()).collect(),
            }
        };
        self.vault.hands[side].iter().map(offer).collect()
    }
}
