//! The SSD1306. One that is missing or holds the bus is reported, and tried again for as long as the pad runs.

use core::cell::RefCell;
use core::iter::once;

use adjudicator_pad_logic::Pad;
use embassy_rp::Peri;
use embassy_rp::gpio::{Level, OutputOpenDrain};
use embassy_rp::i2c::{self, I2c};
use embassy_rp::peripherals::{I2C0, PIN_4, PIN_5};
use embassy_time::{Duration, Instant, Timer, with_timeout};

use crate::chip::{Interrupts, now};

const ADDRESS: u8 = 0x3c;
/// The first byte of a transfer says what the rest are.
const COMMANDS: u8 = 0x00;
const PIXELS: u8 = 0x40;
/// Sent before every frame, since a dip in its supply resets the screen and it goes on answering. It never switches the
/// screen off, as the usual start-up does, so nothing blinks.
const SET_UP: &[&[u8]] = &[
    &[0xd5, 0x80],       // The clock
    &[0xa8, 63],         // The last row
    &[0xd3, 0, 0x40],    // No offset, and the first line
    &[0xda, 0x12],       // How the rows are wired
    &[0xa1, 0xc8],       // Upright
    &[0x8d, 0x14],       // The charge pump
    &[0xd9, 0x21],       // Precharge
    &[0xdb, 0x40],       // The level of a row that is not selected
    &[0x81, 0x5f],       // Contrast
    &[0x2e, 0xa4, 0xa6], // The memory as it is: not scrolled, all lit or inverted
    &[0x20, 0],          // Fill a page at a time,
    &[0x21, 0, 127],     // of every column,
    &[0x22, 0, 7],       // from the top.
    &[0xaf],             // On
];
const HERTZ: u32 = 400_000;
/// A frame takes about 30 ms.
const HUNG_AFTER: Duration = Duration::from_millis(250);
const LOOK_EVERY: Duration = Duration::from_millis(20);
/// A still picture is sent again, which is how a screen that has come loose is noticed, or one that was reset is mended.
const REPEAT_EVERY: Duration = Duration::from_secs(2);
const RETRY_EVERY: Duration = Duration::from_secs(1);
/// The screen's own reset takes a while after the power comes.
const WARM_UP: Duration = Duration::from_millis(100);

pub struct Oled {
    pub bus: Peri<'static, I2C0>,
    pub sda: Peri<'static, PIN_4>,
    pub scl: Peri<'static, PIN_5>,
}

impl Oled {
    pub async fn run(&mut self, pad: &RefCell<Pad>) {
        Timer::after(WARM_UP).await;
        loop {
            self.free_bus().await;
            self.show_until_it_fails(pad).await;
            pad.borrow_mut().set_screen_missing(true);
            Timer::after(RETRY_EVERY).await;
        }
    }

    /// A device that was cut off in mid-byte holds the data line until it has had the rest of its clocks.
    async fn free_bus(&mut self) {
        let mut clock = OutputOpenDrain::new(self.scl.reborrow(), Level::High);
        for _ in 0..2 * 9 {
            clock.toggle();
            Timer::after_micros(10).await;
        }
    }

    async fn show_until_it_fails(&mut self, pad: &RefCell<Pad>) -> Option<()> {
        let mut config = i2c::Config::default();
        config.frequency = HERTZ;
        // This resets the controller, whatever state the last try left it in.
        let mut bus = I2c::new_async(self.bus.reborrow(), self.scl.reborrow(), self.sda.reborrow(), Interrupts, config);
        loop {
            let picture = pad.borrow().picture(now());
            let screen = picture.draw();
            let send = async {
                bus.write_async(ADDRESS, once(COMMANDS).chain(SET_UP.iter().copied().flatten().copied())).await?;
                bus.write_async(ADDRESS, once(PIXELS).chain(screen.bytes().iter().copied())).await
            };
            with_timeout(HUNG_AFTER, send).await.ok()?.ok()?;
            pad.borrow_mut().set_screen_missing(false);
            let repeat_at = Instant::now() + REPEAT_EVERY;
            while Instant::now() < repeat_at && pad.borrow().picture(now()) == picture {
                Timer::after(LOOK_EVERY).await;
            }
        }
    }
}
