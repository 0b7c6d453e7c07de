//! A page as a picture.

use ab_glyph_rasterizer::{Rasterizer, point};
use kurbo::{Affine, BezPath, Point, Shape, Stroke, StrokeOpts};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

use super::drawing::Mark;
use super::{Drawing, Ink, Page};
use crate::typeface::Shaped;

/// How far a curve may stray, in millimetres or in pixels.
const TOLERANCE: f64 = 0.05;

struct Canvas {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

pub fn png(page: &Page, pixels_per_millimetre: f32) -> anyhow::Result<Vec<u8>> {
    let [width, height] = [page.width, page.height].map(|side| (side * pixels_per_millimetre).round() as usize);
    let mut canvas = Canvas { width, pixels: vec![[u8::MAX; 3]; width * height] };
    canvas.draw(&page.drawing, Affine::scale(pixels_per_millimetre.into()));
    crate::bitmap::colour_png(width as u32, height as u32, canvas.pixels.as_flattened())
}

impl Canvas {
    fn draw(&mut self, drawing: &Drawing, onto: Affine) {
        for mark in &drawing.marks {
            match mark {
                Mark::Shape { path, fill, pen } => {
                    fill.iter().for_each(|&ink| self.fill(onto * path, ink));
                    if let Some(pen) = pen {
                        let style = Stroke::new(pen.width.into())
                            .with_dashes(0.0, pen.dashes.iter().flatten().map(|&it| f64::from(it)));
                        self.fill(onto * kurbo::stroke(path, &style, &StrokeOpts::default(), TOLERANCE), pen.ink);
                    }
                }
                Mark::Code { path, .. } => self.fill(onto * path, Ink::BLACK),
                Mark::Text { line, start: (x, y), size, ink } => {
                    let ems = Affine::new([*size, 0.0, 0.0, -size, *x, *y].map(f64::from));
                    self.fill(onto * ems * outline(line), *ink);
                }
                Mark::Group { drawing, by: (x, y) } => {
                    self.draw(drawing, onto * Affine::translate((f64::from(*x), f64::from(*y))));
                }
            }
        }
    }

    fn fill(&mut self, path: BezPath, ink: Ink) {
        let bounds = path.bounding_box().inflate(1.0, 1.0).expand();
        let mut raster = Rasterizer::new(bounds.width() as usize, bounds.height() as usize);
        let within = |at: Point| point((at.x - bounds.x0) as f32, (at.y - bounds.y0) as f32);
        let (mut first, mut latest) = (Point::ZERO, Point::ZERO);
        // The last element closes the last outline, if that was left open.
        kurbo::flatten(path.iter().chain([kurbo::PathEl::ClosePath]), TOLERANCE, |element| {
            let is_a_move = matches!(element, kurbo::PathEl::MoveTo(_));
            let to = element.end_point().unwrap_or(first);
            raster.draw_line(within(latest), within(if is_a_move { first } else { to }));
            (first, latest) = (if is_a_move { to } else { first }, to);
        });
        let [_, colour @ ..] = ink.0.to_be_bytes();
        raster.for_each_pixel_2d(|x, y, cover| {
            let (x, y, cover) = (f64::from(x) + bounds.x0, f64::from(y) + bounds.y0, cover.min(1.0));
            if (0.0..self.width as f64).contains(&x)
                && y >= 0.0
                && let Some(pixel) = self.pixels.get_mut(y as usize * self.width + x as usize)
            {
                *pixel = [0, 1, 2]
                    .map(|it| (f32::from(pixel[it]) * (1.0 - cover) + f32::from(colour[it]) * cover).round() as u8);
            }
        });
    }
}

/// In ems from the left end of its baseline, with y upwards.
fn outline(line: &Shaped) -> BezPath {
    let (mut all, mut x) = (BezPath::new(), 0.0);
    for glyph in line.left_to_right() {
        let mut pen = Pen(BezPath::new());
        let units = glyph.font.read(|file, index| {
            let font = FontRef::from_index(file, index).ok()?;
            let (size, location) = (Size::unscaled(), LocationRef::default());
            font.outline_glyphs().get(glyph.id.into())?.draw((size, location), &mut pen).ok()?;
            Some(font.metrics(size, location).units_per_em)
        });
        let start = Affine::translate((f64::from(x + glyph.offset.0), f64::from(glyph.offset.1)));
        all.extend(start * Affine::scale(1.0 / f64::from(units.flatten().unwrap_or(1))) * pen.0);
        x += glyph.advance;
    }
    all
}

struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, by_x: f32, by_y: f32, x: f32, y: f32) {
        self.0.quad_to((by_x, by_y), (x, y));
    }

    fn curve_to(&mut self, a_x: f32, a_y: f32, b_x: f32, b_y: f32, x: f32, y: f32) {
        self.0.curve_to((a_x, a_y), (b_x, b_y), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
