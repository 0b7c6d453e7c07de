//! What spectators write or photograph. None of it is public until it has been approved.

use std::sync::Arc;
use std::time::Instant;

use adjudicator_engine::Redaction;
use adjudicator_types::{Name, Problem, Verse};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Crowd, Fan, FanKey, SUBMISSIONS_A_MINUTE, rows};

const SUBMISSION_LIMIT: usize = 5000;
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
#[ts(rename = "Offering")]
#[schema(as = Offering)]
pub struct Submission {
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

impl Submission {
    pub fn redacted(&self, redaction: &Redaction) -> Self {
        fn redact_text<T: std::str::FromStr + ToString>(text: &mut T, redaction: &Redaction) {
            if let Ok(redacted) = redaction.apply(&text.to_string()).parse() {
                *text = redacted;
            }
        }
        let mut submission = self.clone();
        match &mut submission.gift {
            Gift::Name { text } | Gift::Work { text } => redact_text(text, redaction),
            Gift::Question { text } => redact_text(text, redaction),
            Gift::Premise { character, text } => {
                redact_text(character, redaction);
                redact_text(text, redaction);
            }
            Gift::Photo {} => {}
        }
        submission
    }
}

fn unknown() -> Problem {
    Problem::not_found("Nobody has sent that in, or it has been declined.")
}

impl Crowd {
    pub fn submissions(&self) -> Arc<Vec<Submission>> {
        self.submissions.lock().clone()
    }

    /// A fan's approved names, newest first, and then their generated alias.
    pub(super) fn names_of(&self, fan: &Fan) -> Vec<String> {
        let submissions = self.submissions();
        let own =
            submissions.iter().rev().filter(|submission| submission.approved && submission.fan == Some(fan.number));
        let name = |submission: &Submission| {
            if let Gift::Name { text } = &submission.gift { Some(text.to_string()) } else { None }
        };
        own.filter_map(name).chain([fan.alias()]).collect()
    }

    pub fn name_of(&self, fan: &Fan) -> String {
        self.names_of(fan).swap_remove(0)
    }

    pub fn names_by_number(&self, numbers: &[u32]) -> Vec<String> {
        numbers.iter().map(|number| self.name_of(&Fan::numbered(*number))).collect()
    }

    /// Checks the rate and queue limits. Call it before doing any work on a submission.
    pub async fn admit(&self, key: &FanKey) -> Result<Arc<Fan>, Problem> {
        let now = Instant::now();
        if !self.submission_rate.take(key.clone(), now) {
            return Err(Problem::too_fast(format!("A device may send in {SUBMISSIONS_A_MINUTE} things a minute.")));
        }
        if !self.crowd_submission_rate.take((), now) {
            self.submission_rate.give_back(key);
            return Err(Problem::too_fast("The whole crowd is writing at once. Try again in a moment."));
        }
        let (fan, submissions) = (self.tap(key, |_| {}).await?, self.submissions());
        let waiting = || submissions.iter().filter(|submission| !submission.approved);
        let full = match () {
            () if waiting().filter(|it| it.fan == Some(fan.number)).count() >= WAITING_FOR_ONE_FAN => {
                format!("The commentators have {WAITING_FOR_ONE_FAN} things of yours to look at already.")
            }
            () if waiting().count() >= WAITING_LIMIT => "The commentators' tray is full. Try again later.".into(),
            () => return Ok(fan),
        };
        Err(Problem::refused("tray-full", full))
    }

    /// Saves all the submissions or none. Duplicates are skipped, so a repeated tap or import adds nothing.
    pub async fn add(&self, mut submissions: Vec<Submission>, photo: Option<Vec<u8>>) -> Result<usize, Problem> {
        submissions.iter().try_for_each(|submission| submission.gift.check())?;
        let _writing = self.writing.lock().await;
        let (mut known, game) = (self.submissions().to_vec(), self.game.clone());
        submissions.retain(|new| {
            let is_same =
                |old: &Submission| (old.fan, &old.commission, &old.gift) == (new.fan, &new.commission, &new.gift);
            let is_new = photo.is_some() || !known.iter().any(is_same);
            known.extend(is_new.then(|| new.clone()));
            is_new
        });
        if known.len() > SUBMISSION_LIMIT {
            return Err(Problem::refused(
                "tray-full",
                format!("A game keeps {SUBMISSION_LIMIT} things from its crowd at most."),
            ));
        }
        let add = move |db: &_| {
            let add = |submission| rows::add_submission(db, &game, submission, photo.as_deref());
            submissions.into_iter().map(add).collect::<rusqlite::Result<Vec<_>>>()
        };
        let added = self.store.write(add).await?;
        let count = added.len();
        self.edit_submissions(|submissions| submissions.extend(added));
        Ok(count)
    }

    pub fn submission(&self, number: u32) -> Result<Submission, Problem> {
        self.submissions().iter().find(|submission| submission.number == number).cloned().ok_or_else(unknown)
    }

    /// The caller holds `writing`.
    pub(super) async fn set_approved(&self, number: u32, approved: bool) -> Result<(), Problem> {
        let game = self.game.clone();
        self.store.write(move |db| rows::set_approved(db, &game, number, approved)).await?;
        self.edit_submissions(|all| {
            all.iter_mut().filter(|it| it.number == number).for_each(|it| it.approved = approved)
        });
        Ok(())
    }

    /// The caller holds `writing`.
    pub(super) async fn delete(&self, number: u32) -> Result<(), Problem> {
        self.store.write(move |db| rows::delete_submission(db, number)).await?;
        self.edit_submissions(|submissions| submissions.retain(|submission| submission.number != number));
        Ok(())
    }

    pub async fn photo(&self, number: u32, needs_approval: bool) -> Result<Vec<u8>, Problem> {
        if !self.submission(number)?.approved && needs_approval {
            return Err(unknown());
        }
        self.store.read_large(move |db| rows::photo(db, number)).await?.ok_or_else(unknown)
    }

    fn edit_submissions(&self, edit: impl FnOnce(&mut Vec<Submission>)) {
        edit(Arc::make_mut(&mut self.submissions.lock()));
    }

    pub fn texts(&self) -> Vec<String> {
        self.submissions().iter().flat_map(|submission| submission.gift.texts()).collect()
    }

    pub fn redact(&self, redaction: &Redaction) {
        self.edit_submissions(|all| all.iter_mut().for_each(|submission| *submission = submission.redacted(redaction)));
    }
}
