//! Blood, Love, and Rhetoric, ruling by ruling, through the interface that the hub uses.
#![cfg(test)]

mod bid;
mod bots;
#[path = "../../../../engine/tests/builder/mod.rs"]
mod builder;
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
mod stall;
mod writing;
