//! What a game that is played on a taped floor offers an organiser before there is a game.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::api_types::{ApiType, ApiTypes};
use crate::reading::{json, read_part};
use crate::{Denial, Refusal};

pub trait Planning {
    /// What an organiser knows beforehand, such as the players and the room.
    type Brief: DeserializeOwned + ApiType;
    type Proposal: Serialize + ApiType;
    /// A floor and what stands on it. It is stored and shared, so its format is permanent.
    type Layout: Serialize + DeserializeOwned + ApiType;
    type Review: Serialize + ApiType;

    fn propose(brief: Self::Brief) -> Result<Self::Proposal, Refusal>;

    /// What the hub makes of a layout, which may be half drawn.
    fn review(layout: &Self::Layout) -> Result<Self::Review, Refusal>;

    /// Refuses a layout that is too incomplete to save.
    fn check(layout: &Self::Layout) -> Result<(), Refusal>;
}

/// A game's [`Planning`], for a hub that knows none of its types.
pub struct Planner {
    pub propose: fn(&Value) -> Result<Value, Denial>,
    pub review: fn(&Value) -> Result<Value, Denial>,
    /// Checks a layout, and gives it in the one form in which it is kept.
    pub tidy: fn(&Value) -> Result<Value, Denial>,
    pub(crate) api_types: fn(&mut ApiTypes),
}

impl Planner {
    pub const fn of<P: Planning>() -> Self {
        Self {
            propose: |brief| Ok(json(&P::propose(read_part("brief", brief)?)?)),
            review: |layout| Ok(json(&P::review(&read_part("layout", layout)?)?)),
            tidy: |layout| {
                let layout = read_part("layout", layout)?;
                P::check(&layout)?;
                Ok(json(&layout))
            },
            api_types: |types| {
                types.add::<P::Brief>();
                types.add::<P::Proposal>();
                types.add::<P::Layout>();
                types.add::<P::Review>();
            },
        }
    }
}
