//! Runs the podium's real drivers on simulated pins and a simulated expander, which the bench page controls.

use std::time::{Duration, Instant};

use adjudicator_hardware::simulated::{SimulatedExpander, SimulatedPins};
use adjudicator_hardware::{Edge, Podium, PodiumEvent, Wiring};
use adjudicator_types::Problem;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

const EDGE_LIMIT: usize = 1000;
const DELAY_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BenchEdge {
    pub pin: u8,
    /// Low is pressed.
    pub low: bool,
    /// Microseconds after the request.
    #[serde(default)]
    pub after_us: u32,
}

pub struct Bench {
    wired: Vec<u8>,
    pins: SimulatedPins,
    expander: SimulatedExpander,
}

impl Bench {
    pub(super) fn start(wiring: &Wiring, report: impl Fn(PodiumEvent) + Clone + Send + 'static) -> (Self, Podium) {
        let (pins, expander) = (SimulatedPins::default(), SimulatedExpander::at(wiring.lamp_address));
        let podium = Podium::start(wiring, pins.clone(), wiring.lamps.then(|| expander.clone()), report);
        (Self { wired: wiring.buttons.clone(), pins, expander }, podium)
    }

    pub fn play(&self, edges: &[BenchEdge]) -> Result<(), Problem> {
        let delay = |edge: &BenchEdge| Duration::from_micros(edge.after_us.into());
        if edges.len() > EDGE_LIMIT || edges.iter().any(|edge| delay(edge) > DELAY_LIMIT) {
            return Err(Problem::malformed(format!(
                "The bench takes {EDGE_LIMIT} edges at most, within {DELAY_LIMIT:?}."
            )));
        }
        if let Some(stray) = edges.iter().find(|edge| !self.wired.contains(&edge.pin)) {
            return Err(Problem::refused("unknown-button", format!("No button is wired to pin {}.", stray.pin)));
        }
        let now = Instant::now();
        self.pins.play(edges.iter().map(|edge| Edge { pin: edge.pin, low: edge.low, at: now + delay(edge) }));
        Ok(())
    }

    pub(super) fn is_lit(&self, lamp: usize) -> bool {
        self.expander.is_lit(lamp)
    }
}
