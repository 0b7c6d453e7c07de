//! A game's log, and the state that follows from it.

mod audit;
mod comments;
mod description;
mod desk;
mod entry;
mod forgetting;
mod history;
mod holders;
mod house;
mod log_row;
mod new_setup;
mod parsed_command;
mod position;
mod precondition;
mod redaction;
mod redecision;
mod secrets;
mod story;
#[cfg(test)]
mod tests;
mod undo;
mod undo_offer;

use std::any::Any;
use std::sync::Arc;

use imbl::{OrdMap, OrdSet, Vector};
use serde_json::Value;

pub use self::audit::{Finding, RollReport};
pub use self::comments::{Pinned, PointId, Posting};
pub use self::desk::{Billboard, DeskCommand, PREMISES_IN_HAND, Premise};
pub use self::entry::{DamagedLog, Entry};
use self::holders::Holders;
pub use self::house::{House, HouseCommand};
pub use self::log_row::LogRow;
pub use self::parsed_command::Envelope;
use self::parsed_command::{Body, ParsedCommand};
use self::position::Position;
pub use self::undo_offer::UndoOffer;
use crate::chronicle::Chronicle;
use crate::reading::{self, json};
use crate::show::{Background, Grammar, Story};
use crate::{
    Actor, AllParts, AnyGame, Audience, Bots, CheckedCommand, Circumstances, Context, Denial, Devices, GameCommand,
    Holder, Line, Millis, Name, Paper, Redaction, Refusal, Role, Seat, SeatId, SeatSet, Seq, Status, Timers, Viewer,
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
    /// Whether earlier lines or the title have changed, so that readers need a whole view.
    pub is_retold: bool,
    /// Whether the opening, the log or the title must be stored afresh.
    pub is_rewritten: bool,
    pub redaction: Option<Redaction>,
    pub title: Option<Name>,
    /// After a new setup: the seats that have come, gone or changed hands.
    pub reseated: Vec<SeatId>,
}

#[derive(Clone)]
pub(crate) struct Ledger<G> {
    opening: Arc<Value>,
    /// With each player's latest name.
    entries: Vector<Arc<Entry>>,
    /// The entries that are stored with an earlier name.
    as_stored: OrdMap<Seq, Arc<Entry>>,
    holders: Arc<[Holder]>,
    undone: OrdSet<Seq>,
    position: Position<G>,
    /// The position before the first entry, and before every `CHECKPOINT_EVERY` after it.
    checkpoints: Vector<Arc<Position<G>>>,
}

impl<G: AllParts> Ledger<G> {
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
        let undone = undo::undone_by(entries.iter(), OrdSet::new());
        let holders = Holders::of(&opening, entries.iter(), &undone);
        let game: G::Opening = reading::read(&holders.opening_with_latest_names(opening.clone()))
            .map_err(|fault| DamagedLog(format!("in the opening, {fault}")))?;
        let mut ledger = Self {
            opening: Arc::new(opening),
            undone,
            entries: Vector::new(),
            as_stored: OrdMap::new(),
            holders: holders.all.as_slice().into(),
            position: Position::new(game.into()),
            checkpoints: Vector::new(),
        };
        for mut entry in entries {
            if let Some(renamed) = holders.entry_with_latest_name(&entry) {
                ledger.as_stored.insert(entry.seq, Arc::new(std::mem::replace(&mut entry, renamed)));
            }
            ledger.append(Arc::new(entry))?;
        }
        Ok(ledger)
    }

    fn game(&self) -> &G {
        &self.position.game
    }

    fn entry(&self, seq: Seq) -> Option<&Arc<Entry>> {
        self.entries.get((seq.0 as usize).checked_sub(1)?)
    }

    /// The entries after one, oldest first.
    fn entries_after(&self, seq: Seq) -> impl Iterator<Item = &Entry> {
        (seq.0 as usize..).map_while(|index| self.entries.get(index)).map(AsRef::as_ref)
    }

    /// The same, without those that are undone.
    fn standing_after(&self, seq: Seq) -> impl Iterator<Item = &Entry> {
        self.entries_after(seq).filter(|entry| !self.undone.contains(&entry.seq))
    }

    fn game_at_start(&self) -> G {
        self.checkpoints.front().map_or(self.game(), |start| &start.game).clone()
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

    /// The next entry, before its events and draws are known.
    fn draft(&self, actor: &Actor, parsed: &ParsedCommand<G>, world: &Circumstances) -> Entry {
        Entry {
            seq: Seq(self.seq().0 + 1),
            at: world.now.max(self.latest_time()),
            date: world.date.clone(),
            by: actor.clone(),
            command: entry::raw(&parsed.for_log()),
            draws: vec![],
            roll: None,
            pads: SeatSet::default(),
            overruled: vec![],
            undoes: vec![],
            events: entry::raw(&[(); 0]),
        }
    }

    /// A game's own view, with the fields that every game has.
    fn with_shared_state(&self, mut state: Value, viewer: &Viewer) -> Value {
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
        let (retracted, is_retold, is_rewritten, redaction, title, reseated) = Default::default();
        Ok(Outcome { entry, lines, retracted, is_retold, is_rewritten, redaction, title, reseated })
    }

    fn stored_log(&self) -> Vec<Entry> {
        self.entries().cloned().collect()
    }

    /// Replays the game after an entry that may have changed what somebody is called.
    fn with_latest_names(&mut self, outcome: Outcome) -> Result<Outcome, Denial> {
        *self = Self::replay(self.opening.as_ref().clone(), self.stored_log())?;
        Ok(Outcome { is_retold: true, ..outcome })
    }

    /// Replaces the opening and the log, which ends with `own`.
    fn rewrite(&mut self, opening: Value, mut entries: Vec<Entry>, own: Entry) -> Result<Outcome, Denial> {
        entries.push(own.clone());
        *self = Self::replay(opening, entries)?;
        let (lines, retracted, redaction, title, reseated) = Default::default();
        let entry = Arc::new(own);
        Ok(Outcome { entry, lines, retracted, is_retold: true, is_rewritten: true, redaction, title, reseated })
    }
}

