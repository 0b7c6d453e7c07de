use std::ops::Range;
use std::time::Duration;

use embedded_graphics::geometry::Point;

use super::controller::{Controller, Effect, Memory, Octet, Violation, drive, require};
use crate::panel::{PanelKind, Picture, Refresh};

const COLUMNS: usize = 100;
const ROWS: usize = 480;
const SUPPLY_TIME: Duration = Duration::from_millis(60);

pub struct Uc8179 {
    has_quick_waveforms: bool,
    is_monochrome: bool,
    is_high_voltage_on: bool,
    is_one_white: bool,
    is_temperature_forced: bool,
    temperature: u8,
    is_in_window: bool,
    window: (Range<usize>, Range<usize>),
    old: Memory,
    new: Memory,
}

impl Uc8179 {
    pub fn new(kind: PanelKind) -> Self {
        Self {
            has_quick_waveforms: kind == PanelKind::Large,
            is_monochrome: false,
            is_high_voltage_on: false,
            is_one_white: true,
            is_temperature_forced: false,
            temperature: 0,
            is_in_window: false,
            window: (0..COLUMNS, 0..ROWS),
            old: vec![None; COLUMNS * ROWS],
            new: vec![None; COLUMNS * ROWS],
        }
    }

    fn area(&self) -> (Range<usize>, Range<usize>) {
        if self.is_in_window { self.window.clone() } else { (0..COLUMNS, 0..ROWS) }
    }

    fn addresses(&self) -> impl Iterator<Item = usize> + use<> {
        let (columns, rows) = self.area();
        rows.flat_map(move |row| columns.clone().map(move |column| row * COLUMNS + column))
    }

    fn set_window(&mut self, data: &[u8]) -> Result<(), Violation> {
        let [left, right, top, bottom] = [0, 2, 4, 6].map(|at| usize::from(data[at]) << 8 | usize::from(data[at + 1]));
        require(left % 8 == 0 && right % 8 == 7, "a window that is not on byte bounds")?;
        require(left < right && right < COLUMNS * 8 && top <= bottom && bottom < ROWS, "a window off the glass")?;
        self.window = (left / 8..right / 8 + 1, top..bottom + 1);
        Ok(())
    }

    fn refresh(&self, display: &mut Picture) -> Result<Effect, Violation> {
        require(self.is_high_voltage_on, "a refresh before power on")?;
        require(self.is_monochrome, "a refresh in the three-colour mode")?;
        let (refresh, millis) = match self.is_temperature_forced.then_some(self.temperature) {
            None => (Refresh::Full, 5000),
            Some(0x5a) if self.has_quick_waveforms => (Refresh::Fast, 1500),
            Some(0x6e) if self.has_quick_waveforms => (Refresh::Partial, 500),
            Some(_) => return Err("a waveform that this panel does not have".into()),
        };
        // The makers' drivers refresh a window only while both frames are whole, so nothing else is known to work.
        let is_whole = self.old.iter().chain(&self.new).all(Option::is_some);
        require(is_whole || !self.is_in_window, "a refresh of a window, with the frames around it lost")?;
        let ink = |byte: Option<u8>| byte.map(|byte| if self.is_one_white { !byte } else { byte });
        let octet = |at: usize| Octet {
            column: at % COLUMNS,
            row: at / COLUMNS,
            old: ink(self.old[at]),
            new: ink(self.new[at]),
        };
        drive(display, refresh, self.addresses().map(octet), Point::new)?;
        Ok(Effect::Refresh(refresh, Duration::from_millis(millis)))
    }
}

impl Controller for Uc8179 {
    fn data_length(&self, command: u8) -> Option<(usize, usize)> {
        let length = match command {
            0x02 | 0x04 | 0x12 | 0x91 => 0,
            0x00 | 0x07 | 0x15 | 0x60 | 0xe0 | 0xe5 => 1,
            0x50 => return Some((1, 2)),
            0x01 | 0x06 | 0x61 => 4,
            0x90 => 9,
            0x10 | 0x13 => self.area().0.len() * self.area().1.len(),
            _ => return None,
        };
        Some((length, length))
    }

    fn execute(&mut self, command: u8, data: &[u8], display: &mut Picture) -> Result<Effect, Violation> {
        match command {
            0x00 => self.is_monochrome = data == [0x1f],
            0x02 | 0x04 => {
                self.is_high_voltage_on = command == 0x04;
                return Ok(Effect::Busy(SUPPLY_TIME));
            }
            0x07 => {
                require(data == [0xa5], "deep sleep without its check code")?;
                require(!self.is_high_voltage_on, "deep sleep before power off")?;
                return Ok(Effect::Sleep);
            }
            0x10 => self.addresses().zip(data).for_each(|(at, &byte)| self.old[at] = Some(byte)),
            0x12 => return self.refresh(display),
            0x13 => self.addresses().zip(data).for_each(|(at, &byte)| self.new[at] = Some(byte)),
            0x50 => self.is_one_white = data[0] & 0x01 != 0,
            0x61 => require(data == [0x03, 0x20, 0x01, 0xe0], "a resolution that is not the panel's")?,
            0x90 => self.set_window(data)?,
            0x91 => self.is_in_window = true,
            0xe0 => self.is_temperature_forced = data[0] & 0x02 != 0,
            0xe5 => self.temperature = data[0],
            // The other commands set voltages and timings, which are not simulated.
            _ => {}
        }
        Ok(Effect::Nothing)
    }

    fn has_high_voltage_on(&self) -> bool {
        self.is_high_voltage_on
    }
}
