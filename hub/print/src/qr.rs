use anyhow::Context;
use qrcode::bits::Bits;
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, EcLevel, QrCode, Version};

/// In modules, as the standard asks.
const MARGIN: usize = 4;
const PIXELS_PER_MODULE: usize = 16;
/// The Extended Channel Interpretation that stands for UTF-8.
const UTF_8: u32 = 26;

/// A scanner takes unmarked bytes for Latin-1, or guesses. ASCII is the same in all of its guesses, and is left unmarked.
fn encode(text: &str) -> anyhow::Result<QrCode> {
    if text.is_ascii() {
        return Ok(QrCode::with_error_correction_level(text, EcLevel::M)?);
    }
    let marked = |version| {
        let mut bits = Bits::new(Version::Normal(version));
        bits.push_eci_designator(UTF_8)?;
        bits.push_byte_data(text.as_bytes())?;
        bits.push_terminator(EcLevel::M)?;
        QrCode::with_bits(bits, EcLevel::M)
    };
    (1..=40).find_map(|version| marked(version).ok()).context("the text is too long for a QR code")
}

/// Row by row, with the margin. True is dark.
pub fn modules(link: &str) -> anyhow::Result<Vec<Vec<bool>>> {
    let code = encode(link)?;
    let side = 0..code.width() + 2 * MARGIN;
    let module = |at: usize| at.checked_sub(MARGIN).filter(|&at| at < code.width());
    let is_dark = |x, y| module(x).zip(module(y)).is_some_and(|at| code[at] == Color::Dark);
    Ok(side.clone().map(|y| side.clone().map(|x| is_dark(x, y)).collect()).collect())
}

pub fn png(link: &str) -> anyhow::Result<Vec<u8>> {
    let modules = modules(link)?;
    let mut pixels = vec![];
    for row in &modules {
        let row = row.iter().flat_map(|&is_dark| [if is_dark { 0x00 } else { 0xff }; PIXELS_PER_MODULE / 8]);
        pixels.extend(row.collect::<Vec<u8>>().repeat(PIXELS_PER_MODULE));
    }
    let side = (modules.len() * PIXELS_PER_MODULE) as u32;
    crate::bitmap::png(side, side, &pixels)
}

/// With `colour`, white on black whatever the terminal's own colours; without, for a dark terminal.
pub fn text(link: &str, colour: bool) -> anyhow::Result<String> {
    let drawing = encode(link)?.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (on, off) = if colour { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    Ok(drawing.lines().map(|line| format!("  {on}{line}{off}\n")).collect())
}
