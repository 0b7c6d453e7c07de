use std::sync::Arc;
use std::time::Duration;

use adjudicator_engine::Lamp;
use adjudicator_hardware::{Glow, Podium};
use adjudicator_types::SeatId;
use parking_lot::Mutex;

use super::SPOTLIGHT;
use super::switchboard::Switchboard;
use crate::game::GameClock;

const IN_PASSING: Duration = Duration::from_millis(400);
const TO_BE_SEEN: Duration = Duration::from_secs(2);

pub type Trial = Vec<(Vec<Glow>, Duration)>;

fn only(lamp: usize) -> Vec<Glow> {
    (0..=lamp).map(|other| if other == lamp { Glow::Steady } else { Glow::Off }).collect()
}

pub fn trial_of_one(lamp: usize) -> Trial {
    vec![(only(lamp), TO_BE_SEEN)]
}

/// All together last, which is when a weak supply shows.
pub fn trial_of_all(lamps: usize) -> Trial {
    (0..lamps).map(|lamp| (only(lamp), IN_PASSING)).chain([(vec![Glow::Steady; lamps], TO_BE_SEEN)]).collect()
}

/// Shows each pattern of the `trial` for its time, and then follows the game.
pub(super) async fn light(podium: Arc<Mutex<Option<Podium>>>, trial: Trial, switchboard: Arc<Mutex<Switchboard>>) {
    let show = |glows: Vec<Glow>| podium.lock().as_ref().map_or((), |podium| podium.show(glows));
    for (glows, time) in trial {
        show(glows);
        tokio::time::sleep(time).await;
    }
    let Some(game) = switchboard.lock().game.clone() else { return show(vec![]) };
    let mut editions = game.feed.editions();
    loop {
        let seated = editions.borrow_and_update().table.seats();
        switchboard.lock().follow_seats();
        let seats = switchboard.lock().seats.clone();
        let lamp = |id: &Option<SeatId>| seated.iter().find(|seat| Some(&seat.id) == id.as_ref()).map(|seat| seat.lamp);
        show(seats.iter().map(|id| lamp(id).map_or(Glow::Off, |lamp| glow(lamp, game.clock))).collect());
        if editions.changed().await.is_err() {
            return;
        }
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
