//! Chances to respond. Whether one is offered follows from what anybody can see, and never from what a player holds;
//! and the hub never passes on their behalf, since even its speed would tell.

use adjudicator_engine::{Ruled, wrong_phase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::card::{Card, Effect};
use super::side::Side;
use super::{Decision, Event, OneNight};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[schema(as = NightQuestion)]
#[ts(rename = "NightQuestion")]
pub struct Question {
    pub side: Side,
    pub matter: Matter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = NightMatter)]
#[ts(rename = "NightMatter")]
pub enum Matter {
    /// Whether to change the lowest card of a much weaker opening hand.
    Redraw,
    /// Whether to cancel the card on top of the pile.
    Cancel,
    /// Whether to play a card through an observer, before the sum.
    Defend,
    /// Which units to lose. A Spade may be played first.
    Losses,
    /// Whether to play the King of Spades.
    Rescue,
    /// Whether to play the King of Hearts.
    Capture,
    /// Which card to give up from a stash that is over its limit.
    Discard,
}

impl Matter {
    pub fn may_be_passed(self) -> bool {
        !matches!(self, Self::Losses | Self::Discard)
    }
}

impl OneNight {
    pub fn is_asked(&self, side: Side, matter: Matter) -> bool {
        self.question == Some(Question { side, matter })
    }

    /// For all that anybody else can tell.
    pub fn might_play(&self, side: Side) -> bool {
        self.players[side].cards_in_hand > 0 && self.allowance(side).is_some()
    }

    /// Whether the one card that has this effect is anywhere but face up.
    pub fn is_at_large(&self, effect: Effect) -> bool {
        let mut seen = self.discards.iter().copied().chain(self.pile.iter().map(|played| played.card));
        !seen.any(|card: Card| card.effects().contains(&effect))
    }

    pub fn might_cancel(&self, side: Side) -> bool {
        let mut stash = self.players[side].stash.iter();
        let might_be_stashed = stash.any(|slot| slot.shown.is_none_or(|it| it.card.effects() == [Effect::Cancel]));
        self.is_at_large(Effect::Cancel) && (might_be_stashed || self.might_play(side))
    }
}

impl Decision<'_, '_> {
    pub fn ask(&mut self, side: Side, matter: Matter) -> Ruled {
        self.emit(Event::Asked { side, matter })
    }

    pub fn pass(&mut self, side: Side) -> Ruled {
        match self.game.question.filter(|question| question.side == side) {
            Some(Question { matter, .. }) if matter.may_be_passed() => self.emit(Event::Passed { side, matter }),
            Some(_) => Err(wrong_phase("That choice has to be made.")),
            None => Err(wrong_phase(format!("Nothing is being asked of {}.", self.game.name(side)))),
        }
    }
}
