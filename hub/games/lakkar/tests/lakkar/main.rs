//! Lakkar Cell, ruling by ruling, through the interface that the hub uses.
#![cfg(test)]

mod away;
mod bennies;
mod bots;
#[path = "../../../../engine/tests/builder/mod.rs"]
mod builder;
mod calling;
mod cell;
mod petition;
mod procedure;
mod scene;
mod secrets;
mod undo;
