//! A deleted game stays in the store, closed, until the bin is emptied.

use std::sync::Arc;

use adjudicator_engine::Redaction;
use adjudicator_types::{GameId, Problem};

use super::Games;
use crate::archive::Heading;
use crate::binding::{Binding, Bound};
use crate::game::{LiveGame, no_such_game};
use crate::redactions::{self, Reach, SavedRedaction};
use crate::stored_games;

impl Games {
    pub async fn delete(&self, id: &GameId) -> Result<(), Problem> {
        let _changing = self.changing.lock().await;
        if !self.open.read().by_id.contains_key(id) || !self.is_stored(id.clone()).await? {
            return Err(no_such_game(id));
        }
        if self.bound().game().is_some_and(|game| game.id == *id) {
            let binding = Binding { keys: self.binding_for(None).keys, ..Binding::default() };
            self.save_binding(Bound { game: None, binding }).await?;
        }
        let binned = id.clone();
        self.services.store.write(move |db| stored_games::set_binned(db, &binned, true)).await?;
        let game = self.open.write().by_id.remove(id);
        self.open.write().oldest_first.retain(|game| game.id != *id);
        if let Some(Ok(game)) = game {
            game.stop().await;
        }
        Ok(())
    }

    /// Oldest first.
    pub async fn binned(&self) -> Result<Vec<Heading>, Problem> {
        self.services.store.read(stored_games::binned).await
    }

    /// `prepare` is given the game just before anybody else can find it.
    pub async fn undelete(&self, id: GameId, prepare: impl FnOnce(&Arc<LiveGame>)) -> Result<(), Problem> {
        let _changing = self.changing.lock().await;
        let heading = self.binned().await?.into_iter().find(|heading| heading.id == id);
        let heading = heading.ok_or_else(|| Problem::not_found(format!("There is no game {id} in the bin.")))?;
        self.services.store.write(move |db| stored_games::set_binned(db, &id, false)).await?;
        self.reopen(heading, &self.redactions().await, prepare).await?;
        self.open.write().oldest_first.sort_by_cached_key(|game| game.saved().heading.created.clone());
        Ok(())
    }

    /// Erases the games in the bin. The snapshots lose them in the background.
    pub async fn empty_bin(&self) -> Result<(), Problem> {
        let (_changing, registry) = (self.changing.lock().await, self.registry());
        let erase = move |db: &_| {
            stored_games::binned(db)?.into_iter().try_for_each(|heading| {
                // A copy that is too damaged to have its rows deleted loses these words instead.
                let saved = stored_games::load(db, heading.clone()).ok().and_then(|it| it.replay(registry).ok());
                let names = saved.iter().flat_map(|saved| saved.holders()).flat_map(|holder| holder.names());
                let words = names.chain([&heading.title]).map(|name| name.as_str().into()).collect();
                let words = Redaction::of(words, rand::random());
                let erasure = SavedRedaction { game: heading.id, is_carried: false, words, reach: Reach::WholeGame };
                redactions::apply(db, registry, &erasure, |_| true)
            })
        };
        self.services.store.write(erase).await?;
        self.services.store.mark_rewritten().await;
        Ok(())
    }
}
