//! The task that carries the pads' deeds to the game, and its verdicts back. It waits on neither the disk nor a port.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use adjudicator_hardware::pads::{PortName, PortSignal};
use adjudicator_protocol::PadId;
use adjudicator_types::Actor;
use tokio::sync::mpsc::Receiver;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::Pads;
use super::croupier::Deed;
use crate::game::{Game, Request};
use crate::problem::Problem;

const TICK: Duration = Duration::from_millis(10);

/// The end of something that a pad began.
enum Ended {
    Throw(PadId, Result<(), Problem>),
    Veto(PadId),
    Pair(PadId, Result<(), Problem>),
}

struct Errands {
    pads: Arc<Pads>,
    running: JoinSet<Ended>,
    /// A pad has one veto before the game at a time, so a faulty one cannot fill the keeper's mailbox.
    vetoing: HashSet<PadId>,
}

pub(super) async fn tend(pads: Arc<Pads>, mut signals: Receiver<(PortName, PortSignal)>) {
    let mut errands = Errands { pads: pads.clone(), running: JoinSet::new(), vetoing: HashSet::new() };
    loop {
        let is_busy = pads.pit.lock().is_busy();
        tokio::select! {
            Some((port, signal)) = signals.recv() => errands.take(port, signal),
            Some(Ok(ended)) = errands.running.join_next() => errands.end(ended),
            () = pads.rearranged.notified() => {}
            () = sleep(TICK), if is_busy => {}
        }
        pads.pit.lock().speak();
    }
}

impl Errands {
    fn take(&mut self, port: PortName, signal: PortSignal) {
        let heard_at = if let PortSignal::Heard { at, .. } = signal { at } else { Instant::now() };
        let mut pit = self.pads.pit.lock();
        let (deeds, game) = (pit.take(port, signal), pit.game().cloned());
        drop(pit);
        if let Some(game) = game {
            deeds.into_iter().for_each(|deed| self.begin(deed, &game, heard_at));
        }
    }

    fn begin(&mut self, deed: Deed, game: &Arc<Game>, heard_at: Instant) {
        match deed {
            Deed::Throw { pad, seat, command, throw } => {
                let verdict = game.submit(Request { throw: Some(throw), ..Request::new(Actor::player(seat), command) });
                self.running.spawn(async move { Ended::Throw(pad, verdict.await.map(drop)) });
            }
            Deed::Veto { pad, seat, age } if self.vetoing.insert(pad) => {
                let at = heard_at.checked_sub(Duration::from_millis(age)).unwrap_or(heard_at);
                let verdict = game
                    .submit(Request { at, ..Request::new(Actor::player(seat), game.feed.edition().table.button()) });
                self.running.spawn(async move {
                    // The lamp gives the verdict.
                    verdict.await.ok();
                    Ended::Veto(pad)
                });
            }
            Deed::Veto { .. } => {}
            Deed::Pair { pad, seat } => {
                let (pads, game) = (self.pads.clone(), game.id.clone());
                self.running
                    .spawn(async move { Ended::Pair(pad, pads.rearrange(game, |pairs| pairs.with(pad, seat)).await) });
            }
        }
    }

    fn end(&mut self, ended: Ended) {
        let croupier = &mut self.pads.pit.lock().croupier;
        match ended {
            Ended::Throw(pad, verdict) => croupier.settle(pad, verdict.map_err(|problem| briefly(&problem))),
            Ended::Veto(pad) => drop(self.vetoing.remove(&pad)),
            Ended::Pair(pad, Err(problem)) => croupier.turn_away(pad, briefly(&problem)),
            Ended::Pair(_, Ok(())) => {}
        }
    }
}

/// The rules call only for rolls that they would accept, so a refusal means that the game has moved on.
fn briefly(problem: &Problem) -> &'static str {
    if problem.status.is_server_error() { "The hub cannot save" } else { "Not your turn" }
}
