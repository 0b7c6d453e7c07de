//! Content of any length, laid out to one width and then split into columns or pages.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Area, Drawing, Style};

#[derive(Clone)]
pub struct Flow {
    pub width: f32,
    strips: VecDeque<Strip>,
    gap: f32,
    running_head: Option<Rc<Strip>>,
}

/// A line or a row: what a column cannot break within.
#[derive(Clone)]
struct Strip {
    drawing: Rc<Drawing>,
    height: f32,
    /// The space above it, which is dropped at the top of a column.
    gap: f32,
    keeps_with_next: bool,
    /// A heading that is repeated above it if it begins a column.
    running_head: Option<Rc<Strip>>,
}

impl Flow {
    pub fn new(width: f32) -> Self {
        Self { width, strips: VecDeque::new(), gap: 0.0, running_head: None }
    }

    pub fn is_empty(&self) -> bool {
        self.strips.is_empty()
    }

    pub fn space(&mut self, height: f32) {
        self.gap += height;
    }

    /// Adds a drawing that has the flow's width and this height.
    pub fn push(&mut self, drawing: Drawing, height: f32) {
        let (gap, running_head) = (std::mem::take(&mut self.gap), self.running_head.clone());
        self.strips.push_back(Strip { drawing: drawing.into(), height, gap, keeps_with_next: false, running_head });
    }

    pub fn keep_with_next(&mut self) {
        if let Some(strip) = self.strips.back_mut() {
            strip.keeps_with_next = true;
        }
    }

    /// Adds a paragraph. Neither its first line nor its last is left in a column by itself.
    pub fn paragraph(&mut self, style: Style, text: &str) {
        let lines = style.lines(text, self.width);
        let count = lines.len();
        for (number, line) in (1..).zip(lines) {
            self.push(line, style.line_height());
            if number < count && (number == 1 || number == count - 1) {
                self.keep_with_next();
            }
        }
    }

    /// Adds a heading, which stays in the same column as what follows.
    pub fn heading(&mut self, style: Style, text: &str) {
        for line in style.lines(text, self.width) {
            self.push(line, style.line_height());
            self.keep_with_next();
        }
    }

    /// A paragraph that stays in one column, if a column can hold it.
    pub fn block(&mut self, style: Style, text: &str) {
        self.heading(style, text);
        if let Some(strip) = self.strips.back_mut() {
            strip.keeps_with_next = false;
        }
    }

    /// Lays the flow out in columns of nearly equal height. Returns `None` if it overflows them.
    pub fn balanced(&self, columns: &[Area]) -> Option<Drawing> {
        let filled = |spare: u16| {
            let (mut rest, mut drawing) = (self.clone(), Drawing::default());
            for column in columns {
                rest.fill_area(&mut drawing, Area { bottom: column.bottom - f32::from(spare), ..*column });
            }
            rest.is_empty().then_some(drawing)
        };
        let tallest_block = self.strips.iter().fold((0.0, 0.0), |(tallest, run): (f32, f32), strip| {
            let run = run + strip.gap + strip.height;
            (tallest.max(run), if strip.keeps_with_next { run } else { 0.0 })
        });
        (0..=(columns.first()?.height() - tallest_block.0) as u16).map_while(filled).last()
    }

    /// Adds `head`, and repeats it in each further column that the `body` runs into.
    pub fn under_head(&mut self, head: Drawing, height: f32, body: impl FnOnce(&mut Self)) {
        self.push(head, height);
        self.keep_with_next();
        self.running_head = self.strips.back().cloned().map(Rc::new);
        body(self);
        self.running_head = None;
    }

    /// Moves as much as fits into an area. It always moves something, so that a loop over pages ends.
    pub fn fill_area(&mut self, drawing: &mut Drawing, mut area: Area) {
        let Some(first) = self.strips.front_mut() else { return };
        first.gap = 0.0;
        if let Some(head) = &first.running_head {
            drawing.place(head.drawing.clone(), (area.left, area.cut_top(head.height).top));
        }
        let mut used = 0.0;
        let fitting = self.strips.iter().take_while(|strip| {
            used += strip.gap + strip.height;
            used <= area.height() + 0.01
        });
        let fitting = fitting.count().max(1);
        let may_end = |&count: &usize| count == self.strips.len() || !self.strips[count - 1].keeps_with_next;
        let count = (1..=fitting).rev().find(may_end).unwrap_or(fitting);
        for strip in self.strips.drain(..count) {
            area.cut_top(strip.gap);
            drawing.place(strip.drawing, (area.left, area.cut_top(strip.height).top));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many strips go into each column.
    fn columns(mut flow: Flow, height: f32) -> Vec<usize> {
        let column = || {
            let mut drawing = Drawing::default();
            flow.fill_area(&mut drawing, Area::sized(50.0, height));
            Some(drawing.marks.len()).filter(|&count| count > 0)
        };
        std::iter::from_fn(column).collect()
    }

    #[test]
    fn a_heading_goes_to_the_next_column_with_its_paragraph() {
        let (mut flow, style) = (Flow::new(50.0), Style::body(10.0));
        flow.paragraph(style, "one\ntwo");
        flow.heading(style, "Heading");
        flow.paragraph(style, "three\nfour");
        assert_eq!(columns(flow, 4.0 * style.line_height()), [2, 3]);
    }

    #[test]
    fn a_running_head_is_repeated_and_a_strip_too_tall_for_any_column_still_goes() {
        let mut flow = Flow::new(50.0);
        flow.under_head(Drawing::default(), 1.0, |rows| (0..5).for_each(|_| rows.push(Drawing::default(), 1.0)));
        flow.push(Drawing::default(), 99.0);
        assert_eq!(columns(flow, 3.0), [3, 3, 2, 1]);
    }
}
