//! Marks on paper, kept as a list so that they can be moved, repeated and checked before any PDF is made.

use std::fmt;
use std::rc::Rc;

use kurbo::{Affine, BezPath, Circle, Rect, Shape};

use super::Area;
use crate::qr;
use crate::typeface::Shaped;

/// How far a curve may stray.
const TOLERANCE: f64 = 0.01;

/// 0xRRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub u32);

/// The screens' colours, as dark as white paper and a grey printer need.
impl Ink {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(0xffffff);
    pub const AUBERGINE: Self = Self(0x38194a);
    pub const GOLD: Self = Self(0xa67c2e);
    pub const PEPPER: Self = Self(0xb01d17);
    pub const QUIET: Self = Self(0x5f5468);
    pub const FAINT: Self = Self(0xb9b0c0);
}

/// As CSS writes it.
impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub ink: Ink,
    pub width: f32,
    /// The length of a dash, and of the gap after it.
    pub dashes: Option<[f32; 2]>,
}

impl Pen {
    pub const HAIR: Self = Self::new(Ink::FAINT, 0.2);
    pub const THREAD: Self = Self::new(Ink::GOLD, 0.3);
    pub const CUT: Self = Self { dashes: Some([2.0, 1.5]), ..Self::new(Ink::FAINT, 0.2) };
    pub const FOLD: Self = Self { dashes: Some([0.05, 1.2]), ..Self::new(Ink::QUIET, 0.3) };

    pub const fn new(ink: Ink, width: f32) -> Self {
        Self { ink, width, dashes: None }
    }
}

#[derive(Clone, Debug)]
pub enum Mark {
    Shape {
        path: BezPath,
        fill: Option<Ink>,
        pen: Option<Pen>,
    },
    /// The dark modules of a QR code or a marker, and the area that it needs to itself.
    Code {
        path: BezPath,
        area: Area,
    },
    /// `start` is on the baseline, and `size` is an em in millimetres.
    Text {
        line: Shaped,
        start: (f32, f32),
        size: f32,
        ink: Ink,
    },
    Group {
        drawing: Rc<Drawing>,
        by: (f32, f32),
    },
}

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub marks: Vec<Mark>,
}

fn point((x, y): (f32, f32)) -> kurbo::Point {
    (f64::from(x), f64::from(y)).into()
}

fn through(points: impl IntoIterator<Item = (f32, f32)>) -> BezPath {
    let mut path = BezPath::new();
    for next in points.into_iter().map(point) {
        if path.elements().is_empty() { path.move_to(next) } else { path.line_to(next) }
    }
    path
}

pub(super) fn rectangle(area: Area) -> Rect {
    Rect::from_points(point((area.left, area.top)), point((area.right, area.bottom)))
}

impl Drawing {
    pub fn place(&mut self, drawing: impl Into<Rc<Self>>, by: (f32, f32)) {
        self.marks.push(Mark::Group { drawing: drawing.into(), by });
    }

    fn shape(&mut self, shape: impl Shape, fill: Option<Ink>, pen: Option<Pen>) {
        self.marks.push(Mark::Shape { path: shape.into_path(TOLERANCE), fill, pen });
    }

    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), pen: Pen) {
        self.shape(kurbo::Line::new(point(from), point(to)), None, Some(pen));
    }

    pub fn polyline(&mut self, points: impl IntoIterator<Item = (f32, f32)>, pen: Pen) {
        self.shape(through(points), None, Some(pen));
    }

    /// Along the foot of an area.
    pub fn underline(&mut self, area: Area, pen: Pen) {
        self.line((area.left, area.bottom), (area.right, area.bottom), pen);
    }

    /// Down the middle of an area.
    pub fn divide(&mut self, area: Area, pen: Pen) {
        self.line((area.centre().0, area.top), (area.centre().0, area.bottom), pen);
    }

    pub fn frame(&mut self, area: Area, radius: f32, pen: Pen) {
        self.shape(rectangle(area).to_rounded_rect(f64::from(radius)), None, Some(pen));
    }

    /// Draws two gold lines around a page.
    pub fn double_frame(&mut self, area: Area) {
        self.frame(area, 4.0, Pen::new(Ink::GOLD, 0.7));
        self.frame(area.inset(1.6, 1.6), 2.6, Pen::new(Ink::GOLD, 0.2));
    }

    pub fn patch(&mut self, area: Area, radius: f32, ink: Ink) {
        self.shape(rectangle(area).to_rounded_rect(f64::from(radius)), Some(ink), None);
    }

    pub fn disc(&mut self, centre: (f32, f32), radius: f32, fill: Option<Ink>, pen: Option<Pen>) {
        self.shape(Circle::new(point(centre), radius.into()), fill, pen);
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = (f32, f32)>, fill: Option<Ink>, pen: Option<Pen>) {
        let mut path = through(corners);
        if !path.elements().is_empty() {
            path.close_path();
            self.shape(path, fill, pen);
        }
    }

    /// An SVG path, drawn on a square grid of so many units, in the middle of an area.
    pub fn picture(&mut self, area: Area, svg: &str, grid: f32, fill: Ink, pen: Option<Pen>) {
        let area = area.square();
        let onto = Affine::scale((area.width() / grid).into()).then_translate(point((area.left, area.top)).to_vec2());
        self.shape(onto * BezPath::from_svg(svg).unwrap_or_default(), Some(fill), pen);
    }

    /// Draws a gold line across the middle of an area, with a diamond on it.
    pub fn flourish(&mut self, area: Area) {
        let (x, y) = area.centre();
        self.line((area.left, y), (x - 3.0, y), Pen::THREAD);
        self.line((x + 3.0, y), (area.right, y), Pen::THREAD);
        self.polygon([(x - 1.6, y), (x, y - 1.1), (x + 1.6, y), (x, y + 1.1)], Some(Ink::GOLD), None);
    }

    /// A QR code in the middle of an area, margin and all.
    pub fn code(&mut self, area: Area, text: &str) -> anyhow::Result<()> {
        qr::modules(text).map(|modules| self.modules(area.square(), &modules))
    }

    /// Fills a square with black and white modules, row by row. It is one path, so that no seam shows between them.
    pub fn modules(&mut self, area: Area, modules: &[Vec<bool>]) {
        let side = area.width() / modules.len() as f32;
        let mut path = BezPath::new();
        for (y, row) in modules.iter().enumerate() {
            let mut rest = Area { top: area.top + y as f32 * side, ..area }.cut_top(side);
            for run in row.chunk_by(|a, b| a == b) {
                let stretch = rest.cut_left(run.len() as f32 * side);
                if run[0] {
                    path.extend(rectangle(stretch).path_elements(TOLERANCE));
                }
            }
        }
        self.marks.push(Mark::Code { path, area });
    }
}
