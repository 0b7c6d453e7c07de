//! What the organiser is told of the panel.

use adjudicator_hardware::panel::PanelFault;
use adjudicator_hardware::{PanelChoice, Wiring};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct BoardHealth {
    /// Its make and size. Nothing, if the wiring has none.
    pub panel: Option<String>,
    pub state: BoardState,
    /// Why it is not showing.
    pub cause: Option<String>,
    /// The least time between refreshes in a game.
    pub rest_seconds: u32,
    /// The same, with no game.
    pub idle_seconds: u32,
    /// How many partial refreshes may come between full ones.
    pub partials: u8,
    #[serde(skip)]
    is_expected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BoardState {
    /// By the wiring.
    Off,
    /// Its first refresh has not ended.
    Starting,
    Showing,
    /// The wiring names none, and none has answered. It is still looked for.
    Absent,
    Faulty,
}

impl BoardHealth {
    pub(super) fn new(wiring: &Wiring, is_simulated: bool) -> Self {
        let (kind, limits) = (wiring.panel_kind(), wiring.panel_limits());
        let cause = match (wiring.panel, wiring.button_on_a_panel_pin()) {
            (PanelChoice::None, _) => Some("the wiring says that there is none".into()),
            (_, pin) => pin.map(|pin| format!("a button has pin {pin}, which a panel needs")),
        };
        Self {
            panel: kind.map(|kind| kind.to_string()),
            state: kind.map_or(BoardState::Off, |_| BoardState::Starting),
            cause,
            rest_seconds: limits.rest.as_secs() as u32,
            idle_seconds: limits.idle_rest.as_secs() as u32,
            partials: kind.filter(|kind| kind.has_partial_mode()).map_or(0, |_| limits.partials),
            is_expected: is_simulated || wiring.panel != PanelChoice::Auto,
        }
    }

    /// Records the result of a refresh, and returns the fault to show officials, if any.
    pub(super) fn take(&mut self, outcome: Result<(), PanelFault>) -> Option<String> {
        self.is_expected |= outcome.is_ok();
        self.state = match outcome {
            Ok(()) => BoardState::Showing,
            Err(PanelFault::Missing | PanelFault::Wires(_)) if !self.is_expected => BoardState::Absent,
            Err(_) => BoardState::Faulty,
        };
        self.cause = outcome.err().map(|fault| fault.to_string());
        self.cause.clone().filter(|_| self.state == BoardState::Faulty)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_a_pi(wiring: &str) -> BoardHealth {
        BoardHealth::new(&Wiring::parse(wiring).unwrap(), false)
    }

    #[test]
    fn a_missing_panel_is_a_fault_only_if_it_was_named_or_has_answered() {
        let mut unnamed = on_a_pi("");
        assert_eq!((unnamed.take(Err(PanelFault::Missing)), unnamed.state), (None, BoardState::Absent));
        assert_eq!((unnamed.take(Ok(())), unnamed.state), (None, BoardState::Showing));
        assert!(unnamed.take(Err(PanelFault::Missing)).is_some());
        assert!(on_a_pi("panel = '7in5-v2'").take(Err(PanelFault::Missing)).is_some());
    }

    #[test]
    fn a_panel_that_holds_busy_is_there_and_so_is_always_a_fault() {
        assert!(on_a_pi("").take(Err(PanelFault::Hung)).is_some());
    }
}
