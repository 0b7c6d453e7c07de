//! The readers of a game's live feed, on a hub or a mirror. Spectators share a few threads of low priority. Each player
//! and official has a separate task, which never waits for spectators.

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
