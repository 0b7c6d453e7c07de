//! Who and what is connected to a game. None of this is in the log.

use std::collections::BTreeMap;

use adjudicator_types::{Actor, Attendance, Role, SeatId, SeatSet, TerritoryId};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::keys::DeviceKey;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS, ToSchema)]
#[ts(rename = "Hall")]
#[schema(as = Hall)]
pub struct Presence {
    pub consoles: u32,
    pub clerks: u32,
    /// How many phones each seat has connected.
    pub phones: BTreeMap<SeatId, u32>,
    /// The same for each seat's scribe.
    pub scribes: BTreeMap<SeatId, u32>,
    /// The seats that have a button.
    pub buttons: BTreeMap<SeatId, ButtonState>,
    /// The keys that are seats' buttons, and that a browser must read.
    pub keys: Vec<DeviceKey>,
    /// Whether buttons are being given out, so that a browser passes on any key.
    pub giving_out: bool,
    /// The seats that have a dice pad.
    pub pads: BTreeMap<SeatId, SeatPad>,
    /// The seats whose rolls may wait for a pad.
    #[serde(skip)]
    pub working_pads: SeatSet,
    /// Another game has the buttons, pads, board and big screen, or none has.
    pub lacks_devices: bool,
    pub device_faults: Vec<String>,
    pub microphone: Option<LiveMicrophone>,
    /// Set while a camera is sending pictures.
    pub cameras: Option<CameraReport>,
    /// Set while writes are failing, or slow.
    pub disk_fault: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct LiveMicrophone {
    pub fault: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct CameraReport {
    pub count: usize,
    /// The territories whose labels none of them has read for a minute.
    pub unseen: Vec<TerritoryId>,
    /// The flags that have differed from the record for a while. Null is a bare label.
    #[schema(value_type = Object)]
    pub disputes: BTreeMap<TerritoryId, Option<SeatId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ButtonState {
    Ready,
    /// On the bench page, since the hub is not on a Pi.
    Simulated,
    Stuck,
    Offline,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SeatPad {
    Ready,
    /// Unplugged, silent or unable to roll, so no roll waits for it.
    Offline,
}

/// Which official's screen a socket serves.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Station {
    Console,
    Clerk,
    /// One that confirms nothing, such as an overlay.
    Other,
}

impl Presence {
    pub fn attendance(&self) -> Attendance {
        Attendance { console: self.consoles > 0, clerk: self.clerks > 0, pads: self.working_pads }
    }

    /// The seats at which somebody has a phone, or a working pad.
    pub fn taken_seats(&self) -> Vec<SeatId> {
        let by_phone = self.phones.iter().filter(|(_, phones)| **phones > 0).map(|(seat, _)| seat);
        let by_pad = self.pads.iter().filter(|(_, pad)| **pad == SeatPad::Ready).map(|(seat, _)| seat);
        by_phone.chain(by_pad).cloned().collect()
    }
}

enum Counter {
    Console,
    Clerk,
    Seat(SeatId),
    Scribe(SeatId),
}

/// Counts a socket as present for as long as it lives.
pub struct Counted {
    presence: watch::Sender<Presence>,
    counter: Counter,
}

impl Counted {
    /// An organiser is present only at a station that they name, so that a script is not waited for.
    pub fn enter(presence: &watch::Sender<Presence>, actor: &Actor, station: Option<Station>) -> Option<Self> {
        let counter = match (actor.role, station) {
            (Role::Player, _) => Counter::Seat(actor.seat.clone()?),
            (Role::Scribe, _) => Counter::Scribe(actor.seat.clone()?),
            (_, Some(Station::Other)) | (Role::Organiser, None) | (Role::Commentator | Role::Camera | Role::Hub, _) => {
                return None;
            }
            (Role::Clerk, _) | (_, Some(Station::Clerk)) => Counter::Clerk,
            (Role::Adjudicator | Role::Organiser, _) => Counter::Console,
        };
        let counted = Self { presence: presence.clone(), counter };
        counted.count(1);
        Some(counted)
    }

    fn count(&self, change: i32) {
        self.presence.send_modify(|presence| {
            let count = match &self.counter {
                Counter::Console => &mut presence.consoles,
                Counter::Clerk => &mut presence.clerks,
                Counter::Seat(seat) => presence.phones.entry(seat.clone()).or_default(),
                Counter::Scribe(seat) => presence.scribes.entry(seat.clone()).or_default(),
            };
            *count = count.saturating_add_signed(change);
        });
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.count(-1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_is_taken_by_a_phone_or_a_working_pad() {
        let [phoned, left, ready, offline] = ["p1", "p2", "p3", "p4"].map(|id| id.parse::<SeatId>().unwrap());
        let phones = [(phoned.clone(), 1), (left, 0)].into();
        let pads = [(ready.clone(), SeatPad::Ready), (offline, SeatPad::Offline)].into();
        assert_eq!(Presence { phones, pads, ..Presence::default() }.taken_seats(), [phoned, ready]);
    }
}
