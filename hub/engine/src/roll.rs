//! The record of a roll: the shares that made it, and its dice. This is stored, so its format is permanent.

use adjudicator_dice::{Commitment, Cup, Share, commit};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Die {
    pub sides: u32,
    pub face: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    #[serde(with = "hex")]
    pub hub_share: Share,
    /// Absent when the hub rolled alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pad: Option<PadPart>,
    pub dice: Vec<Die>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PadPart {
    pub id: String,
    /// What the pad had from the hub before it gave its share.
    #[serde(with = "hex")]
    pub commitment: Commitment,
    #[serde(with = "hex")]
    pub share: Share,
}

/// A pad's answer to a call, on its way to the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct PadThrow {
    pub pad_id: String,
    pub hub_share: Share,
    pub pad_share: Share,
    /// The sides of the dice that the pad was asked for, and so will show.
    pub dice: Vec<u16>,
}

impl Roll {
    /// Without a throw, the hub's share comes from its `seed`.
    pub(crate) fn begin(throw: Option<&PadThrow>, seed: &[u8; 32]) -> Self {
        let pad = throw.map(|throw| PadPart {
            id: throw.pad_id.clone(),
            commitment: commit(&throw.hub_share),
            share: throw.pad_share,
        });
        let hub_share = throw.map_or_else(|| std::array::from_fn(|index| seed[index]), |throw| throw.hub_share);
        Self { hub_share, pad, dice: vec![] }
    }

    pub(crate) fn cup(&self) -> Cup {
        Cup::new(&self.hub_share, self.pad.as_ref().map(|pad| &pad.share))
    }
}

impl PadThrow {
    /// Whether the dice that the pad will show are the ones that the command rolled.
    pub(crate) fn is_honoured_by(&self, roll: Option<&Roll>) -> bool {
        let rolled = roll.iter().flat_map(|roll| &roll.dice).map(|die| die.sides);
        rolled.take(self.dice.len()).eq(self.dice.iter().map(|sides| u32::from(*sides)))
    }
}
