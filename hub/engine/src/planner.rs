//! What a game that is played on a taped floor offers an organiser before there is a game.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TypeVisitor;

use crate::published::{self, Published, Schemas, TypeScript};
use crate::{Denial, Refusal, reading};

pub trait Planning {
    /// What an organiser knows beforehand, such as the players and the room.
    type Brief: DeserializeOwned + Published;
    type Proposal: Serialize + Published;
    /// A floor and what stands on it. It is stored and shared, so its format is permanent.
    type Layout: Serialize + DeserializeOwned + Published;
    type Review: Serialize + Published;

    fn propose(brief: Self::Brief) -> Result<Self::Proposal, Refusal>;

    /// What the hub makes of a layout, which may be half drawn.
    fn review(layout: &Self::Layout) -> Result<Self::Review, Refusal>;

    /// Whether a layout is whole enough to keep.
    fn check(layout: &Self::Layout) -> Result<(), Refusal>;
}

/// A game's [`Planning`], for a hub that knows none of its types.
pub struct Planner {
    pub propose: fn(&Value) -> Result<Value, Denial>,
    pub review: fn(&Value) -> Result<Value, Denial>,
    /// Checks a layout, and gives it in the one form in which it is kept.
    pub tidy: fn(&Value) -> Result<Value, Denial>,
    pub(crate) describe: fn(&mut Schemas),
    pub(crate) declare: fn(&mut TypeScript),
}

impl Planner {
    pub const fn of<P: Planning>() -> Self {
        Self {
            propose: |brief| Ok(reading::json(&P::propose(read("brief", brief)?)?)),
            review: |layout| Ok(reading::json(&P::review(&read("layout", layout)?)?)),
            tidy: |layout| {
                let layout = read("layout", layout)?;
                P::check(&layout)?;
                Ok(reading::json(&layout))
            },
            describe: |schemas| {
                published::add::<P::Brief>(schemas);
                published::add::<P::Proposal>(schemas);
                published::add::<P::Layout>(schemas);
                published::add::<P::Review>(schemas);
            },
            declare: |types| {
                types.visit::<P::Brief>();
                types.visit::<P::Proposal>();
                types.visit::<P::Layout>();
                types.visit::<P::Review>();
            },
        }
    }
}

fn read<T: DeserializeOwned>(what: &str, value: &Value) -> Result<T, Denial> {
    reading::read(value).map_err(|fault| Denial::Malformed(format!("In the {what}, {fault}")))
}
