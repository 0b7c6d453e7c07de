use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Entry, Ledger};
use crate::{Actor, Game, Millis, Seq, Viewer};

/// An entry as an official reads it. It holds no raw events, which may be secret.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct LogRow {
    pub seq: Seq,
    pub at: Millis,
    pub date: String,
    pub by: Actor,
    /// The command's `type`.
    pub command: String,
    /// The entry's lines of the feed. Empty once it is undone.
    pub text: String,
    pub overruled: Vec<String>,
    pub undoes: Vec<Seq>,
    pub undone: bool,
    /// Whether no undo can take it back, because it is a redaction or would give a secret away.
    pub permanent: bool,
}

impl<G: Game> Ledger<G> {
    pub(super) fn log_row(&self, entry: &Entry) -> LogRow {
        LogRow {
            seq: entry.seq,
            at: entry.at,
            date: entry.date.clone(),
            by: entry.by.clone(),
            command: entry.kind().to_owned(),
            text: self.account_of(entry.seq, &Viewer::Official),
            overruled: entry.overruled.clone(),
            undoes: entry.undoes.clone(),
            undone: self.undone.contains(&entry.seq),
            permanent: entry.kind() == "redact" || self.check_keeps_secrets(entry).is_err(),
        }
    }

    pub(super) fn account_of(&self, seq: Seq, viewer: &Viewer) -> String {
        let lines = self.position.lines_of(seq).filter(|line| line.is_for(viewer));
        lines.map(|line| &*line.sentence.text).collect::<Vec<_>>().join(" ")
    }
}
