//! Pictures as PNG files.

use png::{BitDepth, ColorType};

/// `rows` has a bit for each pixel, with 1 for white.
pub fn png(width: u32, height: u32, rows: &[u8]) -> anyhow::Result<Vec<u8>> {
    encode(width, height, (ColorType::Grayscale, BitDepth::One), rows)
}

/// `rows` has three bytes for each pixel.
pub fn colour_png(width: u32, height: u32, rows: &[u8]) -> anyhow::Result<Vec<u8>> {
    encode(width, height, (ColorType::Rgb, BitDepth::Eight), rows)
}

fn encode(width: u32, height: u32, (colour, depth): (ColorType, BitDepth), rows: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut image = vec![];
    let mut encoder = png::Encoder::new(&mut image, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rows)?;
    writer.finish()?;
    Ok(image)
}
