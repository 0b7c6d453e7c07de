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
mod ending;
mod event;
mod map;
mod movement;
mod narration;
mod offers;
mod opening;
mod piece;
mod placard;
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

use adjudicator_engine::chronicle::{Chronicle, Deed, Holdings};
use adjudicator_engine::ledger::SecretKeys;
use adjudicator_engine::placard::Placard;
use adjudicator_engine::show::{Commentary, Forecast, Memory, Scoreboard, TalkingPoint};
use adjudicator_engine::stationery::Stationery;
use adjudicator_engine::{
    Attendance, Context, Game, Improvisation, Lamp, Millis, Refusal, Rehearsal, Role, Ruleset, Seat, SeatId, Sentence,
    Seq, Stamp, TextKeys, Timer, Viewer, reading,
};
use serde_json::Value;

pub use self::command::Command;
use self::decision::Decision;
pub use self::event::Event;
pub use self::setup::{Opening, Setup};
pub use self::state::OneNight;
use self::view::Sight;
pub use self::view::View;

/// The same for every step, so that the hub's speed tells nothing of its hand.
const HUB_THINKS_FOR: Millis = Millis(900);

pub static RULESET: Ruleset = Ruleset::of::<OneNight>("one-night");

impl Game for OneNight {
    type Setup = Setup;
    type Opening = Opening;
    type Command = Command;
    type Event = Event;
    type View = View;

    const TEXT_KEYS: TextKeys = TextKeys { texts: &["name"], carried: None };
    const SECRET_KEYS: SecretKeys =
        SecretKeys { until_the_end: &["hidden", "pieces", "places", "cores", "face_down", "draws"], for_ever: &[] };
    const TURNS_ON_SECRETS: bool = true;
    const COMMENTARY: Commentary = commentary::COMMENTARY;

    fn prepare(setup: Setup, seed: u32) -> Result<Opening, Refusal> {
        setup.settle(seed)
    }

    fn open(opening: Opening) -> Self {
        opening.lay_table()
    }

    fn permits(role: Role, command: &Command) -> bool {
        command.is_permitted_to(role)
    }

    /// Nothing that a stash could have answered, since even its silence is news.
    fn player_may_undo(command: &Command) -> bool {
        matches!(command, Command::Recruit { .. })
    }

    fn describe(command: &Command, who: &str) -> String {
        command.in_words(who)
    }

    fn is_timekeeping(_: &Command) -> bool {
        false
    }

    fn shows_secret(&self, event: &Event) -> bool {
        self.is_told_by(event)
    }

    fn lacks_secrets(&self) -> bool {
        self.vault.is_incomplete
    }

    fn decide(&self, command: &Command, context: &mut Context) -> Result<Vec<Event>, Refusal> {
        Decision::new(self, context).decide(command)
    }

    fn apply(&mut self, event: &Event, stamp: Stamp) {
        self.take(event, stamp);
    }

    fn narrate(&self, event: &Event) -> Option<Sentence> {
        self.sentence_for(event)
    }

    fn view(&self, viewer: &Viewer) -> View {
        self.view_for(viewer)
    }

    fn view_in_hindsight(&self) -> View {
        self.in_sight(Sight::All)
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

    fn next_timer(&self, _: Attendance) -> Option<Timer<Command>> {
        self.hub_to_play().map(|_| Timer { due: self.last_change + HUB_THINKS_FOR, command: Command::Ponder {} })
    }

    fn restore_timers(&self, _: &Self, _: Millis, _: Millis) -> Vec<Event> {
        vec![]
    }

    fn after_restart(&self) -> Option<Command> {
        None
    }

    fn button() -> Command {
        Command::Pass {}
    }

    fn is_press(_: Role, _: &Command) -> bool {
        false
    }

    fn seats(&self) -> Vec<Seat> {
        let seat = |side| {
            let may_pass = self.question.is_some_and(|it| it.side == side && it.matter.may_be_passed());
            let player = &self.players[side];
            Seat {
                id: player.id.clone(),
                name: player.name.clone(),
                out: false,
                lamp: if may_pass { Lamp::Open } else { Lamp::Dark },
            }
        };
        side::Side::BOTH.map(seat).into()
    }

    fn held_since(&self, seat: &SeatId) -> Option<Seq> {
        self.side_of(seat).map(|side| self.players[side].since)
    }

    fn is_finished(&self) -> bool {
        self.ending.is_some()
    }

    fn placard(&self) -> Placard {
        placard::of(self)
    }

    fn stationery(&self) -> Stationery {
        self.write_stationery()
    }

    fn has_begun(&self) -> bool {
        self.stage >= state::Stage::Redrawing || self.ending.is_some()
    }

    fn recount(&self, event: &Event) -> Option<Deed> {
        self.deed_in(event)
    }

    fn holdings(&self) -> Holdings {
        self.held_by_seat()
    }

    fn chronicle(&self, deeds: Vec<Deed>) -> Chronicle {
        self.write_chronicle(deeds)
    }

    fn notice(&self, event: &Event, memory: &mut Memory) -> Vec<TalkingPoint> {
        self.point_in(event, memory).into_iter().collect()
    }

    fn scoreboard(&self) -> Scoreboard {
        self.score()
    }

    fn forecasts(&self) -> Vec<Forecast> {
        vec![self.who_will_win()]
    }

    fn demo() -> (&'static str, Value) {
        bot::demo()
    }

    fn improvise(&self, rehearsal: &Rehearsal) -> Option<Improvisation> {
        bot::improvise(self, rehearsal)
    }
}
