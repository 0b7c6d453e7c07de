//! Connections, WebSockets and the hub's address on the network. Nothing here knows a game or a route.

pub mod address;
pub mod announcement;
pub mod connections;
pub mod limits;
mod linger;
pub mod listener;
pub mod polling;
pub mod shortcut;
pub mod socket;
mod stream;
pub mod text;
