//! The chip's interrupts and clock.

use embassy_rp::peripherals::{I2C0, USB};
use embassy_rp::{bind_interrupts, i2c, usb};
use embassy_time::Instant;

bind_interrupts!(pub struct Interrupts {
    I2C0_IRQ => i2c::InterruptHandler<I2C0>;
    USBCTRL_IRQ => usb::InterruptHandler<USB>;
});

pub fn now() -> adjudicator_protocol::Millis {
    Instant::now().as_millis()
}
