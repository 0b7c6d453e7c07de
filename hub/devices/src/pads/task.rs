//! The task that passes the pads' actions to the game, and the results back. It never blocks on the disk or a port.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_hardware::pads::{PortEvent, PortName};
use adjudicator_live::game::{LiveGame, Request};
use adjudicator_protocol::PadId;
use adjudicator_types::{Actor, Problem, ProblemKind};
use tokio::sync::mpsc::Receiver;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::Pads;
use super::controller::PlayerAction;

const TICK: Duration = Duration::from_millis(10);

enum Ended {
    Throw(PadId, Result<(), Problem>),
    Veto(PadId),
    Pair(PadId, Result<(), Problem>),
}

struct PadTask {
    pads: Arc<Pads>,
    running: JoinSet<Ended>,
    /// Each pad has at most one veto pending, so a faulty pad cannot fill the game's queue.
    vetoing: HashSet<PadId>,
}

pub(super) async fn run(pads: Arc<Pads>, mut events: Receiver<(PortName, PortEvent)>) {
    let mut task = PadTask { pads: pads.clone(), running: JoinSet::new(), vetoing: HashSet::new() };
    loop {
        let is_busy = pads.driver.lock().is_busy();
        tokio::select! {
            Some((port, event)) = events.recv() => task.take(port, event),
            Some(Ok(ended)) = task.running.join_next() => task.end(ended),
            () = pads.changed.notified() => {}
            () = sleep(TICK), if is_busy => {}
        }
        pads.driver.lock().send_changes();
    }
}

impl PadTask {
    fn take(&mut self, port: PortName, event: PortEvent) {
        let received_at = if let PortEvent::Received { at, .. } = event { at } else { Instant::now() };
        let mut driver = self.pads.driver.lock();
        let (actions, game) = (driver.take(port, event), driver.game().cloned());
        drop(driver);
        if let Some(game) = game {
            actions.into_iter().for_each(|action| self.begin(action, &game, received_at));
        }
    }

    fn begin(&mut self, action: PlayerAction, game: &Arc<LiveGame>, received_at: Instant) {
        match action {
            PlayerAction::Throw { pad, seat, command, throw } => {
                let result = game.submit(Request { throw: Some(throw), ..game.request(Actor::player(seat), command) });
                self.running.spawn(async move { Ended::Throw(pad, result.await.map(drop)) });
            }
            PlayerAction::Veto { pad, seat, age } if self.vetoing.insert(pad) => {
                let at = received_at.checked_sub(Duration::from_millis(age)).unwrap_or(received_at);
                let result = game.press(seat, at);
                self.running.spawn(async move {
                    // The result is not needed, since the lamp shows it.
                    result.await.ok();
                    Ended::Veto(pad)
                });
            }
            PlayerAction::Veto { .. } => {}
            PlayerAction::Pair { pad, seat } => {
                let (pads, game) = (self.pads.clone(), game.id.clone());
                self.running.spawn(async move {
                    Ended::Pair(pad, pads.change_pairs(game, |pairs| pairs.with(pad, seat)).await)
                });
            }
        }
    }

    fn end(&mut self, ended: Ended) {
        let controller = &mut self.pads.driver.lock().controller;
        match ended {
            Ended::Throw(pad, result) => controller.settle(pad, result.map_err(|problem| short_reason(&problem))),
            Ended::Veto(pad) => drop(self.vetoing.remove(&pad)),
            Ended::Pair(pad, Err(problem)) => controller.refuse_pairing(pad, short_reason(&problem)),
            Ended::Pair(_, Ok(())) => {}
        }
    }
}

/// The rules call only for rolls that they would accept, so a refusal means that the game has moved on.
fn short_reason(problem: &Problem) -> &'static str {
    if problem.kind == ProblemKind::Unavailable { "The hub cannot save" } else { "Not your turn" }
}
