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
mod devices;
mod episode;
mod event;
mod hand;
mod moderator;
mod names;
mod narration;
mod offers;
mod petition;
mod pitch;
mod procedure;
mod scene;
mod seating;
mod setup;
mod state;
mod stationery;
mod view;
mod vote;

use adjudicator_engine::api_types::TypeScript;
use adjudicator_engine::reading::json;
use adjudicator_engine::{Context, Game, Lamp, Refusal, Ruleset, Seat, Stamp, Status, Timers, Viewer};
use serde_json::Value;
use ts_rs::TypeVisitor;

use self::command::Command;
use self::decision::Decision;
use self::event::Event;
use self::setup::{LakkarSetup, Opening};
use self::state::Lakkar;
use self::view::LakkarView;

pub static RULESET: Ruleset =
    Ruleset { seats: setup::TABLE_SIZES, is_private: true, ..Ruleset::of::<Lakkar>("lakkar") };

impl Game for Lakkar {
    type Setup = LakkarSetup;
    type Opening = Opening;
    type Command = Command;
    type Event = Event;
    type View = LakkarView;

    fn prepare(setup: LakkarSetup, _seed: u32) -> Result<Opening, Refusal> {
        setup.settle()
    }

    fn decide(&self, command: &Command, context: &mut Context) -> Result<Vec<Event>, Refusal> {
        Decision::new(self, context).rule_on(command)
    }

    fn apply(&mut self, event: &Event, stamp: Stamp) {
        self.take(event, stamp);
    }

    fn view(&self, viewer: &Viewer) -> LakkarView {
        LakkarView::of(self, viewer)
    }

    /// The moderator's secrets are had here and not in a view, since clerks see the officials' view too.
    fn preview(&self, command: &Command, context: &mut Context) -> Result<Value, Refusal> {
        match command {
            Command::Consult {} => Ok(json(&self.confidences())),
            Command::Invent {} => Ok(json(&names::invent(context))),
            _ => Err(Refusal::no_preview()),
        }
    }

    fn declare_previews(types: &mut TypeScript) {
        types.visit::<moderator::ModeratorSecrets>();
        types.visit::<names::Inventions>();
    }

    fn seats(&self) -> Vec<Seat> {
        // Every lamp says the same, so that none shows who pressed.
        let lamp = if self.is_paused || self.status == Status::Finished { Lamp::Dark } else { Lamp::Ready };
        self.players.iter().map(|it| Seat::new(&it.id, &it.name, it.since, lamp)).collect()
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl Timers for Lakkar {}
