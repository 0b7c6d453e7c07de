//! The system's fonts are those of `tests/fixtures/fonts` here.

use adjudicator_types::Name;

use super::*;

/// Each line's letters, from its left end.
fn as_drawn(text: &str, width: f32) -> Vec<String> {
    let drawn = |line: Shaped| {
        let mut letters: Vec<_> = line.left_to_right().iter().map(|glyph| glyph.letters.clone()).collect();
        letters.dedup();
        letters.into_iter().map(|range| &line.text[range]).collect()
    };
    Typeface::Bold.shape(text).wrap(width, |glyph| glyph.advance).lines.into_iter().map(drawn).collect()
}

fn backwards(text: &str) -> String {
    text.chars().rev().collect()
}

#[test]
fn a_name_in_any_script_keeps_every_letter_in_every_typeface() {
    let latin = ["Łukasz Dvořák", "Nguyễn Thị Ánh", "İpek Şığ", "Þórð Ǿ"];
    let european = ["Ἀλκιβιάδης Ψΐ", "Ґанна Їжак", "Ђорђе", "Әлия Құл"];
    for name in [latin, european, ["王薇", "ليلى حسن", "דוד לוי", "प्रिया"]].concat() {
        for typeface in [Typeface::Regular, Typeface::Italic, Typeface::Bold, Typeface::Display] {
            let shaped = typeface.shape(name);
            assert_eq!(shaped.text, name);
            assert!(!shaped.glyphs.is_empty() && shaped.glyphs.iter().all(|glyph| glyph.id != 0), "{name}");
        }
    }
}

#[test]
fn arabic_letters_join_unless_they_are_told_not_to() {
    let first = |text| Typeface::Bold.shape(text).glyphs[0].id;
    assert_ne!(first("حسن"), first("ح"));
    assert_eq!(first("ح\u{200c}سن"), first("ح"));
}

#[test]
fn a_right_to_left_name_reverses_nothing_but_itself() {
    let [hasan, david] = ["حسن", "דוד לוי"];
    let [one, other] = [hasan, david].map(|name| name.parse::<Name>().unwrap());
    let [hasan, david] = [hasan, david].map(backwards);
    assert_eq!(as_drawn(one.as_str(), 99.0), [hasan.as_str()]);
    assert_eq!(as_drawn(&format!("{one}, {other}: 3."), 99.0), [format!("{hasan}, {david}: 3.")]);
    assert_eq!(as_drawn("דוד wins.", 99.0), ["דוד wins."]);
    // The first word of a name stays on the first line.
    assert_eq!(as_drawn(&format!("Won by {other} 3"), 5.5), ["Won by דוד".to_owned(), backwards("לוי") + " 3"]);
}

#[test]
fn a_character_that_no_font_has_is_given_by_its_number_and_no_name_is_blank() {
    let spelled =
        ["ก", "ข", "Jo 👑", "\u{e000}", "\u{200b}", "a\u{ad}b\n c", ""].map(|it| Typeface::Bold.shape(it).text);
    assert_eq!(spelled, ["[U+0E01]", "[U+0E02]", "Jo (crown)", "[U+E000]", "?", "ab c", ""]);
    assert_eq!(Typeface::Bold.shape(&format!("x{}", "\u{301}".repeat(50))).text.chars().count(), 3);
}
