//! Raw levels from a pin to the logic, which debounces them.

use core::cell::RefCell;

use adjudicator_pad_logic::{Input as Control, Pad};
use embassy_rp::gpio::{Input, Level};
use embassy_time::{Instant, Timer};

use crate::chip::now;
use crate::serial::Outbox;

/// So that a chattering pin cannot starve the rest.
const REST_MICROS: u64 = 500;

pub struct Wire {
    control: Control,
    pin: Input<'static>,
    active: Level,
    /// As last reported.
    is_active: bool,
}

impl Wire {
    pub fn new(control: Control, mut pin: Input<'static>, active: Level) -> Self {
        pin.set_schmitt(true);
        Self { control, pin, active, is_active: false }
    }

    pub fn report_start(&mut self, pad: &RefCell<Pad>) {
        self.is_active = self.pin.get_level() == self.active;
        pad.borrow_mut().input(self.control, self.is_active, now());
    }

    pub async fn watch(&mut self, pad: &RefCell<Pad>, outbox: &Outbox) {
        loop {
            // The pin is not read again after the interrupt, since a knock's pulse may be over by then.
            if self.is_active == (self.active == Level::High) {
                self.pin.wait_for_low().await;
            } else {
                self.pin.wait_for_high().await;
            }
            self.is_active = !self.is_active;
            let at = Instant::now();
            pad.borrow_mut().stir(&at.as_ticks().to_le_bytes());
            pad.borrow_mut().input(self.control, self.is_active, at.as_millis());
            outbox.collect(pad);
            Timer::after_micros(REST_MICROS).await;
        }
    }
}
