//! A game's log, and the state that follows from it.

mod audit;
mod checkpoints;
mod comments;
mod description;
mod desk;
mod entry;
mod forgetting;
mod head_start;
mod history;
mod holders;
mod house;
mod log_row;
mod new_setup;
mod parsed_command;
mod playing;
mod position;
mod precondition;
mod redaction;
mod redecision;
mod rewriting;
mod secrets;
mod size;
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
use self::checkpoints::Checkpoints;
pub use self::comments::{Pinned, PointId, Posting};
pub use self::desk::{Billboard, DeskCommand, PREMISES_IN_HAND, Premise};
pub use self::entry::{DamagedLog, Entry};
use self::holders::Holders;
pub use self::house::{House, HouseCommand};
pub use self::log_row::LogRow;
pub use self::parsed_command::Envelope;
use self::parsed_command::ParsedCommand;
use self::position::Position;
pub use self::size::LogSize;
pub use self::undo_offer::UndoOffer;
use crate::chronicle::Chronicle;
use crate::reading::{self, json};
use crate::show::{Background, Grammar, Story};
use crate::{
    Actor, AllParts, AnyGame, Audience, Bots, CheckedCommand, Circumstances, Denial, Devices, Holder, Line, Millis,
    Name, Paper, Redaction, Refusal, Role, Seat, SeatId, Seq, Status, Timers, Viewer,
};

/// What an accepted command did.
pub struct Outcome {
    pub entry: Arc<Entry>,
    /// New lines for the feed, and any that an undo has brought back.
    pub lines: Vec<Line>,
    /// Entries whose lines leave the feed.
    pub retracted: Vec<Seq>,
    /// Whether earlier lines or the title have changed, so that readers need a whole view.
    pub is_retold: bool,
    /// Set if the opening and the title must be stored afresh, with the earlier entries that must be too.
    pub rewritten: Option<Vec<Arc<Entry>>>,
    pub redaction: Option<Redaction>,
    pub title: Option<Name>,
    /// After a new setup: the seats that have come, gone or changed hands.
    pub reseated: Vec<SeatId>,
}

impl Outcome {
    fn of(entry: Arc<Entry>, lines: Vec<Line>) -> Self {
        let (retracted, is_retold, rewritten, redaction, title, reseated) = Default::default();
        Self { entry, lines, retracted, is_retold, rewritten, redaction, title, reseated }
    }
}

#[derive(Clone)]
pub(crate) struct Ledger<G> {
    opening: Arc<Value>,
    opening_bytes: usize,
    /// With each player's latest name.
    entries: Vector<Arc<Entry>>,
    /// The entries that are stored with an earlier name.
    as_stored: OrdMap<Seq, Arc<Entry>>,
    holders: Arc<[Holder]>,
    undone: OrdSet<Seq>,
    position: Position<G>,
    checkpoints: Checkpoints<G>,
}

impl<G: AllParts> Ledger<G> {
    pub fn replay(opening: Value, entries: Vec<Arc<Entry>>) -> Result<Self, DamagedLog> {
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
        let undone = undo::undone_by(entries.iter().map(AsRef::as_ref), OrdSet::new());
        let holders = Holders::of(&opening, entries.iter().map(AsRef::as_ref), &undone);
        let game: G::Opening = reading::read(&holders.opening_with_latest_names(opening.clone()))
            .map_err(|fault| DamagedLog(format!("in the opening, {fault}")))?;
        let mut ledger = Self {
            opening_bytes: opening.to_string().len(),
            opening: Arc::new(opening),
            undone,
            entries: Vector::new(),
            as_stored: OrdMap::new(),
            holders: holders.all.as_slice().into(),
            position: Position::new(game.into()),
            checkpoints: Checkpoints::new(),
        };
        for mut entry in entries {
            if let Some(renamed) = holders.entry_with_latest_name(&entry) {
                ledger.as_stored.insert(entry.seq, std::mem::replace(&mut entry, Arc::new(renamed)));
            }
            ledger.append(entry)?;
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
        self.checkpoints.first().map_or(self.game(), |start| &start.game).clone()
    }

    fn append(&mut self, entry: Arc<Entry>) -> Result<(), DamagedLog> {
        self.checkpoints.note(self.entries.len(), &self.position);
        self.position.size.add(&entry);
        let announcement = self.announcement_of(&entry);
        match self.undone.contains(&entry.seq) {
            true => self.position.skip(&entry, announcement),
            false => self.position.apply(&entry, announcement)?,
        }
        self.entries.push_back(entry);
        Ok(())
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
        Ok(Outcome::of(entry, lines))
    }

    /// The log, with each name as it was given.
    fn stored(&self) -> impl DoubleEndedIterator<Item = &Arc<Entry>> {
        self.entries.iter().map(|entry| self.as_stored.get(&entry.seq).unwrap_or(entry))
    }
}

impl<G: AllParts> AnyGame for Ledger<G> {
    fn fork(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn check(&self, actor: &Actor, command: &Value) -> Result<CheckedCommand, Denial> {
        Ok(CheckedCommand::of(ParsedCommand::<G>::from_sender(actor, command)?, actor.role))
    }

    fn play(&mut self, actor: &Actor, command: &CheckedCommand, world: &Circumstances) -> Result<Outcome, Denial> {
        self.play_from(&mut command.head_start(), actor, command, world)
    }

    fn is_slow(&self, actor: &Actor, command: &CheckedCommand) -> bool {
        command.parsed().is_ok_and(|parsed| self.replays_much(actor, parsed))
    }

    fn prepare(&self, actor: &Actor, command: &mut CheckedCommand, world: &Circumstances) {
        let mut head = command.head_start::<G>();
        self.clone().play_from(&mut head, actor, command, world).ok();
        command.head_start = Some(Box::new(head));
    }

    fn redaction_of_carried(&self, words: &Redaction) -> Option<CheckedCommand> {
        self.opening_without(words)?;
        let parsed = ParsedCommand::<G>::read(&serde_json::json!({"type": "redact"})).ok()?;
        Some(CheckedCommand { carried: Some(words.clone()), ..CheckedCommand::of(parsed, Role::Hub) })
    }

    fn has_room_for(&self, kind: &str) -> bool {
        self.position.size.check_room_for(kind).is_ok()
    }

    fn memory(&self) -> usize {
        self.estimate_memory()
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
        Box::new(self.stored().map(AsRef::as_ref))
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
