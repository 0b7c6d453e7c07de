//! Type for paper and the e-ink board: the screens' typefaces, with the system's fonts for the letters that they lack.

mod letters;
mod lines;
mod system;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use adjudicator_assets::fonts;
use harfrust::{
    BufferFlags, Direction, Feature, FontRef, ShapeOptions, ShapePlan, ShaperData, Tag, UnicodeBuffer, script,
};
use skrifa::MetadataProvider;
use skrifa::charmap::Charmap;
use unicode_bidi::{BidiInfo, Level};

pub use self::letters::in_ascii;
use self::letters::{Letter, letters};
pub use self::lines::SLACK;

/// In ems. The fonts' own space all but vanishes beside a figure.
const LEAST_SPACE: f32 = 0.22;
const SCRIPTS: [harfrust::Script; 3] = [script::LATIN, script::GREEK, script::CYRILLIC];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Typeface {
    Regular,
    Italic,
    Bold,
    /// Capitals for headings. It has only Latin ones, so any other text is set in `Bold`.
    Display,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    BuiltIn(Typeface),
    System(fontdb::ID),
}

/// A text in glyphs, in the order in which they are read.
#[derive(Clone, Debug)]
pub struct Shaped {
    typeface: Typeface,
    /// The direction of the whole.
    level: Level,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

/// Its measures are in ems.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub font: Font,
    pub id: u32,
    pub advance: f32,
    pub offset: (f32, f32),
    /// The bytes of the text that it stands for. A letter and its accents share theirs.
    pub letters: Range<usize>,
    /// Its direction, as Unicode's bidirectional algorithm gives it.
    pub level: Level,
}

struct BuiltIn {
    file: FontRef<'static>,
    letters: Charmap<'static>,
    tables: ShaperData,
    plans: [OnceLock<ShapePlan>; SCRIPTS.len()],
}

static BUILT_IN: LazyLock<[BuiltIn; 4]> = LazyLock::new(|| {
    [Typeface::Regular, Typeface::Italic, Typeface::Bold, Typeface::Display].map(|typeface| {
        let file = FontRef::new(typeface.bytes()).expect("the fonts are built in");
        BuiltIn { letters: file.charmap(), tables: ShaperData::new(&file), file, plans: Default::default() }
    })
});

impl Font {
    /// `read` is given the file and the font's index in it. Returns `None` if the file has gone.
    pub fn read<T>(self, read: impl FnOnce(&[u8], u32) -> T) -> Option<T> {
        match self {
            Self::BuiltIn(typeface) => Some(read(typeface.bytes(), 0)),
            Self::System(font) => system::read(font, read),
        }
    }
}

impl Typeface {
    fn bytes(self) -> &'static [u8] {
        [fonts::REGULAR, fonts::ITALIC, fonts::BOLD, fonts::DISPLAY][self as usize]
    }

    fn has(self, letter: char) -> bool {
        BUILT_IN[self as usize].letters.map(letter).is_some()
    }

    /// On one line.
    pub fn shape(self, text: &str) -> Shaped {
        if self == Self::Display && !letters(Self::Bold, text).0.iter().all(|it| self.has(it.letter)) {
            return Self::Bold.shape(text);
        }
        let (letters, level) = letters(self, text);
        let mut shaped = Shaped { typeface: self, level, text: String::new(), glyphs: vec![] };
        for run in letters.chunk_by(|a, b| (a.font, a.script, a.level) == (b.font, b.script, b.level)) {
            let start = shaped.text.len();
            shaped.text.extend(run.iter().map(|it| it.letter));
            let run = Run { first: run[0], text: &shaped.text[start..], start };
            shaped.glyphs.extend(run.shape().unwrap_or_default());
        }
        shaped
    }
}

/// Letters of one font, script and direction.
struct Run<'a> {
    first: Letter,
    text: &'a str,
    /// Where they begin in the whole text.
    start: usize,
}

impl Run<'_> {
    fn shape(&self) -> Option<Vec<Glyph>> {
        match self.first.font {
            Font::BuiltIn(typeface) => {
                let font = &BUILT_IN[typeface as usize];
                Some(self.shape_in(&font.file, &font.tables, self.first.level.is_ltr().then_some(&font.plans)))
            }
            font => font.read(|file, index| {
                let file = FontRef::from_index(file, index).ok()?;
                Some(self.shape_in(&file, &ShaperData::new(&file), None))
            })?,
        }
    }

    /// A plan is slow to make, so the built-in fonts keep theirs.
    fn shape_in(&self, file: &FontRef, tables: &ShaperData, plans: Option<&[OnceLock<ShapePlan>; 3]>) -> Vec<Glyph> {
        let Letter { font, level, .. } = self.first;
        let direction = if level.is_ltr() { Direction::LeftToRight } else { Direction::RightToLeft };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(self.text);
        buffer.set_direction(direction);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();

        let shaper = tables.shaper(file).build();
        let lining_figures = [Feature::new(Tag::new(b"lnum"), 1, ..)];
        let plan = plans.map(|plans| {
            let script = SCRIPTS.iter().position(|&script| script == buffer.script()).unwrap_or(0);
            buffer.set_script(SCRIPTS[script]);
            plans[script]
                .get_or_init(|| ShapePlan::new(&shaper, direction, Some(SCRIPTS[script]), None, &lining_figures))
        });
        let shaped = shaper.shape(buffer, ShapeOptions::new().plan(plan).features(&lining_figures));

        let mut placed: Vec<_> = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).collect();
        if level.is_rtl() {
            placed.reverse();
        }
        let in_ems = |units: i32| units as f32 / shaper.units_per_em() as f32;
        let glyphs = placed.iter().enumerate().map(|(index, (info, place))| {
            let next = placed[index..].iter().find(|(later, _)| later.cluster > info.cluster);
            let (from, to) = (info.cluster as usize, next.map_or(self.text.len(), |(next, _)| next.cluster as usize));
            let least = if self.text[from..].starts_with(' ') { LEAST_SPACE } else { 0.0 };
            Glyph {
                font,
                id: info.glyph_id,
                advance: in_ems(place.x_advance).max(least),
                offset: (in_ems(place.x_offset), in_ems(place.y_offset)),
                letters: self.start + from..self.start + to,
                level,
            }
        });
        glyphs.collect()
    }
}

impl Shaped {
    /// In ems.
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    /// The glyphs of one line, as they are drawn.
    pub fn left_to_right(&self) -> Vec<&Glyph> {
        let levels: Vec<_> = self.glyphs.iter().map(|glyph| glyph.level).collect();
        BidiInfo::reorder_visual(&levels).into_iter().map(|index| &self.glyphs[index]).collect()
    }
}
