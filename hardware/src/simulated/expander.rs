use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use embedded_hal::i2c::{ErrorKind, ErrorType, I2c, NoAcknowledgeSource, Operation};

// Registers of the MCP23017 with IOCON.BANK clear, as at reset. Port B's follows each.
const IODIR: usize = 0x00;
const GPIO: usize = 0x12;
const OLAT: usize = 0x14;
const REGISTERS: usize = 0x16;

struct Chip {
    address: u8,
    is_plugged: bool,
    registers: [u8; REGISTERS],
    pointer: usize,
}

impl Chip {
    fn reset(address: u8, is_plugged: bool) -> Self {
        let mut registers = [0; REGISTERS];
        registers[IODIR..IODIR + 2].fill(0xff);
        Self { address, is_plugged, registers, pointer: 0 }
    }

    /// The register that the next byte reads or writes. A port stands for its latch, since nothing else drives the pins.
    fn step(&mut self) -> &mut u8 {
        let register = if (GPIO..OLAT).contains(&self.pointer) { self.pointer + 2 } else { self.pointer };
        self.pointer = (self.pointer + 1) % REGISTERS;
        &mut self.registers[register]
    }
}

/// An MCP23017 on its bus. Clones share one chip: give one to the driver and keep one to look at.
#[derive(Clone)]
pub struct SimulatedExpander(Arc<Mutex<Chip>>);

impl SimulatedExpander {
    pub fn at(address: u8) -> Self {
        Self(Arc::new(Mutex::new(Chip::reset(address, true))))
    }

    /// Whether a pin is an output, and high.
    pub fn is_lit(&self, lamp: usize) -> bool {
        let (registers, port) = (self.chip().registers, lamp / 8 % 2);
        (registers[OLAT + port] & !registers[IODIR + port]) & (1 << (lamp % 8)) != 0
    }

    /// Either way the chip loses power and forgets its registers.
    pub fn plug(&self, is_plugged: bool) {
        let mut chip = self.chip();
        *chip = Chip::reset(chip.address, is_plugged);
    }

    /// A dip in its supply, too short for the bus to notice. It forgets its registers, and goes on answering.
    pub fn glitch(&self) {
        self.plug(true);
    }

    fn chip(&self) -> MutexGuard<'_, Chip> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ErrorType for SimulatedExpander {
    type Error = ErrorKind;
}

impl I2c for SimulatedExpander {
    fn transaction(&mut self, address: u8, operations: &mut [Operation<'_>]) -> Result<(), ErrorKind> {
        let mut chip = self.chip();
        if address != chip.address || !chip.is_plugged {
            return Err(ErrorKind::NoAcknowledge(NoAcknowledgeSource::Address));
        }
        for operation in operations {
            match operation {
                Operation::Write([register, bytes @ ..]) => {
                    chip.pointer = usize::from(*register) % REGISTERS;
                    bytes.iter().for_each(|byte| *chip.step() = *byte);
                }
                Operation::Write([]) => {}
                Operation::Read(bytes) => bytes.iter_mut().for_each(|byte| *byte = *chip.step()),
            }
        }
        Ok(())
    }
}
