//! The task that sends the show to its followers. The crowd's totals are recomputed once a second.

use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_live::feed::Recipient;
use serde_json::json;
use tokio::time::{sleep, sleep_until};

use super::{Follower, Show, ShowStream};

const FIGURES_EVERY: Duration = Duration::from_secs(1);
/// The least time between updates, so that a burst of moves is sent as one.
const LEAST_GAP: Duration = Duration::from_millis(150);

impl Show {
    pub fn follow(self: &Arc<Self>, recipient: Recipient) -> Follower {
        let start = || {
            let stream = ShowStream::default();
            self.runtime.spawn(self.clone().publish(stream.clone()));
            stream
        };
        self.stream.lock().get_or_insert_with(start).follow().for_recipient(recipient, self.game.feed.saves())
    }

    async fn publish(self: Arc<Self>, stream: ShowStream) {
        let mut saves = self.game.feed.saves();
        let (mut cheers, mut figures_due) = (None, Instant::now());
        loop {
            let seq = saves.borrow_and_update().state.seq();
            if figures_due <= Instant::now() {
                (cheers, figures_due) = (None, Instant::now() + FIGURES_EVERY);
            }
            let view = self.view(cheers).await;
            stream.publish(seq, json!(view));
            cheers = Some(view.cheers);
            sleep(LEAST_GAP).await;
            tokio::select! {
                Ok(()) = saves.changed() => {}
                () = self.wake.notified() => {}
                () = sleep_until(figures_due.into()) => {}
            }
            let mut slot = self.stream.lock();
            if !stream.is_followed() {
                return *slot = None;
            }
        }
    }
}
