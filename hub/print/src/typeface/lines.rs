//! Breaks shaped text into lines.

use std::ops::Range;

use unicode_script::{Script, UnicodeScript};

use super::{Glyph, Shaped};

/// A tolerance for rounding errors, so that a text that fits exactly is not wrapped.
pub const SLACK: f32 = 0.001;

#[derive(Default)]
pub struct Wrapped {
    pub lines: Vec<Shaped>,
    pub splits_a_word: bool,
    /// Whether a single letter is wider than the line.
    pub overhangs: bool,
}

/// Chinese and Japanese have no spaces, and a line may end before any of their letters.
fn stands_alone(letter: char) -> bool {
    matches!(letter.script(), Script::Han | Script::Hiragana | Script::Katakana)
}

impl Shaped {
    /// Some of the glyphs, with their own text.
    fn part(&self, range: Range<usize>) -> Self {
        let glyphs = &self.glyphs[range];
        let start = glyphs.first().map_or(0, |glyph| glyph.letters.start);
        let end = glyphs.last().map_or(0, |glyph| glyph.letters.end);
        let moved = |glyph: &Glyph| Glyph { letters: glyph.letters.start - start..glyph.letters.end - start, ..*glyph };
        Self { text: self.text[start..end].into(), glyphs: glyphs.iter().map(moved).collect(), ..*self }
    }

    fn letters(&self, index: usize) -> &str {
        &self.text[self.glyphs[index].letters.clone()]
    }

    fn begins_a_letter(&self, index: usize) -> bool {
        index == 0 || index == self.glyphs.len() || self.glyphs[index].letters != self.glyphs[index - 1].letters
    }

    /// `advance` measures a glyph in the unit of `width`.
    pub fn wrap(&self, width: f32, advance: impl Fn(&Glyph) -> f32) -> Wrapped {
        let count = self.glyphs.len();
        let ends_a_word = |index: usize| {
            index == count
                || self.letters(index - 1) == "-"
                || self.letters(index).starts_with(|letter| letter == ' ' || stands_alone(letter))
        };
        let (mut wrapped, mut start) = (Wrapped::default(), 0);
        while start < count {
            let mut used = 0.0;
            let fitting = self.glyphs[start..].iter().take_while(|glyph| {
                used += advance(glyph);
                used <= width + SLACK
            });
            let ends = (start + 1..=start + fitting.count()).rev().filter(|&end| self.begins_a_letter(end));
            let end = ends.clone().find(|&end| ends_a_word(end)).or_else(|| ends.clone().next()).unwrap_or_else(|| {
                wrapped.overhangs = true;
                (start + 1..count).find(|&end| self.begins_a_letter(end)).unwrap_or(count)
            });
            wrapped.splits_a_word |= !ends_a_word(end);
            wrapped.lines.push(self.part(start..end));
            start = if end < count && self.letters(end) == " " { end + 1 } else { end };
        }
        wrapped
    }

    /// At most `room` lines, with an ellipsis if any of the text is left off.
    pub fn cut_short(&self, width: f32, room: usize, advance: impl Fn(&Glyph) -> f32) -> Vec<Self> {
        let fits = |line: &Self| line.glyphs.iter().map(&advance).sum::<f32>() <= width + SLACK;
        let mut lines = self.wrap(width, &advance).lines;
        if lines.len() > room || !lines.iter().all(fits) {
            lines.truncate(room);
            if let Some(last) = lines.pop() {
                let is_end = |&end: &usize| last.begins_a_letter(end) && (end == 0 || last.letters(end - 1) != " ");
                let ends = (0..=last.glyphs.len()).rev().filter(is_end);
                lines.extend(ends.map(|end| last.part(0..end).with_ellipsis()).find(fits));
            }
        }
        lines.retain(fits);
        lines
    }

    fn with_ellipsis(mut self) -> Self {
        let (ellipsis, start) = (self.typeface.shape("…"), self.text.len());
        self.text += &ellipsis.text;
        let (letters, level) = (start..self.text.len(), self.level);
        self.glyphs.extend(ellipsis.glyphs.into_iter().map(|glyph| Glyph { letters: letters.clone(), level, ..glyph }));
        self
    }
}
