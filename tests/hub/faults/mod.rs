//! Accidents, against the real binary. With `LONG` set, as by `tests/run long`, there are far more, at full length.

mod crashes;
mod disk;
mod importers;
mod layer;
mod network;
mod simulated_disk;
mod sockets;

use crate::hub::*;

/// The officials' screens ask for these.
fn assert_officials_are_served(hub: &Hub, game: &str, console: &mut Socket) {
    hub.view(game);
    hub.get(&format!("/api/games/{game}/log")).ok();
    hub.get("/api/checks").ok();
    hub.attend(game, "other");
    console.beat();
}
