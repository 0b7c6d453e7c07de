use std::convert::Infallible;
use std::fmt;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;

/// Black on white, to be drawn on with embedded-graphics. `BinaryColor::On` is black.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    bytes: Vec<u8>,
}

impl Picture {
    pub fn white(size: Size) -> Self {
        Self { size, bytes: vec![0; (size.width.div_ceil(8) * size.height) as usize] }
    }

    /// Row by row, with the leftmost pixel in the highest bit, and 1 for black.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// As `bytes`, with 1 for white.
    pub fn inverted_bytes(&self) -> Vec<u8> {
        self.bytes.iter().map(|byte| !byte).collect()
    }

    pub fn is_black(&self, point: Point) -> bool {
        self.place(point).is_some_and(|(index, bit)| self.bytes[index] & bit != 0)
    }

    pub fn set(&mut self, point: Point, is_black: bool) {
        if let Some((index, bit)) = self.place(point) {
            self.bytes[index] = if is_black { self.bytes[index] | bit } else { self.bytes[index] & !bit };
        }
    }

    fn stride(&self) -> usize {
        self.size.width.div_ceil(8) as usize
    }

    fn place(&self, Point { x, y }: Point) -> Option<(usize, u8)> {
        let is_inside = x >= 0 && y >= 0 && (x as u32) < self.size.width && (y as u32) < self.size.height;
        is_inside.then(|| (y as usize * self.stride() + x as usize / 8, 0x80 >> (x % 8)))
    }

    /// From 0 to 1.
    pub(crate) fn share_changed_from(&self, old: &Self) -> f32 {
        let changed: u32 = self.bytes.iter().zip(&old.bytes).map(|(new, old)| (new ^ old).count_ones()).sum();
        changed as f32 / (self.size.width * self.size.height) as f32
    }
}

impl OriginDimensions for Picture {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Picture {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|Pixel(point, colour)| self.set(point, colour.is_on()));
        Ok(())
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let black: u32 = self.bytes.iter().map(|byte| byte.count_ones()).sum();
        write!(f, "a picture of {} with {black} black pixels", self.size)
    }
}
