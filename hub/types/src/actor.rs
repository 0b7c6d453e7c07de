use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::SeatId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Organiser,
    Adjudicator,
    Clerk,
    Commentator,
    Player,
    /// A spectator who enters one player's moves.
    Scribe,
    /// An official's phone, when it has seen a flag change. No code gives this role.
    Camera,
    /// The hub itself, when a timer ends or it restarts. No code gives this role.
    Hub,
}

impl Role {
    /// May give every command of a game.
    pub fn presides(self) -> bool {
        matches!(self, Self::Organiser | Self::Adjudicator)
    }

    /// May comment, moderate and direct the big screen.
    pub fn directs(self) -> bool {
        self.presides() || self == Self::Commentator
    }

    pub fn is_official(self) -> bool {
        self.presides() || self == Self::Clerk
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Organiser => "the organiser",
            Self::Adjudicator => "the Adjudicator",
            Self::Clerk => "a clerk",
            Self::Commentator => "a commentator",
            Self::Player => "a player",
            Self::Scribe => "a scribe",
            Self::Camera => "a camera",
            Self::Hub => "the hub",
        })
    }
}

/// The number of the code that a device joined with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct DeviceId(pub u32);

/// Who gave a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Actor {
    pub role: Role,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatId>,
    /// Absent for a button, a timer and the organiser's token file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<DeviceId>,
}

impl Actor {
    pub fn new(role: Role) -> Self {
        Self { role, seat: None, device: None }
    }

    pub fn player(seat: SeatId) -> Self {
        Self { role: Role::Player, seat: Some(seat), device: None }
    }

    pub fn viewer(&self) -> Viewer {
        match &self.seat {
            Some(seat) => Viewer::Seat(seat.clone()),
            None if self.role.is_official() => Viewer::Official,
            None => Viewer::Public,
        }
    }
}

/// Whose eyes a view is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    Public,
    Official,
    Seat(SeatId),
}

/// Some of a game's seats, by their places in its list of them, from 0 to 31.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSet(u32);

impl SeatSet {
    pub fn has(self, place: u8) -> bool {
        self.with(place) == self && u32::from(place) < u32::BITS
    }

    pub fn with(self, place: u8) -> Self {
        Self(self.0 | 1_u32.checked_shl(place.into()).unwrap_or(0))
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

/// Which officials have a screen open, and which players have a working pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attendance {
    pub console: bool,
    pub clerk: bool,
    pub pads: SeatSet,
}

impl Attendance {
    pub fn any_official(self) -> bool {
        self.console || self.clerk
    }
}
