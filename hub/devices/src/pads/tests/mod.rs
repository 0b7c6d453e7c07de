//! The firmware's logic, the controller and a real game, on simulated time.

mod health;
mod noise;
mod pairing;
mod rig;
mod rolls;
