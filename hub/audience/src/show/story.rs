//! The automatic commentary and the race so far.

use std::sync::Arc;

use adjudicator_engine::chronicle::spread;
use adjudicator_engine::ledger::Premise;
use adjudicator_engine::show::{Lap, Remark, Story};
use adjudicator_live::blocking::blocking;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Show;

const LAPS_SHOWN: usize = 200;
const REMARKS_SHOWN: usize = 30;

#[derive(Serialize, TS, ToSchema)]
pub struct StoryView {
    /// What the race is for, such as `territories`.
    pub measure: &'static str,
    /// Thinned evenly, but for the last.
    pub race: Vec<Lap>,
    pub premises: Vec<Premise>,
    /// The latest, oldest first.
    pub remarks: Vec<Remark>,
}

impl Show {
    /// The story, updated to the latest saved entry.
    pub async fn story(&self) -> Arc<Story> {
        let mut kept = self.story.lock().await;
        let (saved, grammar) = (self.game.saved(), self.grammar.borrow().clone());
        let so_far =
            kept.as_ref().filter(|(told_in, _)| Arc::ptr_eq(told_in, &grammar)).map(|(_, story)| story.clone());
        if let Some(story) = so_far.as_ref().filter(|story| story.seq == saved.seq()) {
            return story.clone();
        }
        let (story, grammar) = blocking(move || (saved.story(so_far.as_deref(), &grammar), grammar)).await;
        kept.insert((grammar, Arc::new(story))).1.clone()
    }

    pub async fn story_view(&self) -> StoryView {
        let (story, saved) = (self.story().await, self.game.saved());
        StoryView {
            measure: saved.audience().scoreboard().measure,
            race: spread(story.race.iter().collect(), LAPS_SHOWN).into_iter().cloned().collect(),
            premises: saved.premises(),
            remarks: story.remarks.iter().skip(story.remarks.len().saturating_sub(REMARKS_SHOWN)).cloned().collect(),
        }
    }
}
