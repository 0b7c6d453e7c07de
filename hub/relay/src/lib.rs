//! Carries a hub's public games to other programs: through a NATS server to its mirrors, and to the stage crew's MQTT
//! broker and OBS. Nothing secret or private passes through it.

pub mod crew;
pub mod messages;
pub mod mirror;
pub mod server;
pub mod uplink;
