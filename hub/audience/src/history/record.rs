use std::sync::Arc;

use adjudicator_engine::show::Story;
use adjudicator_live::archive::SavedGame;
use adjudicator_live::feed::blanked;
use adjudicator_types::Problem;

use crate::show::Show;

/// A game and its story, at one moment.
pub struct Record {
    pub saved: Arc<SavedGame>,
    pub story: Arc<Story>,
}

impl Record {
    pub(super) async fn of(show: &Show) -> Result<Self, Problem> {
        let saved = show.game.saved();
        if saved.is_blanked() {
            return Err(blanked());
        }
        Ok(Self { saved, story: show.story().await })
    }
}
