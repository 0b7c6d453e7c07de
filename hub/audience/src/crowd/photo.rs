//! Re-encodes a photo from its pixels alone, which removes metadata such as the location, date and camera.

use std::io::Cursor;

use adjudicator_live::blocking::blocking;
use adjudicator_types::Problem;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GenericImage, GenericImageView, ImageDecoder, ImageError, ImageReader, Limits, Rgba};
use tokio::sync::Semaphore;

pub const SIZE_LIMIT: usize = 16 << 20;
const MEGAPIXEL_LIMIT: u64 = 52;
const LONGEST_SIDE: u32 = 1200;
const QUALITY: u8 = 82;

/// A Pi has the memory for one at a time.
static DECODER: Semaphore = Semaphore::const_new(1);

pub async fn clean(file: Vec<u8>) -> Result<Vec<u8>, Problem> {
    let _turn = DECODER.acquire().await;
    blocking(move || redraw(&file)).await.map_err(|error| match error {
        ImageError::Limits(_) => {
            Problem::refused("too-large", format!("A photo has {MEGAPIXEL_LIMIT} megapixels at most."))
        }
        ImageError::Unsupported(_) => Problem::malformed("A photo must be a JPEG or a PNG."),
        error => Problem::malformed(format!("The photo cannot be read: {error}.")),
    })
}

fn redraw(file: &[u8]) -> Result<Vec<u8>, ImageError> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let mut allowance = Limits::no_limits();
    allowance.max_alloc = Some(MEGAPIXEL_LIMIT * 3_000_000);
    allowance.reserve(decoder.total_bytes().max(3 * u64::from(width) * u64::from(height)))?;
    // The orientation is in the metadata, so it must be applied to the pixels.
    let orientation = decoder.orientation()?;
    let mut photo = DynamicImage::from_decoder(decoder)?;
    if photo.has_alpha() {
        lay_on_white(&mut photo);
    }
    if width.max(height) > LONGEST_SIDE {
        photo = photo.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    photo.apply_orientation(orientation);
    let mut clean = vec![];
    JpegEncoder::new_with_quality(&mut clean, QUALITY).encode_image(&photo.to_rgb8())?;
    Ok(clean)
}

/// A JPEG has no transparency. This comes before shrinking, which would blend in the colours of unseen pixels.
fn lay_on_white(photo: &mut DynamicImage) {
    for y in 0..photo.height() {
        for x in 0..photo.width() {
            let [red, green, blue, alpha] = photo.get_pixel(x, y).0;
            let blend = |level: u8| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8;
            photo.put_pixel(x, y, Rgba([blend(red), blend(green), blend(blue), 255]));
        }
    }
}

#[cfg(test)]
mod tests {
    use image::{ImageFormat, Rgb, RgbImage};
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_mutated_photo_is_refused_or_redrawn() -> Result<(), ImageError> {
        let (mut chance, mut counts) = (StdRng::seed_from_u64(8), [0, 0]);
        let picture = RgbImage::from_fn(24, 16, |x, y| Rgb([x as u8 * 10, y as u8 * 15, 99]));
        let tries = if std::env::var_os("LONG").is_some() { 2000 } else { 20 };
        for format in [ImageFormat::Jpeg, ImageFormat::Png] {
            let mut good = Cursor::new(vec![]);
            picture.write_to(&mut good, format)?;
            for _ in 0..tries {
                let mut file = good.get_ref().clone();
                for _ in 0..chance.random_range(1..4) {
                    let at = chance.random_range(0..file.len());
                    file[at] = chance.random();
                }
                let redrawn = redraw(&file).ok();
                counts[usize::from(redrawn.is_some())] += 1;
                redrawn.map(|clean| image::load_from_memory(&clean)).transpose()?;
            }
        }
        println!("Photos: {} taken, {} refused with a cause", counts[1], counts[0]);
        assert!(counts[0] > 0 && counts[1] > 0);
        Ok(())
    }
}
