//! Blood, Love, and Rhetoric, ruling by ruling, through the same door that the hub uses.
#![cfg(test)]

mod bid;
mod bots;
mod caprice;
mod cards;
mod claim_veto;
mod commentary;
mod ending;
mod officials;
mod pad;
mod properties;
mod scene;
mod seating;
mod secrets;
mod sestina;
#[path = "../stage/mod.rs"]
mod stage;
mod stall;
mod writing;
