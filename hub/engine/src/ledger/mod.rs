//! A game's log, and the state that follows from it.

mod account;
mod audit;
mod desk;
mod entry;
mod hindsight;
mod house;
mod log_row;
mod order;
mod position;
mod precondition;
mod redaction;
mod redecision;
mod secrets;
mod story;
mod undo;
mod undo_offer;

use std::any::Any;
use std::sync::Arc;

use imbl::{OrdSet, Vector};
use serde_json::Value;

pub use self::audit::{Finding, RollReport};
pub use self::desk::{Billboard, DeskCommand, PREMISES_IN_HAND, Pinned, PointId, Posting, Premise};
pub use self::entry::{DamagedLog, Entry};
pub use self::house::{House, HouseCommand};
pub use self::log_row::LogRow;
pub use self::order::Envelope;
use self::order::{Body, Order};
use self::position::Position;
pub use self::secrets::SecretKeys;
pub use self::undo_offer::UndoOffer;
use crate::chronicle::Chronicle;
use crate::pad::PadCue;
use crate::placard::Placard;
use crate::reading::{self, json};
use crate::show::{Commission, Forecast, Grammar, Scoreboard, Story};
use crate::stationery::Stationery;
use crate::{
    Actor, AnyGame, Attendance, Circumstances, Context, Denial, Game, Improvisation, Line, Millis, Name, Redaction,
    Refusal, Rehearsal, Role, Seat, SeatId, SeatSet, Seq, Timer, Viewer,
};

/// Undo replays from the nearest checkpoint, so its cost does not grow with the game.
const CHECKPOINT_EVERY: usize = 256;
const ENTRY_LIMIT: usize = 200_000;

/// What an accepted command did.
pub struct Outcome {
    pub entry: Arc<Entry>,
    /// New lines for the feed, and any that an undo has brought back.
    pub lines: Vec<Line>,
    /// Entries whose lines leave the feed.
    pub retracted: Vec<Seq>,
    /// Set when earlier entries were rewritten, so the whole game must be stored and shown afresh.
    pub redaction: Option<Redaction>,
}

#[derive(Clone)]
pub struct Ledger<G> {
    opening: Arc<Value>,
    entries: Vector<Arc<Entry>>,
    undone: OrdSet<Seq>,
    position: Position<G>,
    /// The position before the first entry, and before every `CHECKPOINT_EVERY` after it.
    checkpoints: Vector<Arc<Position<G>>>,
}

impl<G: Game> Ledger<G> {
    pub fn replay(opening: Value, entries: Vec<Entry>) -> Result<Self, DamagedLog> {
        let mut previous = Millis::ZERO;
        for (expected, entry) in (1..).map(Seq).zip(&entries) {
            if entry.seq != expected {
                return Err(DamagedLog(format!("entry {expected} is missing: entry {} is in its place", entry.seq)));
            }
            if entry.at < previous || entry.undoes.iter().any(|&seq| seq >= entry.seq || seq == Seq(0)) {
                return Err(DamagedLog(format!("entry {expected} is out of order with those before it")));
            }
            previous = entry.at;
        }
        let game = reading::read(&opening).map_err(|fault| DamagedLog(format!("in the opening, {fault}")))?;
        let mut ledger = Self {
            opening: Arc::new(opening),
            undone: undo::undone_by(entries.iter(), OrdSet::new()),
            entries: Vector::new(),
            position: Position::new(G::open(game)),
            checkpoints: Vector::new(),
        };
        for entry in entries {
            ledger.append(Arc::new(entry))?;
        }
        Ok(ledger)
    }

    pub fn game(&self) -> &G {
        &self.position.game
    }

    fn entry(&self, seq: Seq) -> Option<&Arc<Entry>> {
        self.entries.get((seq.0 as usize).checked_sub(1)?)
    }

