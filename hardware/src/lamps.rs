//! What each lamp does over time, and the MCP23017 that lights it.

use std::time::{Duration, Instant};

use embedded_hal::i2c::I2c;

/// Registers of port A. Port B's follows each, and takes the next byte.
const DIRECTION: u8 = 0x00;
const OUTPUT_LATCH: u8 = 0x14;
const BLINK: Duration = Duration::from_millis(250);
const FLASH: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glow {
    #[default]
    Off,
    Steady,
    /// Twice a second.
    Blinking,
    /// Lit while every steady lamp goes dark, as on a quiz show; afterwards, steady or off.
    Spotlit {
        until: Instant,
        then_lit: bool,
    },
}

pub(crate) struct Lamps {
    pub glows: Vec<Glow>,
    pressed_at: [Option<Instant>; 16],
    began: Instant,
}

impl Lamps {
    pub fn new(began: Instant) -> Self {
        Self { glows: vec![], pressed_at: [None; 16], began }
    }

    /// Inverts a lamp briefly to acknowledge a press, without waiting for the game.
    pub fn flash(&mut self, lamp: usize, now: Instant) {
        if let Some(pressed_at) = self.pressed_at.get_mut(lamp) {
            *pressed_at = Some(now);
        }
    }

    pub fn lit(&self, now: Instant) -> [bool; 16] {
        let is_spotlit = |glow: &Glow| matches!(glow, Glow::Spotlit { until, .. } if now < *until);
        let none_spotlit = !self.glows.iter().any(is_spotlit);
        std::array::from_fn(|lamp| {
            let glow = self.glows.get(lamp).copied().unwrap_or_default();
            let is_flashing = self.pressed_at[lamp].is_some_and(|pressed_at| now - pressed_at < FLASH);
            let lit = match glow {
                Glow::Off => false,
                Glow::Steady => none_spotlit,
                Glow::Blinking => ((now - self.began).as_millis() / BLINK.as_millis()).is_multiple_of(2),
                Glow::Spotlit { then_lit, .. } => then_lit && none_spotlit,
            };
            is_spotlit(&glow) || lit != is_flashing
        })
    }
}

/// Shows each pattern that `next` gives until it gives none.
///
/// An expander keeps its outputs when its driver dies, so the lamps are cleared at both ends.
pub(crate) fn drive<B: I2c>(
    bus: &mut B,
    address: u8,
    mut next: impl FnMut() -> Option<[bool; 16]>,
) -> Result<(), String> {
    loop {
        let pattern = next();
        let bits = pattern.unwrap_or_default().iter().rfold(0, |bits, &lit| bits << 1 | u16::from(lit));
        let [port_a, port_b] = bits.to_le_bytes();
        bus.write(address, &[OUTPUT_LATCH, port_a, port_b]).map_err(cause)?;
        // The direction is set on every write, since a dip in the supply silently resets the pins to inputs.
        bus.write(address, &[DIRECTION, 0, 0]).map_err(cause)?;
        if pattern.is_none() {
            return Ok(());
        }
    }
}

fn cause(error: impl std::fmt::Debug) -> String {
    format!("{error:?}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(lamps: &Lamps, millis: u64) -> String {
        let lit = lamps.lit(lamps.began + Duration::from_millis(millis));
        lit[..lamps.glows.len()].iter().map(|&lit| if lit { '*' } else { '.' }).collect()
    }

    #[test]
    fn a_lamp_blinks_twice_a_second() {
        let lamps = Lamps { glows: vec![Glow::Off, Glow::Steady, Glow::Blinking], ..Lamps::new(Instant::now()) };
        assert_eq!([0, 250, 500].map(|millis| picture(&lamps, millis)), [".**", ".*.", ".**"]);
    }

    #[test]
    fn a_spotlit_lamp_shines_alone_and_then_gives_way() {
        let began = Instant::now();
        let winner = Glow::Spotlit { until: began + Duration::from_secs(3), then_lit: false };
        let lamps = Lamps { glows: vec![Glow::Steady, winner, Glow::Steady], ..Lamps::new(began) };
        assert_eq!([2999, 3000].map(|millis| picture(&lamps, millis)), [".*.", "*.*"]);
    }

    #[test]
    fn a_press_winks_its_lamp_whether_it_was_lit_or_dark() {
        let mut lamps = Lamps { glows: vec![Glow::Steady, Glow::Off], ..Lamps::new(Instant::now()) };
        (0..2).for_each(|lamp| lamps.flash(lamp, lamps.began));
        assert_eq!([0, 120].map(|millis| picture(&lamps, millis)), [".*", "*."]);
    }
}
