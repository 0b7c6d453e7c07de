use core::convert::Infallible;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;

/// One bit a pixel, as an SSD1306 keeps it: eight pages from the top, each a byte a column with its low bit uppermost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen(pub [[u8; Self::WIDTH]; Self::HEIGHT / 8]);

impl Screen {
    pub const WIDTH: usize = 128;
    pub const HEIGHT: usize = 64;
    pub const DARK: Self = Self([[0; Self::WIDTH]; Self::HEIGHT / 8]);

    /// Whether it is lit. Nothing past the edges is.
    pub fn pixel(&self, x: usize, y: usize) -> bool {
        self.0.get(y / 8).and_then(|page| page.get(x)).is_some_and(|column| column >> (y % 8) & 1 == 1)
    }

    pub fn bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }

    pub(crate) fn paint(&mut self, shape: &impl Drawable<Color = BinaryColor>) {
        let Ok(_) = shape.draw(self);
    }
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        Size::new(Self::WIDTH as u32, Self::HEIGHT as u32)
    }
}

impl DrawTarget for Screen {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(point, colour) in pixels {
            // A negative coordinate wraps to a large one, and so is ignored.
            let (x, y) = (point.x as usize, point.y as usize);
            if let Some(column) = self.0.get_mut(y / 8).and_then(|page| page.get_mut(x)) {
                *column = *column & !(1 << (y % 8)) | u8::from(colour.is_on()) << (y % 8);
            }
        }
        Ok(())
    }
}
