//! A Raspberry Pi's own pins and buses. This is the only module that knows rppal.

use crate::panel::{Link, PanelFault, PanelKind};
use crate::{Podium, PodiumEvent, Wiring};

#[cfg(not(target_os = "linux"))]
const NOT_A_PI: &str = "this computer is not a Raspberry Pi";

pub fn is_this_computer() -> bool {
    #[cfg(target_os = "linux")]
    return !matches!(rppal::gpio::Gpio::new(), Err(rppal::gpio::Error::UnknownModel));
    #[cfg(not(target_os = "linux"))]
    false
}

#[cfg(not(target_os = "linux"))]
pub fn podium(_: &Wiring, _: impl Fn(PodiumEvent) + Clone + Send + 'static) -> Result<Podium, String> {
    Err(NOT_A_PI.into())
}

/// Buttons still work if the lamps' bus cannot be opened, which is reported as a `LampFault`.
#[cfg(target_os = "linux")]
pub fn podium(wiring: &Wiring, report: impl Fn(PodiumEvent) + Clone + Send + 'static) -> Result<Podium, String> {
    let pins = linux::PiPins::claim(&wiring.buttons)?;
    let bus = wiring.lamps.then(|| rppal::i2c::I2c::with_bus(wiring.lamp_bus)).transpose().unwrap_or_else(|error| {
        report(PodiumEvent::LampFault(Some(format!(
            "I2C bus {} cannot be opened ({error}); is I2C enabled?",
            wiring.lamp_bus
        ))));
        None
    });
    Ok(Podium::start(wiring, pins, bus, report))
}

#[cfg(not(target_os = "linux"))]
pub fn panel(_: PanelKind) -> Result<Link, PanelFault> {
    Err(PanelFault::Wires(NOT_A_PI.into()))
}

/// No pin is touched unless SPI is enabled. None has an interrupt, so the panel never waits on the buttons' poll.
#[cfg(target_os = "linux")]
pub fn panel(kind: PanelKind) -> Result<Link, PanelFault> {
    use rppal::spi::{Bus, Mode, SimpleHalSpiDevice, SlaveSelect, Spi};

    use crate::panel::pin;

    const HERTZ: u32 = 4_000_000;
    let spi = Spi::new(Bus::Spi0, SlaveSelect::Ss0, HERTZ, Mode::Mode0)
        .map_err(|error| PanelFault::Wires(format!("SPI cannot be opened ({error}); check that it is enabled")))?;
    let claim = |number| {
        let pin = rppal::gpio::Gpio::new().and_then(|gpio| gpio.get(number));
        pin.map_err(|error| PanelFault::Wires(format!("pin {number} cannot be used ({error})")))
    };
    let outputs = [claim(pin::DATA_OR_COMMAND)?, claim(pin::RESET)?, claim(pin::POWER)?];
    let busy = claim(pin::BUSY)?;
    let busy = if kind.is_high_while_busy() { busy.into_input_pulldown() } else { busy.into_input_pullup() };
    let outputs = outputs.map(rppal::gpio::Pin::into_output_low);
    Ok(Link::new(kind, SimpleHalSpiDevice::new(spi), outputs, busy, linux::Sleep))
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io;
    use std::time::{Duration, Instant};

    use rppal::gpio::{Error, Gpio, InputPin, Trigger};
    use rustix::time::{ClockId, clock_gettime};

    use crate::{Edge, Pins};

    /// A chattering line must not keep the others' edges from being handed on.
    const EDGES_AT_ONCE: usize = 256;

    pub struct Sleep;

    impl embedded_hal::delay::DelayNs for Sleep {
        fn delay_ns(&mut self, nanos: u32) {
            std::thread::sleep(Duration::from_nanos(nanos.into()));
        }
    }

    pub struct PiPins {
        gpio: Gpio,
        pins: Vec<InputPin>,
    }

    impl PiPins {
        pub fn claim(numbers: &[u8]) -> Result<Self, String> {
            let gpio = Gpio::new().map_err(|error| format!("the pins cannot be opened ({error})"))?;
            let claim = |number: u8| {
                let mut pin = gpio.get(number)?.into_input_pullup();
                // Not `set_async_interrupt`, which hides a busy line; and not the kernel's debounce, which restamps edges.
                pin.set_interrupt(Trigger::Both, None).map(|()| pin)
            };
            let named = |&number| claim(number).map_err(|error| format!("pin {number} cannot be used ({error})"));
            Ok(Self { pins: numbers.iter().map(named).collect::<Result<_, _>>()?, gpio })
        }
    }

    impl Pins for PiPins {
        fn is_low(&self, pin: u8) -> bool {
            self.pins.iter().any(|input| input.pin() == pin && input.is_low())
        }

        fn wait(&mut self, timeout: Duration) -> io::Result<Vec<Edge>> {
            let pins: Vec<_> = self.pins.iter().collect();
            let mut edges = vec![];
            while edges.len() < EDGES_AT_ONCE {
                let timeout = if edges.is_empty() { timeout } else { Duration::ZERO };
                match self.gpio.poll_interrupts(&pins, false, Some(timeout)) {
                    Ok(Some((pin, event))) => {
                        edges.push((pin.pin(), event.trigger == Trigger::FallingEdge, event.timestamp));
                    }
                    Ok(None) => break,
                    Err(Error::Io(error)) if error.kind() == io::ErrorKind::Interrupted => break,
                    Err(error) => return Err(io::Error::other(error)),
                }
            }
            // The kernel stamps an edge on CLOCK_MONOTONIC. One reading of both clocks keeps the batch's order exact.
            let (now, monotonic) =
                (Instant::now(), Duration::try_from(clock_gettime(ClockId::Monotonic)).map_err(io::Error::other)?);
            let instant = |stamp| now.checked_sub(monotonic.saturating_sub(stamp)).unwrap_or(now);
            Ok(edges.into_iter().map(|(pin, low, stamp)| Edge { pin, low, at: instant(stamp) }).collect())
        }
    }
}
