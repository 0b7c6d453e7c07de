//! The controller, joined to real ports, a real game and the clock.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use adjudicator_dice::Share;
use adjudicator_hardware::pads::{PortEvent, PortName, PortWriter};
use adjudicator_live::archive::SavedGame;
use adjudicator_live::game::LiveGame;
use adjudicator_protocol::{Millis, PadId};
use rand::TryRng;
use rand::rngs::SysRng;
use tokio::sync::watch;

use super::controller::{Controller, PlayerAction};
use super::health::Summary;
use super::pairing::Pairs;
use super::prompts::Prompts;
use crate::faults::{Faults, Source};

pub(super) struct Driver {
    pub controller: Controller,
    game: Option<(Arc<LiveGame>, watch::Receiver<Arc<SavedGame>>)>,
    writers: HashMap<PortName, PortWriter>,
    reported: Summary,
    faults: Arc<Faults>,
    opened: Instant,
}

impl Driver {
    pub fn new(faults: Arc<Faults>) -> Self {
        let (controller, game, writers, reported) = Default::default();
        Self { controller, game, writers, reported, faults, opened: Instant::now() }
    }

    pub fn now(&self) -> Millis {
        self.opened.elapsed().as_millis() as Millis
    }

    pub fn game(&self) -> Option<&Arc<LiveGame>> {
        self.game.as_ref().map(|(game, _)| game)
    }

    /// Whether anything depends on the time passing.
    pub fn is_busy(&self) -> bool {
        self.controller.pairing.is_some() || self.controller.links.all().values().any(|pad| pad.port.is_some())
    }

    pub fn change_game(&mut self, game: Option<Arc<LiveGame>>, pairs: Pairs) {
        self.report(Summary::default());
        self.game = game.map(|game| (game.clone(), game.feed.saves()));
        let prompts = self.read_prompts();
        self.controller.change_game(prompts, pairs);
    }

    fn read_prompts(&mut self) -> Option<Prompts> {
        let now = self.now();
        let (game, saves) = self.game.as_mut()?;
        let saved = saves.borrow_and_update().clone();
        Some(Prompts::of(&*saved.state, game.clock.now(), now))
    }

    pub fn catch_up(&mut self) {
        if self.game.as_ref().is_some_and(|(_, saves)| saves.has_changed().unwrap_or(false))
            && let Some(prompts) = self.read_prompts()
        {
            self.controller.follow(prompts);
        }
    }

    pub fn take(&mut self, port: PortName, event: PortEvent) -> Vec<PlayerAction> {
        self.controller.failed_ports.remove(&port);
        match event {
            PortEvent::Received { bytes, .. } => {
                self.catch_up();
                return self.controller.receive(&port, &bytes, rand::random(), self.now());
            }
            PortEvent::Opened(writer) => drop(self.writers.insert(port, writer)),
            PortEvent::Closed => {
                self.writers.remove(&port);
                self.controller.links.close(&port);
            }
            PortEvent::Failed(reason) => {
                tracing::warn!("The pad port {port} cannot be opened: {reason}.");
                self.controller.failed_ports.insert(port, reason);
            }
        }
        vec![]
    }

    pub fn start_boot_loader(&self, pad: PadId) {
        let port = self.controller.links.all().get(&pad).and_then(|link| link.port.as_ref());
        port.and_then(|port| self.writers.get(port)).into_iter().for_each(PortWriter::start_boot_loader);
    }

    /// Tells the pads and the game whatever has changed.
    pub fn send_changes(&mut self) {
        self.catch_up();
        let now = self.now();
        for (port, frame) in self.controller.poll(now, draw_share) {
            self.writers.get(&port).into_iter().for_each(|writer| writer.offer(frame.clone()));
        }
        self.report(self.controller.summary(now));
    }

    fn report(&mut self, summary: Summary) {
        if summary == self.reported {
            return;
        }
        if let Some(game) = self.game() {
            game.presence.send_modify(|presence| {
                (presence.pads, presence.working_pads) = (summary.seats.clone(), summary.working)
            });
        }
        self.faults.set(Source::Pads, summary.faults.clone());
        self.reported = summary;
    }
}

/// If the system has no randomness to give, no call is made.
fn draw_share() -> Option<Share> {
    let mut share = Share::default();
    SysRng.try_fill_bytes(&mut share).ok().map(|()| share)
}
