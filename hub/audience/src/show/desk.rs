//! The view for the commentators' desk. Its long lists are paged.

use std::collections::BTreeMap;

use adjudicator_engine::AnyGame;
use adjudicator_engine::ledger::{PointId, Posting};
use adjudicator_engine::show::{Remark, Story};
use adjudicator_types::Seq;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::crowd::{Crowd, Submission};

const PAGE: usize = 12;
const POINTS_SHOWN: usize = 12;
/// How many recent comments are searched to find which talking points have been used.
const COMMENTS_SEARCHED: usize = 200;

#[derive(Serialize, TS, ToSchema)]
pub struct DeskView {
    /// Newest first, as are `postings` and `pile`.
    pub points: Vec<DeskPoint>,
    /// A page of the comments.
    pub postings: Vec<Posting>,
    /// All that wait, and a page of the spectators' that have been approved, oldest first.
    pub offerings: Vec<Submission>,
    /// A page of the premises that are still to be dealt.
    pub pile: Vec<Submission>,
    /// What to ask for next, to have each list's older items. Null where there are none.
    pub older: DeskPages,
    /// What public screens call those who sent them, by number.
    #[ts(type = "Record<string, string>")]
    pub fans: BTreeMap<u32, String>,
    /// How many approved premises are still to be dealt.
    pub undealt: usize,
}

#[derive(Serialize, TS, ToSchema)]
pub struct DeskPoint {
    #[serde(flatten)]
    pub remark: Remark,
    pub id: PointId,
    /// Whether a comment that stands has used it.
    pub used: bool,
}

/// For each list, the `seq` or `number` at which a page starts, going back. Without one, it starts at the newest.
#[derive(Serialize, Deserialize, TS, ToSchema, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DeskPages {
    pub postings: Option<u32>,
    pub approved: Option<u32>,
    pub pile: Option<u32>,
}

/// Takes items that are oldest first. Returns a page, newest first, and the key at which the next page starts.
fn page<T: Clone>(items: &[T], start: Option<u32>, key: impl Fn(&T) -> u32) -> (Vec<T>, Option<u32>) {
    let mut rest = items.iter().rev().skip_while(|item| start.is_some_and(|start| key(item) > start));
    (rest.by_ref().take(PAGE).cloned().collect(), rest.next().map(&key))
}

fn points(story: &Story, state: &dyn AnyGame, comments: &[Seq]) -> Vec<DeskPoint> {
    let postings = comments.iter().rev().take(COMMENTS_SEARCHED).filter_map(|seq| state.posting(*seq));
    let used: Vec<_> = postings.filter_map(|posting| posting.points).flatten().collect();
    let point = |(later, remark): (usize, &Remark)| {
        let earlier = story.points.iter().rev().skip(later + 1);
        let id = PointId { seq: remark.seq, place: earlier.take_while(|it| it.seq == remark.seq).count() as u8 };
        DeskPoint { remark: remark.clone(), id, used: used.contains(&id) }
    };
    story.points.iter().rev().take(POINTS_SHOWN).enumerate().map(point).collect()
}

impl DeskView {
    pub fn of(state: &dyn AnyGame, crowd: &Crowd, story: &Story, starts: &DeskPages) -> Self {
        let (comments, all, undealt) = (state.comments(), crowd.submissions(), crowd.pile(state));
        let (approved, waiting): (Vec<_>, Vec<_>) =
            all.iter().filter(|submission| submission.fan.is_some()).partition(|submission| submission.approved);
        let (postings, older_postings) = page(&comments, starts.postings, |seq| seq.0);
        let (approved, older_approved) = page(&approved, starts.approved, |submission| submission.number);
        let (pile, older_pile) = page(&undealt, starts.pile, |card| card.number);
        let mut submissions: Vec<_> = waiting.into_iter().chain(approved).cloned().collect();
        submissions.sort_by_key(|submission| submission.number);
        let senders: Vec<_> = submissions.iter().chain(&pile).filter_map(|submission| submission.fan).collect();
        Self {
            points: points(story, state, &comments),
            postings: postings.into_iter().filter_map(|seq| state.posting(seq)).collect(),
            offerings: submissions,
            pile,
            older: DeskPages { postings: older_postings, approved: older_approved, pile: older_pile },
            fans: senders.iter().copied().zip(crowd.names_by_number(&senders)).collect(),
            undealt: undealt.len(),
        }
    }
}
