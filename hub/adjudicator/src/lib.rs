//! The hub: it stores games, serves their screens, and joins them to the buttons, the pads and the board. It knows no
//! rules.

mod access;
mod annals;
mod appliance;
mod archive;
mod backup;
mod bitmap;
mod board;
mod buttons;
mod calendar;
mod checks;
mod cli;
#[cfg(test)]
mod contract;
mod crowd;
mod demo;
mod feed;
mod floors;
mod folder;
mod gallery;
mod game;
mod gate;
mod gzip;
mod http;
mod hub;
mod mirror;
mod network;
mod pads;
mod paper;
mod problem;
mod qr;
mod roster;
mod rulesets;
mod screens;
mod show;
mod store;
mod text_file;
mod typeface;
mod uplink;

pub use cli::Cli;
pub use rulesets::RULESETS;
