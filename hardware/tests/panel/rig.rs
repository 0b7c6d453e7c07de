use std::time::Duration;

use adjudicator_hardware::Wiring;
pub use adjudicator_hardware::panel::Refresh::{Fast, Full, Partial};
pub use adjudicator_hardware::panel::{Pace, Panel, PanelFault, PanelKind, Picture, Refresh};
pub use adjudicator_hardware::simulated::{Activity, Condition, SimulatedPanel};
use embedded_graphics::prelude::*;

pub const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// Like a bid, each number changes two distant parts of the picture.
pub fn bid(number: i32, size: Size) -> Picture {
    let mut picture = Picture::white(size);
    for along in 0..=number {
        picture.set(Point::new(3 + along, 5), true);
        picture.set(Point::new(size.width as i32 - 1 - along, size.height as i32 - 1), true);
    }
    picture
}

pub struct Rig {
    pub simulated: SimulatedPanel,
    pub panel: Panel,
}

impl Rig {
    pub fn new(kind: PanelKind, wiring: &str) -> Self {
        Self::mistaking(kind, kind, wiring)
    }

    pub fn mistaking(real: PanelKind, named: PanelKind, wiring: &str) -> Self {
        let simulated = SimulatedPanel::new(real);
        simulated.stop_clock();
        let wires = simulated.clone();
        let limits = Wiring::parse(wiring).unwrap().panel_limits();
        Self { simulated, panel: Panel::new(named, limits, move || Ok(wires.link_for(named))) }
    }

    /// With a game's first picture shown, a minute ago.
    pub fn in_a_game(kind: PanelKind) -> Self {
        let mut rig = Self::new(kind, "");
        rig.bid(0);
        rig.pass(seconds(60));
        rig
    }

    pub fn bid(&mut self, number: i32) {
        self.panel.want(Pace::Game, move |size| bid(number, size));
    }

    /// Jumps from each thing that is due to the next. A refresh may carry it past the end.
    pub fn pass(&mut self, time: Duration) {
        let end = self.simulated.now() + time;
        while let Some(due) = self.panel.due(self.simulated.now()).filter(|&due| due.max(self.simulated.now()) <= end) {
            self.simulated.jump(due - self.simulated.now());
            self.panel.refresh_if_due(|| self.simulated.now());
        }
        self.simulated.jump(end - self.simulated.now());
    }

    pub fn refreshes(&self) -> Vec<Refresh> {
        self.simulated.record().refreshes.iter().map(|it| it.refresh).collect()
    }

    /// From the end of each refresh to the start of the next.
    pub fn rests(&self) -> Vec<Duration> {
        let refreshes = Vec::from(self.simulated.record().refreshes);
        refreshes.windows(2).map(|pair| pair[1].began - pair[0].ended).collect()
    }

    #[track_caller]
    pub fn assert_sleeps_showing(&self, number: i32) {
        assert_eq!(self.simulated.record().violations, [""; 0]);
        assert_eq!(self.simulated.picture(), bid(number, self.simulated.picture().size()));
        assert_eq!((self.simulated.activity(), self.panel.health()), (Activity::Asleep, Some(&Ok(()))));
    }
}
