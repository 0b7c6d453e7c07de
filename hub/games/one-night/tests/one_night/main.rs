//! One-Night Strategic Azad, cell by cell, through the interface that the hub uses.
#![cfg(test)]

mod bots;
#[path = "../../../../engine/tests/builder/mod.rs"]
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
