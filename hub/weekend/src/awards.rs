//! The awards at the end, worked out from the public games that are over.

use adjudicator_engine::show::tally;
use adjudicator_types::Name;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::plan::{BookingKind, Person};
use crate::progress::{BookingStage, Progress};

/// An award that more people tie for says nothing of any of them.
const SHARED_BY: usize = 3;

#[derive(Serialize, TS, ToSchema)]
pub struct Award {
    pub title: String,
    pub winners: Vec<Name>,
    /// Such as "4 rules vetoed".
    pub reason: String,
}

struct Contest<'a> {
    title: &'a str,
    unit: &'a [String; 2],
    counts: Vec<(&'a Person, usize)>,
}

/// The champion comes last.
pub(crate) fn awards(progress: &Progress) -> Vec<Award> {
    let over = || progress.all.iter().filter(|it| it.stage == BookingStage::Done && it.is_public());
    let mut contests: Vec<Contest> = vec![];
    for booked in over() {
        let feats = booked.game.iter().flat_map(|game| &game.details().feats);
        for (feat, (seat, count)) in feats.flat_map(|feat| feat.counts.iter().map(move |count| (feat, count))) {
            let player = booked.players.iter().find(|player| player.seat.as_ref() == Some(seat));
            let Some(person) = player.and_then(|player| player.person) else { continue };
            let place = contests.iter().position(|it| it.title == feat.award).unwrap_or_else(|| {
                contests.push(Contest { title: &feat.award, unit: &feat.unit, counts: vec![] });
                contests.len() - 1
            });
            match contests[place].counts.iter_mut().find(|(known, _)| known.id == person.id) {
                Some((_, total)) => *total += count,
                None => contests[place].counts.push((person, *count)),
            }
        }
    }
    let champion = over().rfind(|it| it.is_a(BookingKind::Final)).map(|last| Award {
        title: "The champion".into(),
        winners: last.players.iter().filter(|it| it.won).map(|it| it.name.clone()).collect(),
        reason: format!("Won {}", last.title()),
    });
    contests.iter().filter_map(Contest::award).chain(champion.filter(|it| !it.winners.is_empty())).collect()
}

impl Contest<'_> {
    fn award(&self) -> Option<Award> {
        let most = self.counts.iter().map(|(_, count)| *count).max().filter(|most| *most > 0)?;
        let winners: Vec<_> = self.counts.iter().filter(|it| it.1 == most).map(|it| it.0.name.clone()).collect();
        let reason = tally(most as u64, &self.unit[0], &self.unit[1]);
        (winners.len() <= SHARED_BY).then_some(Award { title: self.title.into(), winners, reason })
    }
}
