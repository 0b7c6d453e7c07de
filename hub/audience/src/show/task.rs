//! The task that sends the show to its followers. However large the crowd, its figures go out once a second.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::{sleep, sleep_until};

use super::{Follower, Show, ShowStream};
use crate::feed::Audience;
use crate::game::GameClock;

const FIGURES_EVERY: Duration = Duration::from_secs(1);
/// A burst of moves is told as one.
const BREATH: Duration = Duration::from_millis(150);

impl Show {
    pub fn follow(self: &Arc<Self>, clock: GameClock, audience: Audience) -> Follower {
        let start = || {
            let stream = ShowStream::default();
            tokio::spawn(self.clone().present(stream.clone(), clock));
            stream
        };
        self.stream.lock().get_or_insert_with(start).follow().for_audience(audience, self.editions.clone())
    }

    async fn present(self: Arc<Self>, stream: ShowStream, clock: GameClock) {
        let mut editions = self.editions.clone();
        let (mut cheers, mut figures_due) = (None, Instant::now());
        loop {
            let seq = editions.borrow_and_update().table.seq();
            if figures_due <= Instant::now() {
                (cheers, figures_due) = (None, Instant::now() + FIGURES_EVERY);
            }
            let view = self.view(clock.now(), cheers).await;
            stream.present(seq, json!(view));
            cheers = Some(view.cheers);
            sleep(BREATH).await;
            tokio::select! {
                Ok(()) = editions.changed() => {}
                () = self.nudge.notified() => {}
                () = sleep_until(figures_due.into()) => {}
            }
            let mut slot = self.stream.lock();
            if !stream.is_followed() {
                return *slot = None;
            }
        }
    }
}
