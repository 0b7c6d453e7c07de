use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Entry, Ledger};
use crate::{Actor, AllParts, Millis, Role, Seq, Viewer};

/// An entry as an official reads it. It holds no raw events, which may be secret.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct LogRow {
    pub seq: Seq,
    pub at: Millis,
    pub date: String,
    pub by: Actor,
    /// The command's `type`.
    pub command: String,
    /// What the entry did, in words.
    pub text: String,
    pub overruled: Vec<String>,
    pub undoes: Vec<Seq>,
    pub undone: bool,
    /// The roles whose undo of it may work.
    pub undoable_by: Vec<Role>,
}

impl<G: AllParts> Ledger<G> {
    pub(super) fn log_page(&self, before: Option<Seq>, limit: usize) -> Vec<LogRow> {
        let end = before.map_or(usize::MAX, |seq| (seq.0 as usize).saturating_sub(1)).min(self.entries.len());
        let start = end.saturating_sub(limit);
        let Some(mut game) = self.up_to(Seq(start as u32)).map(|past| past.position.game) else { return vec![] };
        let mut rows = vec![];
        for entry in (start..end).map(|index| &self.entries[index]) {
            rows.push(self.log_row(entry, &game));
            if !self.undone.contains(&entry.seq) {
                entry.apply_to(&mut game);
            }
        }
        rows.reverse();
        rows
    }

    fn log_row(&self, entry: &Entry, before: &G) -> LogRow {
        let mut undoable_by = self.who_may_undo(entry, &Viewer::Official);
        if !undoable_by.is_empty() && self.soon_conflicts(entry, before) {
            undoable_by.clear();
        }
        LogRow {
            seq: entry.seq,
            at: entry.at,
            date: entry.date.clone(),
            by: entry.by.clone(),
            command: entry.kind().to_owned(),
            text: self.description_of(entry, &Viewer::Official),
            overruled: entry.overruled.clone(),
            undoes: entry.undoes.clone(),
            undone: self.undone.contains(&entry.seq),
            undoable_by,
        }
    }
}
