//! The main loop. It alone feeds the watchdog, and it waits for nothing but the clock.

use core::cell::RefCell;

use adjudicator_pad_logic::Pad;
use embassy_rp::gpio::Output;
use embassy_time::Timer;

use crate::chip::now;
use crate::noise::Noise;
use crate::serial::Outbox;
use crate::watchdog::Watchdog;

const PERIOD_MILLIS: u64 = 10;

pub async fn run(pad: &RefCell<Pad>, outbox: &Outbox, mut lamp: Output<'_>, mut noise: Noise, mut watchdog: Watchdog) {
    loop {
        noise.gather(pad);
        outbox.collect(pad);
        lamp.set_level(pad.borrow().lamp(now()).into());
        watchdog.feed();
        Timer::after_millis(PERIOD_MILLIS).await;
    }
}
