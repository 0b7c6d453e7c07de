//! One-Night Strategic Azad: two players, thirty provinces, and pyramids that are not what they seem.

mod aim;
mod apply;
mod bot;
mod card;
mod casualties;
mod chronicle;
mod combat;
mod command;
mod commentary;
mod decision;
mod devices;
mod ending;
mod event;
mod map;
mod movement;
mod narration;
mod offers;
mod opening;
mod piece;
mod play;
mod question;
mod recruitment;
mod resource;
mod setup;
mod side;
mod stash;
mod state;
mod stationery;
mod turn;
mod vault;
mod view;

use adjudicator_engine::{
    Attendance, Context, Game, Lamp, Millis, Refusal, Ruleset, Seat, Stamp, Status, Timer, Timers, Viewer, reading,
};
use serde_json::Value;

use self::command::Command;
use self::decision::Decision;
use self::event::Event;
use self::setup::{OneNightSetup, Opening};
use self::side::Side;
use self::state::OneNight;
use self::state::Stage;
use self::view::OneNightView;

/// The same for every step, so that the hub's speed tells nothing of its hand.
const HUB_THINKS_FOR: Millis = Millis(900);

pub static RULESET: Ruleset = Ruleset::of::<OneNight>("one-night");

impl Game for OneNight {
    type Setup = OneNightSetup;
    type Opening = Opening;
    type Command = Command;
    type Event = Event;
    type View = OneNightView;

    fn prepare(setup: OneNightSetup, seed: u32) -> Result<Opening, Refusal> {
        setup.settle(seed)
    }

    fn decide(&self, command: &Command, context: &mut Context) -> Result<Vec<Event>, Refusal> {
        Decision::new(self, context).decide(command)
    }

    fn apply(&mut self, event: &Event, stamp: Stamp) {
        self.take(event, stamp);
    }

    fn view(&self, viewer: &Viewer) -> OneNightView {
        self.view_for(viewer)
    }

    fn preview(&self, command: &Command, context: &mut Context) -> Result<Value, Refusal> {
        let Command::Attack { province, units, card } = command else {
            return Err(Refusal::new("no-preview", "Only an attack has something to show beforehand."));
        };
        let decision = Decision::new(self, context);
        decision.check_status(command)?;
        let side = decision.acting_side(command)?;
        Ok(reading::json(&decision.foresee(side, *province, units, *card)?))
    }

    fn seats(&self) -> Vec<Seat> {
        let may_pass = |side| self.question.is_some_and(|it| it.side == side && it.matter.may_be_passed());
        let lamp = |side| if may_pass(side) { Lamp::Open } else { Lamp::Dark };
        Side::BOTH
            .into_iter()
            .zip(&self.players.0)
            .map(|(side, it)| Seat::new(&it.id, &it.name, it.since, lamp(side)))
            .collect()
    }

    fn setup(&self, _at_start: &Self) -> serde_json::Value {
        self.as_setup()
    }

    fn status(&self) -> Status {
        // Building and placing the pieces count as taking one's place.
        if self.ending.is_none() && self.stage < Stage::Redrawing { Status::Setup } else { self.progress() }
    }
}

impl Timers for OneNight {
    fn next_timer(&self, _: Attendance) -> Option<Timer> {
        self.hub_to_play().map(|_| Timer::new(self.last_change + HUB_THINKS_FOR, Command::Ponder {}))
    }
}
