//! Letters that the bitmap faces lack, drawn from outlines.

use std::sync::OnceLock;

use ab_glyph_rasterizer::{Rasterizer, point};
use embedded_graphics::prelude::Point;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{Engine, GlyphStyles, HintingInstance, HintingOptions, OutlinePen, Target};
use skrifa::{FontRef, MetadataProvider};

use crate::typeface::{Font, Glyph, Shaped, Typeface};

pub const TYPEFACE: Typeface = Typeface::Bold;
/// In ems.
const CAPITAL: f32 = 0.66;
/// A system font is set smaller, since a Chinese letter fills its whole em and would touch the next line.
const SYSTEM_CAPITAL: f32 = 0.8;
/// In pixels. With fewer, its strokes run together.
const LEAST_SYSTEM_EM: f32 = 11.0;
/// The share of a pixel that a glyph must cover to blacken it.
const THRESHOLD: f32 = 0.45;

/// In pixels.
fn em(font: Font, capital: i32) -> f32 {
    match font {
        Font::BuiltIn(_) => capital as f32 / CAPITAL,
        Font::System(_) => (capital as f32 / SYSTEM_CAPITAL).round().max(LEAST_SYSTEM_EM),
    }
}

/// In whole pixels, so that stems stay sharp.
pub fn advance(glyph: &Glyph, capital: i32) -> i32 {
    (glyph.advance * em(glyph.font, capital)).round() as i32
}

/// The black pixels of a line, from the left end of its baseline.
pub fn pixels(line: &Shaped, capital: i32) -> Vec<Point> {
    let (mut black, mut x) = (vec![], 0);
    for run in line.left_to_right().chunk_by(|a, b| a.font == b.font) {
        let drawn = run[0].font.read(|file, index| run_pixels(&FontRef::from_index(file, index).ok()?, run, capital));
        black.extend(drawn.flatten().into_iter().flatten().map(|pixel| pixel + Point::new(x, 0)));
        x += run.iter().map(|glyph| advance(glyph, capital)).sum::<i32>();
    }
    black
}

fn run_pixels(file: &FontRef, run: &[&Glyph], capital: i32) -> Option<Vec<Point>> {
    static STYLES: OnceLock<GlyphStyles> = OnceLock::new();
    let (outlines, em) = (file.outline_glyphs(), em(run[0].font, capital));
    let engine = match run[0].font {
        Font::BuiltIn(_) => Engine::Auto(Some(STYLES.get_or_init(|| GlyphStyles::new(&outlines)).clone())),
        Font::System(_) => Engine::AutoFallback,
    };
    let options = HintingOptions { engine, target: Target::Mono };
    let hinting = HintingInstance::new(&outlines, Size::new(em), LocationRef::default(), options).ok()?;
    // Room round a glyph for its accents and its tail.
    let (origin, side) = (Point::new(capital * 2, capital * 3), capital as usize * 6);
    let (mut black, mut x) = (vec![], 0);
    for glyph in run {
        let start = Point::new(x + (glyph.offset.0 * em).round() as i32, -(glyph.offset.1 * em).round() as i32);
        x += advance(glyph, capital);
        let side = side + advance(glyph, capital).max(0) as usize;
        let mut pen =
            Pen { raster: Rasterizer::new(side, side), origin, first: point(0.0, 0.0), latest: point(0.0, 0.0) };
        if outlines.get(glyph.id.into()).is_some_and(|outline| outline.draw(&hinting, &mut pen).is_ok()) {
            pen.raster.for_each_pixel_2d(|x, y, cover| {
                black.extend((cover > THRESHOLD).then(|| Point::new(x as i32, y as i32) - origin + start));
            });
        }
    }
    Some(black)
}

struct Pen {
    raster: Rasterizer,
    origin: Point,
    first: ab_glyph_rasterizer::Point,
    latest: ab_glyph_rasterizer::Point,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> ab_glyph_rasterizer::Point {
        point(self.origin.x as f32 + x, self.origin.y as f32 - y)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.first = self.at(x, y);
        self.latest = self.first;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.raster.draw_line(self.latest, self.at(x, y));
        self.latest = self.at(x, y);
    }

    fn quad_to(&mut self, by_x: f32, by_y: f32, x: f32, y: f32) {
        self.raster.draw_quad(self.latest, self.at(by_x, by_y), self.at(x, y));
        self.latest = self.at(x, y);
    }

    fn curve_to(&mut self, a_x: f32, a_y: f32, b_x: f32, b_y: f32, x: f32, y: f32) {
        self.raster.draw_cubic(self.latest, self.at(a_x, a_y), self.at(b_x, b_y), self.at(x, y));
        self.latest = self.at(x, y);
    }

    fn close(&mut self) {
        self.raster.draw_line(self.latest, self.first);
    }
}
