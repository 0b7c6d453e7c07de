//! Sets any text in the largest type that fits its area, and cuts it short rather than make it too small to read.

use std::ops::RangeInclusive;

use adjudicator_hardware::panel::Picture;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;

use super::area::Area;
use super::faces::{Face, Family, Text};
use super::outline;
use crate::typeface::{Glyph, in_ascii};

/// Text is cut to this many characters, which is more than any area holds.
const LETTER_LIMIT: usize = 400;
const ELLIPSIS: &str = "...";

#[derive(Clone)]
pub struct Lettering {
    family: Family,
    /// The height of a capital, in pixels.
    heights: RangeInclusive<i8>,
    /// Halves of the spare width that go to the left of a line.
    indent: i32,
    ink: BinaryColor,
    is_struck: bool,
}

impl Lettering {
    pub const fn new(family: Family, heights: RangeInclusive<i8>) -> Self {
        Self { family, heights, indent: 0, ink: BinaryColor::On, is_struck: false }
    }

    pub fn centred(self) -> Self {
        Self { indent: 1, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { indent: 2, ..self }
    }

    pub fn white_if(self, is_white: bool) -> Self {
        Self { ink: (!is_white).into(), ..self }
    }

    pub fn struck_if(self, is_struck: bool) -> Self {
        Self { is_struck, ..self }
    }

    fn faces(&self) -> impl DoubleEndedIterator<Item = Face> {
        let bitmaps = self.family.iter().filter(|bitmap| self.heights.contains(&bitmap.get_ascent()));
        bitmaps.map(|bitmap| Face { bitmap })
    }

    /// Drops the sizes at which more than half of the texts would not fit, so that a list looks uniform.
    pub fn suited_to(&self, texts: &[&str], limit: i32) -> Self {
        let texts: Vec<_> = texts.iter().map(|text| self.spell(text)).collect();
        let suits = |face: &Face| {
            let misfits = texts.iter().filter(|text| face.advance(text).is_none_or(|width| width > limit));
            misfits.count() <= texts.len() / 2
        };
        let tallest = self.faces().find(suits).map_or(*self.heights.start(), |face| face.capital() as i8);
        Self { heights: *self.heights.start()..=tallest, ..self.clone() }
    }

    /// The width of a text on one line, in the largest face that has its letters.
    pub fn width(&self, text: &str) -> i32 {
        let text = self.spell(text);
        self.faces().find_map(|face| face.advance(&text)).unwrap_or(0)
    }

    /// Draws a text, and returns the width of its widest line.
    pub fn write(&self, picture: &mut Picture, area: Area, text: &str) -> i32 {
        let text = self.spell(text);
        let whole = self.faces().find_map(|face| {
            let lines = face.advance(&text).and_then(|_| wrap(face, &text, area.width))?;
            let fits =
                lines.len() <= room_for_lines(face, area) && lines.iter().all(|line| face.width(line) <= area.width);
            fits.then_some((face, lines))
        });
        let cut_short = || self.faces().next_back().map(|face| (face, shorten(face, &text, area)));
        let Some((face, lines)) = whole.or_else(cut_short) else { return 0 };
        let (capital, descent) = (face.capital(), face.descent());
        let spare = area.height - capital - (lines.len() as i32 - 1) * face.leading();
        if spare < 0 {
            return 0;
        }
        // Centred on its capitals, unless that leaves no room for the tail of a y.
        let top = (spare / 2).min(spare + descent).max(0);
        // An accent may rise out of the area, but nothing may spill sideways.
        let mut strip = picture.clipped(&area.inset(0, -capital).rectangle());
        for (row, line) in (0..).zip(&lines) {
            let x = area.x + (area.width - face.width(line)) * self.indent / 2;
            let at = Point::new(x, area.y + top + capital + row * face.leading());
            face.render(&mut strip, at, self.ink, line);
            if self.is_struck {
                let stroke = Area { x, y: at.y - capital * 2 / 5, width: face.width(line), height: 1 + capital / 12 };
                let Ok(()) = strip.fill_solid(&stroke.rectangle(), self.ink);
            }
        }
        lines.iter().map(|line| face.width(line)).max().unwrap_or(0)
    }

    /// The bitmap faces are sharper, so unknown symbols are replaced with ASCII. Unknown letters use outlines.
    fn spell(&self, text: &str) -> Text {
        let text: String = text.chars().take(LETTER_LIMIT).collect();
        let fullest = self.faces().next_back();
        let is_known = |letter: char| {
            letter.is_ascii() || fullest.is_some_and(|it| it.plain_advance(&letter.to_string()).is_some())
        };
        let spell = |letter: char| match is_known(letter) {
            true => Some(letter.into()),
            false => Some(in_ascii(letter)).filter(|ascii| !ascii.is_empty() && !letter.is_alphanumeric()),
        };
        let Some(spelled) = text.chars().map(spell).collect::<Option<String>>() else {
            return Text::Shaped(outline::TYPEFACE.shape(&text));
        };
        let words = spelled.split(|letter: char| letter.is_whitespace() || letter.is_control());
        Text::Plain(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
    }
}

fn room_for_lines(face: Face, area: Area) -> usize {
    let spare = area.height - face.capital() + face.descent();
    if spare < 0 { 0 } else { 1 + (spare / face.leading()) as usize }
}

fn in_pixels(face: Face) -> impl Fn(&Glyph) -> f32 {
    move |glyph| outline::advance(glyph, face.capital()) as f32
}

/// Returns `None` if a word would be split.
fn wrap(face: Face, text: &Text, limit: i32) -> Option<Vec<Text>> {
    match text {
        Text::Plain(text) => Some(wrap_plain(face, text, limit).into_iter().map(Text::Plain).collect()),
        Text::Shaped(text) => {
            let wrapped = text.wrap(limit as f32, in_pixels(face));
            (!wrapped.splits_a_word).then(|| wrapped.lines.into_iter().map(Text::Shaped).collect())
        }
    }
}

fn shorten(face: Face, text: &Text, area: Area) -> Vec<Text> {
    let room = room_for_lines(face, area).max(1);
    match text {
        Text::Plain(text) => shorten_plain(face, text, area.width, room).map(Text::Plain).collect(),
        Text::Shaped(text) => {
            text.cut_short(area.width as f32, room, in_pixels(face)).into_iter().map(Text::Shaped).collect()
        }
    }
}

fn fits(face: Face, line: &str, limit: i32) -> bool {
    face.plain_advance(line).unwrap_or(0) <= limit
}

/// A word that is too long overhangs.
fn wrap_plain(face: Face, text: &str, limit: i32) -> Vec<String> {
    let mut lines: Vec<String> = vec![];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if fits(face, &format!("{line} {word}"), limit) => *line = format!("{line} {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}

fn shorten_plain(face: Face, text: &str, limit: i32, room: usize) -> impl Iterator<Item = String> {
    let mut lines = wrap_plain(face, text, limit);
    let rest = lines.split_off(room.min(lines.len()) - 1).join(" ");
    let clip = move |line: String| {
        if fits(face, &line, limit) {
            return line;
        }
        let endings = line.char_indices().map(|(end, _)| format!("{}{ELLIPSIS}", line[..end].trim_end()));
        endings.take_while(|ending| fits(face, ending, limit)).last().unwrap_or_else(|| ELLIPSIS.into())
    };
    lines.into_iter().chain([rest]).map(clip)
}
