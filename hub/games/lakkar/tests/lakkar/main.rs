//! Lakkar Cell, ruling by ruling, through the same door that the hub uses.
#![cfg(test)]

mod away;
mod bennies;
mod bots;
mod calling;
mod cell;
mod petition;
mod procedure;
mod scene;
mod secrets;
mod undo;
// Other games use the parts that roll dice.
#[allow(dead_code, unused_imports)]
#[path = "../../../../engine/tests/builder/mod.rs"]
mod builder;
