//! What is wrong with the devices, for the log and for the officials of the game that has them.

use std::sync::Arc;

use adjudicator_live::binding::BoundWatch;
use adjudicator_live::game::LiveGame;
use parking_lot::Mutex;

#[derive(Clone, Copy)]
pub enum Source {
    Buttons,
    Board,
    Pads,
}

pub struct Faults {
    bound: BoundWatch,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    by_source: [Vec<String>; 3],
    /// The game whose officials were last told.
    told: Option<Arc<LiveGame>>,
}

impl Faults {
    pub fn new(bound: BoundWatch) -> Arc<Self> {
        Arc::new(Self { bound, state: Mutex::default() })
    }

    pub fn all(&self) -> Vec<String> {
        self.state.lock().by_source.concat()
    }

    /// Replaces the faults of one source.
    pub fn set(&self, source: Source, faults: Vec<String>) {
        let State { by_source, told } = &mut *self.state.lock();
        let known = std::mem::replace(&mut by_source[source as usize], faults.clone());
        faults.iter().filter(|fault| !known.contains(fault)).for_each(|fault| tracing::warn!("{fault}"));
        let game = self.bound.game();
        let former =
            std::mem::replace(told, game.clone()).filter(|it| game.as_ref().is_none_or(|game| game.id != it.id));
        former.iter().for_each(|former| former.update_presence(|presence| presence.device_faults.clear()));
        game.iter().for_each(|game| game.update_presence(|presence| presence.device_faults = by_source.concat()));
    }
}