    fn append(&mut self, entry: Arc<Entry>) -> Result<(), DamagedLog> {
        if self.entries.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push_back(Arc::new(self.position.clone()));
        }
        let announcement = self.announcement_of(&entry);
        match self.undone.contains(&entry.seq) {
            true => self.position.skip(&entry, announcement),
            false => self.position.apply(&entry, announcement)?,
        }
        self.entries.push_back(entry);
        Ok(())
    }

    /// The next entry, as yet with no consequences.
    fn draft(&self, actor: &Actor, order: &Order<G>, world: &Circumstances) -> Entry {
        Entry {
            seq: Seq(self.seq().0 + 1),
            at: world.now.max(self.latest_time()),
            date: world.date.clone(),
            by: actor.clone(),
            command: entry::raw(&order.for_log()),
            draws: vec![],
            roll: None,
            pads: SeatSet::default(),
            overruled: vec![],
            undoes: vec![],
            events: entry::raw(&[(); 0]),
        }
    }

    /// A game's own view, with what every game shows beside it.
    fn framing(&self, mut state: Value, viewer: &Viewer) -> Value {
        let Position { house, billboard, .. } = &self.position;
        let undo = self.undo_offer(viewer).map(|undo| serde_json::json!({ "undo": undo }));
        for part in [json(house), json(&billboard.seen_by(viewer))].into_iter().chain(undo) {
            if let (Value::Object(state), Value::Object(part)) = (&mut state, part) {
                state.extend(part);
            }
        }
        state
    }

    fn record(&mut self, entry: Entry) -> Result<Outcome, Denial> {
        let entry = Arc::new(entry);
        self.append(entry.clone())?;
        let lines = self.position.lines_of(entry.seq).cloned().collect();
        Ok(Outcome { entry, lines, retracted: vec![], redaction: None })
    }
}

impl<G: Game> AnyGame for Ledger<G> {
    fn fork(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn seq(&self) -> Seq {
        self.entries.last().map_or(Seq(0), |entry| entry.seq)
    }

    fn latest_time(&self) -> Millis {
        self.entries.last().map_or(Millis::ZERO, |entry| entry.at)
    }

    fn submit(&mut self, actor: &Actor, command: &Value, world: &Circumstances) -> Result<Outcome, Denial> {
        let order = Order::<G>::from_sender(actor, command)?;
        if let Some(saw) = &order.envelope.saw {
            precondition::check(&self.view(&actor.viewer()), saw)?;
        }
        let nobody = Actor::new(Role::Hub);
        let (actor, order) = match order.is_anonymous() {
            true => (&nobody, Order { envelope: Envelope::default(), ..order }),
            false => (actor, order),
        };
        if self.entries.len() >= ENTRY_LIMIT {
            return Err(Refusal::new("log-full", format!("A game holds {ENTRY_LIMIT} entries at most.")).into());
        }
        let world = &Circumstances { now: world.now.max(self.latest_time()), ..world.clone() };
        let entry = self.draft(actor, &order, world);
        match &order.body {
            Body::Game(command) => {
                let mut context = order.context(actor, world);
                let events = entry::raw(&self.game().decide(command, &mut context)?);
                let Context { draws, roll, pads_found: pads, overruled, .. } = context;
                if world.throw.as_ref().is_some_and(|throw| !throw.is_honoured_by(roll.as_deref())) {
                    return Err(Refusal::new("stale", "Those are no longer the dice that are called for.").into());
                }
                self.record(Entry { events, draws, roll, pads, overruled, ..entry })
            }
            Body::House(HouseCommand::Undo { seq }) => self.undo(entry, *seq),
            Body::House(HouseCommand::Redact { text, seq }) => self.redact(entry, text.as_ref(), *seq, world),
            Body::House(HouseCommand::Comment { text }) if text.is_blank() => {
                Err(Refusal::new("blank-text", "A comment needs some words.").into())
            }
            Body::House(_) => self.record(entry),
            Body::Desk(command) => self.submit_from_desk(command, entry),
        }
    }

    fn redact_carried(&mut self, redaction: &Redaction, world: &Circumstances) -> Option<Outcome> {
        self.redact_copies(redaction, world)
    }

    fn preview(&self, actor: &Actor, command: &Value, world: &Circumstances) -> Result<Value, Denial> {
        let order = Order::<G>::from_sender(actor, command)?;
        match &order.body {
            Body::Game(command) => Ok(self.game().preview(command, &mut order.context(actor, world))?),
            Body::House(_) | Body::Desk(_) => {
                Err(Refusal::new("no-preview", "That command has nothing to show beforehand.").into())
            }
        }
    }

    fn view(&self, viewer: &Viewer) -> Value {
        self.framing(json(&self.game().view(viewer)), viewer)
    }

    fn views_to_compare(&self, before: &dyn AnyGame, viewer: &Viewer) -> [Value; 2] {
        let Some(before) = before.as_any().and_then(<dyn Any>::downcast_ref::<Self>) else {
            return [before.view(viewer), self.view(viewer)];
        };
        let [old, new] = self.game().views_to_compare(before.game(), viewer);
        [before.framing(old, viewer), self.framing(new, viewer)]
    }

    fn as_any(&self) -> Option<&dyn Any> {
        Some(self)
    }

    fn view_in_hindsight(&self) -> Value {
        self.framing(json(&self.game().view_in_hindsight()), &Viewer::Public)
    }

    fn feed(&self, viewer: &Viewer, limit: usize) -> Vec<Line> {
        let newest_first = self.position.lines.iter().rev().filter(|line| line.is_for(viewer));
        let mut lines: Vec<_> = newest_first.take(limit).cloned().collect();
        lines.reverse();
        lines
    }

    fn log(&self, before: Option<Seq>, limit: usize) -> Vec<LogRow> {
        self.log_page(before, limit)
    }

    fn opening(&self) -> &Value {
        &self.opening
    }

    fn entries(&self) -> Box<dyn Iterator<Item = &Entry> + '_> {
        Box::new(self.entries.iter().map(Arc::as_ref))
    }

