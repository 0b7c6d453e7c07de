//! Placing a bid.

use adjudicator_engine::{Name, Refusal, Ruled, SeatId};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::purse::{Coins, Currency};
use super::square::Square;
use super::state::{Courtier, Rhetoric};
use super::{Decision, Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Stake {
    pub currency: Currency,
    pub amount: u16,
}

impl Stake {
    pub fn coins(self) -> Coins {
        Coins::of(self.currency, self.amount)
    }

    pub fn is_within(self, purse: Coins) -> bool {
        self.amount <= purse.count(self.currency)
    }

    /// Bids climb one ladder: 1 Low, 1 High, 2 Low, 2 High and so on.
    fn next_rung(self) -> Self {
        match self.currency {
            Currency::Low => Self { currency: Currency::High, ..self },
            Currency::High => Self { currency: Currency::Low, amount: self.amount.saturating_add(1) },
        }
    }
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Bid {
    pub player: SeatId,
    #[serde(flatten)]
    pub stake: Stake,
}

impl Rhetoric {
    /// The next two rungs above the standing bid, or four in the endgame.
    pub fn allowed_bids(&self, square: Square) -> impl Iterator<Item = Stake> + use<> {
        let standing = self.board.get(&square).map_or(Stake { currency: Currency::High, amount: 0 }, |bid| bid.stake);
        let rungs = std::iter::successors(Some(standing), |stake| Some(stake.next_rung()));
        rungs.skip(1).take(if self.is_endgame() { 4 } else { 2 })
    }
}

impl Decision<'_, '_> {
    pub fn bid(&mut self, square: &Name, currency: Currency, amount: u16) -> Ruled {
        let courtier = self.speaker()?;
        self.is_free_not_to_write(&courtier)?;
        let no_square = || Refusal::new("bad-bid", format!("“{square}” is not a square that takes bids."));
        let square = Square::named(square.as_str()).ok_or_else(no_square)?;
        let stake = Stake { currency, amount };
        if !self.game.allowed_bids(square).any(|allowed| allowed == stake) {
            let allowed: Vec<_> = self.game.allowed_bids(square).map(|stake| stake.coins().to_string()).collect();
            self.object("bad-bid", format!("The next bid on {square} is {}.", allowed.join(" or ")))?;
        }
        if !stake.is_within(courtier.purse) {
            let (name, held) = (&courtier.name, courtier.purse.count(currency));
            self.object("cannot-pay", format!("That takes {amount} {currency}, and {name} has {held}."))?;
        }
        self.emit(Event::Bid { player: courtier.id.clone(), square, currency, amount })?;
        self.end_turn(&courtier.id)
    }

    pub fn is_free_not_to_write(&mut self, courtier: &Courtier) -> Ruled {
        match self.game.must_write(courtier) {
            true => self.object("must-write", format!("{} must write a line this turn.", courtier.name)),
            false => Ok(()),
        }
    }
}
