//! One-Night Strategic Azad, cell by cell, through the same door that the hub uses.
#![cfg(test)]

mod bots;
#[path = "../../../../engine/tests/builder/mod.rs"]
#[allow(dead_code, reason = "this game has no dice, and no latecomers")]
mod builder;
mod cards;
mod chance;
mod combat;
mod commentary;
mod opening;
mod pieces;
mod resources;
mod scene;
mod secrets;
mod stash;
mod turn;
