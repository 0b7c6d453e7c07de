//! Chairs, cakes and other objects that stand in a territory.

use adjudicator_types::{Name, Prose, Refusal};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Terrain {
    pub name: Name,
    /// The effect that the table agreed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<Prose>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defence: Option<i16>,
    /// How long after units last moved in before any may leave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delay_seconds: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub yields: Option<Yield>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Yield {
    /// Such as "a slice of cake".
    pub name: Name,
    pub every_minutes: u16,
}

impl Terrain {
    pub fn check(&self) -> Result<(), Refusal> {
        if self.name.is_blank() || self.yields.as_ref().is_some_and(|yields| yields.name.is_blank()) {
            return Err(Refusal::new("blank-text", "Terrain needs a name, and so does its yield."));
        }
        match self.yields {
            Some(Yield { every_minutes: 0, .. }) => {
                Err(Refusal::new("bad-amount", "A yield comes once a minute at most."))
            }
            _ => Ok(()),
        }
    }
}
