//! A whole event: its people, its programme, what is on now, and its published site. It knows no particular game, no
//! device and no route.

pub mod awards;
pub mod change;
pub mod plan;
mod progress;
mod service;
pub mod site;
pub mod view;

pub use self::service::{Interlude, Traces, Weekend, forget_stored};
