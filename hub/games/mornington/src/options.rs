use adjudicator_engine::{Millis, Refusal, Ruled};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::bank::Basket;
use super::{Decision, Event};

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

adjudicator_engine::with_changes! {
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

    /// Options to change. One left out stays as it is.
    pub struct OptionChanges;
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

impl Options {
    pub fn window(&self) -> Millis {
        Millis::seconds(self.veto_seconds)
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
    pub fn configure(&mut self, changes: &OptionChanges) -> Ruled {
        let options = self.game.options.with(changes).checked()?;
        if options.tracking > self.game.options.tracking {
            self.ready_for(options.tracking)?;
        }
        self.emit(Event::Configured { changes: changes.clone() })
    }
}
