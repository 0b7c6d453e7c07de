//! Everything between a room and a game: the floor, what to buy, and whom to ask.

mod crew;
mod fairness;
mod layout;
mod proposal;
mod room;
mod shopping;

pub use self::layout::Layout;
use self::layout::Review;
use self::proposal::{Brief, Proposal};
use super::Mornington;
use crate::{Planning, Refusal};

impl Planning for Mornington {
    type Brief = Brief;
    type Proposal = Proposal;
    type Layout = Layout;
    type Review = Review;

    fn propose(brief: Brief) -> Result<Proposal, Refusal> {
        brief.answer()
    }

    fn review(layout: &Layout) -> Result<Review, Refusal> {
        layout.review()
    }

    fn check(layout: &Layout) -> Result<(), Refusal> {
        layout.floor().map(drop)
    }
}
