//! What spectators write or photograph. None of it is public until it has been approved.

use std::sync::Arc;
use std::time::Instant;

use adjudicator_engine::Redaction;
use adjudicator_types::{Name, Verse};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Crowd, Fan, FanKey, OFFERINGS_A_MINUTE};
use crate::problem::Problem;
use crate::store;

const OFFERING_LIMIT: usize = 5000;
const WAITING_LIMIT: usize = 500;
const WAITING_FOR_ONE_FAN: usize = 6;
const NAME_LIMIT: usize = 40;

/// This is the stored format: variants and optional fields may be added, never changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Gift {
    /// What the fan would like to be called.
    Name {
        text: Name,
    },
    /// For the commentators.
    Question {
        text: Verse,
    },
    Premise {
        character: Name,
        text: Verse,
    },
    /// A name for what their commission makes.
    Work {
        text: Name,
    },
    /// Of what their commission makes.
    Photo {},
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Offering {
    pub number: u32,
    /// Null for a card that was entered at the desk.
    pub fan: Option<u32>,
    pub commission: Option<String>,
    pub gift: Gift,
    pub approved: bool,
}

impl Gift {
    pub fn texts(&self) -> Vec<String> {
        match self {
            Self::Name { text } | Self::Work { text } => vec![text.to_string()],
            Self::Question { text } => vec![text.to_string()],
            Self::Premise { character, text } => vec![character.to_string(), text.to_string()],
            Self::Photo {} => vec![],
        }
    }

    pub fn check(&self) -> Result<(), Problem> {
        let is_blank = match self {
            Self::Name { text } if text.as_str().chars().count() > NAME_LIMIT => {
                return Err(Problem::refused("too-long", format!("A name has {NAME_LIMIT} characters at most.")));
            }
            Self::Name { text } | Self::Work { text } => text.is_blank(),
            Self::Question { text } => text.is_blank(),
            Self::Premise { character, text } => character.is_blank() || text.is_blank(),
            Self::Photo {} => false,
        };
        if is_blank { Err(Problem::refused("blank-text", "That needs some words.")) } else { Ok(()) }
    }
}

impl Offering {
    pub fn redacted(&self, redaction: &Redaction) -> Self {
        fn barred<T: std::str::FromStr + ToString>(text: &mut T, redaction: &Redaction) {
            if let Ok(barred) = redaction.apply(&text.to_string()).parse() {
                *text = barred;
            }
        }
        let mut offering = self.clone();
        match &mut offering.gift {
            Gift::Name { text } | Gift::Work { text } => barred(text, redaction),
            Gift::Question { text } => barred(text, redaction),
            Gift::Premise { character, text } => {
                barred(character, redaction);
                barred(text, redaction);
            }
            Gift::Photo {} => {}
        }
        offering
    }
}

fn unknown() -> Problem {
    Problem::not_found("Nobody has sent that in, or it has been declined.")
}

impl Crowd {
    pub fn offerings(&self) -> Arc<Vec<Offering>> {
        self.offerings.lock().clone()
    }

    /// Those that have been approved, newest first, and then the hub's own.
    pub(super) fn names_of(&self, fan: &Fan) -> Vec<String> {
        let offerings = self.offerings();
        let own = offerings.iter().rev().filter(|offering| offering.approved && offering.fan == Some(fan.number));
        let name =
            |offering: &Offering| if let Gift::Name { text } = &offering.gift { Some(text.to_string()) } else { None };
        own.filter_map(name).chain([fan.alias()]).collect()
    }

    pub fn name_of(&self, fan: &Fan) -> String {
        self.names_of(fan).swap_remove(0)
    }

    pub fn names_by_number(&self, numbers: &[u32]) -> Vec<String> {
        numbers.iter().map(|number| self.name_of(&Fan::numbered(*number))).collect()
    }

