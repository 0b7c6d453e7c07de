//! Commands that replay much of the log are prepared outside the game's task, so that no veto waits for one.
//!
//! They are prepared one at a time. Moves go ahead of them, and any other change to the past waits its turn.

use std::collections::VecDeque;
use std::future::pending;

use adjudicator_engine::AnyGame;
use futures_util::future::BoxFuture;

use super::{Command, LiveGame};
use crate::background;

#[derive(Default)]
pub(super) struct Backlog {
    waiting: VecDeque<Command>,
    preparing: Option<BoxFuture<'static, Option<Command>>>,
}

impl Backlog {
    /// Gives the command back, unless it must wait. `state` is the game as the command finds it.
    pub fn pass(&mut self, (mut request, reply): Command, state: &dyn AnyGame) -> Option<Command> {
        let is_busy = self.preparing.is_some() || !self.waiting.is_empty();
        match &mut request.checked {
            Ok(command)
                if command.changes_the_past
                    && command.given_after.is_none()
                    && (is_busy || state.is_slow(&request.actor, command)) =>
            {
                command.given_after = Some(state.seq());
                self.waiting.push_back((request, reply));
                None
            }
            _ => Some((request, reply)),
        }
    }

    /// Waits until a command is prepared. It must be played before this is called again. Cancelling loses nothing.
    pub async fn next(&mut self, game: &LiveGame) -> Option<Command> {
        if self.preparing.is_none() {
            self.preparing = self.waiting.pop_front().map(|command| prepare(command, game));
        }
        let Some(preparing) = &mut self.preparing else { return pending().await };
        let command = preparing.await;
        self.preparing = None;
        command
    }
}

/// None if it has been answered with a failure.
fn prepare((mut request, reply): Command, game: &LiveGame) -> BoxFuture<'static, Option<Command>> {
    let (saved, world) = (game.saved(), game.circumstances(request.at));
    let prepared = background::REPLAYS.run(move || {
        request.checked.iter_mut().for_each(|command| saved.prepare(&request.actor, command, &world));
        request
    });
    Box::pin(async {
        match prepared.await {
            Ok(request) => Some((request, reply)),
            Err(problem) => reply.send(Err(problem)).ok().and(None),
        }
    })
}
