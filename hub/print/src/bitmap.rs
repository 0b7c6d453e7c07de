//! Black and white pictures as PNG files.

/// `rows` has a bit for each pixel, with 1 for white.
pub fn png(width: u32, height: u32, rows: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut image = vec![];
    let mut encoder = png::Encoder::new(&mut image, width, height);
    encoder.set_depth(png::BitDepth::One);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rows)?;
    writer.finish()?;
    Ok(image)
}
