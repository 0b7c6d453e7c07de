//! Takes words out of a log for good, and replays what is left.

use std::sync::Arc;

use serde_json::Value;

use super::head_start::HeadStart;
use super::{Entry, Ledger, Outcome};
use crate::{AllParts, Denial, Redaction};

/// The words that are to go.
#[derive(Clone)]
pub(super) struct Search {
    pub words: Redaction,
    pub is_found: bool,
}

#[derive(Clone)]
pub(super) struct Rewriting<G> {
    pub search: Search,
    after: Ledger<G>,
    changed: Vec<Arc<Entry>>,
}

impl<G: AllParts> Ledger<G> {
    /// `begin` gives the search and the new opening. `edit` gives an entry's new form, if it has one.
    pub(super) fn rewriting(
        &self,
        head: &mut HeadStart<G>,
        begin: impl FnOnce() -> Result<(Search, Value), Denial>,
        edit: impl Fn(&mut Search, &Entry) -> Option<Entry>,
    ) -> Result<Rewriting<G>, Denial> {
        let edited = |search: &mut Search, changed: &mut Vec<_>, entry: &Arc<Entry>| {
            let new = edit(search, entry).map(Arc::new);
            changed.extend(new.clone());
            new.unwrap_or_else(|| entry.clone())
        };
        let mut work = match head.rewriting.take() {
            Some(work) => work,
            None => {
                let ((mut search, opening), mut changed) = (begin()?, vec![]);
                let entries = self.stored().map(|entry| edited(&mut search, &mut changed, entry)).collect();
                Rewriting { after: Self::replay(opening, entries)?, search, changed }
            }
        };
        for entry in self.entries.skip(work.after.entries.len()) {
            work.after.append(edited(&mut work.search, &mut work.changed, &entry))?;
        }
        Ok(head.rewriting.insert(work).clone())
    }

    /// Replaces the game with its rewriting, which `own` then ends.
    pub(super) fn adopt(&mut self, rewriting: Rewriting<G>, own: Entry) -> Result<Outcome, Denial> {
        let Rewriting { search, mut after, changed } = rewriting;
        let outcome = after.record(own)?;
        *self = after;
        Ok(Outcome { is_retold: true, rewritten: Some(changed), redaction: Some(search.words), ..outcome })
    }
}