    fn next_timer(&self, attendance: Attendance) -> Option<Timer<Value>> {
        let timer = self.game().next_timer(attendance)?;
        Some(Timer { due: timer.due, command: json(&timer.command) })
    }

    fn after_restart(&self) -> Option<Value> {
        self.game().after_restart().as_ref().map(json)
    }

    fn button(&self) -> Value {
        json(&G::button())
    }

    fn is_press(&self, actor: &Actor, command: &Value) -> bool {
        let order = Order::<G>::from_sender(actor, command);
        matches!(order, Ok(Order { body: Body::Game(command), .. }) if G::is_press(actor.role, &command))
    }

    fn is_anonymous(&self, command: &Value) -> bool {
        Order::<G>::read(command).is_ok_and(|order| order.is_anonymous())
    }

    fn seats(&self) -> Vec<Seat> {
        self.game().seats()
    }

    fn held_since(&self, seat: &SeatId) -> Option<Seq> {
        self.game().held_since(seat)
    }

    fn is_finished(&self) -> bool {
        self.game().is_finished()
    }

    fn placard(&self) -> Placard {
        if self.position.house.blanked { Placard::default() } else { self.game().placard() }
    }

    fn stationery(&self) -> Stationery {
        self.game().stationery()
    }

    fn story(&self, so_far: Option<&Story>, grammar: &Arc<Grammar>) -> Story {
        self.tell(so_far, grammar)
    }

    fn scoreboard(&self) -> Scoreboard {
        self.game().scoreboard()
    }

    fn forecasts(&self) -> Vec<Forecast> {
        self.game().forecasts()
    }

    fn commissions(&self) -> Vec<Commission> {
        self.game().commissions()
    }

    fn appointment(&self, commission: &Commission, manager: Name) -> Option<Value> {
        let mut command = json(&G::appointment(&commission.id, manager)?);
        command["player"] = json(&commission.patron);
        Some(command)
    }

    fn premises(&self) -> Vec<Premise> {
        self.position.billboard.premises.clone()
    }

    fn comments(&self) -> Vec<Seq> {
        self.standing_comments()
    }

    fn posting(&self, seq: Seq) -> Option<Posting> {
        self.posting_at(seq)
    }

    fn is_blanked(&self) -> bool {
        self.position.house.blanked
    }

    fn has_begun(&self) -> bool {
        self.game().has_begun()
    }

    fn as_of(&self, seq: Seq) -> Option<Box<dyn AnyGame>> {
        Some(Box::new(self.up_to(seq)?))
    }

    fn chronicle(&self) -> Chronicle {
        self.write_chronicle()
    }

    fn pad(&self, seat: &SeatId) -> PadCue {
        self.game().pad(seat)
    }

    fn recheck_rolls(&self) -> Vec<RollReport> {
        self.audit()
    }

    fn improvise(&self, rehearsal: &Rehearsal) -> Option<Improvisation> {
        self.game().improvise(rehearsal)
    }
}

impl<G: Game> Order<G> {
    fn context<'a>(&'a self, actor: &'a Actor, world: &'a Circumstances) -> Context<'a> {
        Context::live(actor, self.envelope.player.as_ref(), self.envelope.overrules(), world)
    }
}
