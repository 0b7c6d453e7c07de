//! Moves the devices from game to game.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use adjudicator_engine::Status;
use adjudicator_types::Problem;

use super::{BINDING, Games};
use crate::archive::SavedGame;
use crate::binding::{Binding, Bound, BoundWatch};
use crate::game::LiveGame;
use crate::store::settings;

impl Games {
    pub fn bound(&self) -> BoundWatch {
        BoundWatch { bound: self.bound.subscribe(), saves: None }
    }

    /// Gives the devices to a game, as the organiser asks.
    pub async fn bind(&self, mut binding: Binding) -> Result<(), Problem> {
        let _changing = self.changing.lock().await;
        let game = match &binding.game {
            Some(id) => Some(self.open(id).await?),
            None => None,
        };
        binding.show_private = binding.show_private.or(game.as_ref().map(|game| game.is_private()));
        let saved = game.as_ref().map(|game| game.saved());
        binding.check(&saved.as_ref().map(|saved| saved.seats()).unwrap_or_default())?;
        binding.keys = binding.keys.or_else(|| self.binding_for(saved.as_deref()).keys);
        self.save_binding(Bound { game, binding }).await
    }

    /// Gives the devices to a game. Each button keeps its place at the table, and the board shows no private game.
    pub async fn move_devices(&self, game: &Arc<LiveGame>) -> Result<(), Problem> {
        let _changing = self.changing.lock().await;
        match self.bound().game() {
            Some(holder) if holder.id == game.id => Ok(()),
            _ => self.save_moved_binding(game).await,
        }
    }

    /// A game that starts takes the devices from one that is over, or that got them unasked and has not started.
    pub(super) async fn offer_devices(&self, game: &Arc<LiveGame>) {
        let _changing = self.changing.lock().await;
        let Bound { game: holder, binding } = self.bound.borrow().clone();
        let is_idle = holder.is_some_and(|holder| holder.saved().status() == Status::Setup) && !binding.was_asked_for();
        if (self.are_devices_free() || is_idle && !self.are_devices_reserved.load(Ordering::Relaxed))
            && let Err(problem) = self.save_moved_binding(game).await
        {
            tracing::error!("Game {} has started without the devices. {problem}", game.id);
        }
    }

    pub(super) fn are_devices_free(&self) -> bool {
        !self.are_devices_reserved.load(Ordering::Relaxed)
            && self.bound().game().is_none_or(|game| game.saved().is_finished())
    }

    pub(super) fn binding_for(&self, next: Option<&SavedGame>) -> Binding {
        let Bound { game, binding } = self.bound.borrow().clone();
        let before = game.map(|game| game.saved().seats()).unwrap_or_default();
        binding.moved(&before, next.map(|next| &next.heading.id), &next.map(|next| next.seats()).unwrap_or_default())
    }

    async fn save_moved_binding(&self, game: &Arc<LiveGame>) -> Result<(), Problem> {
        self.save_binding(Bound { game: Some(game.clone()), binding: self.binding_for(Some(&game.saved())) }).await
    }

    pub(super) async fn save_binding(&self, bound: Bound) -> Result<(), Problem> {
        let binding = bound.binding.clone();
        self.store().write(move |db| settings::set(db, BINDING, &binding)).await?;
        self.publish_binding(bound);
        Ok(())
    }

    pub(super) fn publish_binding(&self, bound: Bound) {
        let holder = bound.game.clone();
        let former = self.bound.send_replace(bound).game;
        for game in [&former, &holder].into_iter().flatten() {
            let has_them = holder.as_ref().is_some_and(|holder| holder.id == game.id);
            game.update_presence(|presence| presence.lacks_devices = !has_them);
        }
    }
}
