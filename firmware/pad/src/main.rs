//! The dice pad, on a Raspberry Pi Pico. `docs/pads.md` has the parts.
//!
//! | GPIO | Header pin | To |
//! | --- | --- | --- |
//! | 4, 5 | 6, 7 | SDA and SCL of the SSD1306, at 0x3C |
//! | 13 | 17 | The knock sensor, which pulses high |
//! | 14 | 19 | The roll button, to ground |
//! | 15 | 20 | The veto button, to ground |
//! | 16 | 21 | The lamp's driver, high for lit |
#![no_std]
#![no_main]

mod chip;
mod identity;
mod inputs;
mod main_loop;
mod noise;
mod oled;
mod serial;
mod watchdog;

use core::cell::RefCell;

use adjudicator_pad_logic::{Input as Control, Pad};
use embassy_executor::Spawner;
use embassy_futures::join::{join, join5};
use embassy_rp::gpio::{Input, Level, Output, Pull};
use embassy_rp::usb;
use embassy_time::Timer;

use crate::chip::Interrupts;
use crate::inputs::Wire;
use crate::noise::Noise;
use crate::oled::Oled;
use crate::serial::Outbox;
use crate::watchdog::Watchdog;

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let chip = embassy_rp::init(Default::default());
    let (watchdog, watchdog_reset) = Watchdog::start(chip.WATCHDOG);

    let mut oled = Oled { bus: chip.I2C0, sda: chip.PIN_4, scl: chip.PIN_5 };
    let mut knock = Wire::new(Control::Knock, Input::new(chip.PIN_13, Pull::Down), Level::High);
    let mut roll = Wire::new(Control::Roll, Input::new(chip.PIN_14, Pull::Up), Level::Low);
    let mut veto = Wire::new(Control::Veto, Input::new(chip.PIN_15, Pull::Up), Level::Low);
    let lamp = Output::new(chip.PIN_16, Level::Low);

    let id = identity::id(chip.FLASH);
    // All that follows is one task, and no borrow is held across an await.
    let pad = RefCell::new(Pad::new(id, identity::FIRMWARE, watchdog_reset));
    let outbox = Outbox::new();
    let noise = Noise::seed(chip.ADC, chip.ADC_TEMP_SENSOR, &pad);

    // Until a button's capacitor has charged, the button reads as held.
    Timer::after_millis(50).await;
    for wire in [&mut knock, &mut roll, &mut veto] {
        wire.report_start(&pad);
    }
    join(
        main_loop::run(&pad, &outbox, lamp, noise, watchdog),
        join5(
            veto.watch(&pad, &outbox),
            roll.watch(&pad, &outbox),
            knock.watch(&pad, &outbox),
            serial::run(usb::Driver::new(chip.USB, Interrupts), id, &pad, &outbox),
            oled.run(&pad),
        ),
    )
    .await;
}
