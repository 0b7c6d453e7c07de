//! A command that changes the distant past replays the log. That can be done beforehand, on a copy, while play goes on.
//! The command is then played for real from this head start, and covers only the entries that have come since.

use std::sync::Arc;

use super::parsed_command::{Body, ParsedCommand};
use super::rewriting::Rewriting;
use super::undo::Undoing;
use super::{DeskCommand, Entry, HouseCommand, Ledger, Outcome};
use crate::names::NAMING;
use crate::{Actor, AllParts, AnyGame, Denial, Game, Seq};

/// Going back over this many entries takes about as long as a move.
const QUICK_ENTRIES: u32 = 32;

#[derive(Clone)]
pub(super) struct HeadStart<G: Game> {
    /// The last entry that it takes in.
    seq: Option<Seq>,
    pub undoing: Option<Undoing<G>>,
    pub rewriting: Option<Rewriting<G>>,
    /// The log before the command, replayed with the names that there will be after it.
    renamed: Option<Ledger<G>>,
}

impl<G: Game> Default for HeadStart<G> {
    fn default() -> Self {
        Self { seq: None, undoing: None, rewriting: None, renamed: None }
    }
}

fn rewrites_or_names(kind: &str) -> bool {
    NAMING.contains(&kind) || HouseCommand::REWRITING.contains(&kind)
}

impl Entry {
    /// Whether the entries before it may now read differently.
    pub(super) fn changes_the_past(&self) -> bool {
        !self.undoes.is_empty() || rewrites_or_names(self.kind())
    }
}

impl<G: Game> ParsedCommand<G> {
    /// The same of the entry that it would make.
    pub fn changes_the_past(&self) -> bool {
        self.takes_back().is_some() || rewrites_or_names(&self.kind)
    }

    /// The entry that it takes back, which an undo need not name.
    fn takes_back(&self) -> Option<Option<Seq>> {
        match self.body {
            Body::House(HouseCommand::Undo { seq }) => Some(seq),
            Body::Desk(DeskCommand::Retract { seq } | DeskCommand::Post { replaces: Some(seq), .. }) => Some(Some(seq)),
            _ => None,
        }
    }
}

impl<G: AllParts> Ledger<G> {
    pub(super) fn replays_much(&self, actor: &Actor, parsed: &ParsedCommand<G>) -> bool {
        let is_distant = |seq: Seq| seq.0.saturating_add(QUICK_ENTRIES) < self.seq().0;
        let Some(seq) = parsed.takes_back() else {
            return is_distant(Seq(0)) && ["redact", "anonymise", "rename"].contains(&parsed.kind.as_str());
        };
        let target =
            seq.map_or_else(|| self.commands_of(actor.seat.as_ref()).next(), |seq| self.entry(seq).map(|it| &**it));
        // Undoing an undo or a name reaches further back than the entry itself.
        target.is_some_and(|target| is_distant(if target.changes_the_past() { Seq(0) } else { target.seq }))
    }

    /// Empties a head start that a later entry has spoilt.
    pub(super) fn review(&self, head: &mut HeadStart<G>) {
        if head.seq.is_some_and(|seq| self.entries_after(seq).any(Entry::changes_the_past)) {
            *head = HeadStart::default();
        }
        head.seq = Some(self.seq());
    }

    /// Replays the game after an entry that may have changed what somebody is called.
    pub(super) fn with_latest_names(&mut self, outcome: Outcome, head: &mut HeadStart<G>) -> Result<Outcome, Denial> {
        let after = match head.renamed.take() {
            Some(before) => {
                let mut after = Self { undone: self.undone.clone(), ..before };
                self.entries.skip(after.entries.len()).into_iter().try_for_each(|entry| after.append(entry))?;
                after
            }
            None => Self::replay(Arc::unwrap_or_clone(self.opening.clone()), self.stored().cloned().collect())?,
        };
        head.renamed = after.up_to(Seq(outcome.entry.seq.0 - 1));
        head.renamed.iter_mut().for_each(|before| _ = before.as_stored.remove(&outcome.entry.seq));
        *self = after;
        Ok(Outcome { is_retold: true, ..outcome })
    }
}
