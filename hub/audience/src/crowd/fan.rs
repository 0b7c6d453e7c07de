use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use adjudicator_live::access::hash;
use adjudicator_types::{DeviceId, Problem, SeatId, Seq};
use serde::{Deserialize, Serialize};

const KEY_LENGTH: RangeInclusive<usize> = 16..=64;
/// The prefix of the stored key of a device on a mirror, so that a mirror cannot impersonate a device in the hall.
const MIRROR_MARK: &str = "mirror ";
/// The two lists' lengths share no factor, so consecutive fans get different words in both halves of their names.
const ADJECTIVES: [&str; 13] = [
    "Oracular",
    "Solemn",
    "Gallant",
    "Pensive",
    "Radiant",
    "Cunning",
    "Stately",
    "Wistful",
    "Dauntless",
    "Learned",
    "Serene",
    "Giddy",
    "August",
];
const FRUITS: [&str; 12] = [
    "Quince", "Damson", "Fig", "Medlar", "Lychee", "Papaya", "Kumquat", "Apricot", "Guava", "Mulberry", "Lime", "Pear",
];

/// Identifies a device by a secret that it generated, since all the devices in a hall may share one IP address.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FanKey(String);

impl FanKey {
    pub fn of(secret: &str) -> Result<Self, Problem> {
        let (least, most) = KEY_LENGTH.into_inner();
        match KEY_LENGTH.contains(&secret.len()) {
            true => Ok(Self(hash(secret))),
            false => Err(Problem::malformed(format!(
                "`Fan` is this device's own random key, of {least} to {most} characters."
            ))),
        }
    }

    pub(super) fn stored(hash: String) -> Self {
        Self(hash)
    }

    /// From the hash that a mirror gives.
    pub fn on_a_mirror(hash: &str) -> Self {
        Self(format!("{MIRROR_MARK}{hash:.64}"))
    }

    pub(super) fn is_on_a_mirror(&self) -> bool {
        self.0.starts_with(MIRROR_MARK)
    }

    pub fn hash(&self) -> &str {
        &self.0
    }
}

/// This is the stored format: fields may be added, never changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fan {
    pub number: u32,
    pub follows: Option<SeatId>,
    /// By the id of the forecast.
    pub predictions: BTreeMap<String, Prediction>,
    /// Their place in the queue of volunteers.
    pub ticket: Option<u64>,
    /// The id of the one that they were last called up for.
    pub commission: Option<String>,
    /// The entry that appointed them to it.
    pub appointment: Option<Seq>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub would_scribe: bool,
    /// The last code that they were given as a scribe. It may have ended since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scribe_pass: Option<DeviceId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub choice: String,
    /// How many other choices there were, so that an early call is worth more.
    pub worth: u32,
}

impl Fan {
    pub fn numbered(number: u32) -> Self {
        Self { number, ..Self::default() }
    }

    /// A generated name, which needs no moderator's approval.
    pub fn alias(&self) -> String {
        let index = self.number as usize;
        let name = format!("{} {}", ADJECTIVES[index % ADJECTIVES.len()], FRUITS[index % FRUITS.len()]);
        match index / (ADJECTIVES.len() * FRUITS.len()) {
            0 => name,
            earlier => format!("{name} {}", earlier + 1),
        }
    }
}
