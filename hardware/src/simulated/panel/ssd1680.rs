use std::time::Duration;

use embedded_graphics::geometry::Point;

use super::controller::{Controller, Effect, Memory, Octet, Violation, drive, require};
use crate::panel::{Picture, Refresh};

const COLUMNS: usize = 16;
const ROWS: usize = 296;
const WAVEFORM_LENGTH: usize = 153;

// Steps of the update sequence.
const ANALOG_ON: u8 = 0x40;
const LOAD_WAVEFORM: u8 = 0x10;
const DIFFERENCES: u8 = 0x08;
const DISPLAY: u8 = 0x04;
const ANALOG_OFF: u8 = 0x02;

pub struct Ssd1680 {
    /// The memory is wider than this panel, so a frame is misaligned until the columns are set.
    has_columns: bool,
    has_given_waveform: bool,
    is_high_voltage_on: bool,
    sequence: u8,
    cursor: (usize, usize),
    old: Memory,
    new: Memory,
}

impl Ssd1680 {
    pub fn new() -> Self {
        Self {
            has_columns: false,
            has_given_waveform: false,
            is_high_voltage_on: false,
            sequence: 0xff,
            cursor: (0, 0),
            old: vec![None; COLUMNS * ROWS],
            new: vec![None; COLUMNS * ROWS],
        }
    }

    fn activate(&mut self, display: &mut Picture) -> Result<Effect, Violation> {
        let has = |step: u8| self.sequence & step != 0;
        let is_driven = self.is_high_voltage_on || has(ANALOG_ON);
        self.is_high_voltage_on = is_driven && !has(ANALOG_OFF);
        if !has(DISPLAY) {
            return Ok(Effect::Busy(Duration::from_millis(100)));
        }
        require(is_driven, "a refresh before power on")?;
        // The panel carries a full waveform and no partial one.
        let (refresh, millis) = match (has(DIFFERENCES), has(LOAD_WAVEFORM)) {
            (false, true) => (Refresh::Full, 3000),
            (true, false) if self.has_given_waveform => (Refresh::Partial, 600),
            _ => return Err("a waveform that this panel does not have".into()),
        };
        let ink = |byte: Option<u8>| byte.map(|byte| !byte);
        let octet = |at: usize| Octet {
            column: at % COLUMNS,
            row: at / COLUMNS,
            old: ink(self.old[at]),
            new: ink(self.new[at]),
        };
        drive(display, refresh, (0..COLUMNS * ROWS).map(octet), |x, y| Point::new(ROWS as i32 - 1 - y, x))?;
        Ok(Effect::Refresh(refresh, Duration::from_millis(millis)))
    }
}

impl Controller for Ssd1680 {
    fn data_length(&self, command: u8) -> Option<(usize, usize)> {
        let length = match command {
            0x12 | 0x20 => 0,
            0x03 | 0x10 | 0x11 | 0x18 | 0x22 | 0x2c | 0x3c | 0x3f | 0x4e => 1,
            0x21 | 0x44 | 0x4f => 2,
            0x01 | 0x04 => 3,
            0x45 => 4,
            0x32 => WAVEFORM_LENGTH,
            0x24 | 0x26 => COLUMNS * ROWS,
            _ => return None,
        };
        Some((length, length))
    }

    fn execute(&mut self, command: u8, data: &[u8], display: &mut Picture) -> Result<Effect, Violation> {
        match command {
            0x01 => require(data == [0x27, 0x01, 0x00], "a resolution that is not the panel's")?,
            0x10 if data[0] != 0 => {
                require(!self.is_high_voltage_on, "deep sleep before power off")?;
                return Ok(Effect::Sleep);
            }
            0x11 => require(data == [0x03], "an order of entry that is not simulated")?,
            0x12 => {
                *self = Self::new();
                return Ok(Effect::Busy(Duration::from_millis(15)));
            }
            0x20 => return self.activate(display),
            0x22 => self.sequence = data[0],
            0x24 | 0x26 => {
                require(self.has_columns, "a frame for a window that is not the glass")?;
                let memory = if command == 0x24 { &mut self.new } else { &mut self.old };
                let start = self.cursor.1 * COLUMNS + self.cursor.0;
                (start..).zip(data).for_each(|(at, &byte)| memory[at % (COLUMNS * ROWS)] = Some(byte));
            }
            0x32 => self.has_given_waveform = true,
            0x44 => self.has_columns = data == [0x00, 0x0f],
            0x45 => require(data == [0x00, 0x00, 0x27, 0x01], "a frame for a window that is not the glass")?,
            0x4e => self.cursor.0 = data[0].into(),
            0x4f => self.cursor.1 = u16::from_le_bytes([data[0], data[1]]).into(),
            // The other commands set voltages and timings, which are not simulated.
            _ => {}
        }
        Ok(Effect::Nothing)
    }

    fn has_high_voltage_on(&self) -> bool {
        self.is_high_voltage_on
    }
}
