//! Carries a redaction, or the forgetting of a person, beyond one game.

use adjudicator_engine::{Redaction, SensitiveFields};
use adjudicator_types::{GameId, Name, Problem};

use super::Games;
use crate::redactions::{self, Reach, SavedRedaction};
use crate::store::disk_problem;
use crate::stored_games;

impl Games {
    /// Takes the words of every redaction out of the rules that games have carried over from others.
    pub(super) async fn redact_carried(&self) {
        let _changing = self.changing.lock().await;
        if let Err(problem) = async { self.redact_copies(self.catalogue.redactions().await?).await }.await {
            tracing::error!("Carried rules may keep redacted words until the next redaction or start. {problem}");
        }
    }

    /// It opens only the games that hold some of the words. A failure in one does not stop the others.
    async fn redact_copies(&self, redactions: Vec<SavedRedaction>) -> Result<(), Problem> {
        let (mut games, registry) = (self.newest_first(), self.registry());
        games.retain(|game| game.has_carried && !redactions.is_empty());
        let search = move |db: &_| {
            let mut due = vec![];
            for game in games {
                let (id, fields) =
                    (&game.heading.id, SensitiveFields::of(registry.ruleset(&game.heading.ruleset).ok()));
                let mut opening = stored_games::opening(db, id)?;
                let mut reaching = redactions.iter().filter(|redaction| redaction.reaches_copies_in(id));
                due.extend(reaching.any(|it| it.words.apply_to_carried(&mut opening, fields)).then(|| id.clone()));
            }
            Ok((due, redactions))
        };
        let (due, redactions) = self.store().read_in_background(search).await?.map_err(disk_problem)?;
        let mut outcome = Ok(());
        for id in due {
            outcome = outcome.and(async { self.open(&id).await?.redact_carried(&redactions).await }.await);
        }
        outcome
    }

    /// Takes a person's names from where no command reaches: carried rules, the bin and the snapshots.
    pub async fn forget_elsewhere(&self, names: &[Name], spared: Vec<GameId>) -> Result<(), Problem> {
        let (_changing, registry) = (self.changing.lock().await, self.registry());
        let (words, reach) = (Redaction::of_person(names, None, rand::random()), Reach::AllGamesBut(spared));
        let forgetting = SavedRedaction { game: GameId::now(), is_carried: false, words, reach };
        self.redact_copies(vec![forgetting.clone()]).await?;
        let save = move |db: &_| {
            let binned = stored_games::binned(db)?;
            redactions::apply(db, registry, &forgetting, |id| binned.iter().any(|game| game.id.as_str() == id))
        };
        self.store().write(save).await?;
        self.store().mark_rewritten().await;
        Ok(())
    }
}
