//! Blood, Love, and Rhetoric: courtiers bid for a Queen's favour, and a sonnet is each one's character sheet.

mod apply;
mod beseek;
mod bid;
mod bot;
mod caprice;
mod cards;
mod chronicle;
mod claim_veto;
mod command;
mod commentary;
mod correction;
mod decision;
mod deck;
mod event;
mod exile;
mod figure;
mod form;
mod narration;
mod offers;
mod options;
mod placard;
mod purse;
mod queen;
mod scene;
mod seating;
mod setup;
mod square;
mod stall;
mod state;
mod stationery;
mod view;
mod writing;

use adjudicator_engine::chronicle::{Chronicle, Deed};
use adjudicator_engine::ledger::SecretKeys;
use adjudicator_engine::pad::PadCue;
use adjudicator_engine::placard::Placard;
use adjudicator_engine::show::{Commentary, Forecast, Memory, Scoreboard, TalkingPoint};
use adjudicator_engine::stationery::Stationery;
use adjudicator_engine::{
    Attendance, Context, Die, Game, Improvisation, Millis, Refusal, Rehearsal, Role, Ruleset, Seat, SeatId, Sentence,
    Seq, Stamp, Status, TextKeys, Timer, Viewer,
};
use serde_json::Value;

pub use self::command::Command;
use self::decision::Decision;
pub use self::event::Event;
pub use self::setup::{Opening, Setup};
pub use self::state::Rhetoric;
pub use self::view::View;

pub static RULESET: Ruleset = Ruleset::of::<Rhetoric>("rhetoric");

impl Game for Rhetoric {
    type Setup = Setup;
    type Opening = Opening;
    type Command = Command;
    type Event = Event;
    type View = View;

    const TEXT_KEYS: TextKeys = TextKeys { texts: &["name", "title", "pronouns", "face", "back"], carried: None };
    const COMMENTARY: Commentary = commentary::COMMENTARY;
    const SECRET_KEYS: SecretKeys = SecretKeys { until_the_end: &[], for_ever: &["pairs"] };

    fn prepare(setup: Setup, _seed: u32) -> Result<Opening, Refusal> {
        setup.settle()
    }

    fn open(opening: Opening) -> Self {
        opening.seat_the_court()
    }

    fn permits(role: Role, command: &Command) -> bool {
        command.is_permitted_to(role)
    }

    /// Nothing that rolls a die, or deals or turns a card.
    fn player_may_undo(command: &Command) -> bool {
        use Command::*;
        matches!(command, Bid { .. } | Forswear { .. } | Hold {} | Reword { .. } | SetScene { .. } | MoveOn {})
    }

    fn describe(command: &Command, who: &str) -> String {
        command.in_words(who)
    }

    fn is_timekeeping(command: &Command) -> bool {
        matches!(command, Command::Expire {})
    }

    /// A built-in card gets each word only as it is shown, so only a written one has secrets.
    fn shows_secret(&self, event: &Event) -> bool {
        let mut held = self.courtiers.iter().flat_map(|courtier| &courtier.cards);
        let slot = match event {
            Event::Dealt { slot, .. } => Some(*slot),
            Event::Turned { card, .. } => held.find(|held| held.id == *card).map(|held| held.slot),
            _ => None,
        };
        slot.is_some_and(|slot| self.deck.pair_in(slot).is_some())
    }

    fn hides_text(event: &Event) -> bool {
        matches!(event, Event::Penned { .. } | Event::WroteEarly { .. })
    }

    fn lacks_secrets(&self) -> bool {
        self.lacks_cards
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
        View::of(self, viewer)
    }

    /// A preview of a roll or a pick would be a peek.
    fn preview(&self, _: &Command, _: &mut Context) -> Result<Value, Refusal> {
        Err(Refusal::new("no-preview", "That command has nothing to show beforehand."))
    }

    fn next_timer(&self, _: Attendance) -> Option<Timer<Command>> {
        Some(Timer { due: self.roll_waits_until()?, command: Command::Expire {} })
    }

    fn restore_timers(&self, before: &Self, undone_at: Millis, _now: Millis) -> Vec<Event> {
        self.restore_wait(before, undone_at).into_iter().collect()
    }

    fn after_restart(&self) -> Option<Command> {
        self.roll_waits_until().map(|_| Command::Interrupt {})
    }

    fn button() -> Command {
        Command::Veto { claim: None, remedy: None }
    }

    /// Vetoes are counted here, not raced.
    fn is_press(_: Role, _: &Command) -> bool {
        false
    }

    fn seats(&self) -> Vec<Seat> {
        // An exile is back for the next scene, so nobody is ever out.
        let seat = |courtier: &state::Courtier| Seat {
            id: courtier.id.clone(),
            name: courtier.name.clone(),
            out: false,
            lamp: self.lamp(&courtier.id),
        };
        self.everybody().map(seat).collect()
    }

    fn held_since(&self, seat: &SeatId) -> Option<Seq> {
        self.everybody().find(|courtier| courtier.id == *seat).map(|courtier| courtier.since)
    }

    fn is_finished(&self) -> bool {
        self.status == Status::Finished
    }

    fn placard(&self) -> Placard {
        placard::of(self)
    }

    fn stationery(&self) -> Stationery {
        self.write_stationery()
    }

    fn has_begun(&self) -> bool {
        self.status != Status::Setup
    }

    fn recount(&self, event: &Event) -> Option<Deed> {
        self.scene_in(event)
    }

    fn chronicle(&self, deeds: Vec<Deed>) -> Chronicle {
        self.write_chronicle(deeds)
    }

    fn pad(&self, seat: &SeatId) -> PadCue {
        PadCue { peppers: None, deadline: self.roll_waits_until(), call: self.pad_call(seat) }
    }

    fn dice_in(&self, event: &Event) -> Vec<Die> {
        let Event::Rolled { dice, .. } = event else { return vec![] };
        dice.0.map(|face| Die { sides: square::Dice::SIDES.into(), face: face.into() }).into()
    }

    fn notice(&self, event: &Event, memory: &mut Memory) -> Vec<TalkingPoint> {
        self.point_in(event, memory).into_iter().collect()
    }

    fn scoreboard(&self) -> Scoreboard {
        self.score()
    }

    fn forecasts(&self) -> Vec<Forecast> {
        self.questions()
    }

    fn demo() -> (&'static str, Value) {
        bot::demo()
    }

    fn improvise(&self, rehearsal: &Rehearsal) -> Option<Improvisation> {
        bot::improvise(self, rehearsal)
    }
}
