//! Finds the tags in a JPEG, with the AprilTag library.

use std::sync::Mutex;

use anyhow::{Context, ensure};
use apriltag::detector::QuadThresholds;
use apriltag::{Family, Image};
use kurbo::Point;
use measurements::Angle;
use noisy_float::types::r32;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

const MEGAPIXEL_LIMIT: usize = 25;
const LEAST_SIDE: usize = 32;
const LONGEST_SIDE: usize = 16_000;
/// A larger picture is searched at a lower resolution, which bounds the time and the memory.
const PIXELS_SEARCHED: f32 = 3.2e6;
/// In grey levels. Skipping fainter edges, such as a carpet's, saves most of the time.
const LEAST_CONTRAST: u8 = 36;
/// Correcting two would take a table of 36 MB.
const BITS_CORRECTED: usize = 1;

static PROGRESSIVE: Mutex<()> = Mutex::new(());

#[derive(Clone, Copy, Debug)]
pub struct Tag {
    pub id: usize,
    /// As it is printed: bottom left, bottom right, top right, top left. Each is a share of the width and the height.
    pub corners: [Point; 4],
}

pub struct Detector(apriltag::Detector);

impl Detector {
    pub fn new() -> anyhow::Result<Self> {
        let mut detector =
            apriltag::Detector::builder().add_family_bits(Family::tag_36h11(), BITS_CORRECTED).build()?;
        let sharpest = Angle::from_degrees(10.0);
        detector.set_thresholds(QuadThresholds {
            min_cluster_pixels: 24,
            max_maxima_number: 10,
            min_angle: sharpest,
            // The binding passes this on as a cosine.
            min_opposite_angle: Angle::from_radians(sharpest.as_radians().cos()),
            max_mse: r32(10.0),
            min_white_black_diff: LEAST_CONTRAST,
            deglitch: false,
        });
        Ok(Self(detector))
    }

    /// The error is a sentence for whoever sent the file.
    pub fn tags(&mut self, jpeg: &[u8]) -> anyhow::Result<Vec<Tag>> {
        let image = decode(jpeg)?;
        let (width, height) = (image.width() as f64, image.height() as f64);
        self.0.set_decimation(((width * height) as f32 / PIXELS_SEARCHED).sqrt().ceil());
        let tag = |found: &apriltag::Detection| Tag {
            id: found.id(),
            corners: found.corners().map(|[x, y]| Point::new(x / width, y / height)),
        };
        Ok(self.0.detect(&image).iter().map(tag).collect())
    }
}

fn decode(jpeg: &[u8]) -> anyhow::Result<Image> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::Luma);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), options);
    let (width, height) = decoder.decode_headers().ok().and(decoder.dimensions()).context("That is not a JPEG")?;
    ensure!(
        width * height <= MEGAPIXEL_LIMIT * 1_000_000
            && width.min(height) >= LEAST_SIDE
            && width.max(height) <= LONGEST_SIDE,
        "That is {width} by {height} pixels. A picture has sides of {LEAST_SIDE} to {LONGEST_SIDE}, and {MEGAPIXEL_LIMIT} \
         megapixels at most"
    );
    // It holds every colour of the whole picture at once, so several of them could fill the memory.
    let _alone = (decoder.buffers_all_coefficients() == Some(true)).then(|| PROGRESSIVE.lock());
    let mut image = Image::zeros_with_stride(width, height, width)?;
    decoder.decode_into(image.as_slice_mut()).ok().context("That JPEG is damaged, or is not in ordinary colours")?;
    Ok(image)
}
