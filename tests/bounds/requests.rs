//! Requests at the limits of their headers and bodies, which never end.

use crate::hub::*;
use crate::{SCALES, capped_hub, peak_mb, table};

pub fn run() {
    table(&["Stalled requests", "Peak, MB"]);
    for count in SCALES.map(|scale| 400 * scale) {
        let hub = capped_hub();
        let game = hub.started_game(setup(2));
        let _flood = hub.stalled_requests(count, &"m".repeat(15 << 10));
        std::thread::sleep(std::time::Duration::from_secs(2));
        hub.send(&game, &comment("Still heard.")).ok();
        println!("| {count} | {} |", peak_mb(&hub));
    }
}
