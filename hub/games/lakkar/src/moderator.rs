//! What the moderator keeps: loose threads, which everybody sees, and secrets, which no view shows.

use std::collections::BTreeMap;

use adjudicator_engine::{Name, Prose, Refusal, Ruled, SeatId, Secret, Secrets, Seq, Verse};
use imbl::OrdMap;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::decision::{Decision, needs_words, within_limit};
use super::hand::Token;
use super::{Event, Lakkar};

const NOTE_LIMIT: usize = 200;
const THREAD_LIMIT: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Vault {
    /// The token that the moderator has spent on this scene.
    pub difficulty: Option<Token>,
    pub ballots: BTreeMap<SeatId, Vec<SeatId>>,
    pub notes: OrdMap<u32, ModeratorNote>,
    /// Set in a series from an export that left a secret out.
    pub is_incomplete: bool,
}

impl Vault {
    /// An event's secret, if the log still has it.
    pub fn receive<T, const IS_LASTING: bool>(&mut self, secret: Option<Secret<T, IS_LASTING>>) -> Option<T> {
        self.is_incomplete |= secret.is_none();
        secret.map(|secret| secret.0)
    }
}

/// For the moderator's eyes.
#[derive(Debug, Serialize, TS)]
pub struct ModeratorSecrets {
    pub difficulty: Option<Token>,
    pub notes: Vec<ModeratorNote>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ModeratorNote {
    pub number: u32,
    pub note: Prose,
    /// The entry that last wrote it.
    pub revision: Seq,
}

/// A complication or an advantage that the story has yet to use.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct StoryThread {
    pub number: u32,
    pub about: Option<SeatId>,
    pub advantage: bool,
    pub name: Name,
    pub text: Option<Verse>,
}

impl Secrets for Lakkar {
    /// Two counts would differ by a ballot, and the end puts the notes in the export.
    fn shows_secret(&self, event: &Event) -> bool {
        matches!(event, Event::Revealed { .. } | Event::Counted { .. } | Event::Finished)
    }

    fn hides_text(event: &Event) -> bool {
        matches!(event, Event::Noted { .. })
    }

    fn lacks_secrets(&self) -> bool {
        self.secrets.is_incomplete
    }
}

impl Lakkar {
    pub fn confidences(&self) -> ModeratorSecrets {
        ModeratorSecrets { difficulty: self.secrets.difficulty, notes: self.secrets.notes.values().cloned().collect() }
    }
}

impl Decision<'_, '_> {
    pub fn note(&mut self, number: Option<u32>, note: &Prose) -> Ruled {
        let notes = &self.game.secrets.notes;
        let number = match number {
            Some(number) if notes.contains_key(&number) => number,
            Some(number) => return Err(Refusal::new("unknown-note", format!("There is no note {number}."))),
            None => {
                needs_words(note.is_blank(), "A note needs some words.")?;
                within_limit(notes.len(), NOTE_LIMIT, "notes")?;
                self.number_after(notes.keys().next_back().copied())
            }
        };
        self.emit(Event::Noted { number, note: Some(Secret(note.clone())) })
    }

    pub fn complicate(&mut self, name: &Name, text: Option<&Verse>, advantage: bool) -> Ruled {
        let about = self.context.player.map(|player| self.known_player(player)).transpose()?;
        needs_words(name.is_blank(), "A complication needs a name.")?;
        within_limit(self.game.threads.len(), THREAD_LIMIT, "loose threads")?;
        self.add_thread(about, advantage, name.clone(), text.filter(|text| !text.is_blank()).cloned())
    }

    pub fn add_thread(&mut self, about: Option<SeatId>, advantage: bool, name: Name, text: Option<Verse>) -> Ruled {
        let number = self.number_after(self.game.threads.iter().map(|thread| thread.number).max());
        self.emit(Event::Complicated { number, about, advantage, name, text })
    }

    pub fn tie_up(&mut self, number: u32) -> Ruled {
        if self.game.threads.iter().all(|thread| thread.number != number) {
            return Err(Refusal::new("unknown-thread", format!("There is no loose thread {number}.")));
        }
        self.emit(Event::TiedUp { number })
    }
}
