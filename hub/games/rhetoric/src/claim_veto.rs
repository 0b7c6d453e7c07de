//! Three quarters of the other players may strike a claim, or move it to the other column.

use adjudicator_engine::{Lamp, Refusal, Ruled, SeatId, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::figure::Claim;
use super::purse::Coins;
use super::{Decision, Event, Rhetoric};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Remedy {
    Strike,
    /// To the other column.
    Move,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Vote {
    pub player: SeatId,
    pub claim: usize,
    pub remedy: Remedy,
}

/// The latest line with claims, while they may be vetoed.
#[derive(Clone, Debug)]
pub struct Dispute {
    pub author: SeatId,
    /// From 1, through the whole poem.
    pub line: usize,
    /// How many more turns must end before it closes.
    pub turns_left: u8,
    /// One for each voter, oldest first.
    pub votes: Vec<Vote>,
}

impl Rhetoric {
    /// The dispute, with its line's claims, if any of them may still be vetoed.
    pub fn open_dispute(&self) -> Option<(&Dispute, &[Claim])> {
        let dispute = self.dispute.as_ref().filter(|_| self.options.claim_veto && self.status == Status::Playing)?;
        let claims = &self.courtier(&dispute.author)?.poem.get(dispute.line.checked_sub(1)?)?.claims;
        claims.iter().any(|claim| claim.stands_as_made()).then_some((dispute, claims))
    }

    pub fn votes_needed(&self) -> usize {
        (3 * self.courtiers.len().saturating_sub(1)).div_ceil(4)
    }

    pub fn may_veto(&self, player: &SeatId) -> bool {
        self.open_dispute().is_some_and(|(dispute, _)| dispute.author != *player)
    }

    /// It blinks while a press would count, and is steady once it has.
    pub fn lamp(&self, player: &SeatId) -> Lamp {
        match self.open_dispute() {
            Some((dispute, _)) if dispute.votes.iter().any(|vote| vote.player == *player) => Lamp::Ready,
            _ if self.may_veto(player) => Lamp::Open,
            _ => Lamp::Dark,
        }
    }
}

impl Decision<'_, '_> {
    pub fn veto(&mut self, claim: Option<usize>, remedy: Option<Remedy>) -> Ruled {
        let voter = self.named_courtier()?;
        let nothing = |detail| Refusal::new("nothing-to-veto", detail);
        let (dispute, claims) = self.game.open_dispute().ok_or_else(|| nothing("No claim is open to a veto."))?;
        if dispute.author == voter.id {
            return Err(nothing("A player cannot veto their own claim."));
        }
        let latest = dispute.votes.last().filter(|_| claim.is_none() && remedy.is_none());
        let last_standing = claims.iter().rposition(|claim| claim.stands_as_made());
        let index = claim.or(latest.map(|vote| vote.claim)).or(last_standing).unwrap_or_default();
        let remedy = remedy.or(latest.map(|vote| vote.remedy)).unwrap_or(Remedy::Strike);
        let claim = *claims
            .get(index)
            .filter(|claim| claim.stands_as_made())
            .ok_or_else(|| nothing("That line has no such claim standing."))?;
        if dispute.votes.contains(&Vote { player: voter.id.clone(), claim: index, remedy }) {
            return Err(Refusal::new("cannot-repeat", format!("{} has voted for that already.", voter.name)));
        }
        let agreed = 1 + dispute.votes.iter().filter(|vote| (vote.claim, vote.remedy) == (index, remedy)).count();
        let (author, line) = (self.courtier(&dispute.author)?, dispute.line);
        self.emit(Event::Objected { player: voter.id, claim: index, remedy })?;
        if agreed < self.game.votes_needed() {
            return Ok(());
        }

        // A coin that has been spent stays spent, and so is not exchanged either.
        let was = claim.figure.column();
        let column = (remedy == Remedy::Move).then_some(was.other());
        let (taken, given) = match author.purse.count(was.currency()) {
            0 => Default::default(),
            _ => (was.coin(), column.map_or_else(Coins::default, |column| column.coin())),
        };
        self.emit(Event::ClaimVetoed { player: author.id, line, claim: index, column, taken, given })?;
        self.settle_out_of_turn()
    }
}
