//! What a game wants of a player's dice pad.

use serde_json::Value;

use crate::Millis;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadCue {
    /// None in a game without peppers.
    pub peppers: Option<u16>,
    /// When the countdown that most concerns this player ends.
    pub deadline: Option<Millis>,
    /// Set while a roll of theirs would be accepted.
    pub call: Option<PadCall>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PadCall {
    /// The sides of each die, in the order that the command rolls them.
    pub dice: Vec<u16>,
    pub slap: PadAction,
    /// What holding the button down does instead.
    pub held: Option<PadAction>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PadAction {
    /// At most ten ASCII letters, such as "Beseek".
    pub purpose: &'static str,
    /// To be given as that player, with the pad's throw among its circumstances.
    pub command: Value,
}
