use std::sync::Arc;
use std::time::Duration;

use adjudicator_engine::Lamp;
use adjudicator_hardware::{Glow, Podium};
use adjudicator_live::binding::{Bound, BoundWatch};
use adjudicator_live::clock::GameClock;
use adjudicator_types::SeatId;
use parking_lot::Mutex;

use super::SPOTLIGHT;
use super::routing::Routing;

const SHORT_STEP: Duration = Duration::from_millis(400);
const LONG_STEP: Duration = Duration::from_secs(2);

pub type Trial = Vec<(Vec<Glow>, Duration)>;

fn only(lamp: usize) -> Vec<Glow> {
    (0..=lamp).map(|other| if other == lamp { Glow::Steady } else { Glow::Off }).collect()
}

pub fn trial_of_one(lamp: usize) -> Trial {
    vec![(only(lamp), LONG_STEP)]
}

/// Lights each lamp in turn and then all together, which reveals a weak power supply.
pub fn trial_of_all(lamps: usize) -> Trial {
    (0..lamps).map(|lamp| (only(lamp), SHORT_STEP)).chain([(vec![Glow::Steady; lamps], LONG_STEP)]).collect()
}

/// Shows each pattern of the `trial` for its time, and then follows the game. A new binding ends the trial.
pub(super) async fn light(
    podium: Arc<Mutex<Option<Podium>>>,
    trial: Trial,
    routing: Arc<Mutex<Routing>>,
    mut bound: BoundWatch,
) {
    let show = |glows: Vec<Glow>| podium.lock().as_ref().map_or((), |podium| podium.show(glows));
    bound.latest();
    for (glows, time) in trial {
        show(glows);
        if tokio::time::timeout(time, bound.bound.changed()).await.is_ok() {
            break;
        }
    }
    loop {
        let (Bound { game, .. }, saved) = bound.latest();
        let seated = saved.map(|saved| saved.seats()).unwrap_or_default();
        let glow_of = |id: &Option<SeatId>| {
            Some(glow(seated.iter().find(|seat| Some(&seat.id) == id.as_ref())?.lamp, game.as_ref()?.clock))
        };
        let glows = routing.lock().caught_up().seats.iter().map(|id| glow_of(id).unwrap_or(Glow::Off)).collect();
        show(glows);
        bound.changed().await;
    }
}

fn glow(lamp: Lamp, clock: GameClock) -> Glow {
    match lamp {
        Lamp::Dark => Glow::Off,
        Lamp::Ready => Glow::Steady,
        Lamp::Open => Glow::Blinking,
        Lamp::Won { at, ready } => match clock.instant(at) {
            Some(won) => Glow::Spotlit { until: won + SPOTLIGHT, then_lit: ready },
            None if ready => Glow::Steady,
            None => Glow::Off,
        },
    }
}
