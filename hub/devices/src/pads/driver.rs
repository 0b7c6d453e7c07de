//! The croupier, joined to real ports, a real game and the clock.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use adjudicator_dice::Share;
use adjudicator_hardware::pads::{Outlet, PortName, PortSignal};
use adjudicator_protocol::Millis;
use rand::TryRng;
use rand::rngs::SysRng;
use tokio::sync::watch;

use super::croupier::{Croupier, Deed};
use super::health::Muster;
use super::scene::Scene;
use super::seating::Pairs;
use crate::feed::Edition;
use crate::game::Game;

pub(super) struct Pit {
    pub croupier: Croupier,
    game: Option<(Arc<Game>, watch::Receiver<Arc<Edition>>)>,
    outlets: HashMap<PortName, Outlet>,
    reported: Muster,
    tell_officials: Box<dyn Fn(Vec<String>) + Send>,
    opened: Instant,
}

impl Pit {
    pub fn new(tell_officials: impl Fn(Vec<String>) + Send + 'static) -> Self {
        let (croupier, game, outlets, reported) = Default::default();
        Self { croupier, game, outlets, reported, tell_officials: Box::new(tell_officials), opened: Instant::now() }
    }

    pub fn now(&self) -> Millis {
        self.opened.elapsed().as_millis() as Millis
    }

    pub fn game(&self) -> Option<&Arc<Game>> {
        self.game.as_ref().map(|(game, _)| game)
    }

    /// Whether anything depends on the time passing.
    pub fn is_busy(&self) -> bool {
        self.croupier.pairing.is_some() || self.croupier.exchange.stations().values().any(|pad| pad.port.is_some())
    }

    pub fn change_game(&mut self, game: Option<Arc<Game>>, pairs: Pairs) {
        self.report(Muster::default());
        self.game = game.map(|game| (game.clone(), game.feed.editions()));
        let scene = self.read_scene();
        self.croupier.change_game(scene, pairs);
    }

    fn read_scene(&mut self) -> Option<Scene> {
        let now = self.now();
        let (game, editions) = self.game.as_mut()?;
        let edition = editions.borrow_and_update().clone();
        Some(Scene::of(&*edition.table, game.clock.now(), now))
    }

    pub fn catch_up(&mut self) {
        if self.game.as_ref().is_some_and(|(_, editions)| editions.has_changed().unwrap_or(false))
            && let Some(scene) = self.read_scene()
        {
            self.croupier.follow(scene);
        }
    }

    pub fn take(&mut self, port: PortName, signal: PortSignal) -> Vec<Deed> {
        self.croupier.barred.remove(&port);
        match signal {
            PortSignal::Heard { bytes, .. } => {
                self.catch_up();
                return self.croupier.hear(&port, &bytes, rand::random(), self.now());
            }
            PortSignal::Opened(outlet) => drop(self.outlets.insert(port, outlet)),
            PortSignal::Closed => {
                self.outlets.remove(&port);
                self.croupier.exchange.close(&port);
            }
            PortSignal::Barred(reason) => {
                tracing::warn!("The pad port {port} cannot be opened: {reason}.");
                self.croupier.barred.insert(port, reason);
            }
        }
        vec![]
    }

    /// Tells the pads and the game whatever has changed.
    pub fn speak(&mut self) {
        self.catch_up();
        let now = self.now();
        for (port, frame) in self.croupier.poll(now, draw_share) {
            self.outlets.get(&port).into_iter().for_each(|outlet| outlet.offer(frame.clone()));
        }
        self.report(self.croupier.muster(now));
    }

    fn report(&mut self, muster: Muster) {
        if muster == self.reported {
            return;
        }
        if let Some(game) = self.game() {
            game.hall.send_modify(|hall| (hall.pads, hall.working_pads) = (muster.seats.clone(), muster.working));
        }
        (self.tell_officials)(muster.faults.clone());
        self.reported = muster;
    }
}

/// If the system has no randomness to give, no call is made.
fn draw_share() -> Option<Share> {
    let mut share = Share::default();
    SysRng.try_fill_bytes(&mut share).ok().map(|()| share)
}
