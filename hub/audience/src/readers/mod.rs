//! Those who read a game's live feed, on a hub or a mirror. Spectators share a few threads of low priority. A player or
//! an official has a task of their own, and never waits for them.

mod broadcast;
mod channel;
mod greeting;
mod group;
mod spectator;
mod token_holder;

pub use self::broadcast::Broadcast;
pub use self::channel::{Channel, Reader};
pub use self::greeting::{Greeting, Resumption};
pub use self::token_holder::HubChannel;
