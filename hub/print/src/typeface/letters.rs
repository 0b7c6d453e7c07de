//! Gives each letter of a text its font and its direction.

use adjudicator_types::{ISOLATE_MARKS, reads_right_to_left};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::{Font, Typeface, system};

/// More accents than this on one letter would climb into the line above.
const ACCENT_LIMIT: usize = 2;
/// In other scripts most marks stand beside their letter, and a Burmese syllable can have this many.
const MARK_LIMIT: usize = 6;
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

#[derive(Clone, Copy)]
pub struct Letter {
    pub letter: char,
    pub font: Font,
    /// `Common` in a built-in font, which sets its three scripts together.
    pub script: Script,
    pub level: Level,
}

/// On one line, with single spaces. Also gives the direction of the whole.
pub fn letters(typeface: Typeface, text: &str) -> (Vec<Letter>, Level) {
    let mut letters = with_fonts(typeface, text);
    // Isolate marks show that it is one of the hub's own sentences, which are English.
    let level = if reads_right_to_left(text) && !text.contains(ISOLATE_MARKS) || is_one_isolate_from_the_right(text) {
        Level::rtl()
    } else {
        Level::ltr()
    };
    if !text.is_ascii() {
        let text: String = letters.iter().map(|it| it.letter).collect();
        let levels = ParagraphBidiInfo::new(&text, Some(level)).levels;
        letters.iter_mut().zip(text.char_indices()).for_each(|(letter, (at, _))| letter.level = levels[at]);
    }
    letters.retain(|it| !is_direction_mark(it.letter));
    let words = letters.split(|it| it.letter == ' ').filter(|word| !word.is_empty());
    match words.count() {
        0 if !text.trim().is_empty() => self::letters(typeface, "?"),
        0 => (vec![], level),
        _ => (single_spaced(letters), level),
    }
}

fn is_one_isolate_from_the_right(text: &str) -> bool {
    let [_, start, end] = ISOLATE_MARKS;
    text.strip_prefix(start).and_then(|rest| rest.strip_suffix(end)).is_some_and(|rest| !rest.contains(ISOLATE_MARKS))
}

fn single_spaced(mut letters: Vec<Letter>) -> Vec<Letter> {
    letters.dedup_by(|one, other| one.letter == ' ' && other.letter == ' ');
    letters.pop_if(|last| last.letter == ' ');
    letters.into_iter().skip_while(|it| it.letter == ' ').collect()
}

fn with_fonts(typeface: Typeface, text: &str) -> Vec<Letter> {
    let built_in =
        |letter| Letter { letter, font: Font::BuiltIn(typeface), script: Script::Common, level: Level::ltr() };
    let is_bold = matches!(typeface, Typeface::Bold | Typeface::Display);
    let (mut letters, mut marks) = (Vec::<Letter>::new(), 0);
    for letter in text.nfc() {
        marks = if is_combining_mark(letter) { marks + 1 } else { 0 };
        let before = letters.last().copied().filter(|before| matches!(before.font, Font::System(_)));
        let script = match letter.script() {
            Script::Common | Script::Inherited => before.map_or(Script::Common, |before| before.script),
            own => own,
        };
        match before {
            _ if letter.is_whitespace() || letter.is_control() => letters.push(built_in(' ')),
            _ if is_direction_mark(letter) => letters.push(built_in(letter)),
            Some(before) if JOINERS.contains(&letter) => letters.push(Letter { letter, ..before }),
            _ if is_invisible(letter) || marks > if typeface.has(letter) { ACCENT_LIMIT } else { MARK_LIMIT } => {}
            _ if typeface.has(letter) && (marks == 0 || before.is_none()) => letters.push(built_in(letter)),
            _ => match system::font_for(letter, script, is_bold) {
                Some(font) => letters.push(Letter { font: Font::System(font), script, ..built_in(letter) }),
                None => letters.extend(placeholder(letter).chars().map(built_in)),
            },
        }
    }
    letters
}

/// The text for a character that no font has. It differs for each character, so no two names print alike.
fn placeholder(letter: char) -> String {
    match letter {
        // What a redaction leaves.
        '█' => "#".into(),
        _ => emoji_name(letter).unwrap_or_else(|| format!("[U+{:04X}]", u32::from(letter))),
    }
}

/// An emoji's name, in brackets.
fn emoji_name(letter: char) -> Option<String> {
    let name = any_ascii::any_ascii_char(letter).strip_prefix(':')?.strip_suffix(':')?;
    (name.len() > 1).then(|| format!("({})", name.replace('_', " ")))
}

/// Transliterates a character. An emoji becomes its name.
pub fn in_ascii(letter: char) -> String {
    emoji_name(letter).unwrap_or_else(|| any_ascii::any_ascii_char(letter).into())
}

fn is_direction_mark(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}')
}

/// Soft hyphens, variation selectors and the like, which a font may draw all the same.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2064}')
        || matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e01ef}')
}
