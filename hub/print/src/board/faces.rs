//! The typefaces, largest first. Their licences are in `kiosk/public/board-font-licence.txt`.

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use u8g2_fonts::FontRenderer;
use u8g2_fonts::fonts::*;
use u8g2_fonts::types::{FontColor, VerticalPosition};

use super::outline;
use crate::typeface::Shaped;

/// The last face of a family has every letter that any of the others has.
pub type Family = &'static [FontRenderer];

pub const BOLD: Family = &[
    FontRenderer::new::<u8g2_font_fub42_tf>(),
    FontRenderer::new::<u8g2_font_fub35_tf>(),
    FontRenderer::new::<u8g2_font_fub30_tf>(),
    FontRenderer::new::<u8g2_font_helvB24_te>(),
    FontRenderer::new::<u8g2_font_helvB18_te>(),
    FontRenderer::new::<u8g2_font_helvB14_te>(),
    FontRenderer::new::<u8g2_font_helvB12_te>(),
    FontRenderer::new::<u8g2_font_helvB10_te>(),
    FontRenderer::new::<u8g2_font_helvB08_te>(),
];

pub const SERIF: Family = &[
    FontRenderer::new::<u8g2_font_ncenB24_te>(),
    FontRenderer::new::<u8g2_font_ncenB18_te>(),
    FontRenderer::new::<u8g2_font_ncenB14_te>(),
    FontRenderer::new::<u8g2_font_ncenB12_te>(),
];

/// For the small panel's small print.
pub const LIGHT: Family = &[FontRenderer::new::<u8g2_font_helvR08_te>()];

/// A text, as it can be drawn.
pub enum Text {
    /// In letters that a bitmap face has.
    Plain(String),
    /// To be drawn from outlines, at a bitmap face's size.
    Shaped(Shaped),
}

/// One size of type.
#[derive(Clone, Copy)]
pub struct Face {
    pub bitmap: &'static FontRenderer,
}

impl Face {
    /// The height of a capital.
    pub fn capital(self) -> i32 {
        self.bitmap.get_ascent().into()
    }

    /// Below the baseline, and so negative.
    pub fn descent(self) -> i32 {
        self.bitmap.get_descent().into()
    }

    pub fn leading(self) -> i32 {
        self.capital() * 11 / 8
    }

    /// The width of a text, or `None` if the face lacks a letter.
    pub fn plain_advance(self, text: &str) -> Option<i32> {
        let size = self.bitmap.get_rendered_dimensions(text, Point::zero(), VerticalPosition::Baseline);
        size.ok().map(|size| size.advance.x)
    }

    pub fn advance(self, text: &Text) -> Option<i32> {
        match text {
            Text::Plain(text) => self.plain_advance(text),
            Text::Shaped(text) => Some(text.glyphs.iter().map(|glyph| outline::advance(glyph, self.capital())).sum()),
        }
    }

    pub fn width(self, text: &Text) -> i32 {
        self.advance(text).unwrap_or(0)
    }

    /// `at` is on the baseline. Errors are ignored, since the face has every letter and drawing cannot fail.
    pub fn render(self, picture: &mut impl DrawTarget<Color = BinaryColor>, at: Point, ink: BinaryColor, text: &Text) {
        match text {
            Text::Plain(text) => {
                let ink = FontColor::Transparent(ink);
                self.bitmap.render(text.as_str(), at, VerticalPosition::Baseline, ink, picture).ok();
            }
            Text::Shaped(text) => {
                let pixels = outline::pixels(text, self.capital());
                picture.draw_iter(pixels.into_iter().map(|pixel| Pixel(at + pixel, ink))).ok();
            }
        }
    }
}
