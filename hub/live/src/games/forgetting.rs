//! Carries a redaction, or the forgetting of a person, beyond one game.

use std::sync::Arc;

use adjudicator_engine::Redaction;
use adjudicator_types::{GameId, Name, Problem};

use super::Games;
use crate::redactions::{self, Reach, SavedRedaction};
use crate::stored_games;

impl Games {
    /// Takes the words of every redaction out of the rules that games have carried over from others.
    pub(super) async fn redact_carried(&self) {
        let _changing = self.changing.lock().await;
        let redactions = self.redactions().await;
        for game in self.newest_first() {
            game.redact_carried(redactions.clone()).await;
        }
    }

    /// Those that a carried rule may still need. A forgetting is not among them, since a namesake may come later.
    pub(super) async fn redactions(&self) -> Arc<[SavedRedaction]> {
        let all = self.services.store.read(redactions::all).await;
        let all = all.inspect_err(|problem| tracing::error!("Carried rules may keep redacted words. {problem}"));
        all.into_iter().flatten().filter(|redaction| redaction.reach == Reach::OneGame).collect()
    }

    /// Takes a person's names from where no command reaches: carried rules, the bin and the snapshots.
    pub async fn forget_elsewhere(&self, names: &[Name], spared: Vec<GameId>) -> Result<(), Problem> {
        let (_changing, registry) = (self.changing.lock().await, self.registry());
        let (words, reach) = (Redaction::of_person(names, None, rand::random()), Reach::AllGamesBut(spared));
        let forgetting = SavedRedaction { game: GameId::now(), is_carried: false, words, reach };
        for game in self.newest_first().iter().filter(|game| forgetting.reaches(game.id.as_str())) {
            game.redact_carried([forgetting.clone()].into()).await;
        }
        let save = move |db: &_| {
            let binned = stored_games::binned(db)?;
            redactions::apply(db, registry, &forgetting, |id| binned.iter().any(|game| game.id.as_str() == id))
        };
        self.services.store.write(save).await?;
        self.services.store.mark_rewritten().await;
        Ok(())
    }
}
