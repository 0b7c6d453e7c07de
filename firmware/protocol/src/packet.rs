use core::fmt;

use serde::{Deserialize, Serialize};

/// Both ends must have the same. Raise it with any change to a packet or a message.
pub const VERSION: u8 = 1;

/// The unique id of the pad's flash chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PadId(pub [u8; 8]);

/// Sixteen hex digits, which are also the pad's USB serial number.
impl fmt::Display for PadId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016X}", u64::from_be_bytes(self.0))
    }
}

/// The hub's name for one run of sequence numbers. It outlasts a pulled cable, but not a restart of either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session(pub [u8; 2]);

impl Session {
    /// As a pad writes it in its beats and data.
    pub(crate) fn inverted(self) -> Self {
        Self(self.0.map(|byte| !byte))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u8,
    pub id: PadId,
    /// Major, minor and patch.
    pub firmware: [u8; 3],
    /// The session that the pad would like to go on with.
    pub session: Option<Session>,
}

/// The first three never change, so that any two versions can at least find that they differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Packet<M> {
    /// From a pad that has not heard from the hub lately. The hub says nothing to a port until it has had one.
    Hello(Hello),
    Welcome(Session),
    /// The hub speaks this other version.
    Unwelcome {
        version: u8,
    },
    /// A heartbeat or an acknowledgement: `next` is the number of the first message that has not been heard.
    Beat {
        session: Session,
        next: u8,
    },
    /// `age` is how long ago the message was posted, in milliseconds, up to a minute.
    Data {
        session: Session,
        next: u8,
        number: u8,
        age: u16,
        message: M,
    },
}
