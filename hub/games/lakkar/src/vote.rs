//! The end of an episode: secret ballots, and the bennies.

use std::collections::{BTreeMap, BTreeSet};

use adjudicator_engine::{Refusal, Ruled, SeatId, Secret};
use serde::{Serialize, Serializer};
use ts_rs::TS;
use utoipa::ToSchema;

use super::episode::Phase;
use super::state::{Lakkar, moderator};
use super::{Decision, Event};

/// With fewer, a voter could read another's ballot from the sums.
const LEAST_BALLOTS: usize = 3;

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct BennyTally {
    pub player: SeatId,
    /// The sum of the places that they were given, scaled to a full vote if ballots were missing.
    #[ts(type = "number")]
    #[schema(value_type = f64)]
    pub ranks: Hundredths,
    pub drama: u16,
    /// The one less the other. Lower is better.
    #[ts(type = "number")]
    #[schema(value_type = f64)]
    pub tally: Hundredths,
    pub benny: bool,
}

/// Exact enough: sums that are scaled from nine ballots or fewer are equal, or else over a hundredth apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hundredths(i64);

impl Serialize for Hundredths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_i64(self.0 / 100),
            _ => serializer.serialize_f64(self.0 as f64 / 100.0),
        }
    }
}

/// Each player's sum of ranks, and their drama tokens.
type Scores = BTreeMap<SeatId, (u16, u16)>;

/// Best first, and as yet with no benny. In a full vote each player is ranked on as many ballots as there are players.
fn tallies(scores: &Scores, ranked_on: &BTreeMap<SeatId, u16>) -> Vec<BennyTally> {
    let full = scores.len() as i64;
    let tally = |(player, &(sum, drama)): (&SeatId, &(u16, u16))| {
        let ballots = ranked_on.get(player).map_or(full, |&count| count.max(1).into());
        let ranks = (100 * i64::from(sum) * full + ballots / 2) / ballots;
        let tally = Hundredths(ranks - 100 * i64::from(drama));
        BennyTally { player: player.clone(), ranks: Hundredths(ranks), drama, tally, benny: false }
    };
    let mut tallies: Vec<_> = scores.iter().map(tally).collect();
    tallies.sort_by_key(|it| it.tally);
    tallies
}

/// Everybody who does as well as the second best, which covers every kind of tie.
fn winners(tallies: &[BennyTally]) -> Vec<SeatId> {
    let is_enough = |it: &&BennyTally| tallies.get(1).is_none_or(|second| it.tally <= second.tally);
    let mut winners: Vec<_> = tallies.iter().filter(is_enough).map(|it| it.player.clone()).collect();
    winners.sort();
    winners
}

impl Lakkar {
    pub fn candidates(&self, voter: &SeatId) -> Vec<SeatId> {
        self.present().map(|player| player.id.clone()).filter(|id| id != voter).collect()
    }

    pub fn voters(&self) -> impl Iterator<Item = SeatId> {
        self.present().map(|player| player.id.clone()).chain([moderator()])
    }

    /// A voter's ranking of those who are still here. One that lacks somebody who has come since is void.
    pub fn ballot_of(&self, voter: &SeatId) -> Option<Vec<SeatId>> {
        let candidates = self.candidates(voter);
        let ranking: Vec<_> =
            self.secrets.ballots.get(voter)?.iter().filter(|it| candidates.contains(it)).cloned().collect();
        (ranking.len() == candidates.len()).then_some(ranking)
    }

    pub fn yet_to_vote(&self) -> Vec<SeatId> {
        self.voters().filter(|voter| self.ballot_of(voter).is_none()).collect()
    }

    pub fn take_count(&mut self, scores: &Scores, ranked_on: &BTreeMap<SeatId, u16>, winners: &[SeatId]) {
        let mut tallies = tallies(scores, ranked_on);
        tallies.iter_mut().for_each(|it| it.benny = winners.contains(&it.player));
        if let Some(episode) = self.episodes.back_mut() {
            episode.tallies = Some(tallies);
        }
        for player in &mut self.players {
            player.hand.bennies = player.hand.bennies.saturating_add(winners.contains(&player.id).into());
        }
        self.secrets.ballots.clear();
        self.return_drama_to_the_kitty();
    }

    pub fn return_drama_to_the_kitty(&mut self) {
        self.players.iter_mut().for_each(|player| player.hand.drama = 0);
        self.moderators_hand.drama = 0;
    }

    pub fn bennies_earned(&self, player: &SeatId) -> usize {
        let tallies = self.episodes.iter().flat_map(|episode| episode.tallies.iter().flatten());
        tallies.filter(|it| it.benny && it.player == *player).count()
    }
}

impl Decision<'_, '_> {
    pub fn open_vote(&mut self) -> Ruled {
        self.in_phase(&[Phase::Calling])?;
        self.emit(Event::VoteOpened)
    }

    pub fn vote(&mut self, ranking: &[SeatId]) -> Ruled {
        self.in_phase(&[Phase::Vote])?;
        let voter = self.participant()?;
        if !self.game.voters().any(|it| it == voter) {
            return Err(Refusal::new("cannot-vote", format!("{} is away.", self.game.name(&voter))));
        }
        let candidates = self.game.candidates(&voter);
        if ranking.len() != candidates.len() || BTreeSet::from_iter(ranking) != BTreeSet::from_iter(&candidates) {
            return Err(Refusal::new("bad-ballot", format!("Rank each of {} once.", self.game.names(&candidates))));
        }
        self.emit(Event::Voted { voter, ranking: Some(Secret(ranking.into())) })
    }

    pub fn count(&mut self) -> Ruled {
        self.in_phase(&[Phase::Vote])?;
        let ballots: Vec<_> = self.game.voters().filter_map(|voter| self.game.ballot_of(&voter)).collect();
        let awaited = self.game.yet_to_vote();
        if !awaited.is_empty() {
            let detail = format!("A ballot is still to come from {}.", self.game.names(&awaited));
            if ballots.len() < LEAST_BALLOTS {
                let detail = format!("{detail} It takes {LEAST_BALLOTS} ballots to keep each one secret.");
                return Err(Refusal::new("too-few-ballots", detail));
            }
            self.object("waiting", detail)?;
        }
        let ranks = |id| {
            ballots
                .iter()
                .flat_map(|it| (1..).zip(it))
                .filter(|(_, it)| *it == id)
                .map(|(rank, _): (u16, _)| rank)
                .sum()
        };
        let scores: BTreeMap<_, _> =
            self.game.present().map(|it| (it.id.clone(), (ranks(&it.id), it.hand.drama))).collect();
        let ballots_of = |id: &SeatId| (id.clone(), ballots.iter().filter(|it| it.contains(id)).count() as u16);
        let ranked_on = if awaited.is_empty() { BTreeMap::new() } else { scores.keys().map(ballots_of).collect() };
        self.emit(Event::Counted { winners: winners(&tallies(&scores, &ranked_on)), scores, ranked_on })
    }
}
