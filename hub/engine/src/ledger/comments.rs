//! Posting, editing and retracting a comment. The command `comment` is a `post` that has only its text.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::head_start::HeadStart;
use super::position::Position;
use super::{Entry, Ledger, Outcome};
use crate::{AllParts, Denial, Name, Prose, Refusal, Sentence, Seq};

const COMMENTS_IN_VIEW: usize = 3;

/// A talking point: the entry that it is about, and its place among that entry's points, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PointId {
    pub seq: Seq,
    pub place: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Pinned {
    pub seq: Seq,
    pub text: String,
}

/// A comment as it was typed, for editing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Posting {
    #[serde(default)]
    pub seq: Seq,
    pub text: Prose,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speaker: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asks: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Vec<PointId>>,
}

impl Posting {
    pub fn in_words(&self) -> String {
        match self.speaker.as_ref().filter(|speaker| !speaker.is_blank()) {
            Some(speaker) if self.asks == Some(true) => format!("{speaker} asks: “{}”", self.text),
            Some(speaker) => format!("{speaker}: “{}”", self.text),
            None => self.text.to_string(),
        }
    }
}

impl Entry {
    pub(super) fn is_comment(&self) -> bool {
        matches!(self.kind(), "comment" | "post")
    }

    pub(super) fn posting(&self) -> Option<Posting> {
        self.is_comment().then_some(())?;
        Some(Posting { seq: self.seq, ..serde_json::from_str(self.command.get()).ok()? })
    }
}

impl<G> Position<G> {
    /// Puts a comment in the view, and gives its line for the feed.
    pub(super) fn show_comment(&mut self, words: String, typed: Prose, pin_as: Option<Seq>) -> Sentence {
        if let Some(seq) = pin_as {
            self.billboard.pinned = Some(Pinned { seq, text: words.clone() });
        }
        if self.house.comments.len() == COMMENTS_IN_VIEW {
            self.house.comments.remove(0);
        }
        // With its speaker's name it may be too long.
        self.house.comments.push(words.parse().unwrap_or(typed));
        Sentence::new("comment", words)
    }
}

impl<G: AllParts> Ledger<G> {
    pub(super) fn post(
        &mut self,
        entry: Entry,
        text: &Prose,
        replaces: Option<Seq>,
        head: &mut HeadStart<G>,
    ) -> Result<Outcome, Denial> {
        match replaces {
            _ if text.is_blank() => Err(Refusal::new("blank-text", "A comment needs some words.").into()),
            Some(earlier) => self.retract(entry, earlier, head),
            None => self.record(entry),
        }
    }

    pub(super) fn retract(&mut self, entry: Entry, seq: Seq, head: &mut HeadStart<G>) -> Result<Outcome, Denial> {
        // The comment's earlier wordings are named again, or they would come back.
        let undoes = self.standing_comment(seq)?.undoes.clone();
        self.undo(Entry { undoes, ..entry }, seq, head)
    }

    pub(super) fn standing_comment(&self, seq: Seq) -> Result<&Entry, Refusal> {
        let why = match self.current_wording(seq) {
            Some(entry) if entry.seq == seq => return Ok(entry),
            Some(_) => "Somebody has edited that comment since you saw it, so nothing was done. Look again.",
            None if self.entry(seq).is_some_and(|entry| entry.is_comment()) => "That comment has been taken back.",
            None => return Err(Refusal::new("unknown-comment", format!("Entry {seq} is no comment."))),
        };
        Err(Refusal::new("unknown-comment", why))
    }

    /// The entry that stands for a comment, given any of its wordings. An edit undoes all the earlier ones.
    pub(super) fn current_wording(&self, seq: Seq) -> Option<&Entry> {
        let first_wording = |entry: &Entry| entry.undoes.iter().min().copied().unwrap_or(entry.seq);
        let given = self.entry(seq).filter(|entry| entry.is_comment())?;
        let first = first_wording(given);
        let later = self.entries.iter().rev().take_while(|entry| entry.seq >= first);
        let mut wordings = std::iter::once(given).chain(later).filter(|entry| first_wording(entry) == first);
        wordings.find(|entry| !self.undone.contains(&entry.seq) && entry.is_comment()).map(AsRef::as_ref)
    }
}
