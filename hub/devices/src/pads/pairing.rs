//! Which pad is whose, and the invitation that makes a new pair.

use std::collections::BTreeMap;
use std::fmt;

use adjudicator_protocol::{Millis, PadId};
use adjudicator_types::SeatId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

const PAIRING_WAIT: Millis = 30_000;

/// A pad's id, as sixteen hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
#[schema(value_type = String)]
pub struct PadSerial(pub PadId);

impl TryFrom<String> for PadSerial {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(text).map(|bytes| Self(PadId(bytes))).map_err(|_| "a pad's id is sixteen hex digits")
    }
}

impl From<PadSerial> for String {
    fn from(serial: PadSerial) -> Self {
        serial.0.to_string()
    }
}

impl fmt::Display for PadSerial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One game's pairs. This is stored, so its format is permanent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pairs(BTreeMap<SeatId, PadSerial>);

impl Pairs {
    pub fn pad_of(&self, seat: &SeatId) -> Option<PadId> {
        self.0.get(seat).map(|serial| serial.0)
    }

    pub fn seat_of(&self, pad: PadId) -> Option<&SeatId> {
        self.0.iter().find(|(_, serial)| serial.0 == pad).map(|(seat, _)| seat)
    }

    pub fn without(mut self, pad: PadId) -> Self {
        self.0.retain(|_, serial| serial.0 != pad);
        self
    }

    /// A seat has one pad, and a pad one seat.
    pub fn with(self, pad: PadId, seat: SeatId) -> Self {
        let mut pairs = self.without(pad);
        pairs.0.insert(seat, PadSerial(pad));
        pairs
    }
}

/// An open invitation: the next unpaired pad to be pressed is given to this seat.
pub struct Pairing {
    pub seat: SeatId,
    /// The pad that was pressed first, while its pair is being saved.
    pub claimant: Option<PadId>,
    opened_at: Millis,
}

impl Pairing {
    pub fn open(seat: SeatId, now: Millis) -> Self {
        Self { seat, claimant: None, opened_at: now }
    }

    pub fn time_left(&self, now: Millis) -> Millis {
        (self.opened_at + PAIRING_WAIT).saturating_sub(now)
    }

    /// Returns whether this pad wins the invitation. A delayed press from before the invitation does not count.
    pub fn claim(&mut self, pad: PadId, pressed_at: Millis) -> bool {
        let is_won = self.claimant.is_none() && pressed_at >= self.opened_at;
        self.claimant = self.claimant.or(is_won.then_some(pad));
        is_won
    }
}
