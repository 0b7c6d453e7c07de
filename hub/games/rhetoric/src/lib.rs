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
mod devices;
mod event;
mod exile;
mod figure;
mod form;
mod narration;
mod offers;
mod options;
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

use adjudicator_engine::{Context, Game, Refusal, Ruleset, Seat, Secrets, Stamp, Status, Viewer};

use self::command::Command;
use self::decision::Decision;
use self::event::Event;
use self::setup::{Opening, RhetoricSetup};
use self::state::Rhetoric;
use self::view::RhetoricView;

pub static RULESET: Ruleset = Ruleset { seats: setup::TABLE_SIZES, ..Ruleset::of::<Rhetoric>("rhetoric") };

impl Game for Rhetoric {
    type Setup = RhetoricSetup;
    type Opening = Opening;
    type Command = Command;
    type Event = Event;
    type View = RhetoricView;

    fn prepare(setup: RhetoricSetup, _seed: u32) -> Result<Opening, Refusal> {
        setup.settle()
    }

    fn decide(&self, command: &Command, context: &mut Context) -> Result<Vec<Event>, Refusal> {
        Decision::new(self, context).decide(command)
    }

    fn apply(&mut self, event: &Event, stamp: Stamp) {
        self.take(event, stamp);
    }

    fn view(&self, viewer: &Viewer) -> RhetoricView {
        RhetoricView::of(self, viewer)
    }

    fn seats(&self) -> Vec<Seat> {
        // An exile is back for the next scene, so nobody is ever out.
        self.everybody().map(|it| Seat::new(&it.id, &it.name, it.since, self.lamp(&it.id))).collect()
    }

    fn setup(&self, _at_start: &Self) -> serde_json::Value {
        let suitor = |it: &state::Courtier| serde_json::json!({"name": it.name, "age": it.seniority});
        serde_json::json!({"players": self.everybody().map(suitor).collect::<Vec<_>>(), "options": self.options})
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl Secrets for Rhetoric {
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
}
