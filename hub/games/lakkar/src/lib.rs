//! Special Circumstances: Lakkar Cell, a series for DramaSystem. The hub keeps count, and never judges a scene.

mod apply;
mod benny;
mod bot;
mod cards;
mod cell;
mod chronicle;
mod command;
mod commentary;
mod decision;
mod episode;
mod event;
mod hand;
mod moderator;
mod names;
mod narration;
mod offers;
mod petition;
mod pitch;
mod placard;
mod procedure;
mod scene;
mod seating;
mod setup;
mod state;
mod stationery;
mod view;
mod vote;

use adjudicator_engine::chronicle::{Chronicle, Deed};
use adjudicator_engine::ledger::SecretKeys;
use adjudicator_engine::placard::Placard;
use adjudicator_engine::published::TypeScript;
use adjudicator_engine::reading::json;
use adjudicator_engine::show::{Commentary, Forecast, Memory, Scoreboard, TalkingPoint};
use adjudicator_engine::stationery::Stationery;
use adjudicator_engine::{
    Attendance, Context, Game, Improvisation, Lamp, Millis, Refusal, Rehearsal, Role, Ruleset, Seat, SeatId, Sentence,
    Seq, Stamp, Status, TextKeys, Timer, Viewer,
};
use serde_json::Value;
use ts_rs::TypeVisitor;

pub use self::command::Command;
use self::decision::Decision;
pub use self::event::Event;
pub use self::setup::{Opening, Setup};
pub use self::state::Lakkar;
pub use self::view::View;

pub static RULESET: Ruleset = Ruleset::of::<Lakkar>("lakkar");

impl Game for Lakkar {
    type Setup = Setup;
    type Opening = Opening;
    type Command = Command;
    type Event = Event;
    type View = View;

    const TEXT_KEYS: TextKeys = TextKeys {
        texts: &[
            "name",
            "character",
            "full_name",
            "desire",
            "pole",
            "counterpole",
            "want",
            "obstacle",
            "theme",
            "place",
            "text",
            "note",
        ],
        carried: None,
    };
    const SECRET_KEYS: SecretKeys = SecretKeys { until_the_end: &["difficulty", "note"], for_ever: &["ranking"] };
    const COMMENTARY: Commentary = commentary::COMMENTARY;
    const IS_PRIVATE: bool = true;

    fn prepare(setup: Setup, _seed: u32) -> Result<Opening, Refusal> {
        setup.settle()
    }

    fn open(opening: Opening) -> Self {
        opening.gather_the_cell()
    }

    fn permits(role: Role, command: &Command) -> bool {
        command.is_permitted_to(role)
    }

    /// Nothing that turns a card.
    fn player_may_undo(command: &Command) -> bool {
        !matches!(command, Command::Spend { .. } | Command::Benny { boon: benny::Boon::Card })
    }

    /// Every other command has a line on the feed.
    fn describe(command: &Command, who: &str) -> String {
        match command {
            Command::Note { number: None, .. } => "The moderator keeps a private note.".into(),
            Command::Note { number: Some(number), .. } => format!("The moderator changes private note {number}."),
            Command::Pause {} => "Play stays paused.".into(),
            Command::EndScene {} => "The scene ends.".into(),
            _ => format!("{who} makes a move."),
        }
    }

    fn is_timekeeping(_: &Command) -> bool {
        false
    }

    fn is_anonymous(command: &Command) -> bool {
        matches!(command, Command::Pause {})
    }

    /// Two counts would differ by a ballot, and the end puts the notes in the export.
    fn shows_secret(&self, event: &Event) -> bool {
        matches!(event, Event::Revealed { .. } | Event::Counted { .. } | Event::Finished)
    }

    fn hides_text(event: &Event) -> bool {
        matches!(event, Event::Noted { .. })
    }

    fn lacks_secrets(&self) -> bool {
        self.secrets.is_incomplete
    }

    fn decide(&self, command: &Command, context: &mut Context) -> Result<Vec<Event>, Refusal> {
        Decision::new(self, context).rule_on(command)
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

    /// The moderator's secrets are had here and not in a view, since clerks see the officials' view too.
    fn preview(&self, command: &Command, context: &mut Context) -> Result<Value, Refusal> {
        match command {
            Command::Consult {} => Ok(json(&self.confidences())),
            Command::Invent {} => Ok(json(&names::invent(context))),
            _ => Err(Refusal::new("no-preview", "That command has nothing to show beforehand.")),
        }
    }

    fn declare_previews(types: &mut TypeScript) {
        types.visit::<moderator::Confidences>();
        types.visit::<names::Inventions>();
    }

    fn next_timer(&self, _: Attendance) -> Option<Timer<Command>> {
        None
    }

    fn restore_timers(&self, _: &Self, _: Millis, _: Millis) -> Vec<Event> {
        vec![]
    }

    fn after_restart(&self) -> Option<Command> {
        None
    }

    fn button() -> Command {
        Command::Pause {}
    }

    fn is_press(_: Role, _: &Command) -> bool {
        false
    }

    fn seats(&self) -> Vec<Seat> {
        // Every lamp says the same, so that none shows who pressed.
        let lamp = if self.is_paused || self.is_finished() { Lamp::Dark } else { Lamp::Ready };
        self.players.iter().map(|it| Seat { id: it.id.clone(), name: it.name.clone(), out: false, lamp }).collect()
    }

    fn held_since(&self, seat: &SeatId) -> Option<Seq> {
        self.player(seat).map(|player| player.since)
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

    fn chronicle(&self, _: Vec<Deed>) -> Chronicle {
        self.write_chronicle()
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
