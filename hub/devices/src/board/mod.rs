//! Joins the e-ink panel to the game that has the buttons.

mod bench;
mod health;

use std::sync::Arc;
use std::time::Duration;

use adjudicator_hardware::panel::{Panel, PanelKind, PanelThread};
use adjudicator_hardware::simulated::SimulatedPanel;
use adjudicator_hardware::{Wiring, pi};
use adjudicator_live::access::Code;
use adjudicator_live::archive::{Heading, SavedGame};
use adjudicator_live::binding::{Bound, BoundWatch};
use adjudicator_live::network::Network;
use adjudicator_print::board::BoardContent;
use adjudicator_sockets::address::Address;
use adjudicator_types::Problem;
use parking_lot::Mutex;
use tokio::sync::watch;
use tokio::time::sleep;

pub use self::bench::{BenchPanel, PanelCondition};
pub use self::health::{BoardHealth, BoardState};
use crate::faults::{Faults, Source};

/// The least time between updates of the board's content.
const LEAST_GAP: Duration = Duration::from_millis(50);

pub struct Board {
    wiring: Wiring,
    bound: BoundWatch,
    faults: Arc<Faults>,
    /// Set when the hub is not on a Pi.
    bench: Option<SimulatedPanel>,
    health: Arc<Mutex<BoardHealth>>,
    thread: Arc<Mutex<Option<PanelThread>>>,
}

impl Board {
    /// The panel is not touched until `start`.
    pub(crate) fn new(wiring: &Wiring, is_simulated: bool, bound: BoundWatch, faults: Arc<Faults>) -> Self {
        Self {
            bench: wiring.panel_kind().filter(|_| is_simulated).map(SimulatedPanel::new),
            health: Arc::new(Mutex::new(BoardHealth::new(wiring, is_simulated))),
            thread: Arc::default(),
            wiring: wiring.clone(),
            bound,
            faults,
        }
    }

    pub fn start(&self, network: &Network, claims: watch::Receiver<Option<Code>>) {
        let Some(kind) = self.wiring.panel_kind() else { return };
        let (bench, health, faults) = (self.bench.clone(), self.health.clone(), self.faults.clone());
        let connect = move || bench.as_ref().map_or_else(|| pi::panel(kind), |bench| Ok(bench.link()));
        let report = move |outcome| {
            let fault = health.lock().take(outcome);
            faults.set(
                Source::Board,
                fault.iter().map(|fault| format!("The e-ink board is offline: {fault}.")).collect(),
            );
        };
        *self.thread.lock() = Some(PanelThread::start(Panel::new(kind, self.wiring.panel_limits(), connect), report));
        tokio::spawn(follow(
            self.thread.clone(),
            self.bound.clone(),
            network.address.clone(),
            network.origins(),
            claims,
        ));
    }

    /// Returns when the panel is white, which takes a real one several seconds.
    pub fn stop(&self) {
        self.bench.iter().for_each(SimulatedPanel::stop_clock);
        let thread = self.thread.lock().take();
        drop(thread);
    }

    /// The wired panel's kind, or the default if there is none.
    pub fn kind(&self) -> PanelKind {
        self.wiring.panel_kind().unwrap_or_default()
    }

    pub fn health(&self) -> BoardHealth {
        self.health.lock().clone()
    }

    pub fn bench(&self) -> Result<&SimulatedPanel, Problem> {
        self.bench.as_ref().ok_or_else(|| Problem::not_found("This hub has no simulated panel."))
    }

    /// A sleeping panel reports nothing, so this forces a redraw to make a simulated fault show at once.
    pub fn set_bench(&self, condition: PanelCondition) -> Result<(), Problem> {
        self.bench()?.set_condition(condition.into());
        if condition != PanelCondition::Working {
            self.thread.lock().iter().for_each(PanelThread::redraw);
        }
        Ok(())
    }
}

pub fn content_of(saved: &SavedGame, address: &Address, origin: &str) -> BoardContent {
    let Heading { id, title, private, .. } = &saved.heading;
    let link = format!("{}/watch/{id}", address.mirror_for(*private).unwrap_or(origin));
    BoardContent::of_game(link, title.clone(), saved.placard())
}

async fn follow(
    thread: Arc<Mutex<Option<PanelThread>>>,
    mut bound: BoundWatch,
    address: Address,
    mut origins: watch::Receiver<String>,
    mut claims: watch::Receiver<Option<Code>>,
) {
    let mut sent = None;
    loop {
        let ((Bound { binding, .. }, saved), origin) = (bound.latest(), origins.borrow_and_update().clone());
        let saved = saved.filter(|saved| !saved.heading.private || binding.show_private == Some(true));
        let content = match (saved, claims.borrow_and_update().clone()) {
            (Some(saved), _) => content_of(&saved, &address, &origin),
            (None, Some(code)) => BoardContent::Claim { link: code.link(&address.secure(&origin)) },
            (None, None) => BoardContent::Welcome { link: origin },
        };
        if sent.as_ref() != Some(&content) {
            sent = Some(content.clone());
            let Some(thread) = &*thread.lock() else { return };
            thread.show(content.pace(), move |size| content.draw(size));
        }
        sleep(LEAST_GAP).await;
        tokio::select! {
            () = bound.changed() => {}
            Ok(()) = origins.changed() => {}
            Ok(()) = claims.changed() => {}
        }
    }
}
