//! The command line and HTTP, for a hub or a mirror. It wires the other crates together, and alone knows the routes and
//! the list of games.

mod checks;
mod claim;
mod cli;
mod computer;
#[cfg(test)]
mod contract;
mod demo;
mod drill;
mod http;
mod hub;
mod rulesets;

pub use cli::run;
pub use rulesets::RULESETS;
