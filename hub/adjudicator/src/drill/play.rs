//! Plays the bots' moves at a steady pace, and notes what changes in each of the two games.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use adjudicator_live::game::LiveGame;
use adjudicator_types::{GameId, Problem};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep_until};
use ts_rs::TS;
use utoipa::ToSchema;

use super::score::{Change, DrillScore};

const MOVES_A_MINUTE: RangeInclusive<u32> = 5..=120;
const SECONDS: RangeInclusive<u32> = 1..=300;
/// The clerk has this long to catch up at the end.
const GRACE: Duration = Duration::from_secs(5);
/// A bot often has nothing to do, or nothing that this clerk would enter.
const TRIES: usize = 100;

type Facts = BTreeMap<String, String>;

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    moves_a_minute: u32,
    seconds: u32,
}

#[derive(Serialize, TS, ToSchema)]
pub struct DrillView {
    /// The bots' game.
    played: GameId,
    /// The clerk's.
    entered: GameId,
    /// Null until it begins.
    seconds_left: Option<u32>,
    score: Option<DrillScore>,
}

pub struct Drill {
    pub played: Arc<LiveGame>,
    pub entered: Arc<LiveGame>,
    running: Mutex<Option<(Instant, AbortHandle)>>,
    score: Mutex<Option<DrillScore>>,
}

/// Brings `known` up to date with a game, and gives what has changed. Facts that it lacks are not followed.
fn changes(known: &mut Facts, game: &LiveGame, at: Duration) -> Vec<Change> {
    let change = |(what, value): (String, String)| {
        let was = std::mem::replace(known.get_mut(&what)?, value.clone());
        (was != value).then_some(Change { what, value, at })
    };
    game.saved().bots().drilled_facts().into_iter().filter_map(change).collect()
}

impl Drill {
    pub(super) fn new(played: Arc<LiveGame>, entered: Arc<LiveGame>) -> Self {
        Self { played, entered, running: Mutex::default(), score: Mutex::default() }
    }

    pub(super) fn has_game(&self, id: &GameId) -> bool {
        self.played.id == *id || self.entered.id == *id
    }

    pub(super) fn is_running(&self) -> bool {
        self.running.lock().is_some() && self.score.lock().is_none()
    }

    pub(super) fn stop(&self) {
        self.running.lock().iter().for_each(|(_, task)| task.abort());
    }

    pub fn view(&self) -> DrillView {
        let left = self.running.lock().as_ref().map(|(end, _)| end.saturating_duration_since(Instant::now()));
        let (played, entered) = (self.played.id.clone(), self.entered.id.clone());
        DrillView { played, entered, seconds_left: left.map(|it| it.as_secs() as u32), score: *self.score.lock() }
    }

    /// To begin it again does nothing.
    pub fn begin(self: &Arc<Self>, Pace { moves_a_minute, seconds }: Pace) -> Result<(), Problem> {
        if !MOVES_A_MINUTE.contains(&moves_a_minute) || !SECONDS.contains(&seconds) {
            let ((least, most), longest) = (MOVES_A_MINUTE.into_inner(), SECONDS.end());
            let detail = format!("A drill has {least} to {most} moves a minute, for 1 to {longest} seconds.");
            return Err(Problem::refused("bad-option", detail));
        }
        let (length, interval) = (Duration::from_secs(seconds.into()), Duration::from_secs(60) / moves_a_minute);
        let start = || tokio::spawn(self.clone().run(length, interval)).abort_handle();
        self.running.lock().get_or_insert_with(|| (Instant::now() + length + GRACE, start()));
        Ok(())
    }

    async fn run(self: Arc<Self>, length: Duration, interval: Duration) {
        let (began, mut saves) = (Instant::now(), self.entered.feed.saves());
        let mut record = self.entered.saved().bots().drilled_facts();
        let mut truth = record.clone();
        // The clerk may have tried the screen beforehand.
        changes(&mut truth, &self.played, Duration::ZERO);
        let (mut moves, mut entries, mut next) = (vec![], vec![], interval.min(length));
        loop {
            let is_over = next > length;
            tokio::select! {
                Ok(()) = saves.changed() => entries.extend(changes(&mut record, &self.entered, began.elapsed())),
                () = sleep_until(began + if is_over { length + GRACE } else { next }) => {
                    if is_over {
                        break;
                    }
                    moves.extend(self.next_move(&mut truth, began).await);
                    next += interval;
                }
            }
        }
        *self.score.lock() = Some(DrillScore::of(&moves, &entries, length));
    }

    async fn next_move(&self, truth: &mut Facts, began: Instant) -> Option<Vec<Change>> {
        let game = &self.played;
        for _ in 0..TRIES {
            let Some(idea) = game.saved().bots().drill_move(rand::random(), game.clock.now()) else { continue };
            let at = began.elapsed();
            game.submit(game.request(idea.actor, idea.command)).await.ok();
            let made = changes(truth, game, at);
            if !made.is_empty() {
                return Some(made);
            }
        }
        None
    }
}
