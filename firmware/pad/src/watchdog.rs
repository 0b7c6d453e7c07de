use embassy_rp::Peri;
use embassy_rp::peripherals::WATCHDOG;
use embassy_rp::watchdog::{self, ResetReason};
use embassy_time::Duration;

const TIMEOUT: Duration = Duration::from_secs(1);
/// The boot ROM also restarts by the watchdog, after flashing. This mark tells the two apart: its register survives a
/// watchdog reset, but not a loss of power.
const MARK: u32 = u32::from_be_bytes(*b"dice");
const MARK_REGISTER: usize = 0;

pub struct Watchdog(watchdog::Watchdog);

impl Watchdog {
    /// Also returns whether the watchdog ended the last run.
    pub fn start(peripheral: Peri<'static, WATCHDOG>) -> (Self, bool) {
        let mut watchdog = watchdog::Watchdog::new(peripheral);
        let timed_out = watchdog.reset_reason() == Some(ResetReason::TimedOut);
        let watchdog_reset = timed_out && watchdog.get_scratch(MARK_REGISTER) == MARK;
        watchdog.set_scratch(MARK_REGISTER, MARK);
        watchdog.start(TIMEOUT);
        (Self(watchdog), watchdog_reset)
    }

    pub fn feed(&mut self) {
        self.0.feed(TIMEOUT);
    }
}

/// Waits for the watchdog to reset the chip, so that the pad then reports the failure to the hub.
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        cortex_m::asm::wfe();
    }
}
