//! What commentators put in any game's log, besides a plain comment.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::entry::Entry;
use super::position::Position;
use super::{Ledger, Outcome};
use crate::{Denial, Game, Name, Prose, Refusal, SeatId, Sentence, Seq, Verse, Viewer};

/// The most that one player holds.
pub const PREMISES_IN_HAND: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(optional_fields)]
pub enum DeskCommand {
    /// A comment, which with a `speaker` is a quotation.
    Post {
        text: Prose,
        #[ts(optional)]
        speaker: Option<Name>,
        /// The speaker is asking it.
        #[ts(optional)]
        asks: Option<bool>,
        #[ts(optional)]
        pinned: Option<bool>,
        /// The comment that this is an edit of.
        #[ts(optional)]
        replaces: Option<Seq>,
        /// The talking points that it uses.
        #[ts(optional)]
        points: Option<Vec<PointId>>,
    },
    /// Takes a comment away, with all its earlier wordings.
    Retract {
        seq: Seq,
    },
    /// Keeps a comment on the screens. Without `seq`, none is kept.
    Pin {
        #[ts(optional)]
        seq: Option<Seq>,
    },
    DealPremises {
        cards: Vec<Premise>,
    },
}

/// A talking point: the entry that it is about, and its place among that entry's points, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PointId {
    pub seq: Seq,
    pub place: u8,
}

/// A card in a player's hand: a character, and what they believe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Premise {
    pub player: SeatId,
    pub character: Name,
    pub text: Verse,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Pinned {
    pub seq: Seq,
    pub text: String,
}

/// The desk's part of every game's `state`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
pub struct Billboard {
    pub pinned: Option<Pinned>,
    /// For a player, their own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Premise>>", optional)]
    pub premises: Vec<Premise>,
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

impl DeskCommand {
    pub(super) const DEAL: &str = "deal-premises";
    pub(super) const TYPES: [&str; 4] = ["post", "retract", "pin", Self::DEAL];
    pub(crate) const TEXT_KEYS: [&str; 3] = ["text", "speaker", "character"];
}

impl Billboard {
    pub(super) fn seen_by(&self, viewer: &Viewer) -> Self {
        let is_own = |card: &&Premise| matches!(viewer, Viewer::Seat(seat) if *seat == card.player);
        Self { pinned: self.pinned.clone(), premises: self.premises.iter().filter(is_own).cloned().collect() }
    }
}

impl<G: Game> Position<G> {
    pub(super) fn take_from_desk(&mut self, command: DeskCommand, seq: Seq) -> Option<Sentence> {
        match command {
            DeskCommand::Post { text, speaker, asks, pinned, .. } => {
                let words = Posting { seq, text: text.clone(), speaker, asks, points: None }.in_words();
                if pinned == Some(true) {
                    self.billboard.pinned = Some(Pinned { seq, text: words.clone() });
                }
                self.house.keep(words.parse().unwrap_or(text));
                Some(Sentence::new("comment", words))
            }
            DeskCommand::Pin { seq } => {
                let line = seq.and_then(|seq| self.lines_of(seq).find(|line| line.sentence.kind == "comment"));
                self.billboard.pinned = line.map(|line| Pinned { seq: line.seq, text: line.sentence.text.to_string() });
                None
            }
            DeskCommand::DealPremises { cards } => {
                self.billboard.premises.extend(cards);
                Some(Sentence::new("premises", "Premises are dealt to the players."))
            }
            DeskCommand::Retract { .. } => None,
        }
    }
}

impl<G: Game> Ledger<G> {
    pub(super) fn submit_from_desk(&mut self, command: &DeskCommand, entry: Entry) -> Result<Outcome, Denial> {
        match command {
            DeskCommand::Post { text, .. } if text.is_blank() => {
                return Err(Refusal::new("blank-text", "A comment needs some words.").into());
            }
            DeskCommand::Post { replaces: Some(seq), .. } | DeskCommand::Retract { seq } => {
                // Its own earlier wordings are named again, or they would come back.
                let undoes = self.standing_comment(*seq)?.undoes.clone();
                return self.undo(Entry { undoes, ..entry }, Some(*seq));
            }
            DeskCommand::Pin { seq: Some(seq) } => drop(self.standing_comment(*seq)?),
            DeskCommand::DealPremises { cards } => self.check_deal(cards)?,
            DeskCommand::Post { .. } | DeskCommand::Pin { seq: None } => {}
        }
        self.record(entry)
    }

    fn standing_comment(&self, seq: Seq) -> Result<&Entry, Refusal> {
        let why = match self.current_wording(seq) {
            Some(entry) if entry.seq == seq => return Ok(entry),
            Some(_) => "Somebody has edited that comment since you saw it, so nothing was done. Look again.",
            None if self.entry(seq).is_some_and(|entry| entry.is_comment()) => "That comment has been taken back.",
            None => return Err(Refusal::new("unknown-comment", format!("Entry {seq} is no comment."))),
        };
        Err(Refusal::new("unknown-comment", why))
    }

    /// The entry that stands for a comment, given any of its wordings. An edit undoes all the earlier ones.
    fn current_wording(&self, seq: Seq) -> Option<&Entry> {
        let first_wording = |entry: &Entry| entry.undoes.iter().min().copied().unwrap_or(entry.seq);
        let given = self.entry(seq).filter(|entry| entry.is_comment())?;
        let first = first_wording(given);
        let later = self.entries.iter().rev().take_while(|entry| entry.seq >= first);
        let mut wordings = std::iter::once(given).chain(later).filter(|entry| first_wording(entry) == first);
        wordings.find(|entry| !self.undone.contains(&entry.seq) && entry.is_comment()).map(AsRef::as_ref)
    }

    pub(super) fn posting_at(&self, seq: Seq) -> Option<Posting> {
        let entry = self.current_wording(seq)?;
        Some(Posting { seq: entry.seq, ..serde_json::from_str(entry.command.get()).ok()? })
    }

    pub(super) fn standing_comments(&self) -> Vec<Seq> {
        self.position.lines.iter().filter(|line| line.sentence.kind == "comment").map(|line| line.seq).collect()
    }

    fn check_deal(&self, cards: &[Premise]) -> Result<(), Refusal> {
        let seats = self.game().seats();
        if cards.is_empty() || cards.iter().any(|card| card.character.is_blank() || card.text.is_blank()) {
            return Err(Refusal::new("blank-text", "A deal needs cards, each with a character and a premise."));
        }
        for Premise { player, .. } in cards {
            let unknown = || Refusal::new("unknown-player", format!("There is no player {player}."));
            let name = &seats.iter().find(|seat| seat.id == *player).ok_or_else(unknown)?.name;
            let hand = self.position.billboard.premises.iter().chain(cards).filter(|card| card.player == *player);
            if hand.count() > PREMISES_IN_HAND {
                return Err(Refusal::new(
                    "too-many-cards",
                    format!("{name} can hold {PREMISES_IN_HAND} premises at most."),
                ));
            }
        }
        Ok(())
    }
}
