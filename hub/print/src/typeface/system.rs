//! The computer's own fonts, for letters that the built-in ones lack. They are not listed until such a letter is met,
//! and a file is mapped only while it is being read.

use std::collections::HashMap;
use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use parking_lot::Mutex;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};
use unicode_script::{Script, UnicodeScript};

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    // A snapshot must not depend on what is installed.
    #[cfg(test)]
    fonts.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/fonts"));
    #[cfg(not(test))]
    fonts.load_system_fonts();
    fonts
});

/// A letter, the script of the word that it is in, and whether it is bold.
type Wanted = (char, Script, bool);

static CHOSEN: LazyLock<Mutex<HashMap<Wanted, Option<ID>>>> = LazyLock::new(Mutex::default);

/// `read` is given the file and the font's index in it.
pub fn read<T>(font: ID, read: impl FnOnce(&[u8], u32) -> T) -> Option<T> {
    INSTALLED.with_face_data(font, read)
}

pub fn font_for(letter: char, script: Script, is_bold: bool) -> Option<ID> {
    // A private or unassigned character means something different in each font.
    if letter.script() == Script::Unknown {
        return None;
    }
    *CHOSEN.lock().entry((letter, script, is_bold)).or_insert_with(|| {
        let mut faces: Vec<_> = INSTALLED.faces().collect();
        faces.sort_by_cached_key(|face| (unfitness(face, script, is_bold), &face.post_script_name));
        faces.into_iter().map(|face| face.id).find(|&font| has_outline(font, letter))
    })
}

/// A font that is named for the script comes first, so that all of a word is in one font, and its letters join.
fn unfitness(face: &FaceInfo, script: Script, is_bold: bool) -> impl Ord + use<> {
    let script = match script {
        Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul | Script::Bopomofo => "CJKsc",
        _ => script.full_name(),
    };
    let name = &face.post_script_name;
    let is_plain = face.style == Style::Normal && face.stretch == Stretch::Normal && !face.monospaced;
    let is_other_region = name.contains("CJK") && !name.contains("CJKsc");
    let weight = face.weight.0.abs_diff(if is_bold { 700 } else { 400 });
    (!name.contains(script), !name.starts_with("NotoSans"), !is_plain, weight, is_other_region)
}

/// Skips colour fonts, which cannot print in one ink, and macOS's LastResort, which draws one box for a whole script.
fn has_outline(font: ID, letter: char) -> bool {
    let is_in = |file: &[u8], index| {
        let file = FontRef::from_index(file, index).ok().filter(|file| file.colr().is_err() && file.sbix().is_err())?;
        file.outline_glyphs().get(file.charmap().map(letter).filter(|glyph| glyph.to_u32() != 0)?).map(drop)
    };
    INSTALLED.face(font).is_some_and(|face| !face.post_script_name.contains("LastResort"))
        && read(font, is_in).flatten().is_some()
}
