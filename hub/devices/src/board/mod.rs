//! Joins the e-ink panel to the game that has the buttons.

mod bench;
mod drawing;
mod health;
mod subject;

use std::sync::Arc;
use std::time::Duration;

use adjudicator_hardware::panel::{Easel, Panel, PanelKind, Picture};
use adjudicator_hardware::simulated::SimulatedPanel;
use adjudicator_hardware::{Wiring, pi};
use embedded_graphics::geometry::OriginDimensions;
use parking_lot::Mutex;
use tokio::sync::watch;
use tokio::time::sleep;

pub use self::bench::{BenchPanel, PanelCondition};
pub use self::health::{BoardHealth, BoardState};
pub use self::subject::Subject;
use crate::access::Code;
use crate::buttons::Buttons;
use crate::game::{Game, GameId};
use crate::network::{Address, Network};
use crate::problem::Problem;

/// A busy game is looked at no more often than this.
const GLANCE: Duration = Duration::from_millis(50);

pub struct Board {
    wiring: Wiring,
    /// Set when the hub is not on a Pi.
    bench: Option<SimulatedPanel>,
    health: Arc<Mutex<BoardHealth>>,
    easel: Arc<Mutex<Option<Easel>>>,
}

impl Board {
    /// The panel is not touched until `start`.
    pub fn new(wiring: &Wiring, is_simulated: bool) -> Self {
        Self {
            bench: wiring.panel_kind().filter(|_| is_simulated).map(SimulatedPanel::new),
            health: Arc::new(Mutex::new(BoardHealth::new(wiring, is_simulated))),
            easel: Arc::default(),
            wiring: wiring.clone(),
        }
    }

    pub fn start(&self, buttons: &Buttons, network: &Network, claims: watch::Receiver<Option<Code>>) {
        let Some(kind) = self.wiring.panel_kind() else { return };
        let (bench, health, tell_officials) = (self.bench.clone(), self.health.clone(), buttons.board_fault_line());
        let connect = move || bench.as_ref().map_or_else(|| pi::panel(kind), |bench| Ok(bench.link()));
        let report = move |outcome| {
            let fault = health.lock().take(outcome);
            tell_officials(fault);
        };
        *self.easel.lock() = Some(Easel::start(Panel::new(kind, self.wiring.panel_limits(), connect), report));
        let (games, allowed) = (buttons.games(), buttons.allowed_on_board());
        tokio::spawn(follow(self.easel.clone(), games, allowed, network.address.clone(), network.origins(), claims));
    }

    /// Returns when the panel is white, which takes a real one several seconds.
    pub fn stop(&self) {
        self.bench.iter().for_each(SimulatedPanel::stop_clock);
        let easel = self.easel.lock().take();
        drop(easel);
    }

    /// With no panel wired, the usual one.
    pub fn kind(&self) -> PanelKind {
        self.wiring.panel_kind().unwrap_or_default()
    }

    pub fn health(&self) -> BoardHealth {
        self.health.lock().clone()
    }

    pub fn bench(&self) -> Result<&SimulatedPanel, Problem> {
        self.bench.as_ref().ok_or_else(|| Problem::not_found("This hub has no simulated panel."))
    }

    /// A sleeping panel is not heard from, so one that is broken is redrawn, and its fault shows without a bid.
    pub fn set_bench(&self, condition: PanelCondition) -> Result<(), Problem> {
        self.bench()?.set_condition(condition.into());
        if condition != PanelCondition::Working {
            self.easel.lock().iter().for_each(Easel::redraw);
        }
        Ok(())
    }
}

pub fn png(picture: &Picture) -> anyhow::Result<Vec<u8>> {
    crate::bitmap::png(picture.size().width, picture.size().height, &picture.inverted_bytes())
}

async fn follow(
    easel: Arc<Mutex<Option<Easel>>>,
    mut games: watch::Receiver<Option<Arc<Game>>>,
    mut allowed: watch::Receiver<Option<GameId>>,
    address: Address,
    mut origins: watch::Receiver<String>,
    mut claims: watch::Receiver<Option<Code>>,
) {
    let mut sent = None;
    loop {
        let origin = origins.borrow_and_update().clone();
        let mut editions = games.borrow_and_update().as_ref().map(|game| game.feed.editions());
        let edition = editions.as_mut().map(|editions| editions.borrow_and_update().clone());
        let chosen = allowed.borrow_and_update().clone();
        let edition = edition.filter(|it| !it.heading.private || chosen.as_ref() == Some(&it.heading.id));
        let subject = match (edition, claims.borrow_and_update().clone()) {
            (Some(edition), _) => Subject::of(&edition, &address, &origin),
            (None, Some(code)) => Subject::Claim { link: code.link(&address.secure(&origin)) },
            (None, None) => Subject::welcome(&origin),
        };
        if sent.as_ref() != Some(&subject) {
            sent = Some(subject.clone());
            let Some(easel) = &*easel.lock() else { return };
            easel.show(subject.pace(), move |size| subject.draw(size));
        }
        sleep(GLANCE).await;
        tokio::select! {
            Ok(()) = games.changed() => {}
            Some(()) = async { editions.as_mut()?.changed().await.ok() } => {}
            Ok(()) = allowed.changed() => {}
            Ok(()) = origins.changed() => {}
            Ok(()) = claims.changed() => {}
            else => return,
        }
    }
}
