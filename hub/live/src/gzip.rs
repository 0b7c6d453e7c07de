use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

pub fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(vec![], Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a vector takes any write")
}

/// Output past the limit is dropped.
pub fn unpack(bytes: &[u8], limit: u64) -> std::io::Result<Vec<u8>> {
    let mut unpacked = vec![];
    GzDecoder::new(bytes).take(limit).read_to_end(&mut unpacked).map(|_| unpacked)
}
