//! A deleted game stays in the store, closed, until the bin is emptied.

use adjudicator_engine::Redaction;
use adjudicator_types::{GameId, Problem};

use super::Games;
use crate::archive::Heading;
use crate::binding::{Binding, Bound};
use crate::game::no_such_game;
use crate::redactions::{self, Reach, SavedRedaction};
use crate::stored_games;

impl Games {
    pub async fn delete(&self, id: &GameId) -> Result<(), Problem> {
        let _changing = self.changing.lock().await;
        if !self.catalogue.has(id) || !self.is_stored(id.clone()).await? {
            return Err(no_such_game(id));
        }
        if self.bound().game().is_some_and(|game| game.id == *id) {
            let binding = Binding { keys: self.binding_for(None).keys, ..Binding::default() };
            self.save_binding(Bound { game: None, binding }).await?;
        }
        let (binned, turn) = (id.clone(), self.catalogue.turn().await);
        self.store().write(move |db| stored_games::set_binned(db, &binned, true)).await?;
        // With its summary, the bin can be emptied without a replay.
        let last = self.catalogue.remove(&turn, id).await;
        self.catalogue.save_summaries(last.into_iter().collect()).await;
        Ok(())
    }

    /// Oldest first.
    pub async fn binned(&self) -> Result<Vec<Heading>, Problem> {
        self.store().read(stored_games::binned).await
    }

    pub async fn undelete(&self, id: GameId) -> Result<(), Problem> {
        let _changing = self.changing.lock().await;
        let heading = self.binned().await?.into_iter().find(|heading| heading.id == id);
        let heading = heading.ok_or_else(|| Problem::not_found(format!("There is no game {id} in the bin.")))?;
        let (unbinned, turn) = (id.clone(), self.catalogue.turn().await);
        self.store().write(move |db| stored_games::set_binned(db, &unbinned, false)).await?;
        self.catalogue.list_stored(&turn, vec![heading]).await?;
        self.catalogue.sort_in_last();
        drop(turn);
        // Opening applies any redaction that its carried rules have missed.
        self.open(&id).await.ok();
        Ok(())
    }

    /// Erases the games in the bin. The snapshots lose them in the background.
    pub async fn empty_bin(&self) -> Result<(), Problem> {
        let (_changing, registry) = (self.changing.lock().await, self.registry());
        let (mut erasures, turn) = (vec![], self.catalogue.turn().await);
        for heading in self.binned().await? {
            // A copy that is too damaged to have its rows deleted loses these words instead.
            let summary = self.catalogue.stored_summary(&turn, heading.clone()).await?;
            let names = summary.iter().flat_map(|it| &it.details().holders).flat_map(|holder| holder.names());
            let words = names.chain([&heading.title]).map(|name| name.as_str().into()).collect();
            let words = Redaction::of(words, rand::random());
            erasures.push(SavedRedaction { game: heading.id, is_carried: false, words, reach: Reach::WholeGame });
        }
        drop(turn);
        let erase = move |db: &_| erasures.iter().try_for_each(|erasure| redactions::save(db, registry, erasure));
        self.store().write(erase).await?;
        self.store().mark_rewritten().await;
        Ok(())
    }
}
