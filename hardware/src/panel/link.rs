//! The wires to a panel's controller. Every wait on them has a limit.

use std::fmt::Debug;

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{InputPin, OutputPin};
use embedded_hal::spi::SpiDevice;

use super::PanelKind;

/// Linux's spidev takes no more at once, and rppal does not split a transfer.
const TRANSFER_LIMIT: usize = 4096;
const POLL_MS: u32 = 10;
/// For a reset, or for the supply to rise or fall.
const STEP_LIMIT_MS: u32 = 2_000;
/// A refresh takes about 5 s, and longer in the cold.
const REFRESH_LIMIT_MS: u32 = 20_000;
/// A connected controller asserts BUSY well within this time.
const ANSWER_LIMIT_MS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PanelFault {
    /// The bus or a pin cannot be opened or written.
    #[error("{0}")]
    Wires(String),
    /// BUSY stayed idle when a refresh was ordered.
    #[error("no panel answers; check its cable")]
    Missing,
    /// BUSY did not clear. A panel of the other kind looks the same, since its BUSY has the opposite polarity.
    #[error("the panel stays busy; check its cable, and `panel` in the wiring")]
    Hung,
    /// A refresh began and did not end.
    #[error("the panel stays busy in the middle of a refresh")]
    Stalled,
}

type Outcome<T = ()> = Result<T, PanelFault>;

/// Hides the types of the bus and the pins, so that the drivers need name none.
trait Wires: Send {
    fn write(&mut self, is_data: bool, bytes: &[u8]) -> Outcome;
    fn set_reset(&mut self, is_high: bool) -> Outcome;
    fn set_power(&mut self, is_on: bool) -> Outcome;
    fn is_busy_high(&mut self) -> Outcome<bool>;
    fn pause(&mut self, millis: u32);
}

struct Hat<S, O, I, D> {
    spi: S,
    data_or_command: O,
    reset: O,
    power: O,
    busy: I,
    delay: D,
}

impl<S: SpiDevice + Send, O: OutputPin + Send, I: InputPin + Send, D: DelayNs + Send> Wires for Hat<S, O, I, D> {
    fn write(&mut self, is_data: bool, bytes: &[u8]) -> Outcome {
        self.data_or_command.set_state(is_data.into()).map_err(broken)?;
        bytes.chunks(TRANSFER_LIMIT).try_for_each(|chunk| self.spi.write(chunk).map_err(broken))
    }

    fn set_reset(&mut self, is_high: bool) -> Outcome {
        self.reset.set_state(is_high.into()).map_err(broken)
    }

    fn set_power(&mut self, is_on: bool) -> Outcome {
        self.power.set_state(is_on.into()).map_err(broken)
    }

    fn is_busy_high(&mut self) -> Outcome<bool> {
        self.busy.is_high().map_err(broken)
    }

    fn pause(&mut self, millis: u32) {
        self.delay.delay_ms(millis);
    }
}

fn broken(error: impl Debug) -> PanelFault {
    PanelFault::Wires(format!("the panel's wires cannot be used ({error:?})"))
}

pub struct Link {
    wires: Box<dyn Wires>,
    is_high_while_busy: bool,
}

impl Link {
    /// `busy` must be pulled to its idle level, which is how a missing panel is told from a hung one.
    pub fn new<O: OutputPin + Send + 'static>(
        kind: PanelKind,
        spi: impl SpiDevice + Send + 'static,
        [data_or_command, reset, power]: [O; 3],
        busy: impl InputPin + Send + 'static,
        delay: impl DelayNs + Send + 'static,
    ) -> Self {
        let wires = Box::new(Hat { spi, data_or_command, reset, power, busy, delay });
        Self { wires, is_high_while_busy: kind.is_high_while_busy() }
    }

    /// Powers and resets the controller, which is the only way out of deep sleep.
    pub fn wake(&mut self, settle_ms: u32) -> Outcome {
        self.wires.set_power(true)?;
        for (is_high, millis) in [(true, settle_ms), (false, 2), (true, settle_ms)] {
            self.wires.set_reset(is_high)?;
            self.wires.pause(millis);
        }
        self.wait()
    }

    pub fn send(&mut self, command: u8, data: &[u8]) -> Outcome {
        self.wires.write(false, &[command])?;
        self.wires.write(true, data)
    }

    pub(super) fn wait(&mut self) -> Outcome {
        // BUSY takes a moment to follow a command.
        self.wires.pause(POLL_MS);
        self.until(false, STEP_LIMIT_MS, PanelFault::Hung)
    }

    pub(super) fn wait_for_refresh(&mut self) -> Outcome {
        self.until(true, ANSWER_LIMIT_MS, PanelFault::Missing)?;
        self.until(false, REFRESH_LIMIT_MS, PanelFault::Stalled)
    }

    fn until(&mut self, is_busy: bool, limit_ms: u32, otherwise: PanelFault) -> Outcome {
        for _ in 0..=limit_ms / POLL_MS {
            if (self.wires.is_busy_high()? == self.is_high_while_busy) == is_busy {
                return Ok(());
            }
            self.wires.pause(POLL_MS);
        }
        Err(otherwise)
    }

    /// The other outputs are set low too, so that they do not power the controller.
    pub(super) fn cut_power(&mut self, after_ms: u32) -> Outcome {
        self.wires.pause(after_ms);
        self.wires.write(false, &[])?;
        self.wires.set_reset(false)?;
        self.wires.set_power(false)
    }
}
