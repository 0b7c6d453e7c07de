//! Carries a hub's public games through a NATS server to its mirrors, and their spectators' choices back. Nothing secret
//! or private passes through it.

pub mod messages;
pub mod mirror;
pub mod server;
pub mod uplink;
