//! The USB serial port. A host that has gone, or that does not read, loses frames and holds nothing up.

use core::cell::RefCell;

use adjudicator_pad_logic::Pad;
use adjudicator_protocol::{BOOT_LOADER_BAUD_RATE, PadId, USB_PRODUCT, USB_PRODUCT_NAME, USB_VENDOR};
use embassy_futures::join::join3;
use embassy_futures::select::{Either, select};
use embassy_rp::peripherals::USB;
use embassy_rp::usb::Driver;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::pipe::Pipe;
use embassy_time::{Duration, Timer, with_timeout};
use embassy_usb::class::cdc_acm::{CdcAcmClass, ControlChanged, Receiver, Sender, State};
use embassy_usb::{Builder, Config};

use crate::chip::now;

/// Erratum RP2040-E15: behind a Pi 4, a bulk IN packet of over 50 bytes can hang the controller until it is reset.
const PACKET: usize = 32;
const CONTROL_PACKET: usize = 64;
/// What has waited for longer is dropped, since a frame carries its own age.
const STALE_AFTER: Duration = Duration::from_millis(100);
/// Time for the host to hear that its request was taken, before the pad leaves the bus.
const LAST_ANSWER: Duration = Duration::from_millis(20);
const MILLIAMPS: u16 = 100;

/// Frames on their way to the host.
pub struct Outbox(Pipe<NoopRawMutex, 256>);

impl Outbox {
    pub fn new() -> Self {
        Self(Pipe::new())
    }

    /// Polls the pad, and keeps the frames that there is room for.
    pub fn collect(&self, pad: &RefCell<Pad>) {
        while let Some(frame) = pad.borrow_mut().poll(now()) {
            let mut rest = if frame.len() <= self.0.free_capacity() { &frame[..] } else { &[] };
            // A write stops at the end of the ring.
            while let Ok(written @ 1..) = self.0.try_write(rest) {
                rest = &rest[written..];
            }
        }
    }
}

pub async fn run(driver: Driver<'_, USB>, id: PadId, pad: &RefCell<Pad>, outbox: &Outbox) {
    let serial_number: heapless::String<16> = heapless::format!("{id}").unwrap_or_default();
    let mut config = Config::new(USB_VENDOR, USB_PRODUCT);
    config.manufacturer = Some("Adjudicator");
    config.product = Some(USB_PRODUCT_NAME);
    config.serial_number = Some(&serial_number);
    config.max_power = MILLIAMPS;

    let (mut configuration, mut capabilities, mut control) = ([0; 128], [0; 32], [0; CONTROL_PACKET]);
    let mut state = State::new();
    let mut builder = Builder::new(driver, config, &mut configuration, &mut capabilities, &mut [], &mut control);
    let (mut sender, mut receiver, changes) =
        CdcAcmClass::new(&mut builder, &mut state, PACKET as u16).split_with_control();
    let mut device = builder.build();
    join3(device.run(), send(&mut sender, outbox), receive(&mut receiver, &changes, pad, outbox)).await;
}

async fn send<'d>(sender: &mut Sender<'d, Driver<'d, USB>>, outbox: &Outbox) {
    // A full packet would wait in the host for an empty one to end the transfer, so none is ever full.
    let mut packet = [0; PACKET - 1];
    loop {
        let length = outbox.0.read(&mut packet).await;
        let write = async {
            sender.wait_connection().await;
            sender.write_packet(&packet[..length]).await
        };
        if !matches!(with_timeout(STALE_AFTER, write).await, Ok(Ok(()))) {
            outbox.0.clear();
        }
    }
}

async fn receive<'d>(
    receiver: &mut Receiver<'d, Driver<'d, USB>>,
    changes: &ControlChanged<'d>,
    pad: &RefCell<Pad>,
    outbox: &Outbox,
) {
    let mut packet = [0; PACKET];
    loop {
        receiver.wait_connection().await;
        match select(changes.control_changed(), receiver.read_packet(&mut packet)).await {
            Either::First(()) if receiver.line_coding().data_rate() == BOOT_LOADER_BAUD_RATE => {
                Timer::after(LAST_ANSWER).await;
                // No pin shows activity, and the boot loader offers both of its interfaces.
                embassy_rp::rom_data::reset_to_usb_boot(0, 0);
            }
            Either::Second(Ok(length)) => {
                pad.borrow_mut().receive(&packet[..length], now());
                outbox.collect(pad);
            }
            _ => {}
        }
        // A flood always has its next packet ready, and must not starve the watchdog.
        embassy_futures::yield_now().await;
    }
}
