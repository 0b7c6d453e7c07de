//! Breaks text into lines, and makes it fit: first smaller, and only then cut short.

use super::drawing::Mark;
use super::{Area, Drawing, Ink};
use crate::typeface::{Glyph, SLACK, Shaped, Typeface};

const MILLIMETRES_PER_POINT: f32 = 25.4 / 72.0;
/// In ems. It leaves room for a Vietnamese capital's two accents.
const LEADING: f32 = 1.2;
const BASELINE: f32 = 0.92;
const SHRINKING: f32 = 0.95;
/// In points.
const LEAST_LEGIBLE: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    typeface: Typeface,
    points: f32,
    least_points: f32,
    ink: Ink,
    /// The share of the spare width that goes to the left of a line.
    indent: f32,
}

impl Style {
    const fn new(typeface: Typeface, points: f32, ink: Ink) -> Self {
        Self { typeface, points, least_points: LEAST_LEGIBLE.min(points), ink, indent: 0.0 }
    }

    pub const fn body(points: f32) -> Self {
        Self::new(Typeface::Regular, points, Ink::BLACK)
    }

    pub const fn bold(points: f32) -> Self {
        Self::new(Typeface::Bold, points, Ink::AUBERGINE)
    }

    pub const fn italic(points: f32) -> Self {
        Self::new(Typeface::Italic, points, Ink::QUIET)
    }

    pub const fn heading(points: f32) -> Self {
        Self::new(Typeface::Display, points, Ink::AUBERGINE)
    }

    pub const fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { indent: 0.5, ..self }
    }

    pub const fn flush_right(self) -> Self {
        Self { indent: 1.0, ..self }
    }

    /// The size below which a text is cut short instead.
    pub const fn at_least(self, points: f32) -> Self {
        Self { least_points: points.min(self.points), ..self }
    }

    fn em(self) -> f32 {
        self.points * MILLIMETRES_PER_POINT
    }

    pub fn line_height(self) -> f32 {
        self.em() * LEADING
    }

    /// Of the text on one line.
    pub fn width(self, text: &str) -> f32 {
        self.typeface.shape(text).width() * self.em()
    }

    /// A drawing of each line, at full size. A new line in the text starts a new paragraph.
    pub fn lines(self, text: &str, width: f32) -> Vec<Drawing> {
        let lines = text.lines().flat_map(|it| self.typeface.shape(it).wrap(width / self.em(), in_ems).lines);
        lines.map(|line| Drawing { marks: vec![self.mark(line, Area::sized(width, 0.0))] }).collect()
    }

    fn mark(self, line: Shaped, area: Area) -> Mark {
        let x = area.left + (area.width() - line.width() * self.em()) * self.indent;
        Mark::Text { line, start: (x, area.top + BASELINE * self.em()), size: self.em(), ink: self.ink }
    }

    /// Sets a text halfway down an area, as large as fits. Nothing is ever set outside the area.
    pub fn write(self, drawing: &mut Drawing, mut area: Area, text: &str) {
        let (style, lines) = self.fit(&self.typeface.shape(text), area);
        area.cut_top((area.height() - lines.len() as f32 * style.line_height()) / 2.0);
        drawing.marks.extend(lines.into_iter().map(|line| style.mark(line, area.cut_top(style.line_height()))));
    }

    fn fit(self, text: &Shaped, area: Area) -> (Self, Vec<Shaped>) {
        let least = Self { points: self.least_points, ..self };
        let smaller = |style: &Self| Some(Self { points: style.points * SHRINKING, ..self });
        let styles = std::iter::successors(Some(self), smaller).take_while(|style| style.points > least.points);
        let room = |style: Self| (area.height() / style.line_height() + SLACK) as usize;
        let mut with_a_split_word = None;
        for style in styles.chain([least]).filter(|&style| room(style) > 0) {
            let wrapped = text.wrap(area.width() / style.em(), in_ems);
            if wrapped.lines.len() <= room(style) && !wrapped.overhangs {
                if !wrapped.splits_a_word {
                    return (style, wrapped.lines);
                }
                with_a_split_word.get_or_insert((style, wrapped.lines));
            }
        }
        with_a_split_word.unwrap_or_else(|| (least, text.cut_short(area.width() / least.em(), room(least), in_ems)))
    }
}

fn in_ems(glyph: &Glyph) -> f32 {
    glyph.advance
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The size in points, and the lines.
    fn set(text: &str, width: f32, height: f32) -> (f32, Vec<String>) {
        let (style, lines) = Style::body(12.0).fit(&Typeface::Regular.shape(text), Area::sized(width, height));
        (style.points, lines.into_iter().map(|line| line.text).collect())
    }

    #[test]
    fn a_text_is_wrapped_then_shrunk_then_split_and_only_then_cut_short() {
        assert_eq!(set("Baron Russet", 15.0, 11.0), (12.0, vec!["Baron".into(), "Russet".into()]));
        let (points, lines) = set("Clementine", 15.0, 11.0);
        assert!(points < 12.0 && lines == ["Clementine"]);
        let long = "Hubertwolfeschlegelsteinhausen";
        assert_eq!(set(long, 15.0, 11.0).1.concat(), long);
        let (points, lines) = set(long, 15.0, 3.0);
        assert!(points == LEAST_LEGIBLE && lines[0].starts_with("Hubertwolf") && lines[0].ends_with('…'));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 60,
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_text_leaves_its_area(text in "(\\PC|[ Wffi\u{301}-]){0,60}", width in 0.0..60f32, height in 0.0..20f32) {
            let (style, lines) = Style::bold(20.0).fit(&Typeface::Bold.shape(&text), Area::sized(width, height));
            prop_assert!(lines.len() as f32 * style.line_height() <= height + 0.01);
            for line in lines {
                prop_assert!(line.width() * style.em() <= width + 0.01 && line.glyphs.iter().all(|glyph| glyph.id != 0));
            }
        }
    }
}
