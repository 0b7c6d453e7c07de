//! The real binary, through its command line, HTTP and WebSocket.
#![cfg(test)]

mod access;
mod appliance;
mod backups;
#[cfg(target_os = "linux")]
mod blanking;
mod board;
mod buttons;
mod cameras;
mod checks;
mod closed_games;
mod codes;
mod contract;
#[cfg(target_os = "linux")]
mod crew;
mod crowd;
mod drill;
mod durability;
mod earlier_games;
#[cfg(target_os = "linux")]
mod faults;
mod feed;
mod floors;
mod history;
#[cfg(target_os = "linux")]
mod hotspot_dns;
mod https;
mod hub;
mod keep_alive;
#[cfg(target_os = "linux")]
mod keys;
mod lakkar;
mod layers;
#[cfg(target_os = "linux")]
mod mirrors;
mod names;
mod network;
mod one_night;
mod overruling;
mod pad_ports;
mod pad_rig;
mod pads;
mod paper;
mod photos;
mod pictures;
mod polling;
mod putting_right;
mod redaction;
#[cfg(target_os = "linux")]
mod relay;
mod rhetoric;
mod roster;
mod screen;
mod screens;
mod scribes;
mod seating;
mod show;
#[cfg(unix)]
mod speech;
mod sticks;
mod tls;
mod transfer;
mod updates;
#[cfg(target_os = "linux")]
mod uplink;
mod verse;
mod weekend;