    /// To be asked before any work is done on an offering.
    pub async fn admit(&self, key: &FanKey) -> Result<Arc<Fan>, Problem> {
        let now = Instant::now();
        if !self.gifts.take(key.clone(), now) {
            return Err(Problem::too_fast(format!("A device may send in {OFFERINGS_A_MINUTE} things a minute.")));
        }
        if !self.all_gifts.take((), now) {
            self.gifts.give_back(key);
            return Err(Problem::too_fast("The whole crowd is writing at once. Try again in a moment."));
        }
        let (fan, offerings) = (self.tap(key, |_| {}).await?, self.offerings());
        let waiting = || offerings.iter().filter(|offering| !offering.approved);
        let full = match () {
            () if waiting().filter(|it| it.fan == Some(fan.number)).count() >= WAITING_FOR_ONE_FAN => {
                format!("The commentators have {WAITING_FOR_ONE_FAN} things of yours to look at already.")
            }
            () if waiting().count() >= WAITING_LIMIT => "The commentators' tray is full. Try again later.".into(),
            () => return Ok(fan),
        };
        Err(Problem::refused("tray-full", full))
    }

    /// All or none. What is there already is passed over, so a second tap or a second import makes no duplicate.
    pub async fn offer(&self, mut offerings: Vec<Offering>, photo: Option<Vec<u8>>) -> Result<usize, Problem> {
        offerings.iter().try_for_each(|offering| offering.gift.check())?;
        let _writing = self.writing.lock().await;
        let (mut known, game) = (self.offerings().to_vec(), self.game.clone());
        offerings.retain(|new| {
            let is_same =
                |old: &Offering| (old.fan, &old.commission, &old.gift) == (new.fan, &new.commission, &new.gift);
            let is_new = photo.is_some() || !known.iter().any(is_same);
            known.extend(is_new.then(|| new.clone()));
            is_new
        });
        if known.len() > OFFERING_LIMIT {
            return Err(Problem::refused(
                "tray-full",
                format!("A game keeps {OFFERING_LIMIT} things from its crowd at most."),
            ));
        }
        let add = move |db: &_| {
            let add = |offering| store::crowd::add_offering(db, &game, offering, photo.as_deref());
            offerings.into_iter().map(add).collect::<rusqlite::Result<Vec<_>>>()
        };
        let added = self.store.write(add).await?;
        let count = added.len();
        self.edit_offerings(|offerings| offerings.extend(added));
        Ok(count)
    }

    pub fn offering(&self, number: u32) -> Result<Offering, Problem> {
        self.offerings().iter().find(|offering| offering.number == number).cloned().ok_or_else(unknown)
    }

    /// The caller holds `writing`.
    pub(super) async fn set_approved(&self, number: u32, approved: bool) -> Result<(), Problem> {
        let game = self.game.clone();
        self.store.write(move |db| store::crowd::set_approved(db, &game, number, approved)).await?;
        self.edit_offerings(|all| {
            all.iter_mut().filter(|it| it.number == number).for_each(|it| it.approved = approved)
        });
        Ok(())
    }

    /// The caller holds `writing`.
    pub(super) async fn delete(&self, number: u32) -> Result<(), Problem> {
        self.store.write(move |db| store::crowd::delete_offering(db, number)).await?;
        self.edit_offerings(|offerings| offerings.retain(|offering| offering.number != number));
        Ok(())
    }

    pub async fn photo(&self, number: u32, needs_approval: bool) -> Result<Vec<u8>, Problem> {
        if !self.offering(number)?.approved && needs_approval {
            return Err(unknown());
        }
        self.store.read(move |db| store::crowd::photo(db, number)).await?.ok_or_else(unknown)
    }

    /// Once the same has been done in the store.
    pub fn redact(&self, redaction: &Redaction) {
        self.edit_offerings(|offerings| {
            offerings.iter_mut().for_each(|offering| *offering = offering.redacted(redaction))
        });
    }

    fn edit_offerings(&self, edit: impl FnOnce(&mut Vec<Offering>)) {
        edit(Arc::make_mut(&mut self.offerings.lock()));
    }
}
