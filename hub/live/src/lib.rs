//! Running games: each one's task and feed, the store and its backups, and who may do what. It knows no particular game,
//! no device and no route.

pub mod access;
pub mod answers;
pub mod archive;
pub mod attachment;
pub mod background;
pub mod backup;
pub mod binding;
pub mod blocking;
pub mod calendar;
pub mod clock;
pub mod feed;
pub mod files;
pub mod floors;
pub mod folder;
pub mod game;
pub mod games;
pub mod gzip;
pub mod keys;
pub mod network;
pub mod presence;
pub mod rate;
pub mod redactions;
pub mod registry;
pub mod store;
pub mod stored_games;
pub mod summary;
#[cfg(test)]
mod tests;
