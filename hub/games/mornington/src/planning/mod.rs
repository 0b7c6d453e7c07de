//! Everything between a room and a game: the floor, what to buy, and whom to ask.

mod crew;
mod fairness;
mod layout;
mod proposal;
mod room;
mod shopping;

use adjudicator_engine::{Planning, Refusal};
use adjudicator_floor::Layout;

use self::layout::LayoutReview;
pub(crate) use self::layout::{homes_on, plants_on};
use self::proposal::{Brief, Proposal};
use super::Mornington;

impl Planning for Mornington {
    type Brief = Brief;
    type Proposal = Proposal;
    type Layout = Layout;
    type Review = LayoutReview;

    fn propose(brief: Brief) -> Result<Proposal, Refusal> {
        brief.answer()
    }

    fn review(layout: &Layout) -> Result<LayoutReview, Refusal> {
        layout::review(layout)
    }

    fn check(layout: &Layout) -> Result<(), Refusal> {
        layout.floor().map(drop)
    }
}
