//! One-Night Strategic Azad, cell by cell, through the same door that the hub uses.
#![cfg(test)]

mod bots;
mod cards;
mod chance;
mod combat;
mod commentary;
mod opening;
mod pieces;
mod resources;
mod scene;
mod secrets;
#[path = "../stage/mod.rs"]
#[allow(dead_code, reason = "this game has no dice, and no latecomers")]
mod stage;
mod stash;
mod turn;
