//! Every message that either end can send. Each is kept short, since noise corrupts a long frame more often.

pub use adjudicator_dice::{Commitment, DICE_LIMIT, Share};
use heapless::{String, Vec};
use serde::{Deserialize, Serialize};

/// One line of the pad's screen, in ASCII.
pub type Line = String<21>;
pub type Word = String<10>;

/// Names one call for a roll, so that a late slap cannot answer a later call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub u16);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToPad {
    Role(Role),
    Standing(Standing),
    /// The hub's commitment to its share of the next roll. It ends any call that stands.
    Commit(Commitment),
    /// Asks for a roll under the latest commitment.
    Call(Call),
    /// The call is withdrawn.
    Rest,
    /// The roll is on the hub's disk. The pad checks the share against the commitment, and works the dice out itself.
    Landed {
        ticket: Ticket,
        hub_share: Share,
    },
    /// The slap changed nothing. With no `ticket`, it answered no call.
    Refused {
        ticket: Option<Ticket>,
        reason: Line,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Unpaired,
    /// The next press of any pad makes it this player's.
    Pairing(Line),
    Player(Line),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// None in a game without peppers.
    pub peppers: Option<u8>,
    pub lamp: Lamp,
    /// What was left of a countdown when this was sent, in milliseconds.
    pub countdown: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lamp {
    #[default]
    Dark,
    /// A veto is in hand.
    Steady,
    /// A press now would count.
    Blinking,
    /// This player has just won a veto.
    Triumphant,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub ticket: Ticket,
    /// The sides of each die.
    pub dice: Vec<u16, DICE_LIMIT>,
    /// What a slap does, such as "Beseek".
    pub purpose: Word,
    /// What holding the button down does instead, if anything.
    pub held_purpose: Option<Word>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FromPad {
    /// The roll button or the knock sensor, in answer to a call.
    Throw {
        ticket: Ticket,
        pad_share: Share,
        held: bool,
    },
    /// The same with no call standing: out of turn, or to pair.
    Slap,
    Veto,
    /// The hub's share was not the one that it had committed to.
    Disputed {
        ticket: Ticket,
    },
    /// Sent when a session opens, and on any change.
    Health(Health),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    pub roll_stuck: bool,
    pub veto_stuck: bool,
    pub screen_missing: bool,
    /// The watchdog caused the last start.
    pub bitten: bool,
}
