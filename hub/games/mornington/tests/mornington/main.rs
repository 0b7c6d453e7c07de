//! Mornington Azad, ruling by ruling, through the interface that the hub uses.
#![cfg(test)]

mod battle;
mod bots;
#[path = "../../../../engine/tests/builder/mod.rs"]
mod builder;
mod clerk;
mod clock;
mod commentary;
mod commentary_truth;
mod desk;
mod dice;
mod effect;
mod effect_by_hand;
mod ending;
mod entry;
mod floor;
mod hearing;
mod hindsight;
mod house_rule;
mod invention;
mod movement;
mod permission;
mod placard;
mod planning;
mod plant;
mod properties;
mod random_effects;
mod redaction;
mod samples;
mod scene;
mod seating;
mod setup;
mod suggestion;
mod terrain;
mod tracking;
mod trade;
mod undo;
mod veto;
mod wording;
