//! Making the cell: its people, their past, what they want, and the world that they work in. Any of it can change later.

use std::collections::{BTreeMap, BTreeSet};

use adjudicator_engine::{Name, Prose, Refusal, Ruled, SeatId, Verse};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::decision::{Decision, needs_words, within_limit};
use super::event::Event;
use super::pitch::{BackgroundPrompt, CellRole};
use super::state::{Lakkar, Player, RECURRING};

const PASTS_EACH: usize = 2;
const PAST_LIMIT: usize = 100;
const RECURRING_LIMIT: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields, rename = "LakkarCharacter")]
#[schema(as = LakkarCharacter)]
pub struct Character {
    /// What they are called.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub full_name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<CellRole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub desire: Option<Verse>,
    /// The two things that they are torn between.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pole: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterpole: Option<Name>,
}

impl Character {
    pub fn with(&self, changes: &Self) -> Self {
        let name = |new: &Option<Name>, old: &Option<Name>| new.clone().or(old.clone()).filter(|it| !it.is_blank());
        Self {
            character: name(&changes.character, &self.character),
            full_name: name(&changes.full_name, &self.full_name),
            role: changes.role.or(self.role),
            desire: changes.desire.clone().or(self.desire.clone()).filter(|it| !it.is_blank()),
            pole: name(&changes.pole, &self.pole),
            counterpole: name(&changes.counterpole, &self.counterpole),
        }
    }

    pub fn poles(&self) -> Option<String> {
        Some(format!("{} or {}", self.pole.as_ref()?, self.counterpole.as_ref()?))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Cell {
    pub ship: Option<Name>,
    pub answers: BTreeMap<BackgroundPrompt, Prose>,
    pub pasts: Vec<SharedPast>,
    pub wants: Vec<Want>,
    pub recurring: BTreeMap<SeatId, RecurringCharacter>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SharedPast {
    pub number: u32,
    pub between: Vec<SeatId>,
    pub text: Verse,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[schema(as = LakkarWant)]
#[ts(rename = "LakkarWant")]
pub struct Want {
    pub player: SeatId,
    pub from: SeatId,
    pub want: Verse,
    /// Why they cannot have it.
    pub obstacle: Verse,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct RecurringCharacter {
    pub name: Name,
    pub text: Option<Verse>,
    pub retired: bool,
}

impl Cell {
    pub fn want(&self, player: &SeatId, from: &SeatId) -> Option<&Want> {
        self.wants.iter().find(|it| it.player == *player && it.from == *from)
    }

    pub fn pasts_of<'a>(&'a self, player: &'a SeatId) -> impl Iterator<Item = &'a SharedPast> {
        self.pasts.iter().filter(|past| past.between.contains(player))
    }
}

impl Lakkar {
    /// What a player's sheet still lacks. Play does not wait for it.
    pub fn gaps(&self, Player { id, character, .. }: &Player) -> Vec<String> {
        let pasts = PASTS_EACH.saturating_sub(self.cell.pasts_of(id).count());
        let parts = [
            (character.character.is_none(), "a name"),
            (character.role.is_none(), "a role"),
            (character.desire.is_none(), "a desire"),
            (character.poles().is_none(), "two poles"),
            (pasts > 1, "two shared pasts"),
            (pasts == 1, "another shared past"),
        ];
        let is_lacking = |other: &&Player| {
            other.id != *id && self.cell.want(id, &other.id).is_none_or(|want| want.obstacle.is_blank())
        };
        let others: Vec<_> = self.players.iter().filter(is_lacking).map(|other| &other.id).collect();
        let wants = (!others.is_empty()).then(|| format!("a thwarted want from {}", self.names(others)));
        parts.into_iter().filter(|(lacks, _)| *lacks).map(|(_, part)| part.to_owned()).chain(wants).collect()
    }
}

impl Decision<'_, '_> {
    pub fn describe(&mut self, sheet: &Character) -> Ruled {
        self.emit(Event::Described { player: self.named_player()?, sheet: sheet.clone() })
    }

    /// A player's character, or one of the moderator's.
    pub fn known_character(&self, id: &SeatId) -> Ruled {
        match self.game.player(id).is_some() || self.game.cell.recurring.contains_key(id) {
            true => Ok(()),
            false => Err(Refusal::new("unknown-character", format!("There is no character {id} in this series."))),
        }
    }

    pub fn recall(&mut self, with: &[SeatId], text: &Verse) -> Ruled {
        let player = self.named_player()?;
        let others: BTreeSet<_> = with.iter().filter(|other| **other != player).cloned().collect();
        others.iter().try_for_each(|other| self.known_player(other).map(drop))?;
        if others.is_empty() {
            return Err(Refusal::new("bad-past", "A past is shared with one other player at least."));
        }
        needs_words(text.is_blank(), "Say what happened.")?;
        within_limit(self.game.cell.pasts.len(), PAST_LIMIT, "shared pasts")?;
        let number = self.number_after(self.game.cell.pasts.iter().map(|past| past.number).max());
        self.emit(Event::Recalled { number, between: [player].into_iter().chain(others).collect(), text: text.clone() })
    }

    /// It is kept, so that an earlier thing of the kind can be undone.
    pub fn number_after(&mut self, highest: Option<u32>) -> u32 {
        self.context.keep(highest.unwrap_or(0).saturating_add(1))
    }

    pub fn forget(&mut self, number: u32) -> Ruled {
        let past = self.game.cell.pasts.iter().find(|past| past.number == number);
        let past = past.ok_or_else(|| Refusal::new("unknown-past", format!("There is no shared past {number}.")))?;
        self.only_for(&past.between.iter().collect::<Vec<_>>(), "That past is other people’s.")?;
        self.emit(Event::Forgot { number })
    }

    pub fn want(&mut self, from: &SeatId, want: &Verse, obstacle: &Verse) -> Ruled {
        let player = self.named_player()?;
        self.known_character(from)?;
        if *from == player {
            return Err(Refusal::new("bad-want", "A want is for something from somebody else."));
        }
        self.emit(Event::Wanted { player, from: from.clone(), want: want.clone(), obstacle: obstacle.clone() })
    }

    fn known_recurring(&self, id: &SeatId) -> Result<SeatId, Refusal> {
        let unknown = || Refusal::new("unknown-character", format!("There is no recurring character {id}."));
        self.game.cell.recurring.contains_key(id).then(|| id.clone()).ok_or_else(unknown)
    }

    pub fn introduce(&mut self, id: Option<&SeatId>, name: &Name, text: Option<&Verse>) -> Ruled {
        needs_words(name.is_blank(), "A character needs a name.")?;
        let id = match id {
            Some(id) => self.known_recurring(id)?,
            None => {
                let known = &self.game.cell.recurring;
                within_limit(known.len(), RECURRING_LIMIT, "recurring characters")?;
                let highest = known.keys().filter_map(|id| id.as_str().strip_prefix(RECURRING)?.parse().ok()).max();
                SeatId::known(format!("{RECURRING}{}", self.number_after(highest)))
            }
        };
        self.emit(Event::Introduced { id, name: name.clone(), text: text.filter(|it| !it.is_blank()).cloned() })
    }

    pub fn retire(&mut self, id: &SeatId, retired: bool) -> Ruled {
        self.emit(Event::Retired { id: self.known_recurring(id)?, retired })
    }
}
