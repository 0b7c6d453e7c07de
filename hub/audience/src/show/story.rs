//! The automatic commentary and the race so far.

use std::sync::Arc;

use adjudicator_engine::chronicle::spread;
use adjudicator_engine::ledger::Premise;
use adjudicator_engine::show::{Background, Lap, Remark, Story};
use adjudicator_live::blocking::blocking;
use adjudicator_types::GameId;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Show;

const LAPS_SHOWN: usize = 200;
const REMARKS_SHOWN: usize = 30;

/// Knows what came before a game at its event.
pub trait Backgrounds: Send + Sync {
    /// It must hold only what the public may see.
    fn background_of(&self, game: &GameId) -> Background;
}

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
        let background = self.backgrounds.get().map(|all| all.background_of(&self.game.id)).unwrap_or_default();
        let so_far = kept.clone().filter(|story| story.is_told_from(&grammar, &background));
        if let Some(story) = so_far.as_ref().filter(|story| story.seq == saved.seq()) {
            return story.clone();
        }
        let story = blocking(move || saved.story(so_far.as_deref(), &grammar, &background)).await;
        kept.insert(Arc::new(story)).clone()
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
