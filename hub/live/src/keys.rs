//! Names the keys of keypads, buzzers and gamepads that serve as veto buttons.

use adjudicator_types::{Problem, SeatId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub const KEY_LIMIT: usize = 64;
const NAME_LIMIT: usize = 512;

/// A keypad, a set of buzzers or a gamepad.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeyDevice {
    /// The id of the browser that reads it, or null if it is plugged into the hub.
    pub computer: Option<String>,
    pub model: String,
    /// Tells two of one model apart.
    pub port: String,
}

/// One key or button of such a device.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DeviceKey {
    pub device: KeyDevice,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BoundKey {
    pub key: DeviceKey,
    pub seat: Option<SeatId>,
}

/// Refuses too many keys or devices, and too long a name.
pub fn check_keys<'a>(all: impl ExactSizeIterator<Item = (&'a KeyDevice, &'a str)>) -> Result<(), Problem> {
    let count = all.len();
    let mut names = all.flat_map(|(it, key)| [it.computer.as_deref().unwrap_or_default(), &it.model, &it.port, key]);
    if count > KEY_LIMIT || names.any(|name| name.len() > NAME_LIMIT) {
        let limits = format!("The limit is {KEY_LIMIT} keys or devices, with names of {NAME_LIMIT} bytes.");
        return Err(Problem::malformed(limits));
    }
    Ok(())
}
