use adjudicator_engine::{Millis, Refusal, Ruled};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::bank::Basket;
use super::decision::Decision;
use super::event::Event;

const VETO_SECONDS_LIMIT: u32 = 3600;
const SLOT_MINUTES_LIMIT: u32 = 7 * 24 * 60;

/// How much of the floor the hub follows, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Tracking {
    Rules,
    Holders,
    Units,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub tracking: Tracking,
    pub veto_seconds: u32,
    pub pepper_to_proposer: bool,
    pub fighting_artillery_supports: bool,
    /// The length of the game's slot, or 0 for no limit.
    pub slot_minutes: u32,
    /// How long before the slot's end the last call comes.
    pub last_call_minutes: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            tracking: Tracking::Units,
            veto_seconds: 5,
            pepper_to_proposer: false,
            fighting_artillery_supports: false,
            slot_minutes: 0,
            last_call_minutes: 5,
        }
    }
}

/// Options to change. One left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct OptionChanges {
    pub tracking: Option<Tracking>,
    pub veto_seconds: Option<u32>,
    pub pepper_to_proposer: Option<bool>,
    pub fighting_artillery_supports: Option<bool>,
    pub slot_minutes: Option<u32>,
    pub last_call_minutes: Option<u32>,
}

impl Options {
    pub fn window(&self) -> Millis {
        Millis::seconds(self.veto_seconds)
    }

    pub fn with(&self, changes: &OptionChanges) -> Self {
        Self {
            tracking: changes.tracking.unwrap_or(self.tracking),
            veto_seconds: changes.veto_seconds.unwrap_or(self.veto_seconds),
            pepper_to_proposer: changes.pepper_to_proposer.unwrap_or(self.pepper_to_proposer),
            fighting_artillery_supports: changes
                .fighting_artillery_supports
                .unwrap_or(self.fighting_artillery_supports),
            slot_minutes: changes.slot_minutes.unwrap_or(self.slot_minutes),
            last_call_minutes: changes.last_call_minutes.unwrap_or(self.last_call_minutes),
        }
    }

    pub fn checked(self) -> Result<Self, Refusal> {
        if !(1..=VETO_SECONDS_LIMIT).contains(&self.veto_seconds) {
            return Err(Refusal::new("bad-option", format!("`veto_seconds` is from 1 to {VETO_SECONDS_LIMIT}.")));
        }
        if self.slot_minutes.max(self.last_call_minutes) > SLOT_MINUTES_LIMIT {
            let detail = format!("`slot_minutes` and `last_call_minutes` are at most {SLOT_MINUTES_LIMIT}.");
            return Err(Refusal::new("bad-option", detail));
        }
        Ok(self)
    }
}

/// What each player starts with, unless the organiser says otherwise.
pub const STANDARD_START: Basket = Basket { grapes: 5, peppers: 1, infantry: 6, cavalry: 5, artillery: 4 };

impl Decision<'_, '_> {
    pub(super) fn configure(&mut self, changes: &OptionChanges) -> Ruled {
        let options = self.game.options.with(changes).checked()?;
        if options.tracking > self.game.options.tracking {
            self.ready_for(options.tracking)?;
        }
        self.emit(Event::Configured { changes: changes.clone() })
    }
}