impl<G: AllParts> AnyGame for Ledger<G> {
    fn fork(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn check(&self, actor: &Actor, command: &Value) -> Result<CheckedCommand, Denial> {
        let mut parsed = ParsedCommand::<G>::from_sender(actor, command)?;
        let (is_press, is_anonymous) =
            (parsed.command().is_some_and(|it| it.is_press(actor.role)), parsed.is_anonymous());
        if is_anonymous {
            parsed.envelope = Envelope { saw: parsed.envelope.saw, ..Envelope::default() };
        }
        Ok(CheckedCommand { is_press, is_anonymous, parsed: Box::new(parsed) })
    }

    fn play(&mut self, actor: &Actor, command: &CheckedCommand, world: &Circumstances) -> Result<Outcome, Denial> {
        let parsed = command.parsed.downcast_ref::<ParsedCommand<G>>();
        let parsed = parsed.ok_or_else(|| Denial::Malformed("That command is for another ruleset.".into()))?;
        if let Some(saw) = &parsed.envelope.saw {
            precondition::check(&self.view(&actor.viewer()), saw)?;
        }
        let actor = if command.is_anonymous { &Actor::new(Role::Hub) } else { actor };
        if self.entries.len() >= ENTRY_LIMIT {
            return Err(Refusal::new("log-full", format!("A game holds {ENTRY_LIMIT} entries at most.")).into());
        }
        let world = &Circumstances { now: world.now.max(self.latest_time()), ..world.clone() };
        let entry = self.draft(actor, parsed, world);
        match &parsed.body {
            Body::Game(command) => {
                let mut context = parsed.context(actor, world);
                let events = entry::raw(&self.game().decide(command, &mut context)?);
                let Context { draws, roll, pads_found: pads, overruled, .. } = context;
                if world.throw.as_ref().is_some_and(|throw| !throw.is_honoured_by(roll.as_deref())) {
                    return Err(Refusal::new("stale", "Those are no longer the dice that are called for.").into());
                }
                let outcome = self.record(Entry { events, draws, roll, pads, overruled, ..entry })?;
                if outcome.entry.is_naming() {
                    self.holders = Holders::of(&self.opening, self.entries(), &self.undone).all.into();
                }
                if outcome.entry.kind() == "rename" { self.with_latest_names(outcome) } else { Ok(outcome) }
            }
            Body::House(HouseCommand::Undo { seq }) => self.undo(entry, *seq),
            Body::House(HouseCommand::Redact { text, seq }) => self.redact(entry, text.as_ref(), *seq, world),
            Body::House(HouseCommand::Anonymise { since }) => {
                self.anonymise(entry, parsed.envelope.player.as_ref(), *since, world)
            }
            Body::House(HouseCommand::Retitle { title }) if title.is_blank() => {
                Err(Refusal::new("blank-text", "A game needs a title.").into())
            }
            Body::House(HouseCommand::Retitle { title }) => {
                Ok(Outcome { is_retold: true, is_rewritten: true, title: Some(title.clone()), ..self.record(entry)? })
            }
            Body::House(HouseCommand::SetUp { setup }) => self.set_up(entry, setup, world),
            Body::House(HouseCommand::Comment { text }) => self.post(entry, text, None),
            Body::Desk(DeskCommand::Post { text, replaces, .. }) => self.post(entry, text, *replaces),
            Body::Desk(DeskCommand::Retract { seq }) => self.retract(entry, *seq),
            Body::Desk(DeskCommand::Pin { seq: Some(seq) }) => {
                self.standing_comment(*seq)?;
                self.record(entry)
            }
            Body::Desk(DeskCommand::DealPremises { cards }) => {
                self.check_deal(cards)?;
                self.record(entry)
            }
            Body::House(HouseCommand::Blank { .. } | HouseCommand::Caption { .. })
            | Body::Desk(DeskCommand::Pin { seq: None }) => self.record(entry),
        }
    }

    fn redact_carried(&mut self, redaction: &Redaction, world: &Circumstances) -> Option<Outcome> {
        self.redact_copies(redaction, world)
    }

    fn preview(&self, actor: &Actor, command: &Value, world: &Circumstances) -> Result<Value, Denial> {
        let parsed = ParsedCommand::<G>::from_sender(actor, command)?;
        let command = parsed.command().ok_or_else(Refusal::no_preview)?;
        Ok(self.game().preview(command, &mut parsed.context(actor, world))?)
    }

    fn view(&self, viewer: &Viewer) -> Value {
        self.with_shared_state(json(&self.game().view(viewer)), viewer)
    }

    fn views_to_compare(&self, before: &dyn AnyGame, viewer: &Viewer) -> [Value; 2] {
        let Some(before) = (before as &dyn Any).downcast_ref::<Self>() else {
            return [before.view(viewer), self.view(viewer)];
        };
        let [old, new] = self.game().views_to_compare(before.game(), viewer);
        [before.with_shared_state(old, viewer), self.with_shared_state(new, viewer)]
    }

    fn view_in_hindsight(&self) -> Value {
        self.with_shared_state(json(&self.game().view_in_hindsight()), &Viewer::Public)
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

    fn entries(&self) -> Box<dyn DoubleEndedIterator<Item = &Entry> + '_> {
        Box::new(self.entries.iter().map(|entry| self.as_stored.get(&entry.seq).unwrap_or(entry).as_ref()))
    }

    fn holders(&self) -> &[Holder] {
        &self.holders
    }

    fn mentions(&self, names: &[Name], other_texts: Vec<String>) -> Vec<String> {
        self.texts_naming(names, other_texts)
    }

    fn setup(&self) -> Value {
        self.game().setup(&self.game_at_start())
    }

    fn has_anonymous_button(&self) -> bool {
        ParsedCommand::<G>::read(&self.game().button()).is_ok_and(|parsed| parsed.is_anonymous())
    }

    fn seats(&self) -> Vec<Seat> {
        self.game().seats()
    }

    fn status(&self) -> Status {
        self.game().status()
    }

    fn timers(&self) -> &dyn Timers {
        self.game()
    }

    fn devices(&self) -> &dyn Devices {
        self.game()
    }

    fn audience(&self) -> &dyn Audience {
        self.game()
    }

    fn paper(&self) -> &dyn Paper {
        self.game()
    }

    fn bots(&self) -> &dyn Bots {
        self.game()
    }

    fn story(&self, so_far: Option<&Story>, grammar: &Arc<Grammar>, background: &Background) -> Story {
        self.tell(so_far, grammar, background)
    }

    fn premises(&self) -> Vec<Premise> {
        self.position.billboard.premises.clone()
    }

    fn comments(&self) -> Vec<Seq> {
        self.position.lines.iter().filter(|line| line.sentence.kind == "comment").map(|line| line.seq).collect()
    }

    fn posting(&self, seq: Seq) -> Option<Posting> {
        self.current_wording(seq).and_then(Entry::posting)
    }

    fn is_blanked(&self) -> bool {
        self.position.house.blanked
    }

    fn is_captioned(&self) -> bool {
        self.position.house.captioned
    }

    fn as_of(&self, seq: Seq) -> Option<Box<dyn AnyGame>> {
        Some(Box::new(self.up_to(seq)?))
    }

    fn chronicle(&self) -> Chronicle {
        self.write_chronicle()
    }

    fn recheck_rolls(&self) -> Vec<RollReport> {
        self.audit()
    }
}
