//! Re-encodes a photo from its pixels alone, which removes metadata such as the location, date and camera.

use std::fs::File;
use std::io::{Cursor, Read};

use adjudicator_live::background::Worker;
use adjudicator_live::games::Games;
use adjudicator_types::Problem;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, Limits, RgbImage, Rgba,
};
use tokio::sync::{Semaphore, SemaphorePermit};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

pub const SIZE_LIMIT: usize = 16 << 20;
const MEGAPIXEL_LIMIT: usize = 52;
const LONGEST_SIDE: u32 = 1200;
const QUALITY: u8 = 82;
/// In bytes for each pixel of the limit: a PNG's pixels, and a progressive JPEG's coefficients.
const PNG_DEPTH: usize = 3;
const JPEG_DEPTH: usize = 6;
/// For the file, a PNG's metadata, and the pixels of a JPEG that is decoded at a smaller size.
const OTHER_MEMORY: usize = 24 << 20;

/// Uploads wait on the disk for the decoder. Any more wait unread.
static UPLOADS: Semaphore = Semaphore::const_new(16);
static DECODER: Semaphore = Semaphore::const_new(1);
static WORKER: Worker = Worker::new();

/// Hold it from before reading an upload until that is cleaned.
pub async fn place() -> Option<SemaphorePermit<'static>> {
    UPLOADS.acquire().await.ok()
}

pub async fn clean(games: &Games, mut file: File) -> Result<Vec<u8>, Problem> {
    let decoder = DECODER.acquire().await;
    let open = move || {
        let mut bytes = vec![];
        file.read_to_end(&mut bytes).map_err(unreadable)?;
        Photo::open(bytes)
    };
    let photo = WORKER.run(open).await??;
    // The job holds both, so that a phone that gives up does not let the next photo in early.
    let held = (decoder, games.make_room(photo.memory() + OTHER_MEMORY).await?);
    WORKER.run(move || (photo.redraw(), drop(held)).0).await?
}

fn unreadable(error: impl std::fmt::Display) -> Problem {
    Problem::malformed(format!("The photo cannot be read: {error}."))
}

fn too_large() -> Problem {
    let detail =
        format!("A photo has {MEGAPIXEL_LIMIT} megapixels at most, or fewer with more than three bytes to a pixel.");
    Problem::refused("too-large", detail)
}

fn png_problem(error: ImageError) -> Problem {
    if matches!(error, ImageError::Limits(_)) { too_large() } else { unreadable(error) }
}

/// A file whose headers have been read.
enum Photo {
    Jpeg(Box<JpegDecoder<ZCursor<Vec<u8>>>>),
    Png(Box<PngDecoder<Cursor<Vec<u8>>>>),
}

impl Photo {
    fn open(file: Vec<u8>) -> Result<Self, Problem> {
        let (photo, depth) = match image::guess_format(&file) {
            Ok(ImageFormat::Jpeg) => {
                let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
                let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
                decoder.decode_headers().map_err(unreadable)?;
                (Self::Jpeg(decoder.into()), JPEG_DEPTH)
            }
            Ok(ImageFormat::Png) => {
                let mut limits = Limits::no_limits();
                limits.max_alloc = Some(OTHER_MEMORY as u64);
                (Self::Png(PngDecoder::with_limits(Cursor::new(file), limits).map_err(png_problem)?.into()), PNG_DEPTH)
            }
            _ => return Err(Problem::malformed("A photo must be a JPEG or a PNG.")),
        };
        let ((width, height), most) = (photo.dimensions(), MEGAPIXEL_LIMIT * 1_000_000);
        if width * height <= most && photo.memory() <= most * depth { Ok(photo) } else { Err(too_large()) }
    }

    fn dimensions(&self) -> (usize, usize) {
        match self {
            Self::Jpeg(decoder) => decoder.dimensions().unwrap_or_default(),
            Self::Png(decoder) => (decoder.dimensions().0 as usize, decoder.dimensions().1 as usize),
        }
    }

    /// The bytes that the decoder holds of the whole picture.
    fn memory(&self) -> usize {
        let (width, height) = self.dimensions();
        match self {
            Self::Jpeg(decoder) if decoder.buffers_all_coefficients() == Some(false) => 0,
            Self::Jpeg(decoder) => decoder.info().map_or(0, |info| 2 * usize::from(info.components) * width * height),
            Self::Png(decoder) => decoder.total_bytes() as usize,
        }
    }

    fn redraw(self) -> Result<Vec<u8>, Problem> {
        // The orientation is in the metadata, so it must be applied to the pixels.
        let (orientation, mut photo) = match self {
            Self::Jpeg(decoder) => {
                (decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif)), decode_small(*decoder)?)
            }
            Self::Png(mut decoder) => {
                (decoder.orientation().ok(), DynamicImage::from_decoder(*decoder).map_err(png_problem)?)
            }
        };
        if photo.has_alpha() {
            lay_on_white(&mut photo);
        }
        if photo.width().max(photo.height()) > LONGEST_SIDE {
            photo = photo.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
        }
        photo.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
        let mut clean = vec![];
        JpegEncoder::new_with_quality(&mut clean, QUALITY).encode_image(&photo.to_rgb8()).map_err(unreadable)?;
        Ok(clean)
    }
}

/// At the smallest scale that still fills the longest side.
fn decode_small(mut decoder: JpegDecoder<ZCursor<Vec<u8>>>) -> Result<DynamicImage, Problem> {
    let fills =
        |scale: &JpegScale| decoder.scaled_dimensions(*scale).is_some_and(|(x, y)| x.max(y) >= LONGEST_SIDE as usize);
    let scale = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half].into_iter().find(fills);
    decoder.set_options(decoder.options().jpeg_set_scale(scale));
    let (pixels, (width, height)) =
        (decoder.decode().map_err(unreadable)?, decoder.output_dimensions().unwrap_or_default());
    let picture = RgbImage::from_raw(width as u32, height as u32, pixels).filter(|picture| !picture.is_empty());
    picture.map(DynamicImage::from).ok_or_else(|| unreadable("it is not in ordinary colours"))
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
    use image::Rgb;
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
                let redrawn = Photo::open(file).and_then(Photo::redraw).ok();
                counts[usize::from(redrawn.is_some())] += 1;
                redrawn.map(|clean| image::load_from_memory(&clean)).transpose()?;
            }
        }
        println!("Photos: {} taken, {} refused with a cause", counts[1], counts[0]);
        assert!(counts[0] > 0 && counts[1] > 0);
        Ok(())
    }
}
