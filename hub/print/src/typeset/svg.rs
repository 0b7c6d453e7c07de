//! A drawing as part of a web page.

use askama::Template;
use kurbo::{BezPath, PathEl, Point, Vec2};

use super::drawing::Mark;
use super::{Area, Drawing, Ink, Pen};

/// It is decoration to a screen reader, and its text takes the page's typeface.
#[derive(Template)]
#[template(path = "picture.svg")]
pub struct Svg {
    area: Area,
    shapes: Vec<Shape>,
    words: Vec<Word>,
}

struct Shape {
    outline: String,
    fill: String,
    pen: Option<Pen>,
}

struct Word {
    text: String,
    start: (f32, f32),
    size: f32,
    ink: Ink,
}

impl Svg {
    pub fn of(drawing: &Drawing, area: Area) -> Self {
        let mut svg = Self { area, shapes: vec![], words: vec![] };
        svg.add(drawing, (0.0, 0.0));
        svg
    }

    fn add(&mut self, drawing: &Drawing, (x, y): (f32, f32)) {
        for mark in &drawing.marks {
            let shape = |path, fill: Option<Ink>, pen| Shape {
                outline: outline(path, Vec2::new(x.into(), y.into())),
                fill: fill.map_or("none".into(), |ink| ink.to_string()),
                pen,
            };
            match mark {
                Mark::Shape { path, fill, pen } => self.shapes.push(shape(path, *fill, *pen)),
                Mark::Code { path, .. } => self.shapes.push(shape(path, Some(Ink::BLACK), None)),
                Mark::Text { line, start, size, ink } => {
                    let start = (x + start.0, y + start.1);
                    self.words.push(Word { text: line.text.clone(), start, size: *size, ink: *ink });
                }
                Mark::Group { drawing, by } => self.add(drawing, (x + by.0, y + by.1)),
            }
        }
    }
}

/// To a hundredth of a millimetre, which keeps the file small.
fn outline(path: &BezPath, offset: Vec2) -> String {
    let near = |point: Point| {
        let point = ((point + offset).to_vec2() * 100.0).round();
        Point::new(point.x / 100.0, point.y / 100.0)
    };
    let rounded = path.iter().map(|element| match element {
        PathEl::MoveTo(to) => PathEl::MoveTo(near(to)),
        PathEl::LineTo(to) => PathEl::LineTo(near(to)),
        PathEl::QuadTo(by, to) => PathEl::QuadTo(near(by), near(to)),
        PathEl::CurveTo(a, b, to) => PathEl::CurveTo(near(a), near(b), near(to)),
        PathEl::ClosePath => PathEl::ClosePath,
    });
    rounded.collect::<BezPath>().to_svg()
}
